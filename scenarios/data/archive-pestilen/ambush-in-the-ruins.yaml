scenario:
  - slug: ambush-in-the-ruins
    name: Ambush in the Ruins
    text: One warband is caught in the open, with enemies on every side.
    source: Archive Pestilen (Andrew "Boss Orc")
    series: Archive Pestilen
    setting: mordheim
    two_sides: true
    setup:
      - name: Terrain
        text: Alternate placing large pieces until both players are content.
      - name: Attacker and defender
        how: pick_defender
        text: Agree who is ambushed. That warband defends.
      - name: Deployment
        text: The defender fills a 12" square in the middle. The attacker may then go anywhere 10"
          or more from that square.
      - name: First turn
        how: roll_off
        text: The highest starts.
    diagram:
      - {name: Attacker, edge: all, depth: 8, shows: first_side}
      - {name: Defender, centred: true, width: 12, depth: 12, shows: second_side}
      - {name: 10", shows: distance, x: 8, y: 24, width: 10}
    routs: [{percent: 50, tests: false}]
    endings:
      - name: Losses
        text: A warband with half its models out of action has lost at once.
        percent: 50
