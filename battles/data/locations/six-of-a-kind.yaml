table:
  - slug: exploration-six-of-a-kind
    name: "Exploration: six of a kind"
    topic: exploration
    source: Mordheim rulebook, with the 2005 Rules Review
    text: When six exploration dice match, their face gives the row. No further die is rolled.
    rows:
      - low: 1
        slug: the-pit
        name: The Pit
        text: >-
          A hero may be sent in. On a D6 of 1 he is never seen again; otherwise he
          brings D6+1 shards.
        effects:
          - kind: for_a_hero
            prompt: Who goes into the Pit?
            explorer: true
            optional: true
            effects:
              - kind: roll
                bands:
                  - low: 1
                    text: He is never seen again.
                    effects: [{kind: leave}]
                  - low: 2
                    high: 6
                    text: He brings back D6+1 shards.
                    effects: [{kind: gain, what: shards, amount: D6+1}]

      - low: 2
        slug: hidden-treasure
        name: Hidden Treasure
        text: 5D6x5 gc, and a D6 for each of seven other prizes.
        effects:
          - kind: together
            effects:
              - {kind: gain, amount: 5D6x5}
              - kind: roll
                prompt: D3 shards, on 4+
                bands:
                  - low: 4
                    high: 6
                    text: Found.
                    effects: [{kind: gain, what: shards, amount: D3}]
              - kind: roll
                prompt: D3 gems, on 4+
                bands:
                  - low: 4
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: gem, count: D3, value: 10}]
              - kind: roll
                prompt: A holy relic, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: holy-relic}]
              - kind: roll
                prompt: Heavy armour, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: heavy-armour}]
              - kind: roll
                prompt: An elven cloak, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: elven-cloak}]
              - kind: roll
                prompt: A holy tome, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: holy-tome}]
              - kind: roll
                prompt: A magical artefact, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: find_artefact}]

      - low: 3
        slug: dwarf-smithy
        name: Dwarf Smithy
        text: A D6 gives Dwarf weapons or armour.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: D3 double-handed axes.
                effects:
                  - {kind: gain_item, item: double-handed-weapon, count: D3, called: Double-handed Axe}
              - low: 2
                text: D3 suits of heavy armour.
                effects: [{kind: gain_item, item: heavy-armour, count: D3}]
              - low: 3
                text: A gromril axe.
                effects: [{kind: gain_item, item: axe, material: gromril-weapon}]
              - low: 4
                text: A gromril hammer.
                effects: [{kind: gain_item, item: hammer, material: gromril-weapon}]
              - low: 5
                text: A double-handed gromril axe.
                effects:
                  - kind: gain_item
                    item: double-handed-weapon
                    material: gromril-weapon
                    called: Gromril Double-handed Axe
              - low: 6
                text: Gromril armour.
                effects: [{kind: gain_item, item: gromril-armour}]

      - low: 4
        slug: slaughtered-warband
        name: Slaughtered Warband
        text: 3D6x5 gc, D6 daggers, and a D6 for each of eight other finds.
        effects:
          - kind: together
            effects:
              - {kind: gain, amount: 3D6x5}
              - {kind: gain_item, item: dagger, count: D6}
              - kind: roll
                prompt: D3 shields, on 2+
                bands:
                  - low: 2
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: shield, count: D3}]
              - kind: roll
                prompt: D3 helmets, on 2+
                bands:
                  - low: 2
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: helmet, count: D3}]
              - kind: roll
                prompt: D3 swords, on 3+
                bands:
                  - low: 3
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: sword, count: D3}]
              - kind: roll
                prompt: D3 suits of light armour, on 4+
                bands:
                  - low: 4
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: light-armour, count: D3}]
              - kind: roll
                prompt: D3 bows, on 4+
                bands:
                  - low: 4
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: bow, count: D3}]
              - kind: roll
                prompt: A Mordheim Map, on 4+
                bands:
                  - low: 4
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: mordheim-map}]
              - kind: roll
                prompt: Heavy armour, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: heavy-armour}]
              - kind: roll
                prompt: D3 halberds, on 5+
                bands:
                  - low: 5
                    high: 6
                    text: Found.
                    effects: [{kind: gain_item, item: halberd, count: D3}]

      - low: 5
        slug: fighting-arena
        name: Fighting Arena
        text: A training manual, to sell for 100 gc or for one hero to study.
        effects: [{kind: gain_item, item: training-manual, value: 100}]

      - low: 6
        slug: nobles-villa
        name: Noble's Villa
        text: A D6 gives gold, Crimson Shade or a magical artefact.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: D6x10 gc.
                effects: [{kind: gain, amount: D6x10}]
              - low: 3
                high: 4
                text: D6 doses of Crimson Shade.
                effects: [{kind: gain_item, item: crimson-shade, count: D6}]
              - low: 5
                high: 6
                text: A magical artefact.
                effects: [{kind: find_artefact}]
