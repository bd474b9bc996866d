scenario:
  - slug: lost-caravans
    name: The Lost Caravans
    text: Ogres are tearing apart a Cathayan merchant's last wagon in the Mountains of Mourn. A special scenario.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    two_sides: true
    table_width: 72
    setup:
      - {name: Terrain, text: "Put a wrecked wagon in the middle. Take turns to add rocks, hills and woods."}
      - {name: The raid, text: "One Ogre for each 50 points of each warband's rating touches the wagon. As many Guards stand on it, with the merchant."}
      - {name: Deployment, how: roll_off, text: The highest roll picks an edge and deploys within 8" of it. The other takes the opposite edge.}
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: First warband, edge: south, depth: 8, shows: first_side}
      - {name: Second warband, edge: north, depth: 8, shows: second_side}
      - {name: Wagon, centred: true, width: 8, depth: 4}
    special_rules:
      - {name: The raiders, text: "They move after both players. They fight the crew until it is dead, and then the nearest warriors. Record their victims among the crew with nobody to blame."}
    creatures:
      - {slug: ogre, name: Ogre, number: 20, how_many: One for each 50 points of rating., bonus_xp: 1, text: Ogre club and light armour. Causes fear., profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 2, A: 3, Ld: 7}}
      - {slug: guard, name: Guard, number: 20, how_many: As many as the Ogres., text: "Dragon sword, helmet, heavy armour and Step Aside.", profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}}
      - {slug: merchant, name: Cathayan merchant, profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}}
    rewards:
      - name: The merchant's thanks
        text: If he lives, the winner's leader gains 1 experience and rolls a D6. 1 is +2 to find rare items in this market, 2 a free Ninja,
          3-4 a random item of his stock, and 5-6 a map to Belandysh or the Chaos Dragon.
        when: [{kind: count, of: &alive [{what: creatures, creature: merchant}], at_least: 1}]
        effects:
          - {kind: gain, what: xp}
          - kind: roll
            bands:
              - low: 1
                effects:
                  - {kind: condition, name: The merchant's contacts, on_warband: true, harmful: false, lasts: market, perks: [{kind: modifier, of: rarity, by: 2}]}
              - {low: 2, effects: [{kind: gain_hireling, hirelings: [ninja]}]}
              - &stock
                low: 3
                high: 4
                effects:
                  - kind: choose
                    prompt: From which stock?
                    options:
                      - label: The black market
                        effects:
                          - kind: roll
                            bands:
                              - {low: 2, effects: [{kind: gain_item, item: spider-spittle, count: D3}]}
                              - {low: 3, effects: [{kind: gain_item, item: fire-bomb}]}
                              - {low: 4, effects: [{kind: gain_item, item: fighting-claws}]}
                              - {low: 5, effects: [{kind: gain_item, item: cathayan-longsword}]}
                              - {low: 6, effects: [{kind: find_artefact, table: lesser-artefacts, lost_first: true}]}
                      - label: Exotic wares
                        effects:
                          - kind: roll
                            bands:
                              - {low: 2, effects: [{kind: gain_item, item: gromril-armour}]}
                              - {low: 3, effects: [{kind: gain_item, item: elf-bow}]}
                              - {low: 4, effects: [{kind: gain_item, item: ithilmar-armour}]}
                              - {low: 5, effects: [{kind: gain_item, item: tome-of-magic}]}
                              - {low: 6, effects: [{kind: gain_item, item: elven-cloak}]}
              - &maps
                low: 5
                high: 6
                effects:
                  - kind: roll
                    prompt: Where does the map lead?
                    bands:
                      - low: 1
                        high: 3
                        effects:
                          - kind: for_a_rival
                            among: everyone
                            sorts: [{who: [{kind: count, at_least: 1, of: [{what: items, whose: warband, items: [broadsword-of-damnation]}]}]}]
                            effects: &lair
                              - {kind: condition, name: Knows the way to the dragon's lair, marks: [opens-the-lair], text: When it picks the scenario it may pick Chaos Dragon Hunt., on_warband: true, harmful: false, once: true}
                            otherwise: &trail
                              - {kind: condition, name: On Belandysh's trail, text: The next battle's first random happening is Belandysh., marks: [belandyshs-trail], on_warband: true, harmful: false, lasts: battle}
                      - low: 4
                        high: 6
                        effects:
                          - kind: for_a_rival
                            among: everyone
                            sorts: [{who: [{kind: count, at_least: 1, of: [{what: items, whose: warband, items: [dragon-scale-armour]}]}]}]
                            effects: *trail
                            otherwise: *lair
      - name: The wreck
        text: If he is dead the winner rolls too, but finds nothing on 1-3.
        when: [{kind: count, of: *alive, at_most: 0}]
        effects: [{kind: roll, bands: [{<<: *stock, low: 4}, *maps]}]
