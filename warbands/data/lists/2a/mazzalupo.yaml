x-source: &source Mazzalupo 3.5, by Mordheim Italia
x-guards:
  - &sheepherder [{kind: unit, units: [mazzalupo/sheepherder]}]

warband:
  - slug: mazzalupo
    name: Mazzalupo
    text: A threadbare knight shouts orders at peasants and sheep, while his servants bribe and
      steal.
    source: *source
    grade: 2a
    tags: [good, human]
    hires_as: [reikland]
    most_models: 15
    special_rules:
      - name: Commands
        text: In the recovery phase a standing leader may cast one Command in place of running. It
          is no spell, and reaches only standing warriors of the list who are not animals, one
          Command each. A new leader starts with a random one.
        triggers:
          - at: takes_command
            effects: [{kind: gain_spell, spell_list: mazzalupo-commands}]
    equipment_lists:
      - slug: nobles
        name: Knight's and Nobles' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: halberd, cost: 10}
          - {item: spear, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: lance, cost: 20}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          - {item: horse, cost: 40}
      - slug: servants
        name: Master of Finances' and Squire's equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: sling, cost: 2}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: crossbow, cost: 25}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
      - slug: peasants
        name: Sheepherders' and Churls' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: sling, cost: 2}
          - {item: short-bow, cost: 5}
          - {item: crossbow, cost: 25}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: bearcloak, cost: 10, when: *sheepherder}
    units:
      - slug: wandering-knight
        name: Wandering Knight
        hero: true
        leader: true
        most: 1
        cost: 70
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, strength, speed]
        equipment_list: nobles
        starting_skills: [ride]
        spell_list: mazzalupo-commands
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - name: No Wizard
            text: His Commands give him no use for a familiar.
            perks: [{kind: cannot_use, items: [familiar]}]

      - slug: master-of-finances
        name: Master of Finances
        hero: true
        most: 1
        cost: 25
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [shooting, academic]
        equipment_list: servants
        starting_skills: [haggle]
        special_rules:
          - name: Corruption
            text: For 5 gc to its warband, each foe who hits him in melee re-rolls one hit, unless
              it ignores psychology. The bribes are paid in the market.
            perks:
              - kind: option
                slug: pay-bribes
                name: Pay his bribes
                text: Name how many he promised. Each gives the enemy 5 gc.
                times: 0
                names_a_number: true
                rival: true
                effects:
                  - kind: pay
                    gold: 5
                    per: &bribes [{what: roll}]
                    then:
                      - {kind: for_the_enemy, effects: [{kind: gain, amount: 5, per: *bribes}]}

      - slug: fallen-noble
        name: Fallen Noble
        hero: true
        most: 2
        cost: 40
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, academic, strength, speed]
        equipment_list: nobles
        starting_skills: [ride]
        special_rules:
          - name: Indolent
            text: Commands do nothing for him.
          - name: Ye Give Way
            text: He may challenge a hero whom he charges. One who refuses escapes the charge, but
              has -1 to hit in melee for the battle. Otherwise they fight alone, and felling him
              gives +1 to hit and +1 Strength for the battle, once.
          - name: Precedence
            text: He has no horse while the leader goes on foot.
            perks:
              - kind: cannot_use
                items: [horse, warhorse]
                when:
                  - {kind: is, what: [leader], negate: true}
                  - kind: any_warrior
                    who:
                      - {kind: is, what: [leader]}
                      - {kind: holds, items: [horse, warhorse], negate: true}

      - slug: squire
        name: Squire
        hero: true
        most: 1
        cost: 20
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, shooting, speed]
        equipment_list: servants
        special_rules:
          - name: Petty Thief
            text: After a battle that he ends standing, a D6 of 5+ steals a shard from a random
              enemy. Roll it in the market.
            perks:
              - kind: option
                slug: petty-theft
                name: Pick a pocket
                text: On a D6 of 5+ he steals a shard. With several enemies, the dice pick one.
                rival: true
                random_rival: true
                when: [{kind: battle, what: out_of_action, negate: true}]
                effects:
                  - kind: roll
                    prompt: Does he steal a shard?
                    bands:
                      - low: 5
                        high: 6
                        effects:
                          - kind: for_the_enemy
                            effects:
                              - kind: pay
                                shards: 1
                                then: [{kind: for_the_enemy, effects: [{kind: gain, what: shards}]}]

      - slug: sheepherder
        name: Sheepherder
        most: 2
        cost: 30
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: peasants

      - slug: churl
        name: Churl
        cost: 20
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6}
        equipment_list: peasants

      - slug: black-sheep
        name: Black Sheep
        most: 5
        cost: 10
        gains_xp: false
        animal: true
        profile: {M: 6, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
        special_rules:
          - name: Stupidity
            text: Stupid with no Sheepherder within 6".
          - name: Butcher's Meat
            text: Enemy shooters may overlook it. Friends may shoot into a melee of theirs that has
              only sheep on their side, hitting a random model.
          - name: Mountain Animals
            text: It can climb.
    starter:
      - {unit: wandering-knight, name: Ser Brando, items: [sword, light-armour, shield]}
      - {unit: master-of-finances, name: Abacuc, items: [crossbow]}
      - {unit: fallen-noble, name: Don Teofilo, items: [sword]}
      - {unit: fallen-noble, name: Don Manfredi, items: [sword]}
      - {unit: squire, name: Taccone, items: [bow]}
      - {unit: sheepherder, name: Pastori, count: 2, items: [mace, bearcloak]}
      - {unit: churl, name: Villani, count: 3, items: [mace, sling]}
      - {unit: black-sheep, name: The Flock, count: 3}

item:
  - slug: bearcloak
    name: Bearcloak
    text: Improves the save against shooting by 1. After founding he pays, then gets it only on a D6
      no higher than his Strength.
    source: *source
    grade: 2a
    cost: 10
    listed_only: true
    requires: *sheepherder
    on_gaining:
      - kind: cases
        when: [{kind: founding, negate: true}]
        cases:
          - when: *sheepherder
            effects: &hunt
              - {kind: test, stat: S, failed: [{kind: use_up, why: the bear gets away}]}
          - effects:
              - {kind: for_a_hero, prompt: "Who hunts?", among: warriors, who: *sheepherder, effects: *hunt}

spell_list:
  # As with prayers, armour does not hinder them.

  - slug: mazzalupo-commands
    name: Commands
    source: *source
    prayers: true
    spells:
      - slug: raise-our-insignia
        name: Raise Our Insignia!
        difficulty: 6
        text: Needs a standing Squire within 12" who is not fleeing. Until the next shooting phase,
          all who see him re-roll failed Leadership and Rout tests.
        perks: [{kind: rout_reroll, comrades: true, provided: Raise Our Insignia! is in effect}]

      - slug: move-ye-miscreant
        name: Move, Ye Miscreant!
        difficulty: 6
        text: A warrior within 6" makes an extra move, which can be a charge.

      - slug: follow-me-mine-pugnacious-ones
        name: Follow Me, Mine Pugnacious Ones!
        difficulty: 8
        text: This turn, warriors within 4" have +1 to hit in melee.

      - slug: be-on-guard-my-brave-ones
        name: Be on Guard, My Brave Ones!
        difficulty: 7
        text: A warrior within 12" walks out of a melee, but not into another.

      - slug: pay-them-no-heed
        name: Pay Them No Heed!
        difficulty: 6
        text: Until the next shooting phase, a warrior within 12" may shoot past the nearest enemy.

      - slug: art-thou-ready-to-die-fighting
        name: Art Thou Ready to Die Fighting?
        difficulty: 8
        text: Until his next turn, it takes a 6 to put him or a warrior within 4" out of action.
