# Doubles to four of a kind. A list tagged neither good nor evil may act as either.
x-parts:
  - &table {topic: exploration, source: Border Town Burning}
  - &kindly [{kind: tagged, whose: warband, tags: [evil, chaos], negate: true}]
  - &cruel [{kind: tagged, whose: warband, tags: [good], negate: true}]
  - &boon {kind: condition, on_warband: true, harmful: false}
  - &raisers [{kind: warband, warbands: [undead, restless-dead, necrarchs, masters-of-horror]}]
  - &zombie {kind: gain_warrior, unit: zombie, when: *raisers}
  - &leaders-xp {kind: for_a_hero, who: [{kind: is, what: [leader]}], effects: [{kind: gain, what: xp}]}

table:
  - <<: *table
    slug: border-doubles
    name: "Border Town Burning: doubles"
    rows:
      - {low: 1, slug: watering-hole, name: Watering Hole, text: D6 gc lie in the pool., effects: [{kind: gain, amount: D6}]}
      - low: 2
        slug: razed-village
        name: Razed Village
        text: 2D6 gc and a wheelbarrow.
        effects: [{kind: loot, finds: [{gold: 2D6}, {item: wheelbarrow}]}]
      - low: 3
        slug: dying-warrior
        name: Mortally Wounded Warrior
        text: 2D6 gc. The Undead also raise him.
        effects: [{kind: gain, amount: 2D6}, *zombie]
      - low: 4
        slug: saddle-bags
        name: Discarded Saddle Bags
        text: 2D6 gc, and food that makes the warband one size smaller when it sells treasure.
        effects:
          - {kind: gain, amount: 2D6}
          - {<<: *boon, name: Well Fed, lasts: market, perks: [{kind: modifier, of: income_column, by: -1}]}
      - low: 5
        slug: statue
        name: Statue
        text: A petrified Dwarf still has an axe and a lucky charm.
        effects: [{kind: loot, finds: [{item: axe}, {item: lucky-charm}]}]
      - low: 6
        slug: runaway-horse
        name: Runaway Horse
        text: A horse, carrying a rain coat, a net, two cloves of garlic and D6 gc.
        effects:
          - {kind: loot, finds: [{item: horse}, {item: rain-coat}, {item: net}, {item: garlic, count: 2}, {gold: D6}]}

  - <<: *table
    slug: border-triples
    name: "Border Town Burning: triples"
    rows:
      - {low: 1, slug: trembling-bushes, name: Trembling Bushes, text: Raw silk worth 50+2D6 gc., effects: [{kind: gain, amount: 50+2D6}]}
      - low: 2
        slug: wounded-explorer
        name: Wounded Explorer
        text: A Norseman lies half dead by the road.
        effects:
          - kind: choose
            prompt: What becomes of the Norseman?
            options:
              - label: Sacrifice him
                when: [{kind: warband, warbands: [beastmen-raiders, cult-of-the-possessed, carnival-of-chaos]}]
                effects: [*leaders-xp]
              - {label: Raise a Zombie, when: *raisers, effects: [*zombie]}
              - {label: Take him in, when: [{kind: tagged, whose: warband, tags: [human]}], effects: [{kind: gain_recruit}]}
              - {label: Sell him, effects: [{kind: gain, amount: 2D6}]}
      - low: 3
        slug: unscrupulous-thief
        name: Unscrupulous Thief
        text: He can be hired against a rival, or robbed.
        effects:
          - kind: choose
            prompt: What is done with the thief?
            options:
              - label: Kill him
                effects:
                  - kind: loot
                    finds: [{item: dagger}, {item: sword}, {item: crossbow}, {gold: 3D6}, {item: crimson-shade, count: D3}]
              - label: Hire him
                effects:
                  - kind: pay
                    gold: 30+2D6
                    then:
                      - <<: *boon
                        name: A thief in its pay
                        text: Once, it may play The Heist against any warband, as the defender.
                        marks: [opens-the-heist]
                        triggers:
                          - {at: after_exploration, effects: [{kind: end_condition, when: [{kind: scenario, scenarios: [the-heist]}]}]}
      - low: 4
        slug: dragon-monk
        name: Dragon Monk
        text: He guides the good, and is easy prey for the wicked.
        effects:
          - kind: choose
            prompt: How is the monk met?
            options:
              - label: Follow his short cut
                when: *kindly
                effects:
                  - {<<: *boon, name: The monk's short cut, text: It picks the next scenario and has the first turn., lasts: battle, perks: [{kind: picks_scenario}]}
                  - {kind: end_marked, mark: curse, only_one: true}
              - {label: Kill him, when: *cruel, effects: [{kind: gain, amount: D6}, *zombie]}
      - low: 5
        slug: secluded-cottage
        name: Secluded Cottage
        text: 2D6 gc, D6 daggers, a sword and a war horn.
        effects: [{kind: loot, finds: [{gold: 2D6}, {item: dagger, count: D6}, {item: sword}, {item: war-horn}]}]
      - low: 6
        slug: slave-mine
        name: Slave Mine
        text: The gaoler trades news for a life. The decent kill him instead.
        effects:
          - kind: choose
            prompt: What is done at the mine?
            options:
              - label: Free the slaves
                when: [{kind: tagged, whose: warband, tags: [undead, skaven, greenskin, dark-elf, chaos], negate: true}]
                effects:
                  - *leaders-xp
                  - {kind: for_a_hero, who: [{kind: is, what: [leader], negate: true}], effects: [{kind: gain, what: xp}]}
              - label: Sacrifice a henchman
                when: [{kind: tagged, whose: warband, tags: [undead, skaven, greenskin, dark-elf, chaos, ogre, norse, mercenary]}]
                effects:
                  - kind: for_a_hero
                    among: warriors
                    who: [{kind: is, what: [henchman]}]
                    picked: at_random
                    effects: [{kind: gain, what: points, amount: D3}, {kind: leave, cause: sacrificed at a slave mine}]

  - <<: *table
    slug: border-four-of-a-kind
    name: "Border Town Burning: four of a kind"
    rows:
      - low: 1
        slug: crashed-caravan
        name: Crashed Caravan
        text: Arms and coins on the dead, and perhaps a map.
        effects:
          - kind: loot
            finds:
              - {item: sword, count: D3}
              - {item: light-armour}
              - {item: dagger, count: D6}
              - {item: spear, count: D3}
              - {item: shield, count: D6}
              - {gold: 2D6}
              - {needs: 4, item: map-of-cathay}
      - low: 2
        slug: tree-of-woe
        name: Tree of Woe
        text: Its branches impale a searcher on a 1. Another may then try.
        effects:
          - &search
            kind: for_a_hero
            among: warriors
            optional: true
            prompt: Who searches the tree?
            effects: [{kind: roll_on, table: tree-of-woe}]
      - low: 3
        slug: temple-of-skulls
        name: Temple of Skulls
        text: Each hero is driven to frenzy on a 1.
        effects:
          - kind: for_a_hero
            picked: each
            effects:
              - kind: roll
                prompt: Does the temple madden him?
                bands:
                  - low: 1
                    effects:
                      - kind: condition
                        name: Call of the North
                        text: He has frenzy. Before each battle he leaves for good on a 1, and recovers on a 6.
                        marks: [frenzy]
                        once: true
                        triggers:
                          - at: before_battle
                            effects:
                              - kind: roll
                                bands:
                                  - {low: 1, effects: [{kind: leave, fate: left, cause: ran off to the north}]}
                                  - {low: 6, effects: [{kind: end_condition}]}
      - low: 4
        slug: khazag-horsemen
        name: Khazag Horsemen
        text: Each henchman dies on a 1 or 2, and each hero rolls an injury. The field is rich in loot.
        effects:
          - kind: for_a_hero
            among: warriors
            who: [{kind: is, what: [henchman]}]
            picked: each
            effects:
              - {kind: roll, prompt: Is he ridden down?, bands: [{low: 1, high: 2, effects: [{kind: leave, cause: killed by Khazag horsemen}]}]}
          - {kind: for_a_hero, picked: each, effects: [{kind: injure}]}
          - kind: loot
            finds:
              - {gold: 3D6x3}
              - {item: dagger, count: D6}
              - {item: axe, count: D3}
              - {item: mace, count: D3}
              - {item: bow, count: D3}
              - {item: spear, count: D3}
              - {item: helmet, count: D3}
              - {item: winter-furs, count: D6}
              - {item: warhorse, count: D3}
              - {item: gem, count: 2D6, value: 10}
      - low: 5
        slug: unlikely-guide
        name: Unlikely Guide
        text: A Gnoblar shows a secret path.
        effects:
          - {<<: *boon, name: The Gnoblar's path, text: "It picks the next scenario, which may be The Lost Caravans.", marks: [opens-lost-caravans], lasts: battle, perks: [{kind: picks_scenario}]}
      - low: 6
        slug: mutating-vault
        name: Mutating Vault
        text: The leader learns an Academic skill.
        effects: [{kind: for_a_hero, who: [{kind: is, what: [leader]}], effects: [{kind: gain_skill, skill_list: academic}]}]

  - slug: tree-of-woe
    name: Searching the Tree of Woe
    source: Border Town Burning
    rows:
      - low: 1
        slug: impaled
        name: Impaled
        effects:
          # He leaves last, since nothing more happens for a warrior who is gone.
          - {<<: *search, another: true, prompt: He is impaled. Who tries next?}
          - {kind: leave, cause: impaled on the Tree of Woe}
      - low: 2
        high: 6
        slug: ransacked
        name: The corpses are ransacked
        effects:
          - kind: loot
            finds: [{gold: 4D6x2}, {item: sword, count: D3}, {item: dagger, count: D6}, {item: gem, count: D6, value: 10}, {needs: 5, shards: 1}]
