scenario:
  - slug: stop-thief
    name: Stop Thief!
    text: A Halfling has robbed every warband but one, and has taken shelter in that one's camp.
    source: Fanatic Magazine 7 (Mark Havener, Games Workshop)
    series: Fanatic
    setting: empire-in-flames
    setup:
      - {name: Attacker and defender, how: highest_rating_defends}
      - name: Terrain
        text: Alternate placing country terrain, leaving the middle fairly clear for the camp.
      - name: The thefts
        text: Each attacker fights without his most costly item, which is a magic one if he has any.
          Skip animals and anything bigger than a man. Only the thief may use what he took.
          The attacker's roster shows it in the stash, as Stolen.
        role: attacker
        effects:
          - kind: for_an_item
            carried: true
            tags: [artefact]
            dearest: true
            prompt: Which item did the thief take?
            effects: &steal
              - kind: mark_gear
                stashed: true
                trait: {name: Stolen, text: The thief has it until this battle is settled., marks: [stolen]}
            otherwise:
              - {kind: for_an_item, carried: true, dearest: true, prompt: "Which item did the thief take?", effects: *steal}
      - name: The camp
        text: Each defender is scattered D6" from the table's centre.
      - name: Attackers
        how: roll_off
        text: From the highest down, each takes an edge, up to 8" in and 4" clear of the corners.
          Two attackers face each other.
      - name: Order of play
        text: Attackers roll off and go clockwise, with the defender last.
    diagram:
      - {name: Attacker, edge: north, depth: 8, inset: 4, shows: first_side}
      - {name: Next attacker, edge: south, depth: 8, inset: 4, shows: first_side}
      - {name: Camp, centred: true, radius: 6, shows: second_side}
    diagram_note: Further attackers take the other edges. Use a larger table for more than four.
    creatures:
      - slug: thief
        name: Halfling Thief
        text: The hired sword, with his usual kit and rules.
        profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 7}
        fights_for: defender
    objectives:
      - slug: changed-sides
        name: Sided with the defender
        text: Enter 1 for each attacker who shares the defender's victory.
        scored: count_for_warband
        role: attacker
    endings:
      - name: Allies
        text: The last warbands standing may share the victory. An attacker who shares it with the
          defender is given his item back.
    awards:
      - {name: Survives}
      - {name: Winning leader, earned_by: winning_leader}
      - {name: Enemy out of action, earned_by: each_enemy_felled}
      - {name: Item recovered, earned_by: winning_leader, role: attacker}
    rewards:
      - name: The goods are sold
        text: A defender who wins gets half the price of all that the thief took from the losers.
        role: defender
        effects: [{kind: gain, per: [{what: marked_worth, mark: stolen}]}]
      - name: The thief's sack
        text: An attacker who beats the defender has his item back, and finds 2D6 gc as well.
        role: attacker
        when: [{kind: count, of: [{what: scored, objective: changed-sides}], at_most: 0}]
        effects: [{kind: gain, amount: 2D6}]
      - name: Gone for good
        text: An attacker who loses never sees his item again.
        to: losers
        role: attacker
        effects:
          - {kind: for_an_item, mark: stolen, picked: each, effects: [{kind: use_up, why: Stolen}]}
      - name: The thief stays
        text: The defender may keep him as a hired sword. If he went out of action, he must first
          survive on a 3+.
        to: everyone
        role: defender
        effects:
          - kind: cases
            cases:
              - when: [{kind: count, of: [{what: creatures, creature: thief}], at_least: 1}]
                effects: &stays [{kind: gain_hireling, hirelings: [halfling-thief]}]
              - effects: [{kind: roll, prompt: The thief's injuries, bands: [{low: 3, high: 6, text: He lives., effects: *stays}]}]
      - name: Recovered
        text: Any other attacker has his item back, in the stash.
        to: everyone
        when: [{kind: battle, what: lost, negate: true}]
        effects:
          - {kind: for_an_item, mark: stolen, picked: each, effects: [{kind: end_condition, why: back from the thief}]}
