scenario:
  - slug: script-of-sigmar-bridge
    name: "The Script of Sigmar: The Bridge"
    text: Witch Hunters creep up on the Sisters' convent by night. It is the first of two linked
      battles.
    source: Town Cryer 9 (Paul Smith, Games Workshop)
    series: Town Cryer
    setting: mordheim
    two_sides: true
    setup:
      - name: Terrain
        text: Run a wide river down the middle, with one large bridge. The convent door is on one
          bank and ruins are on the other. Agree which way the water flows.
      - {name: Attacker and defender, how: pick_defender, text: The Sisters defend.}
      - name: Sentries
        text: Five sentries stand anywhere on the convent's bank or the bridge. The Sisters' own
          warriors are asleep, so leave them out of the line-up, keeping one for the record. Five of
          them may stand guard instead, but then miss the second battle.
      - name: Deployment
        text: The attackers come on at the edge of the ruins, with no dogs, horses or carts. They
          may bring boats.
    diagram:
      - {name: "Attackers, at the edge", y: 44, width: 48, depth: 3, shows: first_side}
      - {name: Sentries, y: 1, width: 48, depth: 18, shows: second_side}
      - {name: River, y: 19, width: 48, depth: 10, shows: water}
      - {name: Bridge, x: 32, y: 18, width: 8, depth: 12}
      - {name: Door, x: 10, y: 2}
    diagram_note: The source does not say who starts.
    special_rules:
      - name: Night
        text: Missile and spell ranges are halved, except for Dwarfs, Elves and Skaven. Nobody runs
          on the ruined bank.
      - name: Spotting
        text: Sentries wander D3" at random each turn until one spots an attacker within 12". That
          takes a 2+ in the open or within her Initiative in inches, a 4+ in part cover and a 6 in
          full cover. Seen from the bridge, the 2" on each side of it are full cover. Gunfire or
          visible magic alerts them at once. They then move freely.
      - name: Boats
        text: Four models carry one up to 4" a turn, and cannot fight or shoot. Afloat it holds two
          rowers and two passengers, of whom two may shoot. Take an artillery die (a misfire is 0)
          from the rowers' total Strength. The boat moves that far as you like, or drifts downstream
          by any shortfall. One that drifts off the table is out of the battle, unharmed.
    creatures:
      - slug: sentry
        name: Sentry
        text: A Sigmarite Sister.
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        number: 5
        fights_for: defender
    objectives:
      - slug: alarm
        name: The alarm is raised
        text: An alerted sentry reaches the door.
        role: defender
        wins_at: 1
      - slug: door
        name: Reached the door
        text: Only these warriors fight in the second battle.
        scored: each_warrior
        role: attacker
        xp: 1
        xp_to: each_group_once
        leaves_table: true
      - slug: unseen
        name: The door is reached unchallenged
        text: The leader has the experience.
        role: attacker
        xp: 1
      - slug: swept-away
        name: Swept away
        text: He fell in the river, and sheds all his equipment to swim.
        scored: each_warrior
        leaves_table: true
        effects: [{kind: lose_gear}]
      - slug: drowned
        name: Drowned
        text: He fell in the river in heavy or gromril armour.
        scored: each_warrior
        effects: [{kind: leave}]
      - slug: stood-guard
        name: Stood guard
        text: She took a sentry's place, and misses the second battle.
        scored: each_warrior
        role: defender
        effects: [{kind: miss_games}]
    endings:
      - name: Going in
        text: Unless the alarm is raised, it ends when no sentry is left or the attacker has enough
          warriors through the door.
    awards: [{name: Survives}, {name: Enemy out of action, earned_by: each_enemy_felled}]
    rewards:
      - name: The alarm
        text: The Sisters' leader gains 1 experience.
        objective: alarm
        effects: [{kind: gain, what: xp}]

  - slug: script-of-sigmar-temple
    name: "The Script of Sigmar: The Temple"
    text: Those who got past the sentries search the convent for a scroll in Sigmar's own hand. It
      follows The Bridge.
    source: Town Cryer 9 (Paul Smith, Games Workshop)
    series: Town Cryer
    setting: mordheim
    two_sides: true
    choices:
      - {option: At the bridge, slug: quiet, name: No alarm was raised}
      - {option: At the bridge, slug: alarm, name: The alarm was raised}
    setup:
      - name: Terrain
        text: Lay out well-lit rooms and corridors at random, with one entrance. The defender
          secretly notes which room is the library.
      - {name: Attacker and defender, how: pick_defender, text: The Sisters defend.}
      - {name: The Sisters are ready, text: They all set up anywhere., only_with: [alarm]}
      - name: The Sisters sleep
        text: Three patrol the corridors, moving D3" at random each turn. The rest are placed
          anywhere, asleep.
        only_with: [quiet]
      - name: Deployment
        text: Only attackers who reached the door take part. They come in by the entrance, with any
          wounds that a Warrior Priest did not heal.
    diagram:
      - {name: Convent, width: 48, depth: 41, shows: second_side}
      - {name: Entrance, x: 18, y: 41, width: 12, depth: 6, shows: first_side}
    diagram_note: The source does not say who starts.
    special_rules:
      - {name: The library, text: "The first attacker to enter it is told so, and has the scroll."}
      - name: Sleepers
        text: They cannot move until a guard reaches their room. If an attacker gets there first
          they have no armour, but he tests Leadership or has -1 to hit them. Witch Hunters and the
          Warrior Priest always pass.
        only_with: [quiet]
    objectives:
      - slug: scroll
        name: The scroll is carried out
        text: It leaves by the entrance. The Sisters win by preventing that.
        role: attacker
        wins_at: 1
