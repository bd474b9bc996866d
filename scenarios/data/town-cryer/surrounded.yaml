scenario:
  - slug: surrounded
    name: Surrounded
    text: Treasure hunters in the sewers find an enemy in every tunnel, and must break out.
    source: Town Cryer 7 (Christian Ellegaard, Games Workshop)
    series: Town Cryer
    setting: mordheim
    two_sides: true
    setup:
      - name: Terrain
        text: Lay out sewers on a 4' table, with a room in the middle that can hold a warband.
      - name: Attacker and defender
        how: pick_defender
        text: Agree or roll for who is surrounded, and so defends.
      - name: Deployment
        text: The defender goes first, in the middle room. The attacker sets up within 4" of the
          edges and over 8" from him, with each hero and group in a different section if he can.
      - {name: First turn, text: The attacker starts.}
    diagram:
      - {name: Attacker, edge: all, depth: 4, shows: first_side}
      - {name: Defender, centred: true, width: 12, depth: 12, shows: second_side}
    objectives:
      - slug: escaped
        name: Escaped
        text: He leaves by any edge.
        scored: each_warrior
        role: defender
        leaves_table: true
    rout_tests: false
    endings:
      - name: Broken out
        text: The defender wins once over half of his warriors have escaped.
        role: defender
        objective: escaped
        percent: 50
        more_than: true
      - name: Cut down
        text: The attacker wins once over half of the defenders are out of action.
        role: defender
        percent: 50
        more_than: true
    awards: [{name: Survives}, {name: Enemy out of action, earned_by: each_enemy_felled}]
