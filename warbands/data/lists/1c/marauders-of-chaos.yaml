x-shared:
  - &source Border Town Burning
  - &marauders {kind: warband, warbands: [marauders-of-chaos]}
  - &tags [chaos]
  - &leader {kind: is, what: [leader]}
  - &chosen {kind: knows, skills: [chosen-of-chaos]}
  - &unsettled {kind: count, of: [{what: rolled_characteristics}], at_least: 1}
  - &spawned
    kind: cases
    cases:
      - when: [{kind: any_warrior, who: [{kind: unit, units: [spawn-of-chaos]}]}]
        effects: [{kind: leave, fate: lost}]
      - effects: [{kind: become, unit: spawn-of-chaos}]
  # Each pushes the roll by as much as it moves the 12 that is needed.
  - &pantheon {times: -1, when: [{kind: tagged, whose: warband, tags: [pantheon]}]}
  - &tattoos {times: 2, when: [{kind: knows, skills: [tattooed-body]}]}
  - &mark {kind: condition, harmful: false}
  - &no-other-mark {kind: tagged, negate: true, tags: [mark-undivided]}
  - &undivided
    label: Chaos Undivided
    when:
      - kind: tagged
        negate: true
        tags: [mark-of-tchar, mark-of-arkhar, mark-of-onogal, mark-of-shornaal]
  - &tchar
    label: Tchar the Eagle
    when:
      - *no-other-mark
      - kind: any_warrior
        negate: true
        who: [{kind: tagged, tags: [mark-of-arkhar, mark-of-onogal, mark-of-shornaal]}]
  - &arkhar
    label: Arkhar the Dog
    when:
      - *no-other-mark
      - kind: any_warrior
        negate: true
        who: [{kind: tagged, tags: [mark-of-tchar, mark-of-onogal, mark-of-shornaal]}]
  - &onogal
    label: Onogal the Crow
    when:
      - *no-other-mark
      - kind: any_warrior
        negate: true
        who: [{kind: tagged, tags: [mark-of-tchar, mark-of-arkhar, mark-of-shornaal]}]
  - &shornaal
    label: Shornaal the Serpent
    when:
      - *no-other-mark
      - kind: any_warrior
        negate: true
        who: [{kind: tagged, tags: [mark-of-tchar, mark-of-arkhar, mark-of-onogal]}]
  - &bows {item: bow, cost: 10, when: [{kind: warband, warbands: [marauders-kurgan]}]}
  - &rotless
    - {kind: tagged, tags: [nurgles-rot, undead, vampire, daemon, construct, possessed], negate: true}

