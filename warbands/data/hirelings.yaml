# Hired swords and dramatis personae, with their own skills and the markets of the Merchant.

hireling:
  - slug: pit-fighter
    name: Pit Fighter
    source: Mordheim rulebook
    grade: core
    cost: 30
    upkeep: 15
    rating: 22
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, averlanders, dwarf-treasure-hunters, kislevites, orc-mob]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [morning-star, spiked-gauntlet, helmet]
    skill_lists: [combat, strength, speed]
    special_rules:
      - name: Spiked Gauntlet
        text: Serves as second weapon and buckler at once; nobody else can learn to use it.

  - slug: ogre-bodyguard
    name: Ogre Bodyguard
    aliases: [Ogre]
    source: Mordheim rulebook
    grade: core
    cost: 80
    upkeep: 30
    rating: 25
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, undead, averlanders, dwarf-treasure-hunters, kislevites, orc-mob,
      ostlanders]
    race: ogre
    large: true
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
    equipment: [light-armour]
    skill_lists: [combat, strength]
    kits:
      - {name: Two swords, items: [sword, sword]}
      - {name: Two axes, items: [axe, axe]}
      - {name: Two clubs, items: [club, club]}
      - {name: Sword and axe, items: [sword, axe]}
      - {name: Sword and club, items: [sword, club]}
      - {name: Axe and club, items: [axe, club]}
      - {name: Double-handed weapon, items: [double-handed-weapon]}
    special_rules:
      - name: Fear
        text: Causes fear.
      - name: Large Target
        text: Shooters get +1 to hit him and can pick him even when another enemy is nearer.

  - slug: halfling-scout
    name: Halfling Scout
    text: The helmet is a cooking pot.
    source: Mordheim rulebook
    grade: core
    cost: 15
    upkeep: 5
    rating: 5
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: halfling
    profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [bow, dagger, helmet]
    skill_lists: [shooting, speed]
    special_rules:
      - name: Cook
        text: The warband's size limit is 1 higher while he is employed; the hero limit is
          unchanged.
        perks: [{kind: modifier, of: size_limit, stacks: by_name}]

  - slug: warlock
    name: Warlock
    text: The club is a staff.
    source: Mordheim rulebook
    grade: core
    cost: 30
    upkeep: 15
    rating: 16
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites, orc-mob]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [club]
    skill_lists: [academic]
    spell_list: lesser-magic
    starting_spells: 2
    special_rules:
      - name: Wizard
        text: Arrives with two random Lesser Magic spells and can roll another in place of any new
          skill.

  - slug: freelancer
    name: Freelancer
    aliases: [Freelance Knight]
    source: Mordheim rulebook
    grade: core
    cost: 50
    upkeep: 20
    rating: 21
    hired_by: [reikland, middenheim, marienburg, witch-hunters, averlanders, kislevites]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [heavy-armour, shield, lance, sword]
    skill_lists: [combat, strength]
    special_rules:
      - name: Warhorse
        text: Under the optional mounted rules he rides a warhorse (M8 WS3 S3 T3 W1 I3 A1 Ld5), has
          Ride Warhorse, saves on 3+ and is a Large Target. On foot the lance is unusable.

  - slug: elf-ranger
    name: Elf Ranger
    source: Mordheim rulebook
    grade: core
    cost: 40
    upkeep: 20
    rating: 12
    hired_by: [reikland, middenheim, marienburg, witch-hunters, averlanders, kislevites]
    race: elf
    profile: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
    equipment: [elf-bow, sword, elven-cloak]
    skill_lists: [shooting, speed, elf-ranger-special]
    special_rules:
      - name: Seeker
        text: One exploration die can be moved up or down by 1.
        perks: [{kind: exploration_shift}]
      - name: Excellent Sight
        text: Notices hidden enemies at double his Initiative in inches.
      - name: Dwarfs in the warband
        text: Upkeep doubles if the warband has any Dwarf, such as a hired Troll Slayer.
        perks:
          - {kind: upkeep, gold: 40, when: [{kind: any_warrior, who: [{kind: race, races: [dwarf]}]}]}

  - slug: dwarf-troll-slayer
    name: Dwarf Troll Slayer
    aliases: [Troll Slayer, Trollslayer]
    source: Mordheim rulebook
    grade: core
    cost: 25
    upkeep: 10
    rating: 12
    hired_by: [reikland, middenheim, marienburg, witch-hunters, averlanders, kislevites]
    race: dwarf
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    skill_lists: [combat, strength, dwarf-troll-slayer-special]
    kits:
      - {name: Two axes, items: [axe, axe]}
      - {name: Double-handed axe, items: [double-handed-weapon]}
    special_rules:
      - name: Deathwish
        text: Psychology and all-alone tests never apply to him.
      - name: Hard to Kill
        text: In-battle injury rolls read 1-2 knocked down, 3-5 stunned, 6 out of action.
      - name: Hard Head
        text: The concussion rule of maces, clubs and hammers does not work on him.
      - name: Elves in the warband
        text: Upkeep doubles if the warband has any Elf, such as a hired Ranger.
        perks:
          - {kind: upkeep, gold: 20, when: [{kind: any_warrior, who: [{kind: race, races: [elf]}]}]}

  - slug: imperial-assassin
    name: Imperial Assassin
    aliases: [Assassin]
    source: Mordheim Annual 2002
    grade: 1a
    cost: 40
    upkeep: 20
    rating: 22
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 2, Ld: 8}
    equipment: [sword, dagger, throwing-knives, crossbow-pistol]
    skill_lists: [combat, shooting, speed, imperial-assassin-special]
    special_rules:
      - name: Weapons Master
        text: Unlike other hired swords he can be bought any weapon except blackpowder ones, but he
          never hands one back.
        perks: [{kind: may_use, categories: [melee, missile]}]
      - name: Poisoner
        text: Before each battle he picks Black Lotus or Dark Venom, free, for his own weapons only.

  - slug: tilean-marksman
    name: Tilean Marksman
    source: Mordheim Annual 2002
    grade: 1a
    cost: 30
    upkeep: 15
    rating: 16
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, averlanders, dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [crossbow, sword, dagger, light-armour]
    skill_lists: [shooting]
    special_rules:
      - name: Steady Hands
        text: His crossbow has no long range penalty.
      - name: Dead Eye Shot
        text: His crossbow has no cover penalty.

  - slug: arabian-merchant
    name: Arabian Merchant
    aliases: [Merchant]
    text: The sword is a scimitar.
    source: Town Cryer 22
    grade: 1a
    cost: 20
    upkeep: 10
    rating: 10
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword]
    starting_skills: [haggle]
    skill_lists: [academic, arabian-merchant-special]
    special_rules:
      - name: Pawnbroker
        text: Unless he went out of action, each item the warband sells fetches 2D6 more, capped at
          its full price.
        perks:
          - kind: modifier
            of: sale_price
            by: 2D6
            stacks: best
            when: [{kind: battle, what: out_of_action, negate: true}]
      - name: Marketeer
        text: Unless he went out of action, after each battle he rolls a D6 on one of the markets
          and the warband can buy the result at base price, with no random part added.
        perks:
          - {kind: option, slug: black-market, name: Black Market, at: search, table: black-market}
          - kind: option
            slug: foreign-wares
            name: Foreign Wares
            at: search
            table: foreign-wares
          - {kind: option, slug: fencer, name: Fencer, at: search, table: fencer}

  - slug: beast-hunter
    name: Beast Hunter
    source: Town Cryer 28, Empire in Flames
    grade: 1a
    cost: 35
    upkeep: 15
    rating: 18
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [axe, axe, throwing-axe, light-armour]
    skill_lists: [combat, strength]
    special_rules:
      - name: Beastmen Vengeance
        text: He hates all Beastmen and asks no upkeep for a battle against them.
        perks: [{kind: upkeep, gold: 0, when: [{kind: enemy, warbands: [beastmen-raiders]}]}]
      - name: Skull Rack
        text: Beastmen fear him.
      - name: Predator
        text: In wilderness battles involving Beastmen he can deploy last, hidden anywhere outside
          the enemy zone.

  - slug: highwayman
    name: Highwayman
    text: The pistols are a brace; the buckler is his cloak.
    source: Town Cryer 26, Empire in Flames
    grade: 1a
    cost: 35
    upkeep: 20
    rating: 20
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites]
    never_with: [roadwarden]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [pistol, pistol, rapier, dagger, buckler]
    skill_lists: [combat, shooting, speed]
    special_rules:
      - name: Expert Pistolier
        text: Has the benefits of Pistolier and Trick Shooter.
      - name: Expert Rider
        text: Riding does not count as moving for his shooting, and he can reload in the saddle.
      - name: Unscrupulous
        text: After each battle a D6 of 1 means the warband gets one wyrdstone shard (or other
          treasure) fewer.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does the Highwayman help himself?
                when: [{kind: battle, what: fought}]
                bands:
                  - {low: 1, text: He keeps a shard., effects: [{kind: gain, what: shards, amount: -1}]}
      - name: Horse
        text: Under the optional mounted rules he rides a horse (M8 WS1 S3 T3 W1 I3 A0 Ld5), which
          improves his save by 1 and makes him a Large Target.

  - slug: roadwarden
    name: Roadwarden
    aliases: [Road Warden]
    source: Town Cryer 26, Empire in Flames
    grade: 1a
    cost: 40
    upkeep: 20
    rating: 22
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    never_with: [highwayman]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [crossbow, horsemans-hammer, dagger, heavy-armour, torch, torch, torch]
    skill_lists: [combat, shooting, strength]
    special_rules:
      - name: Lethal Marksman
        text: Has the benefits of Trick Shooter and Eagle Eyes.
      - name: Expert Rider
        text: On horseback he has Nimble and no penalty for shooting on the move.
      - name: Stern
        text: Failed fear tests can be rolled again and he never tests for being all alone.
      - name: Horse
        text: Under the optional mounted rules he rides a horse (M8 WS1 S3 T3 W1 I3 A0 Ld5), which
          improves his save by 1 and makes him a Large Target.

  - slug: aenur
    name: Aenur
    aliases: ['Aenur, the Sword of Twilight']
    text: The Sword of Twilight.
    source: Mordheim rulebook
    grade: core
    persona: true
    gains_xp: false
    cost: 150
    upkeep: 0
    rating: 100
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      kislevites]
    race: elf
    profile: {M: 5, WS: 8, BS: 4, S: 4, T: 3, W: 2, I: 7, A: 3, Ld: 8}
    equipment: [ienh-khain, ithilmar-armour, elven-cloak]
    starting_skills: [strike-to-injure, expert-swordsman, step-aside, sprint, lightning-reflexes,
      dodge, mighty-blow]
    one_battle: true
    returns: after_a_battle
    special_rules:
      - name: Wanderer
        text: Service lasts one battle, and the same warband has to fight a battle unaided before
          searching again.
      - name: Invincible Swordsman
        text: His melee attacks hit on a 2+ against anyone.

  - slug: johann-the-knife
    name: Johann the Knife
    text: The swords are long daggers. All his weapons always carry Black Lotus, and he can take
      Crimson Shade before a battle.
    source: Mordheim rulebook
    grade: core
    persona: true
    gains_xp: false
    cost: 70
    upkeep: 30
    rating: 60
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 3, BS: 6, S: 4, T: 3, W: 2, I: 6, A: 1, Ld: 7}
    equipment: [throwing-knives, sword, sword, black-lotus]
    starting_skills: [dodge, scale-sheer-surfaces, quick-shot, eagle-eyes, knife-fighter]
    fee_item: crimson-shade
    special_rules:
      - name: Paid in Crimson Shade
        text: One dose of Crimson Shade can replace his hire fee.
      - name: Knife Fighter Extraordinaire
        text: Quick Shot and Knife-Fighter stack for him, for six knives in a turn spent standing
          still.

  - slug: bertha-bestraufrung
    name: Bertha Bestraufrung
    aliases: ['Bertha Bestraufrung, High Matriarch of the Sisterhood']
    text: High Matriarch of the Sisterhood.
    source: Mordheim rulebook
    grade: core
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    rating: 105
    hired_by: [sisters-of-sigmar]
    race: human
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 10}
    equipment: [sigmarite-warhammer, sigmarite-warhammer, gromril-armour, blessed-water, holy-relic]
    starting_skills: [mighty-blow, unstoppable-charge, righteous-fury]
    spell_list: prayers-of-sigmar
    starting_spells: 6
    one_battle: true
    leads: true
    special_rules:
      - name: Asking for aid
        text: She is free, but must be found afresh for each battle. She then comes on a D6 of 6 if
          the enemy's rating is 50 higher, 5+ at 100, 4+ at 150 and 3+ at 200.
        triggers:
          - at: before_battle
            effects:
              - kind: roll
                when: [{kind: count, of: [{what: rating_gap}], at_least: 50}]
                plus:
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 50}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 100}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 150}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 200}]}
                bands:
                  - low: 1
                    high: 6
                    text: The plea is refused.
                    effects: [{kind: leave, fate: left, cause: the plea is refused}]
                  - {low: 7, high: 12, text: The plea is heard.}
              - kind: leave
                fate: left
                cause: the enemy is not strong enough
                when: [{kind: count, of: [{what: rating_gap}], at_most: 49}]
      - name: High Matriarch
        text: She leads the warband while she is with it.
      - name: Sigmar's Handmaiden
        text: Her prayer rolls get +2.

  - slug: veskit
    name: Veskit
    aliases: ['Veskit, High Executioner of Clan Eshin']
    text: High Executioner of Clan Eshin.
    source: Mordheim rulebook
    grade: core
    persona: true
    gains_xp: false
    cost: 80
    upkeep: 35
    rating: 70
    hired_by: [skaven]
    race: skaven
    profile: {M: 5, WS: 5, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 4, Ld: 8}
    equipment: [fighting-claws, warplock-pistol, warplock-pistol]
    special_rules:
      - name: Claws with built-in pistols
        text: He shoots every turn, fights at Strength 5 with a -3 save modifier and parries twice;
          the extra attack is already in his profile.
      - name: Unfeeling
        text: Psychology never applies to him.
      - name: No Pain
        text: Knocked down and stunned results are ignored, so only out of action stops him.
      - name: Unblinking Eye
        text: Notices hidden enemies at double his Initiative in inches.
      - name: Metallic Body
        text: Has a 3+ armour save.
        perks: [{kind: natural_save, save: 3}]

  - slug: nicodemus
    name: Nicodemus
    aliases: ['Nicodemus, the Cursed Pilgrim']
    text: The Cursed Pilgrim.
    source: Mordheim Annual 2002
    grade: 1a
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    rating: 85
    hired_by: [reikland, middenheim, marienburg, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 1, Ld: 8}
    equipment: [club]
    starting_skills: [sorcery, fearsome]
    spell_list: lesser-magic
    starting_spells: 6
    shards: 1
    upkeep_shards: 1
    returns: never
    special_rules:
      - name: Cursed
        text: He costs one wyrdstone shard to hire and one after every battle; miss a payment and he
          never works for that warband again.
      - name: Wizard's Staff
        text: In two hands it is a club that parries like a buckler; in one hand it is a plain club
          used beside the Sword of Rezhebel, which cannot parry.

  - slug: ulli-and-marquand
    name: Ulli & Marquand
    source: Town Cryer 13
    grade: 1a
    persona: true
    gains_xp: false
    cost: 30
    upkeep: 0
    rating: 60
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: human
    own_name: Marquand Volker
    profile: {M: 4, WS: 5, BS: 4, S: 3, T: 3, W: 2, I: 5, A: 2, Ld: 8}
    equipment: [sword, light-armour, throwing-knives]
    starting_skills: [step-aside, knife-fighter, lightning-reflexes]
    partners:
      - name: Ulli Leitpold
        profile: {M: 4, WS: 4, BS: 4, S: 4, T: 3, W: 2, I: 4, A: 2, Ld: 7}
        equipment: [double-handed-weapon, light-armour]
        skills: [strongman, unstoppable-charge, combat-master]
    one_battle: true
    returns: after_a_battle
    special_rules:
      - name: Wanderer
        text: Service lasts one battle, and the same warband has to fight a battle unaided before
          searching again.
      - name: Inseparable
        text: Fee and rating cover both; they keep within 4" of each other, and if one goes out of
          action the other tries to drag him off the table.
      - name: A Fistful of Crowns
        text: Before the battle opponents note secret bribes and the employer a secret counter-bid;
          a bribe revealed at the start of the briber's turn wins the pair over if it beats the hire
          fee plus the counter-bid, and only whoever ends up with them pays his bid.
        perks:
          - kind: option
            slug: bid
            name: Pay the bid
            at: market
            text: >-
              If a hireling whom you bid for ended the battle on your side, give the gold you bid.
            names_a_number: true
            open_to_battle: true
            effects:
              - kind: pay
                gold: 1
                per: [{what: roll}]
                seize: true
                otherwise:
                  - kind: for_a_hero
                    among: warriors
                    who: [{kind: is, what: [leader]}]
                    effects:
                      - kind: choose
                        prompt: >-
                          The debt is unpaid, so the leader fights them alone to the death. How did
                          it end?
                        options:
                          - {label: He won, effects: [{kind: note, text: He fights off the debt.}]}
                          - {label: He died, effects: [{kind: leave, cause: killed over a debt}]}
      - name: Where's the Money?
        text: A bid that gold and sold wyrdstone cannot cover is taken in equipment at market price,
          and failing that the leader fights both of them alone to the death.

  - slug: marianna-chevaux
    name: Countess Marianna Chevaux
    aliases: ['Countess Marianna Chevaux, Vampire Assassin']
    text: Vampire Assassin.
    source: Town Cryer 22
    grade: 1a
    persona: true
    gains_xp: false
    cost: 150
    upkeep: 75
    rating: 90
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, skaven, averlanders,
      dwarf-treasure-hunters, kislevites]
    race: vampire
    profile: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 2, I: 9, A: 3, Ld: 9}
    equipment: [rapier, dagger, throwing-knives, crossbow-pistol]
    starting_skills: [combat-master, step-aside, leap, acrobat, lightning-reflexes, dodge, jump-up,
      scale-sheer-surfaces]
    special_rules:
      - name: Fear
        text: Causes fear.
      - name: Immune to Psychology
        text: Psychology never applies to her and she does not leave a melee.
      - name: Immune to Poison
        text: Poisons do nothing to her.
      - name: No Pain
        text: Stunned results count as knocked down.
      - name: The Noctu
        text: Shots at her have -1 to hit.
      - name: Fighting Undead
        text: Vampires hate her, and her rapier and bolts act as if coated in Black Lotus against
          them.
      - name: You Can Never Escape Your Past
        text: After each battle she leaves on a D6 of 1-3 and stays for her upkeep on 4-5. On a 6
          her enemies attack, and if the warband helps her through it her next battle is free.
        triggers:
          - at: after_injuries
            effects:
              - kind: roll
                when: [{kind: battle, what: fought}]
                bands:
                  - {low: 1, high: 3, text: She moves on., effects: [{kind: leave, fate: left}]}
                  - {low: 4, high: 5, text: She stays if her upkeep is paid.}
                  - low: 6
                    text: >-
                      Play D3 more turns while minions placed within 2D6" attack her. On a D6 they are
                      D3+1 Zombies (1-2), D3+1 Ghouls (3-4), or a Vampire with sword and light armour
                      and 2 Ghouls (5-6).
                    effects:
                      - kind: choose
                        prompt: How did the fight with the minions end?
                        options:
                          - label: She survived, and the warband took out a minion
                            effects: [{kind: waive_upkeep}]
                          - label: She fell, or the warband took out none
                            effects: [{kind: leave, fate: left}]

