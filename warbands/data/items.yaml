# Equipment. Prices are in gold crowns, and an item with no cost is not for sale.

item:
  - slug: dagger
    name: Dagger
    aliases: [knife, knives, daggers, free dagger, dirk]
    text: Wounded targets save at +1 (6+ if unarmoured).
    source: Mordheim rulebook
    category: melee
    cost: 2
    hands: 1
    first_free: true
    strength: user

  - slug: club
    name: Club
    aliases: [cudgel, staff, clubs]
    text: Injury rolls of 2-4 stun the target.
    source: Mordheim rulebook
    category: melee
    cost: 3
    hands: 1
    same_as: [mace, hammer]
    strength: user

  - slug: mace
    name: Mace
    aliases: [maces]
    text: Injury rolls of 2-4 stun the target.
    source: Mordheim rulebook
    category: melee
    cost: 3
    hands: 1
    same_as: [club, hammer]
    strength: user

  - slug: hammer
    name: Hammer
    aliases: [hammers]
    text: Injury rolls of 2-4 stun the target.
    source: Mordheim rulebook
    category: melee
    cost: 3
    hands: 1
    same_as: [club, mace]
    strength: user

  - slug: axe
    name: Axe
    aliases: [axes, battle axe, battleaxe, hand axe, hatchet, choppa]
    text: Worsens the armour save by a further 1.
    source: Mordheim rulebook
    category: melee
    cost: 5
    hands: 1
    strength: user

  - slug: sword
    name: Sword
    aliases: [swords, scimitar, sabre]
    text: Lets the bearer parry.
    source: Mordheim rulebook
    category: melee
    cost: 10
    hands: 1
    strength: user

  - slug: spear
    name: Spear
    aliases: [spears]
    text: Strikes first in round one, gives +1 Strength on a mounted charge, and leaves the other
      hand free only for a shield or buckler.
    source: Mordheim rulebook
    category: melee
    cost: 10
    hands: 1
    strength: user

  - slug: halberd
    name: Halberd
    aliases: [halberds, halbard, bardiche, berdiche]
    text: +1 Strength, with no second weapon, shield or buckler in melee.
    source: Mordheim rulebook
    category: melee
    cost: 10
    hands: 2
    strength: user+1

  - slug: morning-star
    name: Morning Star
    aliases: [morningstar, morning stars]
    text: +1 Strength in round one only, and the other hand may hold a shield but no weapon or
      buckler.
    source: Mordheim rulebook
    category: melee
    cost: 15
    hands: 1
    strength: user+1

  - slug: flail
    name: Flail
    aliases: [flails]
    text: +2 Strength in round one only, with no second weapon, shield or buckler in melee.
    source: Mordheim rulebook
    category: melee
    cost: 15
    hands: 2
    strength: user+2

  - slug: double-handed-weapon
    name: Double-handed Weapon
    aliases: [two-handed weapon, two handed weapon, double handed weapon, great weapon, greatsword,
      great sword, two-handed sword, two-handed axe, two-handed hammer, zweihander, 2h, 2hw, dhw]
    text: +2 Strength but strikes last, with no second weapon, shield or buckler in melee.
    source: Mordheim rulebook
    category: melee
    cost: 15
    hands: 2
    strength: user+2

  - slug: lance
    name: Lance
    aliases: [cavalry lance]
    text: Usable only from a warhorse. It has +2 Strength on the charge, and may then be swapped for
      another weapon.
    source: Mordheim rulebook
    category: melee
    cost: 40
    rarity: 8
    hands: 1
    strength: user+2
    requires:
      - {kind: holds, items: [warhorse]}

  - slug: gromril-weapon
    name: Gromril Weapon
    aliases: [gromril]
    text: Any melee weapon made in gromril worsens the armour save by a further 1.
    source: Mordheim rulebook
    category: melee
    multiplier: 4
    rarity: 11
    special_prices:
      - when:
          - {kind: warband, warbands: [dwarf-treasure-hunters]}
          - {kind: founding}
        multiplier: 3
        rarity: 0

  - slug: ithilmar-weapon
    name: Ithilmar Weapon
    aliases: [ithilmar]
    text: Any melee weapon made in ithilmar adds 1 to Initiative in melee.
    source: Mordheim rulebook
    category: melee
    multiplier: 3
    rarity: 9

  - slug: sigmarite-warhammer
    name: Sigmarite Warhammer
    aliases: [sigmarite hammer, sigmarite war hammer]
    text: +1 Strength, stuns on injury rolls of 2-4, and +1 to wound Undead and Possessed. A pair is
      allowed only to the Matriarch and Sister Superiors; everyone else is limited to one.
    source: Its warband's list
    category: melee
    cost: 15
    hands: 1
    strength: user+1
    sold_when:
      - {kind: warband, warbands: [sisters-of-sigmar]}
    requires:
      - {kind: unit, units: [zombie], negate: true}
    second_requires:
      - {kind: unit, units: [sigmarite-matriarch, sister-superior]}

  - slug: steel-whip
    name: Steel Whip
    aliases: [whip, steel whips]
    text: Ignores parries and gives one extra attack when charging, or one first-strike attack when
      charged. A second whip counts as an ordinary second weapon and does not repeat the bonus.
    source: Its warband's list
    category: melee
    cost: 10
    hands: 1
    strength: user
    sold_when:
      - {kind: warband, warbands: [sisters-of-sigmar]}

  - slug: fighting-claws
    name: Fighting Claws
    aliases: [eshin fighting claws, claws]
    text: A pair giving +1 Attack, a re-rollable parry and +1 Initiative for climbing. No other
      weapon may be used that battle, except one held with Tail Fighting.
    source: Its warband's list
    category: melee
    cost: 35
    rarity: 7
    hands: 2
    strength: user
    sold_when:
      - {kind: warband, warbands: [skaven]}

  - slug: weeping-blades
    name: Weeping Blades
    aliases: [weeping blade]
    text: A pair giving +1 Attack and a parry, wounding automatically on a 6 to hit. The coating is
      permanent, works like black lotus and cannot be combined with another poison.
    source: Its warband's list
    category: melee
    cost: 50
    rarity: 9
    hands: 2
    strength: user
    sold_when:
      - {kind: warband, warbands: [skaven]}

  - slug: dwarf-axe
    name: Dwarf Axe
    aliases: [dwarven axe, dwarf axes]
    text: Parries like a sword and worsens the armour save by a further 1.
    source: Its warband's list
    category: melee
    cost: 15
    rarity: 8
    hands: 1
    strength: user
    sold_when:
      - {kind: warband, warbands: [dwarf-treasure-hunters]}

  - slug: ball-and-chain
    name: Ball and Chain
    aliases: [ball & chain, fanatic ball and chain]
    text: +2 Strength, no armour save and D3 wounds per wound, on a wielder who moves 2D6 inches
      partly at random. The wielder carries nothing else but the mushrooms, ignores Animosity and is
      at -1 to be hit in melee; running into a wall or rolling 1 for movement takes him out of
      action.
    source: Its warband's list
    category: melee
    cost: 15
    hands: 2
    strength: user+2
    sold_when:
      - {kind: warband, warbands: [orc-mob]}
      - {kind: race, races: [goblin]}
    requires:
      - {kind: holds, items: [mad-cap-mushrooms]}
    perks:
      - kind: modifier
        of: injury_rolls
        how: at_least
        when: [{kind: battle, what: fought}, {kind: holds, items: [mad-cap-mushrooms]}]
      - {kind: modifier, of: injury_roll, by: -1, when: [{kind: fact, fact: felled-by-own-chain}]}
      - {kind: carries_nothing_else}

  - slug: squig-prodder
    name: Squig Prodder
    aliases: [squig prod, prodder]
    text: Fights as a spear and stretches control of Cave Squigs from 6 to 12 inches.
    source: Its warband's list
    category: melee
    cost: 15
    hands: 1
    strength: user
    sold_when:
      - {kind: warband, warbands: [orc-mob]}
      - {kind: race, races: [goblin]}

  - slug: rapier
    name: Rapier
    aliases: [rapiers]
    text: Parries, and a hit that fails to wound earns another attack at -1 to hit, but targets save
      at +1.
    source: Mordheim Annual 2002 or Empire in Flames
    category: melee
    cost: 15
    rarity: 5
    hands: 1
    strength: user
    sold_when:
      - {kind: warband, warbands: [reikland, marienburg]}

  - slug: sword-breaker
    name: Sword Breaker
    aliases: [swordbreaker]
    text: Parries, and after a successful parry snaps the attacker's weapon on a 4+.
    source: Mordheim Annual 2002 or Empire in Flames
    category: melee
    cost: 30
    rarity: 8
    hands: 1
    strength: user
    perks:
      - kind: hazard
        fact: weapon-snapped
        label: Weapon snapped by a Sword Breaker
        effects: [{kind: lose_gear, what: one_weapon}]

  - slug: brazier-iron
    name: Brazier Iron
    aliases: [brazier]
    text: +1 Strength, and each hit sets the target alight on a 5+.
    source: Mordheim Annual 2002 or Empire in Flames
    category: melee
    cost: 35
    rarity: 7
    hands: 2
    strength: user+1
    sold_when:
      - {kind: warband, warbands: [witch-hunters]}

  - slug: horsemans-hammer
    name: Horseman's Hammer
    aliases: [cavalry hammer, horsemans hammer]
    text: +1 Strength, rising to +2 on a mounted charge.
    source: Mordheim Annual 2002 or Empire in Flames
    category: melee
    cost: 12
    rarity: 10
    hands: 2
    strength: user+1

  - slug: short-bow
    name: Short Bow
    aliases: [shortbow, short bows]
    text: Plain missile weapon.
    source: Mordheim rulebook
    category: missile
    cost: 5
    range: 16
    strength: '3'
    hands: 2

  - slug: bow
    name: Bow
    aliases: [bows]
    text: Plain missile weapon.
    source: Mordheim rulebook
    category: missile
    cost: 10
    range: 24
    strength: '3'
    hands: 2

  - slug: long-bow
    name: Long Bow
    aliases: [longbow, long bows]
    text: Plain missile weapon.
    source: Mordheim rulebook
    category: missile
    cost: 15
    range: 30
    strength: '3'
    hands: 2

  - slug: elf-bow
    name: Elf Bow
    aliases: [elven bow, elfbow]
    text: Worsens the armour save by 1.
    source: Mordheim rulebook
    category: missile
    cost: 35+3D6
    rarity: 12
    range: 36
    strength: '3'
    hands: 2

  - slug: crossbow
    name: Crossbow
    aliases: [xbow, x-bow, cross bow, crossbows]
    text: Cannot shoot in a turn in which the bearer moved.
    source: Mordheim rulebook
    category: missile
    cost: 25
    range: 30
    strength: '4'
    hands: 2

  - slug: repeater-crossbow
    name: Repeater Crossbow
    aliases: [repeating crossbow, rxb]
    text: May take two shots a turn, each at -1 to hit.
    source: Mordheim rulebook
    category: missile
    cost: 40
    rarity: 8
    range: 24
    strength: '3'
    hands: 2

  - slug: crossbow-pistol
    name: Crossbow Pistol
    aliases: [hand crossbow, pistol crossbow, xbow pistol]
    text: Also gets one shot, on Ballistic Skill at -2 to hit, before any blows in round one of a
      melee.
    source: Mordheim rulebook
    category: missile
    cost: 35
    rarity: 9
    range: 10
    strength: '4'
    brace: true
    hands: 1

  - slug: sling
    name: Sling
    aliases: [slings]
    text: A stationary bearer may take two shots within half range, each at -1 to hit.
    source: Mordheim rulebook
    category: missile
    cost: 2
    range: 18
    strength: '3'
    hands: 2

  - slug: throwing-knives
    name: Throwing Knives/Stars
    aliases: [throwing knives, throwing knife, throwing stars, throwing star, throwing daggers,
      shuriken]
    text: No to-hit penalty for range or moving, and of no use in melee.
    source: Mordheim rulebook
    category: missile
    cost: 15
    rarity: 5
    range: 6
    strength: user
    hands: 1

  - slug: blowpipe
    name: Blowpipe
    aliases: [blow pipe, blowgun]
    text: Wounds automatically on a 6 to hit, never scores criticals, targets save at +1, and it can
      be shot while staying hidden.
    source: Its warband's list
    category: missile
    cost: 25
    rarity: 7
    range: 8
    strength: '1'
    sold_when:
      - {kind: warband, warbands: [skaven]}
    hands: 2

  - slug: pistol
    name: Pistol
    aliases: [pistols, brace of pistols]
    text: Shoots every second turn (a brace, every turn) at -2 to saves in total. In round one of a
      melee it makes one such attack on Weapon Skill, in place of a second weapon's (a brace makes
      two), and may then be swapped for another weapon.
    source: Mordheim rulebook
    category: blackpowder
    cost: 15
    rarity: 8
    range: 6
    strength: '4'
    brace: true
    hands: 1

  - slug: duelling-pistol
    name: Duelling Pistol
    aliases: [dueling pistol, duelling pistols, dueling pistols, brace of duelling pistols, brace of
      dueling pistols]
    text: A pistol with +1 to hit in both shooting and melee.
    source: Mordheim rulebook
    category: blackpowder
    cost: 30
    rarity: 10
    range: 10
    strength: '4'
    brace: true
    hands: 1

  - slug: blunderbuss
    name: Blunderbuss
    aliases: [blunderbus]
    text: Once per battle, hits every model on a line 16 inches long and 1 inch wide.
    source: Mordheim rulebook
    category: blackpowder
    cost: 30
    rarity: 9
    range: 16
    strength: '3'
    hands: 2

  - slug: handgun
    name: Handgun
    aliases: [hand gun, musket, arquebus, handguns]
    text: Shoots every second turn, never after moving, at -2 to saves in total.
    source: Mordheim rulebook
    category: blackpowder
    cost: 35
    rarity: 8
    range: 24
    strength: '4'
    hands: 2

  - slug: hunting-rifle
    name: Hunting Rifle
    aliases: [hochland long rifle, long rifle, hochland rifle, hochland hunting rifle]
    text: Works as a handgun but may pick any visible target instead of the nearest.
    source: Mordheim rulebook
    category: blackpowder
    cost: 200
    rarity: 11
    range: 48
    strength: '4'
    hands: 2

  - slug: warplock-pistol
    name: Warplock Pistol
    aliases: [warplock, warp lock pistol, warplock pistols, brace of warplock pistols]
    text: A pistol at -3 to saves in total.
    source: Its warband's list
    category: blackpowder
    cost: 35
    rarity: 11
    range: 8
    strength: '5'
    brace: true
    sold_when:
      - {kind: warband, warbands: [skaven]}
    hands: 1

  - slug: double-barrelled-pistol
    name: Double-barrelled Pistol
    aliases: [double-barreled pistol, double barrelled pistol, double barreled pistol, ostlander
      double-barrelled pistol, brace of double-barrelled pistols]
    text: A pistol whose hit counts twice, with one turn of reloading per barrel.
    source: Its warband's list
    category: blackpowder
    cost: 30
    rarity: 10
    range: 6
    strength: '4'
    brace: true
    sold_when:
      - {kind: warband, warbands: [ostlanders]}
    hands: 1

  - slug: double-barrelled-hunting-rifle
    name: Double-barrelled Hunting Rifle
    aliases: [double-barreled hunting rifle, double barrelled hunting rifle, double-barrelled
      hochland long rifle, ostlander double-barrelled hunting rifle]
    text: A hunting rifle whose hit counts twice, with one turn of reloading per barrel.
    source: Its warband's list
    category: blackpowder
    cost: 300
    rarity: 12
    range: 48
    strength: '4'
    sold_when:
      - {kind: warband, warbands: [ostlanders]}
    hands: 2

  - slug: light-armour
    name: Light Armour
    aliases: [light armor, la, lt armour]
    text: Saves on 6+.
    source: Mordheim rulebook
    category: armour
    cost: 20
    save: 6
    slot: body

  - slug: heavy-armour
    name: Heavy Armour
    aliases: [heavy armor, ha, hvy armour]
    text: Saves on 5+, and costs 1 Movement when a shield is carried too.
    source: Mordheim rulebook
    category: armour
    cost: 50
    save: 5
    slot: body
    perks:
      - {kind: stat_bonus, stat: M, by: -1, when: [{kind: holds, items: [shield]}]}

  - slug: ithilmar-armour
    name: Ithilmar Armour
    aliases: [ithilmar armor]
    text: Saves on 5+ with no Movement loss for a shield.
    source: Mordheim rulebook
    category: armour
    cost: 90
    rarity: 11
    save: 5
    slot: body
    same_as: [heavy-armour]

  - slug: gromril-armour
    name: Gromril Armour
    aliases: [gromril armor]
    text: Saves on 4+ with no Movement loss for a shield.
    source: Mordheim rulebook
    category: armour
    cost: 150
    rarity: 11
    save: 4
    slot: body
    same_as: [heavy-armour]
    special_prices:
      - when:
          - {kind: warband, warbands: [dwarf-treasure-hunters]}
          - {kind: founding}
        cost: 75
        rarity: 0

  - slug: shield
    name: Shield
    aliases: [shields]
    text: Improves the save by 1 (6+ on its own).
    source: Mordheim rulebook
    category: armour
    cost: 5
    hands: 1
    save: 6
    save_bonus: 1
    slot: shield

  - slug: buckler
    name: Buckler
    aliases: [bucklers]
    text: Gives a parry but no save, and with a sword a failed parry is re-rolled.
    source: Mordheim rulebook
    category: armour
    cost: 5
    hands: 1
    slot: shield

  - slug: helmet
    name: Helmet
    aliases: [helm, helmets]
    text: On a 4+, a stunned result becomes knocked down.
    source: Mordheim rulebook
    category: armour
    cost: 10
    slot: head

  - slug: barding
    name: Barding
    aliases: [horse armour, horse armor]
    text: Improves the rider's save by a further 1 and costs the mount 1 Movement.
    source: Mordheim rulebook
    category: armour
    cost: 80
    rarity: 8
    save_bonus: 1
    slot: mount
    requires:
      - {kind: holds, items: [warhorse]}

  - slug: toughened-leathers
    name: Toughened Leathers
    aliases: [toughened leather, leathers, leather armour, leather armor]
    text: Saves on 6+ and combines only with a helmet or buckler. It is bought as equipment, so any
      hero may wear it.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 5
    save: 6
    slot: body
    heroes_only: true
    sellable: false
    requires:
      - {kind: holds, items: [shield, pavise], negate: true}
    perks: [{kind: cannot_use, items: [shield, pavise]}]

  - slug: pavise
    name: Pavise
    aliases: [pavis, pavisse]
    text: Gives cover against shooting and acts as a shield against a frontal charge, but halves
      Movement.
    source: Mordheim Annual 2002 or Empire in Flames
    category: armour
    cost: 25
    rarity: 8
    save: 6
    save_bonus: 1
    slot: shield

  - slug: black-lotus
    name: Black Lotus
    aliases: [lotus]
    text: 'Poison for one weapon for one battle: a 6 to hit wounds automatically.'
    source: Mordheim rulebook
    cost: 10+D6
    rarity: 9
    heroes_only: true
    used_up: when_used
    marks: [poison]
    sold_when:
      - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}
    special_prices:
      - when:
          - {kind: warband, warbands: [skaven]}
        rarity: 7

  - slug: dark-venom
    name: Dark Venom
    aliases: [venom]
    text: 'Poison for one weapon for one battle: its hits gain 1 Strength.'
    source: Mordheim rulebook
    cost: 30+2D6
    rarity: 8
    heroes_only: true
    used_up: when_used
    marks: [poison]
    sold_when:
      - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}

  - slug: crimson-shade
    name: Crimson Shade
    aliases: [crimsonshade]
    text: Drug giving +D3 Initiative, +1 Movement and +1 Strength for one battle.
    source: Mordheim rulebook
    cost: 35+D6
    rarity: 8
    heroes_only: true
    used_up: when_used
    marks: [drug]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            dice: 2D6
            prompt: Side effects of Crimson Shade
            when: [{kind: battle, what: item_used}, &living {kind: race, races: [vampire, possessed], negate: true}]
            bands:
              - low: 2
                high: 3
                text: He is addicted.
                effects:
                  - kind: condition
                    name: Addicted to Crimson Shade
                    text: He takes a dose before every battle, and leaves if there is none.
                    once: true
                    triggers:
                      - at: before_battle
                        effects:
                          - {kind: pay, item: crimson-shade, otherwise: [{kind: leave, fate: left}]}
              - low: 12
                text: His Initiative rises for good.
                effects: [{kind: change_stat, stat: I, by: 1}]

  - slug: mad-cap-mushrooms
    name: Mad Cap Mushrooms
    aliases: [madcap mushrooms, mad cap mushroom, madcaps, mad caps, mushrooms]
    text: Drug making the user frenzied for one battle.
    source: Mordheim rulebook
    cost: 30+3D6
    rarity: 9
    heroes_only: true
    used_up: when_used
    marks: [drug]
    special_prices:
      - when:
          - {kind: warband, warbands: [orc-mob]}
          - {kind: any_warrior, who: [{kind: race, races: [goblin]}]}
        cost: 25
        rarity: 0
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Side effects of Mad Cap Mushrooms
            when: [{kind: battle, what: item_used}, *living]
            bands:
              - low: 1
                text: He is stupid for good.
                effects: [{kind: condition, name: Stupidity, marks: [stupidity], once: true}]

  - slug: mandrake-root
    name: Mandrake Root
    aliases: [mandrake]
    text: Drug giving +1 Toughness and turning stunned into knocked down for one battle.
    source: Mordheim rulebook
    cost: 25+D6
    rarity: 8
    heroes_only: true
    used_up: when_used
    marks: [drug]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            dice: 2D6
            prompt: Side effects of Mandrake Root
            when: [{kind: battle, what: item_used}, *living]
            bands:
              - low: 2
                high: 3
                text: His Toughness falls for good.
                effects: [{kind: change_stat, stat: T, by: -1}]

  - slug: blessed-water
    name: Blessed Water
    aliases: [holy water]
    text: Thrown up to twice Strength in inches, a hit deals one unsaveable wound to an Undead,
      Daemon or Possessed model.
    source: Mordheim rulebook
    cost: 10+3D6
    rarity: 6
    heroes_only: true
    used_up: when_used
    sold_when:
      - {kind: warband, warbands: [undead], negate: true}
    requires:
      - {kind: race, races: [vampire, possessed], negate: true}
    special_prices:
      - when:
          - kind: any_of
            guards:
              - {kind: warband, warbands: [sisters-of-sigmar]}
              - {kind: unit, units: [warrior-priest]}
        rarity: 0

  - slug: bugmans-ale
    name: Bugman's Ale
    aliases: [bugmans ale, bugmans, ale]
    text: The whole warband ignores fear for one battle.
    source: Mordheim rulebook
    cost: 50+3D6
    rarity: 9
    heroes_only: true
    used_up: when_used
    requires:
      - {kind: race, races: [elf], negate: true}

  - slug: cathayan-silk-clothes
    name: Cathayan Silk Clothes
    aliases: [cathayan silks, cathayan silk, silk clothes, silks, cathayan silk cloak]
    text: Worn by a Mercenary leader, they give a second try the first time a Rout test fails.
    source: Mordheim rulebook
    cost: 50+2D6
    rarity: 9
    heroes_only: true
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Are the silks ruined?
            when: [{kind: is, what: [leader]}, {kind: battle, what: out_of_action}]
            bands:
              - {low: 1, high: 3, text: They are ruined., effects: [{kind: use_up}]}
    perks:
      - kind: rout_reroll
        once: true
        when:
          - {kind: is, what: [leader]}
          - {kind: warband, warbands: [reikland, middenheim, marienburg, averlanders]}

  - slug: elven-cloak
    name: Elven Cloak
    aliases: [elf cloak]
    text: Shots at the wearer are at -1 to hit.
    source: Mordheim rulebook
    cost: 100+D6x10
    rarity: 12
    heroes_only: true

  - slug: garlic
    name: Garlic
    aliases: [clove of garlic]
    text: A Vampire needs a passed Leadership test to charge the bearer.
    source: Mordheim rulebook
    cost: 1
    heroes_only: true
    used_up: after_battle
    sold_when:
      - {kind: warband, warbands: [undead], negate: true}

  - slug: halfling-cookbook
    name: Halfling Cookbook
    aliases: [cookbook, cook book, halfling cook book]
    text: Raises the warband size limit by one.
    source: Mordheim rulebook
    cost: 30+3D6
    rarity: 7
    heroes_only: true
    requires: &cooks
      - {kind: warband, warbands: [undead, carnival-of-chaos], negate: true}
    perks:
      - kind: modifier
        of: size_limit
        stacks: by_name
        when: [{kind: warband, warbands: [undead, carnival-of-chaos], negate: true}]

  - slug: healing-herbs
    name: Healing Herbs
    aliases: [herbs, healing herb]
    text: In his recovery phase, an unengaged hero regains all lost Wounds. They never run out.
    source: Mordheim rulebook
    cost: 20+2D6
    rarity: 8
    heroes_only: true

  - slug: holy-relic
    name: Holy (Unholy) Relic
    aliases: [holy relic, unholy relic, relic]
    text: The bearer's first Leadership test of each battle (a leader's Rout test included) passes
      without a roll.
    source: Mordheim rulebook
    cost: 15+3D6
    rarity: 8
    heroes_only: true
    perks: [{kind: sure_test}]
    special_prices:
      - when:
          - kind: any_of
            guards:
              - {kind: warband, warbands: [sisters-of-sigmar]}
              - {kind: unit, units: [warrior-priest]}
        rarity: 6

  - slug: holy-tome
    name: Holy Tome
    aliases: [holy book, prayer book]
    text: +1 on rolls to recite prayers.
    source: Mordheim rulebook
    cost: 100+D6x10
    rarity: 8
    heroes_only: true
    sold_when:
      - kind: any_of
        guards:
          - {kind: warband, warbands: [sisters-of-sigmar]}
          - {kind: unit, units: [warrior-priest]}

  - slug: hunting-arrows
    name: Hunting Arrows
    aliases: [hunting arrow]
    text: +1 on injury rolls from any of the four bows (not crossbows).
    source: Mordheim rulebook
    cost: 25+D6
    rarity: 8
    heroes_only: true

  - slug: lantern
    name: Lantern
    aliases: [lanterns, lamp]
    text: Hidden enemies are spotted from 4 inches further away.
    source: Mordheim rulebook
    cost: 10
    heroes_only: true

  - slug: lucky-charm
    name: Lucky Charm
    aliases: [charm, lucky charms]
    text: The first hit on the bearer in each battle is cancelled on a 4+. It is not used up, and
      extra charms add nothing.
    source: Mordheim rulebook
    cost: 10
    rarity: 6
    heroes_only: true

  - slug: mordheim-map
    name: Mordheim Map
    aliases: [map, map of mordheim]
    text: Its quality is rolled on purchase and gives exploration re-rolls or the choice of
      scenario.
    source: Mordheim rulebook
    cost: 20+4D6
    rarity: 9
    heroes_only: true
    on_gaining:
      - kind: roll
        prompt: How good is the map?
        bands:
          - low: 1
            text: It is a fake.
            effects:
              - {kind: use_up}
              - &map
                kind: condition
                name: Fake map
                text: The next opponent picks the scenario.
                on_warband: true
                harmful: false
                lasts: battle
                perks: [{kind: picks_scenario, opponent: true}]
          - low: 2
            high: 3
            text: It is vague.
            effects:
              - {kind: use_up}
              - <<: *map
                name: Vague map
                text: One die may be re-rolled in the next exploration.
                perks: [{kind: exploration_reroll}]
          - low: 4
            text: It shows the catacombs.
            effects:
              - {kind: use_up}
              - <<: *map
                name: Catacomb map
                text: The warband picks the next scenario.
                perks: [{kind: picks_scenario}]
          - low: 5
            text: It is accurate.
            effects:
              - {kind: use_up}
              - <<: *map
                name: Accurate map
                text: Up to three dice may be re-rolled in the next exploration.
                perks: [{kind: exploration_reroll, dice: 3}]
          - low: 6
            text: It is a master map.
            effects:
              - kind: mark_gear
                trait:
                  name: Master map
                  text: One exploration die may be re-rolled if its bearer was not put out of action.
                  perks: [{kind: exploration_reroll, when: [{kind: battle, what: standing}]}]

  - slug: net
    name: Net
    aliases: [nets]
    text: Once per battle, a hit target that rolls over its Strength on a D6 loses its next move,
      shot and spell.
    source: Mordheim rulebook
    cost: 5
    range: 8
    heroes_only: true

  - slug: rope-and-hook
    name: Rope & Hook
    aliases: [rope and hook, rope, grappling hook, rope & grapple, r&h]
    text: Failed climbing tests may be re-rolled.
    source: Mordheim rulebook
    cost: 5
    heroes_only: true

  - slug: superior-blackpowder
    name: Superior Blackpowder
    aliases: [superior black powder, superior powder, superior gunpowder]
    text: All the bearer's blackpowder weapons gain 1 Strength for one battle.
    source: Mordheim rulebook
    cost: 30
    rarity: 11
    heroes_only: true
    used_up: when_used

  - slug: tears-of-shallaya
    name: Tears of Shallaya
    aliases: [tears of shallya, tears]
    text: The drinker is immune to poison for one battle.
    source: Mordheim rulebook
    cost: 10+2D6
    rarity: 7
    heroes_only: true
    used_up: when_used
    sold_when:
      - {kind: warband, warbands: [cult-of-the-possessed, undead], negate: true}
    requires:
      - {kind: race, races: [vampire, possessed], negate: true}

  - slug: tome-of-magic
    name: Tome of Magic
    aliases: [magic tome, spellbook, spell book, grimoire]
    text: Teaches one wizard one more spell for good.
    source: Mordheim rulebook
    cost: 200+D6x25
    rarity: 12
    heroes_only: true
    requires:
      - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}
    on_study:
      - kind: choose
        prompt: From which list is the new spell?
        when: [{kind: is, what: [caster]}, {kind: unit, units: [priest-of-taal], negate: true}]
        options:
          - {label: His own, effects: [{kind: gain_spell}]}
          - {label: Lesser Magic, effects: [{kind: gain_spell, spell_list: lesser-magic}]}
      - kind: gain_spell
        spell_list: lesser-magic
        when: [{kind: is, what: [caster], negate: true}, {kind: knows, skills: [arcane-lore]}]

  - slug: vodka
    name: Vodka
    aliases: [kislev vodka]
    text: For one battle the whole warband has +1 Leadership (10 at most), and anyone failing a
      Toughness test has -1 Initiative.
    source: Its warband's list
    cost: 35+2D6
    rarity: 8
    heroes_only: true
    used_up: when_used
    sold_when:
      - {kind: warband, warbands: [kislevites]}

  - slug: bear-claw-necklace
    name: Bear-claw Necklace
    aliases: [bear claw necklace, bearclaw necklace]
    text: The wearer is frenzied.
    source: Its warband's list
    cost: 75+3D6
    rarity: 9
    heroes_only: true
    sold_when:
      - {kind: warband, warbands: [kislevites]}
    marks: [frenzy]

  - slug: rabbits-foot
    name: Rabbit's Foot
    aliases: [rabbits foot, rabbit foot]
    text: One die may be re-rolled in each battle. If none was, one exploration die may be.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 10
    rarity: 5
    heroes_only: true
    perks:
      - kind: exploration_reroll
        when: [{kind: battle, what: standing}, {kind: battle, what: item_used, negate: true}]

  - slug: wyrdstone-pendulum
    name: Wyrdstone Pendulum
    aliases: [pendulum, warpstone pendulum]
    text: If he was not put out of action and passes a Leadership test, one exploration die may be
      re-rolled.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 25+3D6
    rarity: 9
    heroes_only: true
    perks:
      - {kind: exploration_reroll, leadership_test: true, when: [{kind: battle, what: standing}]}

  - slug: tarot-cards
    name: Tarot Cards
    aliases: [tarot, tarot deck]
    text: A Leadership test before a battle lets one exploration die be moved by 1. Failing by 3 or
      more keeps him out of that battle.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 50
    rarity: 7
    heroes_only: true
    sold_when:
      - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}
    triggers:
      - at: before_battle
        effects:
          - kind: choose
            prompt: Does he read the Tarot Cards?
            when: [{kind: fit}]
            options:
              - label: Read them
                effects:
                  - kind: test
                    bad_margin: 3
                    failed_badly: [{kind: miss_games}]
                    passed:
                      - kind: condition
                        name: Favourable cards
                        harmful: false
                        lasts: battle
                        perks: [{kind: exploration_shift}]
              - label: Leave them

  - slug: opulent-coach
    name: Opulent Coach
    aliases: [coach]
    text: The leader adds 3 to his rolls to find rare items.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 250
    rarity: 10
    heroes_only: true
    perks:
      - {kind: modifier, of: rarity, by: 3, stacks: by_name, when: [{kind: is, what: [leader]}]}

  - slug: wolfcloak
    name: Wolfcloak
    aliases: [wolf cloak, wolf pelt]
    text: Improves the save against shooting by 1. After founding he pays, then gets it only on a D6
      no higher than his Strength.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 10
    heroes_only: true
    sold_when:
      - {kind: warband, warbands: [middenheim]}
    on_gaining:
      - kind: cases
        when: [{kind: founding, negate: true}]
        cases:
          - when: [{kind: is, what: [hero, henchman, hired_sword, persona]}]
            effects:
              - {kind: test, stat: S, failed: [{kind: use_up, why: he comes back without it}]}
          - effects:
              - kind: for_a_hero
                prompt: Who tries for it?
                effects:
                  - {kind: test, stat: S, failed: [{kind: use_up, why: he comes back without it}]}

  - slug: book-of-the-dead
    name: Book of the Dead
    aliases: [liber necris]
    text: Teaches Necromancy.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 200+D6x25
    rarity: 12
    heroes_only: true
    requires:
      - {kind: unit, units: [vampire, necromancer]}
    on_study:
      - kind: gain_spell
        spell_list: necromancy
        when:
          - kind: any_of
            guards: [{kind: unit, units: [necromancer]}, {kind: knows, skills: [arcane-lore]}]

  - slug: hammer-of-witches
    name: Hammer of Witches
    aliases: [hammer of the witches]
    text: Gives hatred of Beastmen, Chaos, Daemons, Dark Elves, greenskins, Possessed, Sisters of
      Sigmar and Skaven.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 100
    rarity: 10
    heroes_only: true
    sold_when:
      - {kind: warband, warbands: [witch-hunters]}

  - slug: banner
    name: Banner
    aliases: [standard, flag]
    text: Friends within 12 inches re-roll failed All Alone tests.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 10
    rarity: 5
    hands: 1
    heroes_only: true

  - slug: war-horn
    name: War Horn
    aliases: [warhorn, horn]
    text: Once per battle, the warband has +1 Leadership for a turn.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 30+2D6
    rarity: 8
    heroes_only: true

  - slug: telescope
    name: Telescope
    text: Adds D6 inches to missile range each turn and triples the distance for spotting hidden
      enemies.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 75+3D6
    rarity: 10
    heroes_only: true

  - slug: lock-picks
    name: Lock Picks
    aliases: [lockpicks, lock pick]
    text: Doors are opened with an Initiative test in place of a Strength test.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 15
    rarity: 8
    heroes_only: true

  - slug: caltrops
    name: Caltrops
    aliases: [caltrop]
    text: Shortens one enemy charge at the bearer by D6 inches.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 15+2D6
    rarity: 6
    heroes_only: true
    used_up: when_used

  - slug: flash-powder
    name: Flash Powder
    aliases: [flashpowder]
    text: One enemy charging the bearer must pass an Initiative test or the charge fails.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 25+2D6
    rarity: 8
    heroes_only: true
    used_up: when_used

  - slug: fire-arrows
    name: Fire Arrows
    aliases: [flaming arrows]
    text: For one battle, each arrow hit sets the target alight on a 4+.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 30+D6
    rarity: 9
    heroes_only: true
    used_up: when_used

  - slug: fire-bomb
    name: Fire Bomb
    aliases: [firebomb]
    text: Thrown like blessed water, it deals D3 unsaveable Strength 4 hits plus a Strength 3 splash
      within 1 inch, and a to-hit roll of 1 turns it on the thrower.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 35+2D6
    rarity: 9
    heroes_only: true
    used_up: when_used

  - slug: torch
    name: Torch
    aliases: [torches]
    text: For one battle it acts as a lantern, frightens animals and swings as a club at -1 to hit.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 2
    heroes_only: true
    used_up: when_used

  - slug: horse
    name: Horse
    aliases: [riding horse, horses]
    text: Mount for a hero under the optional mounted rules. It improves his save by 1, and makes
      him a Large Target while he rides it.
    source: Mordheim rulebook
    category: animal
    cost: 40
    rarity: 8
    heroes_only: true
    profile: {M: 8, WS: 1, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 0, Ld: 5}
    requires:
      - {kind: race, races: [human]}
    perks: [{kind: modifier, of: rating, by: 3}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his horse live?
            when: [{kind: battle, what: out_of_action}]
            bands:
              - {low: 1, high: 2, text: The horse dies., effects: [{kind: use_up}]}
    save_bonus: 1
    slot: mount

  - slug: warhorse
    name: Warhorse
    aliases: [war horse, warhorses, destrier]
    text: A mount like the horse, whose rider is a Large Target too. It also fights, and may wear
      barding.
    source: Mordheim rulebook
    category: animal
    cost: 80
    rarity: 11
    heroes_only: true
    profile: {M: 8, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    requires:
      - {kind: race, races: [human]}
    perks: [{kind: modifier, of: rating, by: 5}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his warhorse live?
            when: [{kind: battle, what: out_of_action}]
            bands:
              - {low: 1, text: The warhorse dies., effects: [{kind: use_up, along_with: [barding]}]}
              - low: 2
                text: The warhorse dies unless it has barding.
                effects: [{kind: use_up, when: [{kind: holds, items: [barding], negate: true}]}]
    save_bonus: 1
    slot: mount

  - slug: wardog
    name: Wardog
    aliases: [war dog, wardogs, dog]
    text: Fights as its own model but is recorded as the equipment of a hero.
    source: Mordheim rulebook
    category: animal
    cost: 25+2D6
    rarity: 10
    heroes_only: true
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    sold_when:
      - {kind: warband, warbands: [skaven], negate: true}
    perks: [{kind: own_model}]

  - slug: spiked-gauntlet
    name: Spiked Gauntlet
    text: A second weapon and a buckler in one; not for sale.
    source: Mordheim rulebook
    category: melee
    hands: 1

  - slug: throwing-axe
    name: Throwing Axe
    text: A throwing knife (range 6") with +1 Strength; not for sale.
    source: Empire in Flames
    category: missile
    range: 6
    strength: user+1
    hands: 1

  - slug: ienh-khain
    name: Ienh-Khain
    text: 'Aenur''s sword: it parries, adds 1 Strength and scores critical hits on wound rolls of 5
      or 6; not for sale.'
    source: Mordheim rulebook
    category: melee
    hands: 1

  - slug: stiletto
    name: Stiletto
    text: One more attack each turn, at -1 Strength; sold only through the Arabian Merchant.
    source: Town Cryer 22
    category: melee
    hands: 1
    requires:
      - {kind: knows, skills: [weapons-training]}

  - slug: venom-ring
    name: Venom Ring
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 18 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: lamp-of-the-djinn
    name: Lamp of the Djinn
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: monkeys-paw
    name: Monkey's Paw
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: magic-carpet
    name: Magic Carpet
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: tufenk
    name: Tufenk
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    category: missile
    hands: 2
    requires:
      - {kind: knows, skills: [weapons-expert]}

  - slug: hook
    name: Hook
    text: Fitted in place of a lost hand, it counts as a dagger.
    category: melee
    strength: user
    sellable: false

  - slug: peg-leg
    name: Peg Leg
    text: Fitted in place of a lost leg, it cancels every Leg Wound on that side.
    sellable: false