x-rules:
  - &eye-of-the-gods
    name: Eye of the Gods
    text: After a battle that he fought, a leader with no leader's Mark rolls 2D6 for 12 or more.
      A loser adds his felled heroes, and becomes a Spawn, or is lost if there is one. A winner adds
      his kills, and may take a Mark. No two gods' Marks can be in one warband.
    triggers:
      - at: after_injuries
        effects:
          - kind: for_a_hero
            picked: each
            who:
              - *leader
              - {kind: battle, what: fought}
              - {kind: has, mark: favoured, negate: true}
            effects:
              - kind: roll
                when: [{kind: battle, what: lost}]
                prompt: Eye of the Gods, in defeat
                dice: 2D6
                plus: [{what: casualties, roles: [hero]}, *pantheon, *tattoos]
                bands: [{low: 12, high: 99, text: The gods undo him., effects: [*spawned]}]
              - kind: roll
                when: [{kind: battle, what: won}]
                prompt: Eye of the Gods, in victory
                dice: 2D6
                plus: [{what: kills}, *pantheon, *tattoos]
                bands:
                  - low: 12
                    high: 99
                    text: He is offered a Mark.
                    effects:
                      - &marking
                        kind: choose
                        prompt: Whose Mark does he take?
                        options:
                          - <<: *undivided
                            effects:
                              - <<: *mark
                                name: Mark of Chaos Undivided
                                text: Friends in reach of his Leader rule re-roll failed Leadership
                                  tests.
                                marks: [favoured, mark-undivided]
                                perks: [{kind: rout_reroll}]
                          - <<: *tchar
                            effects:
                              - kind: cases
                                cases:
                                  - when: [{kind: is, what: [caster]}]
                                    effects:
                                      - &eagle
                                        <<: *mark
                                        name: Mark of Tchar
                                        text: He casts Tchar Rituals.
                                        marks: [favoured, mark-of-tchar]
                                  - effects:
                                      - <<: *eagle
                                        text: He casts Tchar Rituals, each 1 harder than usual.
                                        perks: [{kind: modifier, of: spell_difficulty, by: 1}]
                              - {kind: gain_spell, spell_list: tchar-rituals}
                          - <<: *arkhar
                            effects:
                              - <<: *mark
                                name: Mark of Arkhar
                                text: He is frenzied, and a spell aimed at him fails on a 4+.
                                marks: [favoured, mark-of-arkhar]
                          - <<: *onogal
                            effects:
                              - <<: *mark
                                name: Mark of Onogal
                                text: +1 Toughness, one re-roll of a serious injury, and no harm
                                  from poison.
                                marks: [favoured, mark-of-onogal]
                                perks: [{kind: stat_bonus, stat: T}, {kind: injury_reroll}]
                          - <<: *shornaal
                            effects:
                              - <<: *mark
                                name: Mark of Shornaal
                                text: An enemy open to psychology tests Leadership on the highest
                                  two of 3D6. Until he passes once, he cannot strike the leader and
                                  is hit automatically.
                                marks: [favoured, mark-of-shornaal]
                          - label: None
    perks:
      - kind: option
        slug: mark-the-daemon-prince
        name: Choose the Daemon Prince's Mark
        text: A leader who ascends with no Mark of his own may take one.
        when:
          - kind: any_warrior
            who: &unmarked [{kind: has, mark: daemon-prince}, {kind: has, mark: favoured, negate: true}]
        effects: [{kind: for_a_hero, who: *unmarked, effects: [*marking]}]
  - &northmen
    name: Northmen
    text: Its men have a Marauder's maximums until they are Chosen of Chaos.
    perks:
      - kind: raise_maximum
        race: marauder-of-chaos
        when: [{kind: race, races: [human]}, {<<: *chosen, negate: true}]
  - &scorn
    name: Arkhar's Scorn
    text: No Witch or Warlock can be hired while anyone bears the Mark of Arkhar.
    perks:
      - kind: barred
        what: [hirelings]
        when:
          - {kind: unit, units: [warlock, witch]}
          - {kind: any_warrior, who: [{kind: has, mark: mark-of-arkhar}]}

