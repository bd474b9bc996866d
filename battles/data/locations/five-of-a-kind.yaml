table:
  - slug: exploration-five-of-a-kind
    name: "Exploration: five of a kind"
    topic: exploration
    source: Mordheim rulebook, with the 2005 Rules Review
    text: When five exploration dice match, their face gives the row. No further die is rolled.
    rows:
      - low: 1
        slug: moneylenders-house
        name: Moneylender's House
        text: D6x10 gc.
        effects: [{kind: gain, amount: D6x10}]

      - low: 2
        slug: alchemists-laboratory
        name: Alchemist's Laboratory
        text: 3D6 gc, and a notebook that opens Academic skills to one hero.
        effects:
          - {kind: gain, amount: 3D6}
          - {kind: gain_item, item: alchemists-notebook}

      - low: 3
        slug: jewelsmith
        name: Jewelsmith
        text: >-
          A D6 gives jewellery to sell, or for a hero to wear when he looks for rare
          items.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: Quartz stones worth D6x5 gc.
                effects:
                  - {kind: gain_item, item: jewellery, called: Quartz Stones, value: D6x5}
              - low: 3
                high: 4
                text: An amethyst worth 20 gc.
                effects:
                  - {kind: gain_item, item: jewellery, called: Amethyst, value: 20}
              - low: 5
                text: A necklace worth 50 gc.
                effects:
                  - {kind: gain_item, item: jewellery, called: Necklace, value: 50}
              - low: 6
                text: A ruby worth D6x15 gc.
                effects:
                  - {kind: gain_item, item: jewellery, called: Ruby, value: D6x15}

      - low: 4
        slug: merchants-house
        name: Merchant's House
        text: 2D6x5 gc, or on a double a symbol that lets a hero haggle.
        effects:
          - kind: roll
            dice: 2D6
            bands: [{low: 2, high: 12, effects: [{kind: gain, amount: 5, per: [{what: roll}]}]}]
            on_double: [{kind: gain_item, item: freetraders-symbol}]

      - low: 5
        slug: shattered-building
        name: Shattered Building
        text: D3 shards, and a wardog if the leader passes a Leadership test.
        effects:
          - kind: together
            effects:
              - {kind: gain, what: shards, amount: D3}
              - kind: test
                passed: [{kind: gain_item, item: wardog}]

      - low: 6
        slug: entrance-to-the-catacombs
        name: Entrance to the Catacombs
        text: From now on, one die in each exploration may be re-rolled.
        effects:
          - kind: condition
            name: Entrance to the Catacombs
            text: One die in each exploration may be re-rolled.
            harmful: false
            on_warband: true
            once: true
            perks: [{kind: exploration_reroll}]
