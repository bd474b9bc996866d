scenario:
  - slug: scourge-and-purge
    name: Scourge and Purge
    text: Witch Hunters fall on the wrong heretics, and the bloodshed lets a daemon into a wizard
      who is hiding nearby.
    source: Town Cryer 7 (Donato Ranzato, Games Workshop)
    series: Town Cryer
    setting: mordheim
    two_sides: true
    setup:
      - name: Terrain
        text: Take turns to place ruins and walkways on a table of 4' or a little less.
      - name: Deployment
        text: The lowest roll picks an edge and deploys first. Set up within 8" of opposite edges.
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: First side, edge: north, depth: 8, shows: first_side}
      - {name: Second side, edge: south, depth: 8, shows: second_side}
    events:
      - slug: possession
        name: Possession
        text: Roll in each shooting phase until it happens. Add 1 for each wounding hit so far, 2
          for each spell or magic item used, and 5 for each model out of action. On 12 or more the
          player whose turn it is puts the wizard in ruins 12" from both warbands.
        roll: 2D6
        counts: before those are added
      - slug: rampage
        name: The rampage
        text: Once possessed, he moves first in every turn, steered by the other player, and fights
          any model that he can reach. Otherwise he throws a magic bolt at the nearest in sight,
          which hits on a 3+, with the usual modifiers, at Strength 4. As each turn ends he burns
          away on a D6 of 1.
    creatures:
      - slug: wizard
        name: Possessed wizard
        text: Causes fear, and has D3 random mutations. He ignores knocked down and stunned. When
          put out of action he gets up unhurt, unless a henchman's injury roll kills him.
        profile: {M: 2D6, WS: 5, BS: 3, S: 5, T: 4, W: 1, I: 3, A: 3}
        counts_as_enemy: false
    objectives: [{slug: scourge, name: Destroyed the wizard, scored: first_warrior, xp: 3}]
    routs: [{percent: 50, tests: false}]
    endings:
      - name: Broken
        text: A warband that has lost more than half of its members routs at once.
        percent: 50
        more_than: true
    awards:
      - {name: Survives}
      - {name: Winning leader, earned_by: winning_leader, xp: 2}
      - {name: Enemy out of action, earned_by: each_enemy_felled, henchmen_too: true}
    rewards:
      - name: Purge
        text: Witch Hunters and their Captain earn double experience for each enemy warrior whom
          they fell.
        to: everyone
        when: [{kind: warband, warbands: [witch-hunters]}]
        effects:
          - kind: for_a_hero
            who: [{kind: unit, units: [witch-hunter-captain, witch-hunter]}]
            picked: each
            effects:
              - kind: gain
                what: xp
                per: [{what: kills}, {what: slain, creature: wizard, times: -1}]
      - name: Scourge
        text: A Witch Hunter Captain earns double for the wizard, 6 in all.
        to: everyone
        when: [{kind: warband, warbands: [witch-hunters]}]
        effects:
          - kind: for_a_hero
            who: [{kind: unit, units: [witch-hunter-captain]}]
            picked: each
            effects: [{kind: gain, what: xp, amount: 3, per: [{what: scored, objective: scourge}]}]
