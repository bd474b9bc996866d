scenario:
  - slug: rescue
    name: Rescue
    text: A warband storms its enemy's hideout to bring out one of its own.
    source: Archive Pestilen (Andrew "Boss Orc")
    series: Archive Pestilen
    setting: mordheim
    two_sides: true
    setup:
      - name: Attacker and defender
        how: pick_defender
        text: Agree who holds the prisoner. That warband defends, and picks any attacker but the
          leader to be him.
      - name: Terrain
        text: Build the hideout in the middle, no more than 12" square, with the usual ruins around
          it.
      - name: Deployment
        text: The defenders and the prisoner start in the hideout, and the attacker up to 8" in from
          the edge.
      - name: First turn
        how: roll_off
        text: The highest starts.
    diagram:
      - {name: Attacker, edge: all, depth: 8, shows: first_side}
      - {name: Hideout, centred: true, width: 12, depth: 12, shows: second_side}
    routs: [{role: attacker, percent: 50, tests: false}, {role: defender, percent: 75, tests: false}]
    special_rules:
      - name: The guard
        text: One defender must stay in base contact with the prisoner.
    objectives:
      - {slug: freed, name: Prisoner freed, text: He has left the table., role: attacker, wins_at: 1}
    endings:
      - name: The attacker's losses
        text: He has lost once half his models are out of action.
        role: attacker
        percent: 50
      - name: The defender's losses
        text: He has lost once three quarters of his models are out of action.
        role: defender
        percent: 75