x-units:
  - &chieftain
    slug: marauder-chieftain
    name: Marauder Chieftain
    aliases: [Chieftain]
    hero: true
    leader: true
    most: 1
    cost: 95
    starting_xp: 20
    race: human
    tags: *tags
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 1, I: 5, A: 1, Ld: 8}
    skill_lists: [combat, strength, speed, marauders-special]
    equipment_list: hero
    special_rules:
      - name: Leader
        text: Friends within 6" can test on his Leadership.

  - &seer
    slug: seer
    name: Seer
    hero: true
    most: 1
    cost: 45
    starting_xp: 8
    race: human
    tags: [chaos, wizard]
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    skill_lists: [combat, academic, marauders-special]
    equipment_list: hero
    special_rules:
      - name: Mark of Chaos
        text: He takes a god's Mark when he is hired, and it decides his magic.
        triggers:
          - at: hired
            effects:
              - kind: choose
                prompt: Whose Mark does the Seer bear?
                options:
                  - <<: *undivided
                    effects:
                      - <<: *mark
                        name: Seer of Chaos Undivided
                        text: He casts Chaos Rituals, and the warband may hire three Gors.
                        marks: [mark-undivided]
                      - {kind: gain_spell, spell_list: chaos-rituals}
                  - <<: *tchar
                    effects:
                      - <<: *mark
                        name: Seer of Tchar
                        text: He starts with two Tchar Rituals, one chosen and one rolled.
                        marks: [mark-of-tchar]
                      - {kind: gain_spell, spell_list: tchar-rituals, chosen: true}
                      - {kind: gain_spell, spell_list: tchar-rituals}
                  - <<: *arkhar
                    effects:
                      - <<: *mark
                        name: Bloodfather of Arkhar
                        text: He casts nothing. After each melee kill, a passed Leadership test gives
                          him +1 WS, S, T or I for the battle, once each.
                        marks: [mark-of-arkhar]
                      - {kind: open_skill_list, skill_list: strength}
                  - <<: *onogal
                    effects:
                      - <<: *mark
                        name: Seer of Onogal
                        text: He casts Onogal Rituals, and poison does not harm him.
                        marks: [mark-of-onogal]
                      - {kind: gain_spell, spell_list: onogal-rituals}
                  - <<: *shornaal
                    effects:
                      - <<: *mark
                        name: Seer of Shornaal
                        text: He casts Shornaal Rituals, and can brew in place of a search.
                        marks: [mark-of-shornaal]
                        perks:
                          - kind: option
                            slug: brew
                            name: Brew a strong drink
                            at: search
                            effects: [{kind: gain_item, item: shornaals-brew}]
                      - {kind: gain_spell, spell_list: shornaal-rituals}

  - &champion
    slug: champion
    name: Champion
    aliases: [Marauder Champion]
    hero: true
    most: 2
    cost: 45
    starting_xp: 8
    race: human
    tags: *tags
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    skill_lists: [combat, strength, marauders-special]
    equipment_list: hero

  - &condemned
    slug: condemned
    name: Condemned
    aliases: [The Condemned]
    hero: true
    most: 1
    cost: 55
    starting_xp: 8
    race: human
    tags: *tags
    profile: {M: 4, WS: D6, BS: 3, S: D6, T: D6, W: 1, I: 4, A: D3, Ld: 7}
    skill_lists: [strength, speed, marauders-special]
    equipment_list: hero
    special_rules:
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Inconsistency
        text: His WS, S, T and A are rolled afresh each turn. An advance in one is a roll that he
          may keep for good, even above his maximum. He uses no equipment until all four are fixed.
        perks: [{kind: cannot_use, when: [*unsettled]}]
      - name: Fate
        text: At 90 experience with any still rolled, he becomes a Spawn, or is lost if there is one.
        triggers:
          - at: market_opens
            effects:
              - <<: *spawned
                when: [*unsettled, {kind: count, of: [{what: experience}], at_least: 90}]

  - &marauder
    slug: chaos-marauder
    name: Chaos Marauder
    aliases: [Marauder]
    cost: 35
    race: human
    tags: *tags
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment_list: henchmen

  - &warhound
    slug: warhound-of-chaos
    name: Warhound of Chaos
    aliases: [Chaos Hound, Chaos Warhound, Warhounds of Chaos]
    most: 5
    cost: 15
    tags: *tags
    profile: {M: 7, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    animal: true
    gains_xp: false
    special_rules:
      - name: Animal
        text: Earns no experience, takes no equipment and has no penalty for fighting unarmed.

  - &spawn
    slug: spawn-of-chaos
    name: Spawn of Chaos
    aliases: [Chaos Spawn, Spawn]
    most: 1
    cost: 180
    tags: *tags
    # The French edition has Ld 5.
    profile: {M: 2D6, WS: 3, BS: 0, S: 4, T: 5, W: 3, I: 2, A: D6+1, Ld: 10}
    large: true
    gains_xp: false
    special_rules:
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Mindless
        text: It passes every Leadership test, earns no experience and takes no equipment.
      - name: Lurching
        text: It is aimed, then goes 2D6" in a straight line, charging whomever it meets. Its
          Attacks are rolled in each close combat phase.
      - name: Large Target
        text: Shooters get +1 to hit it and can pick it even when another enemy is nearer.

  - &gor
    slug: gor
    name: Gor
    most: 3
    cost: 35
    race: beastman
    tags: *tags
    profile: {M: 5, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 6}
    equipment_list: beastmen
    special_rules:
      - name: Only with a Seer of Chaos Undivided
        text: Gors follow no other Seer, and never become heroes.
        perks:
          - kind: barred
            what: [hiring]
            when:
              - kind: any_warrior
                negate: true
                who: [{kind: unit, units: [seer]}, {kind: has, mark: mark-undivided}]
          - {kind: when_promoted}

warband:
  - &tribe
    slug: marauders-of-chaos
    name: Marauders of Chaos
    aliases: [Marauders, Chaos Marauders, Marauders of Chaos (Norse), Norse Marauders]
    text: Strong close fighters whose chieftain earns a god's Mark by winning, or becomes a Spawn by
      losing. This, the Norse tribe, finds rare goods easily.
    source: *source
    grade: 1c
    tags: [evil, human, chaos]
    hires:
      [pit-fighter, ogre-bodyguard, norse-shaman, imperial-assassin, witch, warlock, chaos-centaur,
       chaos-fury, ungor-trapper, belandysh, maglah-khan]
    hires_no_others: true
    most_models: 15
    special_rules:
      - *eye-of-the-gods
      - *northmen
      - *scorn
      - name: Reavers
        text: +1 to find rare items.
        perks: [{kind: modifier, of: rarity, by: 1}]
      - name: Pantheon
        text: The Eye of the Gods needs 13, so its roll is at -1.
        marks: [pantheon]
    equipment_lists:
      - slug: hero
        name: Hero equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: halberd, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: flail, cost: 15}
          - {item: barbed-whip, cost: 15}
          - {item: great-axe, cost: 25, when: [*chosen]}
          - *bows
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: warhorse, cost: 40, when: [{kind: warband, warbands: [marauders-hung]}]}

      - slug: henchmen
        name: Henchmen equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: flail, cost: 15}
          - {item: throwing-knives, cost: 15}
          - *bows
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: light-armour, cost: 20}

      - slug: beastmen
        name: Gor equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: halberd, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
    units: [*chieftain, *seer, *champion, *condemned, *marauder, *warhound, *spawn, *gor]
    starter:
      - {unit: marauder-chieftain, name: Hrolf Skullsplitter, items: [sword, axe, helmet]}
      - {unit: seer, name: Old Yrsa, items: [hammer]}
      - {unit: champion, name: Ketil, items: [double-handed-weapon]}
      - {unit: champion, name: Asgar, items: [barbed-whip, axe]}
      - {unit: condemned, name: The Nameless}
      - {unit: chaos-marauder, name: Reavers, count: 3, items: [axe]}
      - {unit: warhound-of-chaos, name: Hounds, count: 2}

  - <<: *tribe
    slug: marauders-kurgan
    name: Marauders of Chaos (Kurgan)
    aliases: [Kurgan, The Kurgan, Kurgan Marauders]
    text: Marauders with bows and as many hounds as they like, whom traders avoid.
    variant_of: [marauders-of-chaos]
    special_rules:
      - *eye-of-the-gods
      - *northmen
      - *scorn
      - name: Pedigree
        text: There is no limit on Warhounds.
      - name: Bone Bows
        text: Heroes and Marauders can use bows.
      - name: Difficult Customers
        text: -1 to find any rare item but a great axe or a barbed whip.
        perks: [{kind: modifier, of: rarity, by: -1, but_items: [great-axe, barbed-whip]}]
    units:
      [*chieftain, *seer, *champion, *condemned, *marauder, {<<: *warhound, most: null}, *spawn, *gor]

  - <<: *tribe
    slug: marauders-hung
    name: Marauders of Chaos (Hung)
    aliases: [Hung, The Hung, Hung Marauders]
    text: A smaller band of Marauders whose heroes all ride, on warhorses at half price.
    variant_of: [marauders-of-chaos]
    most_models: 12
    special_rules:
      - *eye-of-the-gods
      - *northmen
      - *scorn
      - name: Disloyalty
        text: It has at most 12 warriors.
      - name: Affinity with Horses
        text: A warhorse always costs 40 gc, and every hero can ride one. As in Border Town
          Burning, there is no limit on mounts.
        marks: [horse-folk]
        perks: [{kind: modifier, of: price, how: set, by: 40, items: [warhorse]}]
        triggers:
          - at: hired
            effects: &ride [{kind: gain_skill, skills: [ride], when: [{kind: is, what: [hero]}]}]
          - {at: promoted, effects: *ride}

