scenario:
  - slug: chaos-dragon-hunt
    name: Chaos Dragon Hunt
    text: A two-headed dragon guards a hoard in the Northern Wastes. A special scenario, which is not played again once it is slain.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    table_width: 72
    setup:
      - {name: Terrain, text: Put an open ruin of 6" or more in the middle as the lair. Take turns to add terrain of the Northern Wastes.}
      - {name: Deployment, how: roll_off, text: "From the highest roll down, each takes an edge or an equal share of one, and deploys within 8\" of it."}
      - {name: First turn, how: roll_off, text: "The dragon acts, then the highest roll, and play goes clockwise."}
    diagram:
      - {name: First warband, edge: south, depth: 8, shows: first_side}
      - {name: Second warband, edge: north, depth: 8, shows: second_side}
      - {name: Lair, centred: true, width: 8, depth: 8}
    diagram_note: Further warbands take the other edges.
    special_rules:
      - {name: The lair, text: "The dragon never leaves it. It breathes on any model in range and sight, and charges all who enter."}
    creatures:
      - slug: dragon
        name: Chaos Dragon
        text: Causes fear and saves on 3+. Each turn it breathes fire (Strength 4) and gas (Strength 2, -3 save) with the small flame template.
          It is shot at with +2, is never stunned, and loses an Attack for a turn in place of being knocked down.
        profile: {M: 6, WS: 6, BS: 0, S: 6, T: 6, W: 6, I: 3, A: 6, Ld: 8}
        bonus_xp: 2
    objectives:
      - {slug: dragon-wounds, name: Wounds on the dragon, scored: count_for_warrior, xp: 1}
    endings:
      - {name: The lair is taken, text: "With the dragon dead, the only warband or alliance within 3\" of the lair wins."}
      - {name: Last one left, text: "A warband left alone with the dragon may stop and win, or fight on for the hoard."}
    rewards:
      - name: The hoard
        shared: true
        when: [{kind: count, of: [{what: creatures, creature: dragon}], at_most: 0}]
        effects:
          - {kind: gain_artefact, item: dragon-scale-armour}
          - kind: loot
            finds:
              - {needs: 2, item: shield, count: D3}
              - {needs: 2, item: short-bow, count: D3}
              - {needs: 3, item: sword, count: D3}
              - {needs: 3, item: helmet, count: D3}
              - {needs: 4, item: cathayan-silk-cloak, count: D3}
              - {needs: 4, shards: D3+1}
              - {needs: 5, item: heavy-armour}
              - {needs: 5, item: map-of-cathay}
              - {needs: 6, item: lamellar-armour}
              - {needs: 6, item: cathayan-longsword}
      - name: The end of the hunt
        text: Once the dragon is slain, Border Town Burning has this scenario no more.
        to: everyone
        when: [{kind: has, mark: objective}, {kind: count, of: [{what: creatures, creature: dragon}], at_most: 0}]
        effects: [{kind: condition, name: Saw the Chaos Dragon slain, marks: [dragon-slain], on_warband: true, harmful: false, once: true}]
