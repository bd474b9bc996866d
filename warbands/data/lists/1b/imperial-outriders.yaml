warband:
  - slug: imperial-outriders
    name: Imperial Outriders
    aliases: [Outriders]
    text: A few costly horsemen, faster than anything that they cannot beat.
    source: Nemesis Crown
    grade: 1b
    tags: [good, human, empire]
    most_models: 12
    hires_no_others: true
    hires: [freelancer, roadwarden, halfling-knight]
    never_hires: [highwayman]
    special_rules:
      - name: Mounted
        text: Each warrior's printed cost includes 40 gc for a horse, which is bought here as his
          equipment. So a spare horse saves 40 gc, and a warhorse adds 40.
        perks:
          - {kind: modifier, of: hire_fee, by: -40, when: [&own {kind: is, what: [hero, henchman]}]}
          - {kind: modifier, of: common_rarity, how: set, by: 8, items: [horse]}
      - name: Dead Horses
        text: A warrior with no mount cannot fight, and nothing else is hired or bought until he has
          one. If gold is short, all wyrdstone must be sold to pay for it.
        perks:
          - {kind: must_have, items: [horse, warhorse], replaced_first: true, sells_below: 40}
          - kind: barred
            what: [fighting]
            when: [*own, {kind: holds, items: [horse, warhorse], negate: true}]
      - name: Empty Saddle
        text: A dead rider's mount goes to the stash unless it rolls 1 or 2.
        triggers:
          - at: dying
            effects:
              - kind: roll
                prompt: Does his mount live?
                when: [*own, {kind: holds, items: [horse, warhorse]}]
                bands:
                  - low: 3
                    high: 6
                    text: It is led home.
                    effects:
                      - kind: cases
                        cases:
                          - when: [{kind: holds, items: [warhorse]}]
                            effects: [{kind: gain_item, item: warhorse}]
                          - effects: [{kind: gain_item, item: horse}]
      - name: Fighting from the Saddle
        text: A rider fights with one weapon, held in one hand. Enemies attack him and not his
          horse, and can shoot at him past nearer targets, with no bonus to hit.
        perks:
          - {kind: cannot_use, items: [double-handed-weapon, halberd, flail]}
      - name: Dense Terrain
        text: The limit of two mounts in dense terrain does not apply.
        marks: [horse-folk]
    equipment_lists:
      - slug: outrider
        name: Imperial Outrider equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: lance, cost: 40}
          - {item: buckler, cost: 5}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: ithilmar-armour, cost: 90}
          - {item: gromril-armour, cost: 150}
          # 30 gc in the French edition.
          - {item: barding, cost: 80}
          - {item: horse, cost: 40}
          - {item: warhorse, cost: 80, when: &chargers [{kind: unit, units: [knight, outrider, hussar]}]}
          - {item: pistol, cost: 15, when: &gunners [{kind: unit, units: [outrider, chasseur]}]}
          - {item: handgun, cost: 35, when: *gunners}
          - {item: blunderbuss, cost: 30, when: *gunners}
          - {item: hunting-rifle, cost: 200, when: *gunners}
          - {item: throwing-knives, cost: 15, when: [{kind: unit, units: [scout, groom]}]}
    units:
      - slug: knight
        name: Knight
        hero: true
        leader: true
        most: 1
        cost: 85
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed, cavalry]
        equipment_list: outrider
        starting_skills: [ride]
        tags: [mounted]
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: outrider
        name: Outrider
        hero: true
        most: 2
        cost: 65
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, strength, cavalry]
        equipment_list: outrider
        starting_skills: [ride]
        tags: [mounted]

      - slug: scout
        name: Scout
        hero: true
        most: 2
        cost: 45
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, shooting, speed, cavalry]
        equipment_list: outrider
        starting_skills: [ride]
        tags: [mounted]

      - slug: chasseur
        name: Chasseur
        most: 5
        cost: 55
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: outrider
        starting_skills: [ride]
        tags: [mounted]

      - slug: hussar
        name: Hussar
        most: 5
        cost: 60
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: outrider
        starting_skills: [ride, combat-riding]
        tags: [mounted]

      - slug: groom
        name: Groom
        most: 2
        cost: 50
        race: human
        profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: outrider
        starting_skills: [ride, animal-handling]
        tags: [mounted]
    starter:
      - {unit: knight, name: Ritter von Halm, items: [horse, sword, shield]}
      - {unit: outrider, name: Sieglinde, items: [horse, hammer, pistol]}
      - {unit: outrider, name: Kaspar, items: [horse, spear]}
      - {unit: scout, name: Jost, items: [horse, hammer]}
      - {unit: scout, name: Little Benno, items: [horse, hammer]}
      - {unit: chasseur, name: Dieter, items: [horse, pistol]}
      - {unit: hussar, name: Radomir, items: [horse, spear, shield]}
