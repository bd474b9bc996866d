x-skaven: &skaven
  - kind: any_of
    guards:
      - {kind: warband, warbands: [skaven], or_treated_as: true}
      - {kind: tagged, whose: warband, tags: [skaven]}
x-undead: &undead [{kind: warband, warbands: [undead], or_treated_as: true}]
x-possessed: &possessed [{kind: warband, warbands: [cult-of-the-possessed], or_treated_as: true}]

table:
  - slug: exploration-doubles
    name: "Exploration: doubles"
    topic: exploration
    source: Mordheim rulebook, with the 2005 Rules Review
    text: When two exploration dice match, their face gives the row. No further die is rolled.
    rows:
      - low: 1
        slug: well
        name: Well
        text: >-
          One hero rolls a D6: at most his Toughness finds a shard, and more makes him
          miss a game.
        effects:
          - kind: for_a_hero
            prompt: Who goes down the well?
            explorer: true
            effects:
              - kind: test
                stat: T
                passed: [{kind: gain, what: shards, amount: 1}]
                failed: [{kind: miss_games}]

      - low: 2
        slug: shop
        name: Shop
        text: D6 gc, and a Lucky Charm too on a 1.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: 1 gc and a Lucky Charm.
                effects:
                  - {kind: gain, amount: 1}
                  - {kind: gain_item, item: lucky-charm}
              - low: 2
                text: 2 gc.
                effects: [{kind: gain, amount: 2}]
              - low: 3
                text: 3 gc.
                effects: [{kind: gain, amount: 3}]
              - low: 4
                text: 4 gc.
                effects: [{kind: gain, amount: 4}]
              - low: 5
                text: 5 gc.
                effects: [{kind: gain, amount: 5}]
              - low: 6
                text: 6 gc.
                effects: [{kind: gain, amount: 6}]

      - low: 3
        slug: corpse
        name: Corpse
        text: A D6 gives a little gold, a weapon or light armour.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: D6 gc.
                effects: [{kind: gain, amount: D6}]
              - low: 3
                text: A dagger.
                effects: [{kind: gain_item, item: dagger}]
              - low: 4
                text: An axe.
                effects: [{kind: gain_item, item: axe}]
              - low: 5
                text: A sword.
                effects: [{kind: gain_item, item: sword}]
              - low: 6
                text: Light armour.
                effects: [{kind: gain_item, item: light-armour}]

      - low: 4
        slug: straggler
        name: Straggler
        text: >-
          Skaven gain 2D6 gc, the Possessed 1 experience for their leader, and the
          Undead a Zombie. Others roll an extra die at their next exploration and
          discard one.
        effects:
          - kind: cases
            cases:
              - when: *skaven
                effects: [{kind: gain, amount: 2D6}]
              - when: *possessed
                effects: [{kind: gain, what: xp}]
              - when: *undead
                effects: [{kind: gain_warrior, unit: zombie}]
              - effects:
                  - kind: condition
                    name: Straggler's Directions
                    text: At the next exploration, roll one extra die and then discard any one.
                    harmful: false
                    on_warband: true
                    lasts: battle
                    perks: [{kind: exploration_dice, discard: 1}]

      - low: 5
        slug: overturned-cart
        name: Overturned Cart
        text: A D6 gives a map, gold or a pair of jewelled blades.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: A Mordheim Map.
                effects: [{kind: gain_item, item: mordheim-map}]
              - low: 3
                high: 4
                text: 2D6 gc.
                effects: [{kind: gain, amount: 2D6}]
              - low: 5
                high: 6
                text: A jewelled sword and dagger, which sell for double.
                effects:
                  - {kind: gain_item, item: sword, called: Jewelled Sword, value: 10}
                  - {kind: gain_item, item: dagger, called: Jewelled Dagger, value: 2}

      - low: 6
        slug: ruined-hovels
        name: Ruined Hovels
        text: D6 gc.
        effects: [{kind: gain, amount: D6}]
