warband:
  - slug: horned-hunters
    name: Horned Hunters
    aliases: [Horned Hunter, Hunters of Taal]
    text: Lightly armoured woodsmen of Taal who infiltrate, lay traps and run with hounds.
    source: Nemesis Crown
    grade: 1b
    tags: [good, human, empire]
    most_models: 12
    # The list names no hired swords, so it takes those of other men of the Empire.
    hires_as: [reikland]
    special_rules:
      - name: Woodcraft
        text: Difficult ground does not slow them.
    equipment_lists:
      - slug: hunter
        name: Horned Hunter equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 5}
          - {item: double-handed-weapon, cost: 15}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: toughened-leathers, cost: 5}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          # 25+D6 gc in the French edition.
          - {item: hunting-arrows, cost: 20}
          - {item: blessed-stag-hide, cost: 40}
          - {item: trip-wire, cost: 15}

      - slug: henchman
        name: Henchman equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 5}
          - {item: bow, cost: 10}
          - {item: toughened-leathers, cost: 5}
          - {item: shield, cost: 5}
    units:
      - slug: horned-hunter
        name: Horned Hunter
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, strength, speed, horned-hunters-special]
        equipment_list: hunter
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - &hang-the-bandit
            name: Hang the Bandit
            text: He hates bandits and outlaws.

      - slug: priest-of-taal
        name: Priest of Taal
        aliases: [Priest]
        hero: true
        most: 1
        cost: 45
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, academic, strength, speed, horned-hunters-special]
        equipment_list: hunter
        spell_list: prayers-of-taal
        tags: [priest]
        special_rules:
          - name: Strictures
            text: He wears no heavy armour.
            perks:
              - {kind: cannot_use, items: [heavy-armour]}

      - slug: initiate
        name: Initiate
        aliases: [Taal's Initiate]
        hero: true
        most: 3
        cost: 40
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, strength, speed, horned-hunters-special]
        equipment_list: hunter
        starting_skills: [infiltration]
        special_rules:
          - *hang-the-bandit
          - &no-armour
            name: Strictures
            text: He wears no armour.
            perks:
              - {kind: cannot_use, categories: [armour], items: [toughened-leathers]}

      - slug: drunken-gang
        name: Drunken Gang
        aliases: [Drunk, Drunken Militia]
        most: 5
        cost: 30
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: henchman
        special_rules:
          - name: Drunk
            text: He passes every Leadership test.
            perks:
              - {kind: sure_test, every: true}

      - slug: zealot
        name: Zealot
        cost: 20
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: henchman
        special_rules:
          - *no-armour

      - slug: warhound
        name: Warhound
        aliases: [War Hound, Hound]
        most: 5
        cost: 15
        profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
        animal: true
        gains_xp: false
        special_rules:
          - name: Animal
            text: Earns no experience, takes no equipment and has no penalty for fighting unarmed.
    starter:
      - {unit: horned-hunter, name: Hartwig Tines, items: [sword, long-bow]}
      - {unit: priest-of-taal, name: Mother Esche, items: [hammer]}
      - {unit: initiate, name: Rehkitz, items: [axe, bow, trip-wire]}
      - {unit: initiate, name: Dachs, items: [axe, bow]}
      - {unit: initiate, name: Marder, items: [double-handed-weapon]}
      - {unit: drunken-gang, name: Still Keepers, count: 2, items: [hammer, bow]}
      - {unit: zealot, name: Green Brother, items: [spear]}
      - {unit: warhound, name: The Pack, count: 3}

skill_list:
  - slug: horned-hunters-special
    name: Horned Hunter special
    source: Nemesis Crown
    skills: [foul-odour, animal-friendship, infiltration, hochland-bandits-hide-in-shadows]

skill:
  - slug: master-trapper
    name: Master Trapper
    text: His trip wires reach 4" and go off on a 2+.
    source: Nemesis Crown
    lists: [horned-hunters-special]

  - slug: pathfinder
    name: Pathfinder
    text: The warband explores with one more die. Only one of its heroes can learn this.
    source: Nemesis Crown
    lists: [horned-hunters-special]
    requires:
      - {kind: any_warrior, who: [{kind: knows, skills: [pathfinder]}], negate: true}
    perks:
      - {kind: exploration_dice}

item:
  - slug: blessed-stag-hide
    name: Blessed Stag Hide
    text: Once a turn he re-rolls a failed Initiative test.
    source: Nemesis Crown
    aliases: [stag hide]
    cost: 40
    rarity: 10
    heroes_only: true
    listed_only: true
