x-skaven: &skaven
  - kind: any_of
    guards:
      - {kind: warband, warbands: [skaven], or_treated_as: true}
      - {kind: tagged, whose: warband, tags: [skaven]}
x-undead: &undead [{kind: warband, warbands: [undead], or_treated_as: true}]
x-possessed: &possessed [{kind: warband, warbands: [cult-of-the-possessed], or_treated_as: true}]
x-devout: &devout
  - kind: any_of
    guards:
      - {kind: warband, warbands: [sisters-of-sigmar, witch-hunters], or_treated_as: true}
      - {kind: tagged, whose: warband, tags: [sigmarite]}

table:
  - slug: exploration-triples
    name: "Exploration: triples"
    topic: exploration
    source: Mordheim rulebook, with the 2005 Rules Review
    text: When three exploration dice match, their face gives the row. No further die is rolled.
    rows:
      - low: 1
        slug: tavern
        name: Tavern
        text: >-
          4D6 gc if the leader passes a Leadership test, or else D6 gc. Undead, Witch
          Hunters and Sisters of Sigmar need no test.
        effects:
          - kind: cases
            cases:
              - when: *undead
                effects: [{kind: gain, amount: 4D6}]
              - when: *devout
                effects: [{kind: gain, amount: 4D6}]
              - effects:
                  - kind: test
                    passed: [{kind: gain, amount: 4D6}]
                    failed: [{kind: gain, amount: D6}]

      - low: 2
        slug: smithy
        name: Smithy
        text: A D6 gives weapons or gold.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: A sword.
                effects: [{kind: gain_item, item: sword}]
              - low: 2
                text: A double-handed weapon.
                effects: [{kind: gain_item, item: double-handed-weapon}]
              - low: 3
                text: A flail.
                effects: [{kind: gain_item, item: flail}]
              - low: 4
                text: D3 halberds.
                effects: [{kind: gain_item, item: halberd, count: D3}]
              - low: 5
                text: A lance.
                effects: [{kind: gain_item, item: lance}]
              - low: 6
                text: 2D6 gc.
                effects: [{kind: gain, amount: 2D6}]

      - low: 3
        slug: prisoners
        name: Prisoners
        text: >-
          The Possessed share D3 experience among their heroes, the Undead gain D3
          Zombies, and Skaven 3D6 gc. Others gain 2D6 gc, and a recruit may join a
          human henchman group.
        effects:
          - kind: cases
            cases:
              - when: *possessed
                effects: [{kind: share_xp}]
              - when: *undead
                effects: [{kind: gain_warrior, unit: zombie, count: D3}]
              - when: *skaven
                effects: [{kind: gain, amount: 3D6}]
              - effects:
                  - {kind: gain, amount: 2D6}
                  - {kind: gain_recruit}

      - low: 4
        slug: fletcher
        name: Fletcher
        text: A D6 gives bows, crossbows or hunting arrows.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: D3 short bows.
                effects: [{kind: gain_item, item: short-bow, count: D3}]
              - low: 3
                text: D3 bows.
                effects: [{kind: gain_item, item: bow, count: D3}]
              - low: 4
                text: D3 long bows.
                effects: [{kind: gain_item, item: long-bow, count: D3}]
              - low: 5
                text: Hunting arrows.
                effects: [{kind: gain_item, item: hunting-arrows}]
              - low: 6
                text: D3 crossbows.
                effects: [{kind: gain_item, item: crossbow, count: D3}]

      - low: 5
        slug: market-hall
        name: Market Hall
        text: 2D6 gc.
        effects: [{kind: gain, amount: 2D6}]

      - low: 6
        slug: returning-a-favour
        name: Returning a Favour
        text: >-
          A hired sword joins with no hire fee. After the next battle he stays only if
          his upkeep is paid.
        effects: [{kind: gain_hireling}]
