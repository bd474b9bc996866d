# Books, maps and cards.

item:
  - slug: halfling-cookbook
    name: Halfling Cookbook
    aliases: [cookbook, cook book, halfling cook book]
    text: Raises the warband size limit by one.
    source: Mordheim rulebook
    cost: 30+3D6
    rarity: 7
    heroes_only: true
    requires: &cooks
      - {kind: warband, warbands: [carnival-of-chaos], negate: true}
      - kind: any_of
        guards:
          - {kind: tagged, whose: warband, tags: [undead], negate: true}
          - {kind: tagged, whose: warband, tags: [living]}
    perks:
      - kind: modifier
        of: size_limit
        stacks: by_name
        when: *cooks

  - slug: holy-tome
    name: Holy Tome
    aliases: [holy book, prayer book]
    text: +1 on rolls to recite prayers.
    source: Mordheim rulebook
    tags: [holy]
    cost: 100+D6x10
    rarity: 8
    heroes_only: true
    sold_when:
      - kind: any_of
        guards:
          - {kind: warband, warbands: [sisters-of-sigmar]}
          - {kind: unit, units: [warrior-priest]}

  - slug: mordheim-map
    name: Mordheim Map
    aliases: [map, map of mordheim]
    text: Its quality is rolled on purchase and gives exploration re-rolls or the choice of
      scenario.
    source: Mordheim rulebook
    cost: 20+4D6
    rarity: 9
    heroes_only: true
    on_gaining: &how_good_a_map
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

  - slug: tome-of-magic
    name: Tome of Magic
    aliases: [magic tome, spellbook, spell book, grimoire]
    text: Teaches one wizard one more spell for good.
    source: Mordheim rulebook
    cost: 200+D6x25
    rarity: 12
    heroes_only: true
    requires:
      - {kind: tagged, whose: warband, tags: [sigmarite], negate: true}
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
      - {kind: tagged, whose: warband, tags: [sigmarite], negate: true}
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

  - slug: book-of-the-dead
    name: Book of the Dead
    aliases: [liber necris]
    text: Teaches Necromancy.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 200+D6x25
    rarity: 12
    heroes_only: true
    requires:
      - kind: any_of
        guards:
          - &necromancer {kind: unit, units: [necromancer]}
          - {kind: tagged, tags: [vampire, necromancer]}
    on_study:
      - kind: gain_spell
        spell_list: necromancy
        when:
          - kind: any_of
            guards:
              - *necromancer
              - {kind: tagged, tags: [necromancer]}
              - {kind: knows, skills: [arcane-lore]}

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

  - slug: map-of-cathay
    name: Map of Cathay
    text: What it shows is rolled on purchase.
    source: Border Town Burning
    grade: 1c
    cost: 20+4D6
    rarity: 9
    heroes_only: true
    on_gaining:
      - kind: roll
        prompt: What does the map show?
        bands:
          - {low: 1, text: It is a fake., effects: [{kind: use_up}]}
          - low: 2
            high: 3
            text: It shows the way to a crone.
            effects:
              - kind: mark_gear
                trait:
                  name: Way to the crone
                  text: In the next battle, the first random happening is the Old Crone.
                  triggers:
                    - at: before_battle
                      effects:
                        - {kind: condition, name: On the way to the crone, marks: [way-to-the-crone], on_warband: true, harmful: false, lasts: battle, once: true}
                        - {kind: use_up, why: it has led to the crone}
          - low: 4
            high: 5
            text: It shows a short cut.
            effects:
              - kind: mark_gear
                trait:
                  name: Short cut
                  marks: [short-cut]
                  text: On the next 4+ on Border Town Burning's progress table, the warband picks
                    the scenario.
                  triggers:
                    - at: before_battle
                      effects:
                        - kind: choose
                          prompt: Did the Map of Cathay's short cut let the warband pick this scenario?
                          options: [{label: "No"}, {label: "Yes", effects: [{kind: use_up, why: its short cut is taken}]}]
          - low: 6
            text: It shows where Belandysh hides.
            effects:
              - kind: mark_gear
                trait:
                  name: Way to Belandysh
                  text: When the warband brings on a random happening, it may call Belandysh in
                    place of rolling one, by entering 42.

  - slug: nehekharan-map
    name: Nehekharan Map
    text: Its quality is rolled on purchase, as for a Mordheim Map.
    source: Town Cryer 18 (Khemri)
    cost: 20+4D6
    rarity: 10
    listed_only: true
    heroes_only: true
    on_gaining: *how_good_a_map
