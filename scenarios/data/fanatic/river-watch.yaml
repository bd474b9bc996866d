scenario:
  - slug: river-watch
    name: River Watch
    text: Smugglers try to slip over the Stir by night, under a manned watchtower.
    source: Fanatic Magazine 9 (Nick Kyme, Games Workshop)
    series: Fanatic
    setting: empire-in-flames
    two_sides: true
    setup:
      - name: Attacker and defender
        how: pick_defender
        text: If just one warband is evil, it attacks. Otherwise the higher D6 picks a side.
      - name: Terrain
        text: On a 4' table, a river 6" wide lies 18" from the north edge, with a narrow bridge at
          its middle. The tower is on the north side, within 3" of the water and about 3" from the
          bridge. Alternate adding low terrain.
      - name: Deployment
        text: The defender goes first, north of the river and in the tower if he likes. The attacker
          then deploys up to 8" from the south edge.
      - name: First turn
        text: The attacker starts.
    diagram:
      - {name: Attacker, edge: south, depth: 8, shows: first_side}
      - {name: Defender, edge: north, depth: 18, shows: second_side}
      - {name: River, y: 18, width: 48, depth: 6, shows: water}
      - {name: Bridge, x: 22, y: 17, width: 4, depth: 8}
      - {name: Tower, x: 29, y: 12, width: 4, depth: 4}
    special_rules:
      - name: Darkness
        text: To charge, shoot or cast, a model rolls 2D6x3" for how far it sees, and anything
          further is hidden. It is 2D6x5" within 3" of a torch, a lantern or the tower. A model
          within 3" of a lantern is always seen.
      - name: Sentries
        text: Until an attacker is seen, or a defender is hit or charged, defenders cannot shoot or
          cast. Both players roll a D6 for each of them, and the higher moves him up to that many
          inches. The defender wins ties, and nobody can be walked into the river or off the table.
      - name: The river
        text: It is a deep river, as in Empire in Flames, and runs westward.
    objectives:
      - slug: escaped
        name: Escaped north
        scored: each_warrior
        role: attacker
        xp: 1
        xp_to: each_group_once
        leaves_table: true
    routs: [{role: defender, percent: 50}]
    endings:
      - name: Across
        text: The attacker wins once a quarter of his warband has left by the north edge. Animals do
          not count.
        role: attacker
        objective: escaped
        percent: 25
        who: no_animals
    rewards:
      - name: The burgomeister's pay
        text: A defender who wins gets D6x20 gc, and 5 gc for each enemy that he put out of action.
        role: defender
        effects: [{kind: gain, amount: D6x20}, {kind: gain, amount: 5, per: [{what: kills}]}]