race:
  - slug: marauder-of-chaos
    name: Marauder of Chaos
    source: *source
    maximum: {M: 4, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 9}

  - slug: warrior-of-chaos
    name: Warrior of Chaos
    source: *source
    maximum: {M: 4, WS: 8, BS: 8, S: 5, T: 5, W: 3, I: 8, A: 5, Ld: 9}

skill_list:
  - {slug: marauders-special, name: Marauder skills, source: *source}

skill:
  - slug: chosen-of-chaos
    name: Chosen of Chaos
    text: He has a Warrior of Chaos's maximums, and the heroes' equipment list.
    source: *source
    lists: [marauders-special]
    perks:
      - {kind: raise_maximum, race: warrior-of-chaos}
      - {kind: may_use, items: [halberd, double-handed-weapon, barbed-whip, great-axe, heavy-armour]}

  - slug: tattooed-body
    name: Tattooed Body
    text: The Eye of the Gods needs 2 less, for good or ill.
    source: *source
    lists: [marauders-special]
    requires: [*leader]

  - slug: sweeping-blow
    name: Sweeping Blow
    text: Felling an enemy with a double-handed weapon earns a further attack on another in contact.
    source: *source
    lists: [marauders-special]
    requires: [{kind: knows, skills: [strongman]}]

  - slug: marauders-mutant
    name: Mutant of the Wastes
    text: Each time he learns it he may buy a mutation. With Onogal's Mark, it can be a Blessing of
      Nurgle other than the Mark.
    source: *source
    lists: [marauders-special]
    repeatable: true
    perks:
      - {kind: may_buy_mutation, when: [{kind: has, mark: mark-of-onogal, negate: true}]}
      - kind: may_buy_mutation
        when: [{kind: has, mark: mark-of-onogal}]
        also: [stream-of-corruption, nurgles-rot, cloud-of-flies, bloated-foulness, hideous-blessing]

  - slug: heart-of-the-warrior
    name: Heart of the Warrior
    text: He re-rolls failed Rout tests, and never tests for fear or for being all alone.
    source: *source
    lists: [marauders-special]
    requires: [*leader]
    perks: [{kind: rout_reroll}]

