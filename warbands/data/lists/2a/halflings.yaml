warband:
  - slug: halflings
    name: Halflings
    aliases: [Halfling, Halfling Warband]
    text: Many small archers with a thief and a cook to pay their way, and pigs and an ogre to hide
      behind.
    source: Mordheimer's Information Centre
    grade: 2a
    tags: [good, halfling]
    most_models: 20
    hires_as: [reikland]
    special_rules:
      - name: Too Big
        text: No skill lets a halfling use a long bow, elf bow, handgun, hunting rifle or
          blunderbuss.
        perks:
          - kind: cannot_use
            items: [long-bow, elf-bow, handgun, hunting-rifle, blunderbuss]
            when: [{kind: race, races: [halfling]}]
      - name: Halfling Items
        text: A Halfling Cookbook has nothing to teach them.
        perks:
          - {kind: cannot_use, items: [halfling-cookbook]}
    equipment_lists:
      - slug: adventurer
        name: Adventurer equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - item: double-handed-weapon
            cost: 15
            when: &fighters
              - kind: any_of
                guards: [{kind: is, what: [hero]}, {kind: unit, units: [halfling-warrior]}]
          - {item: spear, cost: 10, when: *fighters}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10, when: [{kind: unit, units: [halfling-warrior], negate: true}]}
          - {item: light-armour, cost: 20}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          - item: hunting-arrows
            cost: 35
            when: [{kind: unit, units: [halfling-elder, halfling-scout]}]

      # The Adventurer list, under the kitchen names that it gives the Cook's equipment.
      - slug: cook
        name: Halfling Cook equipment
        items:
          - {item: dagger, cost: 2}
          - {item: tenderiser, cost: 3}
          - {item: cleaver, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}

      - slug: thief
        name: Halfling Thief equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: crossbow-pistol, cost: 35}
          # A brace is 40 gc.
          - {item: pistol, cost: 15, when: [{kind: holds, items: [pistol]}]}
          - {item: pistol, cost: 25}
          - {item: throwing-knives, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: buckler, cost: 5}
          - {item: rope-and-hook, cost: 5}
          - {item: lock-picks, cost: 10}

      - slug: ogre
        name: Village Ogre equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: long-bow, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: helmet, cost: 10}
    units:
      - slug: halfling-elder
        name: Halfling Elder
        aliases: [Elder]
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: halfling
        profile: {M: 4, WS: 3, BS: 5, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 9}
        skill_lists: [combat, shooting, academic, speed, halflings-special]
        equipment_list: adventurer
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: halfling-cook
        name: Halfling Cook
        aliases: [Cook]
        hero: true
        most: 1
        cost: 35
        starting_xp: 8
        race: halfling
        profile: {M: 4, WS: 4, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [strength, speed, halflings-special]
        equipment_list: cook
        special_rules:
          - name: Master Chef
            text: After each battle, on a 5+, wyrdstone sells as for a warband one size smaller.
            triggers:
              - at: market_opens
                effects:
                  - kind: roll
                    prompt: Does the food go further?
                    when: [{kind: count, of: [{what: shards}], at_least: 1}]
                    bands:
                      - low: 5
                        high: 6
                        text: It does.
                        effects:
                          - kind: condition
                            name: Well fed
                            on_warband: true
                            harmful: false
                            lasts: market
                            perks: [{kind: modifier, of: income_column, by: -1}]

      - slug: halfling-thief
        name: Halfling Thief
        aliases: [Thief]
        hero: true
        most: 1
        cost: 30
        starting_xp: 8
        race: halfling
        profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 5, A: 1, Ld: 8}
        skill_lists: [combat, shooting, speed, halflings-special]
        equipment_list: thief
        starting_skills: [infiltration]
        special_rules:
          - name: Pick Locks
            text: An Initiative test opens a locked door.
          - name: Cutpurse
            text: If he fought and was not put out of action, the warband gains one more shard.
            triggers:
              - at: after_exploration
                effects: [{kind: gain, what: shards, when: [{kind: battle, what: standing}]}]

      - slug: halfling-youth
        name: Halfling Youth
        aliases: [Youth]
        hero: true
        most: 2
        cost: 10
        race: halfling
        profile: {M: 4, WS: 2, BS: 3, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 7}
        skill_lists: [shooting, speed, halflings-special]
        equipment_list: adventurer

      - slug: halfling-scout
        name: Halfling Scout
        aliases: [Scout]
        most: 7
        cost: 20
        race: halfling
        profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}
        equipment_list: adventurer

      - slug: halfling-warrior
        name: Halfling Warrior
        aliases: [Warrior]
        most: 5
        cost: 25
        race: halfling
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        equipment_list: adventurer

      - slug: piggy
        name: Piggy
        aliases: [Piggies, Pig]
        most: 4
        cost: 20
        profile: {M: 5, WS: 4, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 4}
        animal: true
        gains_xp: false
        special_rules:
          - name: Animal
            text: Earns no experience, takes no equipment and has no penalty for fighting unarmed.

      - slug: village-ogre
        name: Village Ogre
        aliases: [Ogre]
        most: 1
        cost: 140
        race: village-ogre
        profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
        large: true
        equipment_list: ogre
        tags: [ogre]
        special_rules:
          - name: Fear
            text: Causes fear.
          - name: Large Target
            text: Shooters can pick him even when another enemy is nearer.
          - name: Skills
            text: If he becomes a hero his two skill lists are Combat and Strength.
            perks:
              - {kind: promotion_lists, lists: [combat, strength]}
          - name: Slow Witted
            text: Every advance needs double the usual experience.
            perks:
              - {kind: modifier, of: advance_cost, how: percent, by: 200}
          - name: Protective
            text: No Ogre Bodyguard serves beside him, and one who was already hired leaves.
            triggers:
              - at: hired
                effects:
                  - kind: for_a_hero
                    among: warriors
                    picked: each
                    who: [{kind: unit, units: [ogre-bodyguard]}]
                    effects: [{kind: leave, fate: left}]
    starter:
      - {unit: halfling-elder, name: Alderman Tuckwell, items: [sword, bow]}
      - {unit: halfling-cook, name: Bess Gravy, items: [cleaver, tenderiser]}
      - {unit: halfling-thief, name: Fingers, items: [throwing-knives]}
      - {unit: halfling-youth, name: Sprout, items: [short-bow]}
      - {unit: halfling-youth, name: Posy, items: [short-bow]}
      - {unit: halfling-scout, name: Scrumpers, count: 3, items: [bow]}
      - {unit: halfling-warrior, name: Constable Budge, items: [mace]}
      - {unit: piggy, name: Rasher}
      - {unit: village-ogre, name: Big Turnip, items: [double-handed-weapon]}

