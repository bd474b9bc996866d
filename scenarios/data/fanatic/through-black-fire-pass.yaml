scenario:
  - slug: through-black-fire-pass
    name: Through Black Fire Pass
    text: An ambush on the mountain road wakes worse things than either warband.
    source: Fanatic Magazine 3 (Nick Kyme, Games Workshop)
    series: Fanatic
    setting: empire-in-flames
    two_sides: true
    setup:
      - name: Attacker and defender
        how: pick_defender
        text: The higher D6 picks a side.
      - name: Terrain
        text: A road 6" wide runs east to west across the middle of a 4' table, among rocks, scree
          and a few trees.
      - name: Deployment
        text: The defender goes first, on the road, with models within 6" of each other and 18" or
          more from the west edge. Attackers go anywhere out of sight and at least 10" from them.
      - name: First turn
        text: The attacker starts.
    diagram:
      - {name: Attacker, edge: north, depth: 11, shows: first_side}
      - {name: Attacker too, edge: south, depth: 11, shows: first_side}
      - {name: Road, y: 21, width: 18, depth: 6}
      - {name: Defender, x: 18, y: 21, width: 30, depth: 6, shows: second_side}
      - {name: Exit, edge: west, depth: 2, shows: exit}
    diagram_note: Attackers may be anywhere out of sight and 10" from the defenders.
    special_rules:
      - name: Hazards
        text: Orcs and trolls enter from the north on a D6 roll of 1 to 3, or else the south. They
          head for the nearest model and charge when they can.
        roll: D6
        results:
          - low: 1
            high: 2
            text: Rocks fall. Every model tests Initiative or takes a Strength 3 hit.
          - low: 3
            high: 4
            text: A gale blows until the defender's next turn is over. Each warrior tests Strength
              as his turn begins, or is knocked down.
          - {low: 5, text: D3+1 Orcs arrive.}
          - {low: 6, text: A Stone Troll arrives.}
    events:
      - slug: pass
        name: The pass
        text: Roll as the defender's turn ends.
        roll: D6
        results:
          - {low: 1, text: Roll for a hazard.}
          - {low: 2, high: 6, text: All is quiet.}
    creatures:
      - {slug: orc, name: Orc, text: Sword and shield. No animosity., profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}, number: 12, how_many: Hazards bring them.}
      - {slug: troll, name: Stone Troll, text: It has the rules of an Orc Mob's Troll., profile: {M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4}, number: 3, how_many: Hazards bring them.}
    objectives:
      - slug: escaped
        name: Escaped west
        text: Fleeing off the edge does not count.
        scored: each_warrior
        role: defender
        xp: 1
        xp_to: each_group_once
        leaves_table: true
    endings:
      - name: Through
        text: The defender wins once half his models have escaped.
        role: defender
        objective: escaped
        percent: 50
    awards:
      - {name: Survives, role: attacker}
      - {name: Survives, role: defender, xp: 2}
      - {name: Winning leader, earned_by: winning_leader, role: attacker}
      - {name: Winning leader, earned_by: winning_leader, role: defender, xp: 2}
      - {name: Enemy out of action, earned_by: each_enemy_felled}
