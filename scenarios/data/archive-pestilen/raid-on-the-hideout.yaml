scenario:
  - slug: raid-on-the-hideout
    name: Raid on the Hideout
    text: A warband is attacked in its own camp, and will fight long to keep it.
    source: Archive Pestilen (Andrew "Boss Orc")
    series: Archive Pestilen
    setting: mordheim
    two_sides: true
    setup:
      - name: Attacker and defender
        how: pick_defender
        text: Agree whose camp it is.
      - name: Terrain
        text: Build the hideout in the middle, no more than 12" square, with the usual ruins around
          it.
      - name: Deployment
        text: All defenders start in the hideout, and the attacker up to 8" in from any edge.
      - name: First turn
        text: The attacker starts.
    diagram:
      - {name: Attacker, edge: all, depth: 8, shows: first_side}
      - {name: Hideout, centred: true, width: 12, depth: 12, shows: second_side}
    routs: [{role: attacker, percent: 50, tests: false}, {role: defender, percent: 75, tests: false}]
    endings:
      - name: The attacker's losses
        text: He has lost once half his models are out of action.
        role: attacker
        percent: 50
      - name: The defender's losses
        text: He has lost once three quarters of his models are out of action.
        role: defender
        percent: 75
