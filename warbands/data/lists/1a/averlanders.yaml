warband:
  - slug: averlanders
    name: Averlanders
    aliases: [Averlander Mercenaries, Averland, Averland Mercenaries]
    text: Mountain mercenaries who mix solid guards with good archers, traps and halfling scouts.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    grade: 1a
    tags: [good, human, mercenary, empire]
    most_models: 15
    equipment_lists:
      - slug: mountainguard
        name: Mountainguard equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: halberd, cost: 10}
          - {item: bow, cost: 10}
          - {item: crossbow, cost: 25}
          - {item: pistol, cost: 15}
          - {item: duelling-pistol, cost: 25}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}

      - slug: marksman
        name: Marksman equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: crossbow, cost: 25}
          - {item: pistol, cost: 15}
          - {item: blunderbuss, cost: 30}
          - {item: handgun, cost: 35}
          - {item: hunting-rifle, cost: 200}
          - {item: light-armour, cost: 20}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}

      - slug: scout
        name: Scout equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15, when: [{kind: unit, units: [bergjaeger]}]}
          - {item: hunting-arrows, cost: 35, when: [{kind: unit, units: [bergjaeger]}]}
          - {item: light-armour, cost: 20}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
    units:
      - slug: captain
        name: Captain
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed]
        equipment_list: mountainguard
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: sergeant
        name: Sergeant
        hero: true
        most: 1
        cost: 35
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, strength, speed]
        equipment_list: mountainguard

      - slug: bergjaeger
        name: Bergjaeger
        hero: true
        most: 2
        cost: 35
        starting_xp: 4
        race: human
        profile: {M: 4, WS: 2, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [shooting, speed]
        equipment_list: scout
        special_rules:
          - name: Set Traps
            text: By giving up a whole turn (not one in which he stood up) he lays a one-use marker
              beside him; any other model coming within 2" takes a Strength 4 hit on a 3+.

      - slug: youngblood
        name: Youngblood
        hero: true
        most: 1
        cost: 15
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, shooting, speed]
        equipment_list: mountainguard

      - slug: mountainguard
        name: Mountainguard
        aliases: [Mountain Guard]
        cost: 30
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: mountainguard

      - slug: marksman
        name: Marksman
        aliases: [Marksmen]
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: marksman

      - slug: halfling-scout
        name: Halfling Scout
        most: 3
        cost: 20
        race: halfling
        profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}
        equipment_list: scout
        special_rules:
          - name: Promotion
            text: If he becomes a hero, Strength cannot be one of his two skill lists.
            perks:
              - {kind: promotion_lists, lists: [combat, shooting, academic, speed]}
    starter:
      - {unit: captain, name: Leopold Streissen, items: [sword, hammer, pistol]}
      - {unit: sergeant, name: Hartmut, items: [halberd]}
      - {unit: bergjaeger, name: Alois, items: [long-bow, axe]}
      - {unit: bergjaeger, name: Resi, items: [long-bow, axe]}
      - {unit: youngblood, name: Florian, items: [hammer]}
      - {unit: mountainguard, name: Pass Wardens, count: 3, items: [hammer, shield]}
      - {unit: marksman, name: Dead-Eye, items: [crossbow]}
      - {unit: halfling-scout, name: Moot Scouts, count: 2, items: [bow]}