race:
  - slug: village-ogre
    name: Village Ogre
    source: Mordheimer's Information Centre
    maximum: {M: 6, WS: 5, BS: 4, S: 6, T: 6, W: 4, I: 5, A: 4, Ld: 7}

skill_list:
  - slug: halflings-special
    name: Halfling special
    source: Mordheimer's Information Centre

skill:
  - slug: quiet-as-a-mouse
    name: Quiet as a Mouse
    text: Hidden, he is spotted at half the usual distance, rounded down.
    source: Mordheimer's Information Centre
    lists: [halflings-special]

  - slug: crude-belch
    name: Crude Belch
    text: In the first round of a melee, each enemy touching him passes a Leadership test or loses
      one attack.
    source: Mordheimer's Information Centre
    lists: [halflings-special]

  - slug: wizened-halfling
    name: Wizened Halfling
    text: Halflings within 6" of him re-roll failed Leadership tests.
    source: Mordheimer's Information Centre
    lists: [halflings-special]
    requires:
      - {kind: is, what: [leader]}
    perks:
      - {kind: rout_reroll}

  - slug: halflings-stealthy
    name: Stealthy
    text: He can run and then hide, and nearby enemies do not stop him running from one hiding place
      to another.
    source: Mordheimer's Information Centre
    lists: [halflings-special]
    requires:
      - {kind: unit, units: [halflings/halfling-thief]}

  - slug: skilled-huntsman
    name: Skilled Huntsman
    text: On a 3+ he stays hidden after shooting anything but a gun.
    source: Mordheimer's Information Centre
    lists: [halflings-special]

  - slug: layers-of-fat
    name: Layers of Fat
    text: His save is 1 better, and no Strength makes it worse than 6+.
    source: Mordheimer's Information Centre
    lists: [halflings-special]
    perks:
      - {kind: modifier, of: armour_save}

  - slug: shifty
    name: Shifty
    text: When charged he gains one attack, which strikes first.
    source: Mordheimer's Information Centre
    lists: [halflings-special]