item:
  - slug: barbed-whip
    name: Barbed Whip
    text: Ignores parries, and gives one extra attack when charging or one first-strike attack when
      charged. While he is unengaged, Warhounds within 4" have +1 Attack.
    source: *source
    category: melee
    cost: 15
    rarity: 9
    most: 1  # The French edition lets any hero have one.
    hands: 1
    strength: user
    heroes_only: true
    sold_when: [*marauders]
    perks:
      - {kind: attack, does: no_parry}
      - {kind: attack, does: attacks, during: [charging]}
      - {kind: attack, does: attacks, during: [charged]}

  - slug: great-axe
    name: Great Axe
    aliases: [chaos great axe, chaos battle axe]
    text: Two-handed, at +2 Strength and a further -1 to saves. It strikes last.
    source: *source
    category: melee
    cost: 25
    rarity: 8
    hands: 2
    strength: user+2
    heroes_only: true
    requires: [*chosen]
    perks:
      - {kind: attack, does: save, by: -1}

  - slug: shornaals-brew
    name: Shornaal's Brew
    text: The whole warband ignores fear for one battle.
    source: *source
    heroes_only: true
    sellable: false
    used_up: when_used

spell_list:
  - slug: tchar-rituals
    name: Tchar Rituals
    source: *source
    spells:
      - slug: tchars-blessing
        name: Tchar's Blessing
        text: He forgoes all casting for a battle, and gains D3 experience if he ends it in action.
        perks: [{kind: reported, fact: tchars-blessing, label: Used Tchar's Blessing}]
        triggers:
          - at: after_injuries
            effects:
              - kind: gain
                what: xp
                amount: D3
                when: [{kind: fact, fact: tchars-blessing}, {kind: battle, what: standing}]

      - slug: dispel-magic
        name: Dispel Magic
        difficulty: 7
        text: Every spell in play stops.

      - slug: foresight
        name: Foresight
        difficulty: 10
        text: Cast once, before the battle. A random hero of one warband sits it out, unless he
          casts spells or prayers.
        triggers:
          - at: before_battle
            effects:
              - kind: choose
                prompt: Does he cast Foresight? Roll against its difficulty as usual.
                when: [{kind: fit}]
                options:
                  - label: He fails, or does not try
                  - label: He casts it
                    effects:
                      - kind: for_the_enemy
                        in_battle: true
                        effects:
                          - kind: for_a_hero
                            picked: at_random
                            who: [{kind: fit}]
                            effects:
                              - {kind: miss_games, when: [{kind: is, what: [caster], negate: true}]}

      - slug: wrath-of-the-great-eagle
        name: Wrath of the Great Eagle
        difficulty: 9
        text: Of him and an enemy within 12", the less experienced takes a hit whose Strength is the
          gap, up to 10.

      - slug: tchars-reward
        name: Tchar's Reward
        difficulty: 8
        text: For every 10 experience he has, a different characteristic is 1 higher until his next
          shooting phase ends.

      - slug: slave-to-chaos
        name: Slave to Chaos
        difficulty: 9
        text: A Strength 2 hit within 12", with no armour save. A felled victim rolls for injury at
          once, and if dead fights on as a Horror until the caster is stunned or felled.

  - slug: onogal-rituals
    name: Onogal Rituals
    source: *source
    spells:
      - slug: touch-of-onogal
        name: Touch of Onogal
        difficulty: 10
        text: An opponent whom he fells in the coming combat rolls for injury at once, and if dead
          fights on as his one Plague Bearer until he is stunned or felled.

      - slug: buboes
        name: Buboes
        difficulty: 7
        text: An enemy within 8" who fails a Toughness test takes a wound, with no armour save.

      - slug: stench-of-nurgle
        name: Stench of Nurgle
        difficulty: 8
        text: Living enemies within 6" who fail a Toughness test have one Attack fewer until their
          turn.

      - slug: pestilence
        name: Pestilence
        difficulty: 10
        text: One Strength 3 hit on each enemy within 12", with no armour save.

      - slug: scabrous-hide
        name: Scabrous Hide
        difficulty: 8
        text: His save is 2+ until his next shooting phase.

      - slug: nurgles-rot
        name: Nurgle's Rot
        difficulty: 9
        text: Enemies touching him who fail a Toughness test catch the Rot.
        perks:
          - kind: hazard
            fact: caught-onogals-rot
            label: Caught Nurgle's Rot from a Seer
            victims: *rotless
            effects:
              - kind: condition
                name: Nurgle's Rot
                text: Before each battle he tests Toughness. Failing costs him a point for good, and
                  at 0 he dies. On a 6 he also infects a comrade.
                marks: [nurgles-rot]
                once: true
                triggers:
                  - at: before_battle
                    effects:
                      - kind: test
                        stat: T
                        six_fails: true
                        on_six: [{kind: spread, victims: *rotless}]
                        failed:
                          - {kind: change_stat, stat: T, by: -1}
                          - {kind: leave, when: [{kind: stat_at_most, stat: T, value: 0}]}
              - {kind: make_incurable, mark: nurgles-rot}

  - slug: shornaal-rituals
    name: Shornaal Rituals
    source: *source
    spells:
      - slug: delicious-suffering
        name: Delicious Suffering
        difficulty: 8
        text: Everyone else within 3" tests Leadership, and falls down on a failure.

      - slug: dance-of-the-serpent
        name: Dance of the Serpent
        difficulty: 8
        text: Until his next shooting phase, enemies open to psychology strike him at -1 to hit.

      - slug: endless-torment
        name: Endless Torment
        difficulty: 9
        text: An enemy within 8" makes an injury roll at -1 after each recovery phase, for as long as
          the caster does nothing else. A melee attack on the caster hits and ends it.

      - slug: mystify
        name: Mystify
        difficulty: 8
        text: An enemy within 8" has Initiative 1 and strikes last, until he passes a Leadership
          test in a recovery phase.

      - slug: a-thousand-voices
        name: A Thousand Voices
        difficulty: 8
        text: One enemy within 12" who is open to psychology has D3+1 less Leadership, but at least
          2. It ends when he passes a test as his turn begins, or the caster is wounded.

      - slug: shornaals-temptation
        name: Shornaal's Temptation
        difficulty: 7
        text: One enemy within 8" who is open to psychology obeys the caster until he passes a
          Leadership test, taken now and each turn. A hit on the caster ends it unless he passes one.
