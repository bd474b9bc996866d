scenario:
  - slug: ambush-in-the-street
    name: Ambush in the Street
    text: A warband laden with wyrdstone finds its only road home blocked.
    source: Archive Pestilen (Michael Reuvers)
    series: Archive Pestilen
    setting: mordheim
    two_sides: true
    setup:
      - name: Terrain
        text: Line up all the buildings as one street on a 2' by 4' table. It may bend and narrow,
          and the ruins behind it are impassable.
      - name: Attacker and defender
        how: pick_defender
        text: Agree who is carrying wyrdstone home. That warband defends.
      - name: Deployment
        text: The attacker goes first, anywhere in one half. The defender then deploys 8" from the
          far end.
      - name: The load
        text: The defender has one shard for each pip, but no more shards than heroes.
        roll: D6
        counts: shards
      - name: First turn
        text: The defender starts.
    table_depth: 24
    diagram:
      - {name: Attacker, edge: east, depth: 24, shows: first_side}
      - {name: Defender, edge: west, depth: 8, shows: second_side}
      - {name: Way home, edge: east, depth: 2, shows: exit}
    objectives:
      - slug: carried
        name: Shards carried
        text: The load at the start. Each defending hero out of action costs the defender one of
          them, and the attacker gains it if he felled that hero.
        scored: count_for_warband
        number: 6
        role: defender
        shards: 1
        plundered: true
      - slug: through
        name: Broke through
        text: He came within 2" of the attacker's end.
        scored: each_warrior
        role: defender
        xp: 1
        xp_to: each_group_once
    endings:
      - name: Home
        text: The defender wins once every hero he has left has broken through.
        role: defender
        objective: through
        percent: 100
        who: heroes
        of_those_left: true
