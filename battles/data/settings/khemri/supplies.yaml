x-source: &source Town Cryer 17 (Khemri)
x-fill: &fill {kind: gain, what: counter, counter: water, fills: true}
x-place: &place {kind: condition, on_warband: true, harmful: false, lasts: market}
# A caravan that exploration has found trades on its own terms, wherever the warband ends up.
x-alone: &alone {kind: tagged, whose: warband, tags: [caravan], negate: true}
x-no-market: &no_market
  - {kind: barred, what: [buying, selling, searching, hiring, hirelings], when: [*alone]}
x-mark-up: &mark_up
  kind: modifier
  of: price
  how: share
  by: 125
  when: [*alone, {kind: knows, skills: [haggle], negate: true}]
x-no-heroes: &no_heroes {kind: barred, what: [hiring], when: [*alone, {kind: is, what: [hero]}]}
x-no-hirelings: &no_hirelings {kind: barred, what: [hirelings], when: [*alone]}
x-dear-water: &dear_water {kind: gain, what: counter, counter: water-price, amount: D6}
x-water-price: &water_price [{what: counter, counter: water-price}]
x-on-sale: &on_sale [{kind: count, of: *water_price, at_least: 1}]
x-won: &won {when: [{kind: battle, what: won}]}
x-signpost: &signpost {times: 3, when: [{kind: has, mark: signpost}]}
x-driven-off: &driven_off {times: -1, when: [{kind: has, mark: driven-from-an-oasis}]}
x-read: &read {kind: roll_on, table: supply-source, reads: true}

counter:
  - {slug: water-price, name: Price of water, source: *source, most: 6}
  - {slug: since-lost, name: Battles since it was lost, source: *source, most: 2}

campaign_rule:
  - slug: desert-supplies
    name: Finding Supplies
    source: *source
    optional: true
    text: After each battle the warband rolls on Supply Source to see what market it finds. The
      winner adds 1.
    perks:
      - kind: option
        slug: buy-water
        name: Buy water
        text: Each unit costs the price of water on the roster.
        times: 0
        names_a_number: true
        when: *on_sale
        effects: [{kind: trade, counter: water, price: *water_price}]
      - kind: option
        slug: sell-water
        name: Sell water
        text: Each unit fetches half the price of water on the roster.
        times: 0
        names_a_number: true
        when: *on_sale
        effects: [{kind: trade, counter: water, price: *water_price, selling: true}]
    triggers:
      - at: before_battle
        effects: [{kind: gain, what: counter, counter: water-price, amount: -6}]
      - at: market_opens
        effects:
          - kind: cases
            cases:
              - when: [{kind: has, mark: camped-at-an-oasis}]
                effects: [{<<: *read, plus: [{times: 12}]}]
              - when: [{kind: any_warrior, who: [{kind: has, mark: water-finder}]}]
                effects:
                  - kind: roll
                    prompt: Supply Source
                    dice: 2D6
                    plus: [*won, *signpost, *driven_off]
                    bands:
                      - low: 0
                        high: 99
                        text: 2-3 is nothing, 4-6 a merchant, 7-8 a city, 9-10 nomads and 11 or more
                          an oasis.
                        effects:
                          - kind: choose
                            prompt: Does the guide change the roll?
                            options:
                              - {label: Keep it, effects: [*read]}
                              - {label: 1 more, effects: [{<<: *read, plus: [{times: 1}]}]}
                              - {label: 1 less, effects: [{<<: *read, plus: [{times: -1}]}]}
              - effects:
                  - {kind: roll_on, table: supply-source, plus: [*won, *signpost, *driven_off]}

  - slug: desert-hirelings
    name: Far from Mordheim
    source: Town Cryer 19 (Khemri)
    optional: true
    hirelings: true
    text: Only a few hired swords come this far.
    perks:
      - kind: barred
        what: [hirelings]
        when:
          - {kind: is, what: [hired_sword]}
          - kind: unit
            negate: true
            units:
              - halfling-scout
              - nomad-scout
              - ogre-bodyguard
              - pit-fighter
              - snake-charmer
              - thief
              - tilean-marksman
              - tomb-robber

