scenario:
  - slug: traces-to-emprise
    name: Traces to Emprise
    text: Heroes go from door to door in a village, coaxing or beating information out of its people.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    two_sides: true
    setup:
      - {name: Terrain, text: "Put six or more houses on a 4' table, among woods and swamps."}
      - {name: Deployment, how: roll_off, text: The highest roll picks an edge and deploys within 8" of it. The other takes the opposite edge.}
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: First warband, edge: south, depth: 8, shows: first_side}
      - {name: Second warband, edge: north, depth: 8, shows: second_side}
    special_rules:
      - name: Houses
        text: A hero who starts his turn at a door or window may go in. Each warband visits each house once. He may question its people
          once and torture them once, a turn apiece, but never question after torture. What he learns is lost if he is put out of action.
      - name: Questioning
        text: He tests on his own Leadership, and gains a point for each 1 by which he passes. Add 1 to the roll for a mutant, Chaos armour, or
          any race but humans, Elves, Halflings and Dwarfs.
      - {name: Torture, text: "The same, with a test of his plain Strength. Take 1 off the roll if he causes fear."}
    objectives:
      - {slug: information, name: Information, text: Count only what heroes still standing have learnt., scored: count_for_warband, points: 1}
    routs: [{by_choice: false}]
    most_points_wins: true
    endings:
      - {name: Every door, text: The battle ends when a warband has visited every house.}
    rewards:
      - name: A lead
        text: With 6 information, a warband picks one of its coming scenarios.
        to: everyone
        when: [{kind: count, of: &learnt [{what: scored, objective: information}], at_least: 6}]
        effects:
          - kind: condition
            name: A lead to follow
            text: It may pick the scenario of one battle.
            on_warband: true
            harmful: false
            triggers:
              - at: before_battle
                effects:
                  - kind: choose
                    prompt: Did the warband use its lead to pick this scenario?
                    options: [{label: "No"}, {label: "Yes", effects: [{kind: end_condition}]}]
      - {name: A good lead, text: With 8 it also gains a campaign point., to: everyone, when: [{kind: count, of: *learnt, at_least: 8}], effects: [{kind: gain, what: points}]}
      - name: The whole plot
        text: With 10 it may also pick The Lost Caravans from now on.
        to: everyone
        when: [{kind: count, of: *learnt, at_least: 10}]
        effects:
          - {kind: condition, name: Knows of the lost caravans, marks: [opens-lost-caravans], text: When it picks the scenario it may pick The Lost Caravans., on_warband: true, harmful: false, once: true}
      - name: Truce or misinformation
        text: Once, in a market, the winner may pay D3 campaign points to give another warband 1 or cost it 1. A Protectorate cannot help a Scion.
        effects:
          - kind: condition
            name: Secrets to trade
            on_warband: true
            harmful: false
            perks:
              - kind: option
                slug: offer-a-truce
                name: Offer a truce
                text: Pay D3 campaign points to give another warband 1. A Protectorate cannot help a Scion.
                rival: true
                any_rival: true
                effects:
                  - kind: for_the_enemy
                    when: [{kind: tagged, whose: warband, tags: [celestial-protectorate]}]
                    effects:
                      - kind: for_the_enemy
                        when: [{kind: tagged, whose: warband, tags: [scion-of-chaos]}]
                        effects: [{kind: refuse, why: A Celestial Protectorate cannot help a Scion of Chaos}]
                  - &cost {kind: gain, what: points, amount: -D3}
                  - {kind: for_the_enemy, effects: [{kind: gain, what: points}]}
                  - {kind: end_condition}
              - kind: option
                slug: spread-misinformation
                name: Spread misinformation
                text: Pay D3 campaign points to cost another warband 1.
                rival: true
                any_rival: true
                effects: [*cost, {kind: for_the_enemy, effects: [{kind: gain, what: points, amount: -1}]}, {kind: end_condition}]
