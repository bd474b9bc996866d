x-outwitted: &outwitted {kind: condition, on_warband: true, harmful: false, once: true}

scenario:
  - slug: the-heist
    name: The Heist
    text: A hired thief has gone to ground with an artefact. Its owners hunt him, while his
      employers cover his escape.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    two_sides: true
    setup:
      - name: Terrain
        text: Take turns to place scenery on a 4' table. The first six pieces are buildings or
          woods, and are the hideouts.
      - name: Attacker and defender
        how: pick_defender
        text: The warband that chose this scenario hired the thief, and defends.
      - name: Deployment
        text: The attacker goes first, within 8" of any edge, and the defender within 8" of the
          opposite one. Skaven or Dark Elves keep one hero off the table, to be the thief himself.
      - {name: First turn, text: The attacker starts.}
    diagram:
      - {name: Attacker, edge: north, depth: 8, shows: first_side}
      - {name: Defender, edge: south, depth: 8, shows: second_side}
      - {name: Hideout, x: 4, y: 13, width: 10, depth: 8}
      - {name: Hideout, x: 19, y: 13, width: 10, depth: 8}
      - {name: Hideout, x: 34, y: 13, width: 10, depth: 8}
      - {name: Hideout, x: 4, y: 27, width: 10, depth: 8}
      - {name: Hideout, x: 19, y: 27, width: 10, depth: 8}
      - {name: Hideout, x: 34, y: 27, width: 10, depth: 8}
    diagram_note: The hideouts are an example.
    special_rules:
      - name: The search
        text: Once a turn, the attacker rolls for one hero who has entered an empty hideout. Add 1
          for each hideout after the first that holds an attacking hero. Occupying the sixth finds
          the thief with no roll.
        roll: 2D6
        results:
          - {low: 2, high: 6, text: Nobody.}
          - {low: 7, high: 8, text: He finds D6 gc.}
          - {low: 9, text: Tracks. Add 1 to the next roll.}
          - low: 10
            high: 11
            text: A thrown knife. He tests Initiative or takes a Strength 3 hit.
          - low: 12
            high: 99
            text: The thief. The defender places him in or within 1" of this hideout, and moves him
              from now on.
    creatures:
      - slug: thief
        name: Thief
        text: Sword, dagger and throwing knives. He has Hide in Shadows.
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
        fights_for: defender
        fall_wins_for: attacker
    objectives:
      - slug: coins
        name: Coins found
        text: Count each search that found coins.
        scored: count_for_warband
        role: attacker
      - slug: away
        name: The thief gets away
        text: He reaches the defender's edge, or is still at large when time runs out.
        role: defender
        wins_at: 1
      - {slug: caught, name: The hero who was the thief is felled, role: attacker, wins_at: 1}
    turn_limit: 8
    rout_tests: false
    rewards:
      - name: Dropped coins
        text: The attacker gains D6 gc for each find.
        to: everyone
        role: attacker
        effects:
          - kind: repeat
            per: [{what: scored, objective: coins}]
            effects: [{kind: gain, amount: D6}]
      - name: The stolen artefact
        text: A defender who wins takes it off the attacker's roster, in his market. He picks among
          several artefacts if his leader passes a Leadership test, and otherwise the dice pick. If
          there is none, he picks any item but an animal or a vehicle.
        role: defender
        shared: true
        effects:
          - kind: condition
            name: Collect from the thief
            on_warband: true
            harmful: false
            lasts: market
            perks:
              - kind: option
                slug: collect-from-the-thief
                name: Collect from the thief
                text: Take an artefact from the warband that was robbed, or another item if it has
                  none.
                rival: true
                compulsory: true
                effects:
                  - kind: test
                    passed:
                      - kind: for_the_enemy
                        effects:
                          - kind: for_an_item
                            tags: [artefact]
                            carried: true
                            otherwise:
                              - kind: for_an_item
                                carried: true
                                effects: [{kind: use_up, to_rival: true, why: stolen}]
                            effects: [{kind: use_up, to_rival: true, why: stolen}]
                    failed:
                      - kind: for_the_enemy
                        effects:
                          - kind: for_an_item
                            tags: [artefact]
                            carried: true
                            picked: at_random
                            otherwise:
                              - kind: for_an_item
                                carried: true
                                effects: [{kind: use_up, to_rival: true, why: stolen}]
                            effects: [{kind: use_up, to_rival: true, why: stolen}]
      - name: The cabal's tally
        text: A winning defender of the Silent Threat has outwitted the attacker's objective.
        role: defender
        when: [{kind: tagged, whose: warband, tags: [silent-threat]}]
        effects:
          - {<<: *outwitted, name: Has outwitted the Scion of Chaos, marks: [outwitted, outwitted-scion-of-chaos], when: [{kind: tagged, whose: enemy, tags: [scion-of-chaos]}]}
          - {<<: *outwitted, name: Has outwitted the Scourge of the Realm, marks: [outwitted, outwitted-scourge-of-the-realm], when: [{kind: tagged, whose: enemy, tags: [scourge-of-the-realm]}]}
          - {<<: *outwitted, name: Has outwitted the Celestial Protectorate, marks: [outwitted, outwitted-celestial-protectorate], when: [{kind: tagged, whose: enemy, tags: [celestial-protectorate]}]}
          - {<<: *outwitted, name: Has outwitted the Lure of Fortune, marks: [outwitted, outwitted-lure-of-fortune], when: [{kind: tagged, whose: enemy, tags: [lure-of-fortune]}]}
          - {<<: *outwitted, name: Has outwitted the Silent Threat, marks: [outwitted, outwitted-silent-threat], when: [{kind: tagged, whose: enemy, tags: [silent-threat]}]}
          - {<<: *outwitted, name: Has outwitted The Damned Shall Burn, marks: [outwitted, outwitted-damned-shall-burn], when: [{kind: tagged, whose: enemy, tags: [damned-shall-burn]}]}
