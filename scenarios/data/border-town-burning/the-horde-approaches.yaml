scenario:
  - slug: the-horde-approaches
    name: The Horde Approaches
    text: The Crimson Tower must get a rider away to warn the border town. A special scenario.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    two_sides: true
    setup:
      - {name: Terrain, text: Put a 10" tower in the middle of a 4' table. Take turns to add more.}
      - {name: Attacker and defender, how: pick_defender, text: "Whoever picked the scenario attacks. A Celestial Protectorate defends, or else a random warband."}
      - {name: Deployment, text: "The defender is in the tower, with the messenger beside it. Pick a random edge as the road to town. The attacker then deploys 15\" or more from the tower, and starts."}
    diagram:
      - {name: Attacker, edge: all, depth: 4, shows: first_side}
      - {name: Defender's tower, centred: true, width: 10, depth: 10, shows: second_side}
      - {name: 15", shows: distance, x: 4, y: 24, width: 15}
    creatures:
      - slug: messenger
        name: Messenger
        text: Sword, shield, light armour and lucky charm. His warhorse has M8 WS3 S3 T3 W1 I3 A1 Ld7.
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        fights_for: defender
        fall_wins_for: attacker
        bonus_xp: 1
    objectives:
      - {slug: warned, name: The messenger got away, text: He leaves by the edge that leads to town., role: defender, wins_at: 1}
    rewards:
      - {name: Tower raided, role: attacker, effects: [{kind: gain, what: points}]}
      - {name: Border town alerted, role: defender, objective: warned, effects: [{kind: gain, what: points, amount: D3}]}
      - name: On to the border town
        text: A Scion of Chaos who wins must play Siege! next, and the town has a peasant fewer for every 4 of his campaign points.
        role: attacker
        when: &scion [{kind: tagged, whose: warband, tags: [scion-of-chaos]}]
        effects:
          - {kind: condition, name: Marching on the town, marks: [must-lay-siege], text: "Its next battle is Siege!, with a defending peasant fewer for every 4 of its campaign points.", on_warband: true, harmful: false, lasts: battle}
      - name: The road is known
        text: A Scion who loses may play Siege! when he likes.
        to: losers
        role: attacker
        when: *scion
        effects:
          - kind: condition
            name: May lay siege
            text: It may play Siege! when it likes.
            marks: [may-lay-siege]
            on_warband: true
            harmful: false
            once: true
            triggers: [{at: after_exploration, effects: [{kind: end_condition, when: [{kind: scenario, scenarios: [siege]}]}]}]
