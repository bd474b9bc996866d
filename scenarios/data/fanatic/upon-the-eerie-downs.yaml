scenario:
  - slug: upon-the-eerie-downs
    name: Upon the Eerie Downs
    text: Fog swallows two warbands on a haunted moor, and those who stray are never found.
    source: Fanatic Magazine 1 (Nick Kyme, Games Workshop)
    series: Fanatic
    setting: empire-in-flames
    two_sides: true
    setup:
      - name: Terrain
        text: Keep a 4' table nearly bare, with low hills, some rocks and a wall or hedge.
      - name: Deployment
        how: roll_off
        text: The highest says who deploys first, up to 8" in from any edge. The next faces him,
          also 8" deep.
      - name: First turn
        how: roll_off
        text: The highest starts.
    diagram:
      - {name: First, edge: north, depth: 8, shows: first_side}
      - {name: Second, edge: south, depth: 8, shows: second_side}
    special_rules:
      - name: Losing the way
        text: Roll a D6 before a model moves. On a 1 it tests Leadership, and is lost if it fails.
      - name: Lost
        text: It drifts D6" at random each turn, or 2D6" if fleeing, and cannot shoot, cast or
          charge. Meeting an enemy counts as a charge, but blows fall in Initiative order. It tests
          for being all alone every turn, whoever is near. It recovers on touching a friend, or if
          its D6 shows a 6 while it is not fleeing.
    events:
      - slug: fog
        name: Fog
        text: Roll as each player's turn begins. Nothing further off can be shot, charged or cast
          at.
        roll: 4D6
        counts: inches of sight
    objectives:
      - slug: escaped
        name: Escaped
        text: He left by the enemy's edge.
        scored: each_warrior
        xp: 1
        xp_to: each_group_once
        leaves_table: true
      - slug: strayed
        name: Strayed off the table
        text: He crossed an edge while lost.
        scored: each_warrior
        leaves_table: true
        effects: [{kind: leave, fate: lost, cause: Lost on the Eerie Downs}]
    routs: [{tests: false, by_choice: false}]
    endings:
      - name: Off the moor
        text: The first warband to get half its models away wins.
        objective: escaped
        percent: 50