table:
  - slug: supply-source
    name: Supply Source
    source: *source
    dice: 2D6
    rows:
      - low: 2
        high: 3
        slug: nothing
        name: Nothing
        text: There is no market before the next battle.
        effects:
          - {<<: *place, name: No Market, text: It found nobody in the desert., perks: *no_market}
          - {kind: gain, what: counter, counter: since-lost, amount: -2}
          - kind: condition
            name: Once Lost
            text: Each battle since makes a caravan at an oasis likelier.
            on_warband: true
            harmful: false
            once: true
            triggers: [{at: before_battle, effects: [{kind: gain, what: counter, counter: since-lost}]}]

      - low: 4
        high: 6
        slug: merchant
        name: Merchant
        text: Goods up to Rare 8, and henchmen, at a quarter more than usual. Water is D6 gc a unit.
        effects:
          - <<: *place
            name: Desert Merchant
            text: He has goods up to Rare 8, and henchmen, at a quarter more. One who can Haggle
              pays the usual price for goods.
            perks:
              - *mark_up
              - {kind: modifier, of: hire_fee, how: share, by: 125, when: [*alone]}
              - {kind: modifier, of: rarest, how: set, by: 8, when: [*alone]}
              - *no_heroes
              - *no_hirelings
          - *dear_water

      - low: 7
        high: 8
        slug: city
        name: City
        text: The usual market. Water is D3 gc a unit.
        effects: [{kind: gain, what: counter, counter: water-price, amount: D3}]

      - low: 9
        high: 10
        slug: nomads
        name: Nomads at a Well
        text: Trade on their hard terms, or fight D6+1 of them at the table for the well.
        effects:
          - kind: choose
            options:
              - label: Trade
                effects:
                  - <<: *place
                    name: Nomad Traders
                    text: Everything is 3 rarer and a quarter dearer, and three henchmen at most can
                      be hired. Treasure sells as for a warband one size larger.
                    perks:
                      - *mark_up
                      - {kind: modifier, of: item_rarity, by: 3, when: [*alone]}
                      - {kind: modifier, of: income_column, when: [*alone]}
                      - {kind: modifier, of: recruits, how: at_most, by: 3, when: [*alone]}
                      - *no_heroes
                      - *no_hirelings
                  - *dear_water
              - label: Fight, and win
                effects:
                  - &hurt
                    kind: for_a_hero
                    prompt: Whom did the nomads put out of action?
                    among: warriors
                    picked: several
                    effects: [{kind: injure}]
                  - *fill
                  - <<: *place
                    name: Nomads' Tents
                    text: Common items can be searched for as Rare 6, and cost nothing.
                    perks:
                      - {kind: barred, what: [selling, hiring, hirelings], when: [*alone]}
                      - {kind: modifier, of: rarest, how: set, by: 0, when: [*alone]}
                      - {kind: modifier, of: item_rarity, how: set, by: 6, when: [*alone]}
                      - {kind: modifier, of: price, how: set, by: 0, when: [*alone]}
              - label: Fight, and lose
                effects:
                  - *hurt
                  - {<<: *place, name: No Market, text: The nomads drove it off., perks: *no_market}

      - low: 11
        high: 12
        slug: oasis
        name: Oasis
        text: All the water that it can carry. On a 3+ a caravan is there too, with the usual market.
        effects:
          - *fill
          - kind: roll
            prompt: Is a caravan there?
            plus: [{what: counter, counter: since-lost}]
            bands:
              - low: 0
                high: 2
                text: Nobody is there.
                effects: [{<<: *place, name: No Market, text: The oasis was deserted., perks: *no_market}]
              - {low: 3, high: 99, text: A caravan is there.}
