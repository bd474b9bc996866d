scenario:
  - slug: rat-attack
    name: Rat Attack
    text: A warband in the sewers has walked into a Skaven nest, and cannot tell the rats from the
      shadows.
    source: Town Cryer 7 (Christian Ellegaard, Games Workshop)
    series: Town Cryer
    setting: mordheim
    two_sides: true
    setup:
      - {name: Terrain, text: Lay out sewers with one large chamber.}
      - name: Attacker and defender
        how: pick_defender
        text: The Skaven defend their lair. Any warband can stand in for them.
      - name: Deployment
        text: The intruders go first, at one end. The Skaven then place face-down counters anywhere
          over 4" from them, one for each warrior and some decoys.
      - {name: First turn, text: The intruders start.}
    diagram:
      - {name: Intruders, edge: west, depth: 6, shows: first_side}
      - {name: Shadows, x: 10, width: 36, depth: 48, shows: second_side}
      - {name: Chamber, centred: true, width: 14, depth: 14}
      - {name: Way out, edge: east, depth: 2, shows: exit}
    diagram_note: The source gives no depth for the intruders, and no number of decoys.
    special_rules:
      - name: Shadows
        text: A counter has Movement 5, and passes every Initiative test to get about. Turn it over
          when it is spotted or attacks. Unless it is a decoy, put a random Skaven in its place. He
          cannot be charged that turn, and takes tests normally from then on.
    objectives:
      - slug: through
        name: Reached the far edge
        scored: each_warrior
        role: attacker
        leaves_table: true
    rout_tests: false
    endings:
      - name: Overwhelmed
        text: The Skaven win once half of the intruders are out of action.
        role: attacker
        percent: 50
      - name: Through
        text: The intruders win once more than half have reached the far edge.
        role: attacker
        objective: through
        percent: 50
        more_than: true
    awards:
      - {name: Survives}
      - {name: Enemy out of action, earned_by: each_enemy_felled}
      - {name: Skaven out of action, earned_by: each_enemy_felled, role: attacker}
