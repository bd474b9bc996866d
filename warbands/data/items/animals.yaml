# Mounts and other animals.

x-fate: &mounts_fate
  - at: after_injuries
    effects:
      - kind: roll
        prompt: Does his mount live?
        when:
          - {kind: battle, what: out_of_action}
          - &not_hired {kind: is, what: [hired_sword, persona], negate: true}
        bands:
          - low: 1
            high: 2
            text: The mount dies, unless a Farrier's shoes save it on a 2.
            effects:
              - kind: use_up
                when:
                  - &unshod
                    kind: any_of
                    guards:
                      - {kind: count, of: [{what: roll}], at_most: 1}
                      - {kind: holds, items: [horse, warhorse, mule, elven-steed], negate: true}
                      - kind: any_warrior
                        negate: true
                        who: [{kind: knows, skills: [swordsmith-farrier]}]

item:
  - slug: horse
    name: Horse
    aliases: [riding horse, draft horse, horses]
    text: Mount for a hero under the optional mounted rules. It improves his save by 1, and makes
      him a Large Target while he rides it.
    source: Mordheim rulebook
    tags: [mount]
    marks: [mounted]
    category: animal
    cost: 40
    rarity: 8
    heroes_only: true
    profile: {M: 8, WS: 1, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 0, Ld: 5}
    requires:
      - {kind: tagged, tags: [human]}
    perks: [{kind: modifier, of: rating, by: 3}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his horse live?
            when: [{kind: battle, what: out_of_action}, *not_hired]
            bands:
              - low: 1
                high: 2
                text: The horse dies, unless a Farrier's shoes save it on a 2.
                effects: [{kind: use_up, when: [*unshod]}]
    save_bonus: 1
    slot: mount

  - slug: warhorse
    name: Warhorse
    aliases: [war horse, warhorses, destrier]
    text: A mount like the horse, whose rider is a Large Target too. It also fights, and may wear
      barding.
    source: Mordheim rulebook
    tags: [mount]
    marks: [mounted]
    category: animal
    cost: 80
    rarity: 11
    heroes_only: true
    profile: {M: 8, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    requires:
      - {kind: tagged, tags: [human]}
    perks: [{kind: modifier, of: rating, by: 5}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his warhorse live?
            when: [{kind: battle, what: out_of_action}, *not_hired]
            bands:
              - {low: 1, text: The warhorse dies., effects: [{kind: use_up, along_with: [barding]}]}
              - low: 2
                text: The warhorse dies unless it has barding or a Farrier's shoes.
                effects:
                  - {kind: use_up, when: [{kind: holds, items: [barding], negate: true}, *unshod]}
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
      - {kind: tagged, whose: warband, tags: [skaven], negate: true}
    perks: [{kind: own_model}]

  - slug: mule
    name: Mule
    text: A mount or pack animal that never fights, and moves only if its rider or leader passes a
      Leadership test.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 30
    rarity: 7
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 6, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 2, A: 0, Ld: 4}
    save_bonus: 1
    slot: mount
    triggers: *mounts_fate

  - slug: elven-steed
    name: Elven Steed
    text: A mount whose rider re-rolls failed tests to control it.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 90
    rarity: 10
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 9, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    save_bonus: 1
    slot: mount
    requires:
      - {kind: tagged, tags: [elf]}
    triggers: *mounts_fate

  - slug: chaos-steed
    name: Chaos Steed
    text: A mount whose rider re-rolls failed tests to control it. It will not bear one of the
      Possessed.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 90
    rarity: 11
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 8, WS: 3, BS: 0, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    save_bonus: 1
    slot: mount
    sold_when:
      - {kind: tagged, whose: warband, tags: [chaos]}
      - {kind: tagged, whose: warband, tags: [beastmen, chaos-dwarf], negate: true}
    requires:
      - {kind: tagged, tags: [possessed], negate: true}
      - kind: any_of
        guards:
          - {kind: warband, warbands: [marauders-of-chaos], negate: true}
          - {kind: knows, skills: [chosen-of-chaos]}
    triggers: *mounts_fate

  - slug: nightmare
    name: Nightmare
    text: An undead mount that cannot run, and ignores poison and psychology.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 95
    rarity: 11
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 8, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 5}
    save_bonus: 1
    slot: mount
    requires:
      - {kind: tagged, tags: [vampire, necromancer, grave-guard]}
    triggers: *mounts_fate

  - slug: cold-one
    name: Cold One
    text: A mount that causes fear, improves the save by 2, and is stupid on its rider's Leadership.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 100
    rarity: 11
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 7, WS: 3, BS: 0, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 3}
    save_bonus: 2
    slot: mount
    sold_when:
      - kind: any_of
        guards:
          - {kind: tagged, whose: warband, tags: [dark-elf, lizardmen, norse]}
          - {kind: warband, warbands: [marauders-of-chaos]}
    triggers: *mounts_fate

  - slug: war-boar
    name: War Boar
    aliases: [boar]
    text: A mount that improves the save by 2, and itself has +2 Strength on the charge.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 90
    rarity: 11
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 7, WS: 3, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 3}
    save_bonus: 2
    slot: mount
    requires:
      - {kind: tagged, tags: [orc, black-orc]}
    triggers: *mounts_fate

  - slug: giant-wolf
    name: Giant Wolf
    text: A mount for goblins, in a warband with no Giant Spiders.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 85
    rarity: 10
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 9, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    save_bonus: 1
    slot: mount
    requires:
      - {kind: tagged, tags: [goblin, hobgoblin]}
      - {kind: any_warrior, who: [{kind: holds, items: [giant-spider]}], negate: true}
    triggers: *mounts_fate

  - slug: giant-spider
    name: Giant Spider
    text: A mount that walks up walls and jumps only 2 inches. Its bite wounds as Strength 4, with
      no save modifier. It is not kept with Giant Wolves.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    cost: 100
    rarity: 11
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 7, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    save_bonus: 1
    slot: mount
    requires:
      - {kind: tagged, tags: [goblin]}
      - {kind: any_warrior, who: [{kind: holds, items: [giant-wolf]}], negate: true}
    triggers: *mounts_fate

  - slug: rhinox
    name: Rhinox
    text: A mount that causes fear, must test not to charge, and deals D3 hits after charging over 7
      inches. It loses an Attack in place of being floored. Its seeker adds his Strength to his
      roll, and rolls an injury if he fails a Strength test to tame it.
    source: Border Town Burning
    grade: 1c
    cost: 200+D6x10
    rarity: 15
    heroes_only: true
    tags: [mount]
    marks: [mounted]
    category: animal
    profile: {M: 7, WS: 3, BS: 0, S: 5, T: 5, W: 2, I: 2, A: 3, Ld: 5}
    save_bonus: 1
    slot: mount
    sold_when:
      - kind: any_of
        guards:
          - {kind: tagged, whose: warband, tags: [ogre, norse]}
          - {kind: warband, warbands: [marauders-of-chaos, merchant-caravans]}
    triggers: *mounts_fate
    terms: [{kind: modifier, of: rarity, per: [{what: characteristic, stat: S}]}]
    perks: [{kind: modifier, of: rating, by: 20}]
    on_finding:
      - {kind: test, stat: S, failed: [{kind: roll_on, table: hero-injuries}]}

  - slug: temple-dog
    name: Temple Dog
    text: A stone mount that causes fear and always saves on 5+. Its attacks are magical, with +1
      Strength on the charge. It ignores poison, and loses an Attack in place of being floored.
    source: Border Town Burning
    grade: 1c
    cost: 250+D6x10
    rarity: 13
    heroes_only: true
    category: animal
    profile: {M: 6, WS: 5, BS: 0, S: 5, T: 5, W: 3, I: 3, A: 3, Ld: 8}
    requires:
      - kind: any_of
        guards:
          - {kind: warband, warbands: [sisters-of-sigmar]}
          - {kind: tagged, tags: [priest, dragon-monk]}
    sold_when:
      - {kind: tagged, whose: warband, tags: [skaven, undead, chaos-dwarf], negate: true}
    tags: [mount]
    marks: [mounted]
    save_bonus: 1
    slot: mount
    perks: [{kind: modifier, of: rating, by: 20}]
    triggers: *mounts_fate

  - slug: gnoblar-fighter
    name: Gnoblar Fighter
    text: Fights as its own model, with a dagger and two Strength 2 throws of 8 inches. Rout tests
      ignore it, and beside another gnoblar it loses its turn on a 1.
    source: Border Town Burning
    grade: 1c
    cost: 15+D6
    rarity: 9
    heroes_only: true
    category: animal
    profile: {M: 4, WS: 2, BS: 3, S: 2, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    sold_when:
      - {kind: tagged, whose: warband, tags: [ogre, chaos-dwarf]}
    perks: [{kind: own_model, counts_for_routs: false}]