skill_list:
  - {slug: elf-ranger-special, name: Elf Ranger, source: Mordheim rulebook}
  - {slug: dwarf-troll-slayer-special, name: Dwarf Troll Slayer, source: Mordheim rulebook}
  - {slug: imperial-assassin-special, name: Imperial Assassin, source: Mordheim Annual 2002}
  - {slug: arabian-merchant-special, name: Arabian Merchant, source: Town Cryer 22}

skill:
  - slug: fey
    name: Fey
    text: Hostile spells fail against him on a 4+.
    source: Mordheim rulebook
    lists: [elf-ranger-special]

  - slug: luck
    name: Luck
    text: Once a battle one of his own rolls can be made again.
    source: Mordheim rulebook
    lists: [elf-ranger-special]

  - slug: backstabber
    name: Backstabber
    text: He can charge an unseen enemy in reach, and then has +1 to hit and +1 on injury rolls for
      the first round.
    source: Mordheim Annual 2002
    lists: [imperial-assassin-special]

  - slug: hide-in-shadows
    name: Hide in Shadows
    text: While he is within 1" of a wall or similar, enemies need an Initiative test to charge or
      shoot him.
    source: Mordheim Annual 2002
    lists: [imperial-assassin-special]

  - slug: stone-cutter
    name: Stone Cutter
    text: 'When wyrdstone is sold he can gamble on a D6: 1-2 takes 2D6 off the proceeds, 3-5 adds
      2D6, 6 adds 3D6.'
    source: Town Cryer 22
    lists: [arabian-merchant-special]
    perks:
      - kind: option
        slug: gamble
        name: Gamble
        at: sale
        effects:
          - kind: roll
            bands:
              - {low: 1, high: 2, text: He spoils it., effects: [{kind: gain, amount: -2D6}]}
              - {low: 3, high: 5, text: A good cut., effects: [{kind: gain, amount: 2D6}]}
              - {low: 6, text: A fine cut., effects: [{kind: gain, amount: 3D6}]}

  - slug: guardian
    name: Guardian
    text: He gains an unpaid bodyguard (M4 WS4 BS2 S4 T3 W1 I3 A1 Ld8; sword, light armour, shield,
      helmet) who earns no experience, keeps within 1", does nothing else, and when unengaged takes
      any shot or charge aimed at him. The bodyguard rolls for injuries as a henchman. If he dies
      the skill is lost, and can be taken again.
    source: Town Cryer 22
    lists: [arabian-merchant-special]
    perks:
      - kind: companion
        called: Guardian
        profile: {M: 4, WS: 4, BS: 2, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        equipment: [sword, light-armour, shield, helmet]

table:
  - slug: black-market
    name: Black Market
    text: Where the Arabian Merchant buys poisons and drugs.
    source: Town Cryer 22
    rows:
      - slug: nothing
        low: 1
        name: Nothing for sale
      - slug: dark-venom
        low: 2
        name: Dark Venom or Black Lotus
        effects:
          - kind: offer_item
            item: dark-venom
            price: 30
            count: D3
            when: &buys-poison
              - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}
          - {kind: offer_item, item: black-lotus, price: 10, count: D3, when: *buys-poison}
      - slug: crimson-shade
        low: 3
        name: Crimson Shade
        effects:
          - {kind: offer_item, item: crimson-shade, price: 35, count: D3}
      - slug: mandrake-root
        low: 4
        name: Mandrake Root or Mad Cap Mushrooms
        effects:
          - {kind: offer_item, item: mandrake-root, price: 25, count: D3}
          - {kind: offer_item, item: mad-cap-mushrooms, price: 30, count: D3}
      - slug: stiletto
        low: 5
        name: Stiletto
        effects:
          - {kind: offer_item, item: stiletto, price: 20}
      - slug: blowpipe
        low: 6
        name: Blowpipe
        effects:
          - {kind: offer_item, item: blowpipe, price: 25}

  - slug: foreign-wares
    name: Foreign Wares
    text: What the Arabian Merchant can get from abroad.
    source: Town Cryer 22
    rows:
      - slug: nothing
        low: 1
        name: Nothing for sale
      - slug: venom-ring
        low: 2
        name: Venom Ring
        effects:
          - {kind: offer_item, item: venom-ring, price: 20}
      - slug: lamp-of-the-djinn
        low: 3
        name: Lamp of the Djinn or Monkey's Paw
        effects:
          - {kind: offer_item, item: lamp-of-the-djinn, price: 50}
          - {kind: offer_item, item: monkeys-paw, price: 50}
      - slug: magic-carpet
        low: 4
        name: Magic Carpet or Tufenk
        effects:
          - {kind: offer_item, item: magic-carpet, price: 50}
          - {kind: offer_item, item: tufenk, price: 15}
      - slug: elven-cloak
        low: 5
        name: Elven Cloak
        effects:
          - {kind: offer_item, item: elven-cloak, price: 100}
      - slug: cathayan-silk-clothes
        low: 6
        name: Cathayan Silk Clothes
        effects:
          - {kind: offer_item, item: cathayan-silk-clothes, price: 50}

  - slug: fencer
    name: Fencer
    text: Stolen goods at half price. After its first use, each is a fake on a D6 of 1.
    source: Town Cryer 22
    rows:
      - slug: halfling-cookbook
        low: 1
        name: Halfling Cookbook
        effects:
          - kind: offer_item
            item: halfling-cookbook
            price: 15
            traits: &fenced
              - name: Fenced
                text: After its first use, a D6 of 1 shows it to be a fake.
                triggers:
                  - at: after_injuries
                    effects:
                      - kind: roll
                        prompt: Is it a fake?
                        bands:
                          - {low: 1, text: It is a fake., effects: [{kind: use_up, why: a fake}]}
                          - low: 2
                            high: 6
                            text: It is genuine.
                            effects: [{kind: end_condition, why: it is genuine}]
                        when: [{kind: battle, what: fought}]
                  - at: studied
                    effects:
                      - kind: roll
                        prompt: Is it a fake?
                        bands:
                          - {low: 1, text: It is a fake., effects: [{kind: use_up, why: a fake}]}
                          - {low: 2, high: 6, text: It is genuine.}
      - slug: ithilmar-weapon
        low: 2
        name: Ithilmar Weapon
        effects:
          - kind: offer_item
            item: ithilmar-weapon
            price: 150
            traits: *fenced
      - slug: gromril-weapon
        low: 3
        name: Gromril Weapon
        effects:
          - kind: offer_item
            item: gromril-weapon
            price: 200
            traits: *fenced
      - slug: tome-of-magic
        low: 4
        name: Tome of Magic
        effects:
          - kind: offer_item
            item: tome-of-magic
            price: 100
            traits: *fenced
      - slug: hunting-rifle
        low: 5
        name: Hunting Rifle or Elf Bow
        effects:
          - kind: offer_item
            item: hunting-rifle
            price: 100
            traits: *fenced
          - kind: offer_item
            item: elf-bow
            price: 18
            traits: *fenced
      - slug: duelling-pistol
        low: 6
        name: Duelling Pistol
        effects:
          - kind: offer_item
            item: duelling-pistol
            price: 30
            count: 2
            traits: *fenced
