scenario:
  - slug: mordheims-burning
    name: Mordheim's Burning
    text: The city is about to be razed, and few who fall will get out. It is meant to end a
      campaign.
    source: Rynn Tyrr (Rowan Coupland)
    series: Other
    setting: mordheim
    least_warbands: 3
    least_rating: 300
    setup:
      - name: Terrain
        text: Alternate placing ruins on a 4' table.
      - name: Deployment
        how: roll_off
        text: From the highest down, each picks a free edge.
      - name: First turn
        how: roll_off
        text: The highest starts, and play goes clockwise.
    diagram:
      - {name: First, edge: north, depth: 8, shows: first_side}
      - {name: Second, edge: south, depth: 8, shows: second_side}
    diagram_note: Further warbands take the other edges. The source gives no depth, so the zones are
      the usual 8".
    special_rules:
      - name: The city rages
        text: A random happening occurs as every turn begins, with no roll to see whether it does.
    battle_tables:
      - table: random-happenings
        at: turn
        rolled_for: warband
        for_roller: [man-eater, hands-of-stone, possessed, booby-traps, forbidden-fruit, reflecting-pool]
    afflictions:
      - name: Left in the flames
        text: Everyone put out of action rolls a D6 in place of his usual injury roll. On 1 to 5 he
          dies, and on a 6 he is unhurt and gains 1 experience.
        table: left-in-the-flames
    routs: [{percent: 50, by_choice: false, leadership: 10, while_led: true}]
    awards:
      - {name: Survives, xp: 5}
      - {name: Winning leader, earned_by: winning_leader, xp: 5}
      - {name: Enemy out of action, earned_by: each_enemy_felled}
    rewards:
      - name: Fled the city
        text: Only the winner explores.
        to: everyone
        when: [{kind: battle, what: won, negate: true}]
        exploring: [{kind: barred, what: [exploring]}]
      - name: No time to linger
        text: The winner has no extra exploration die for winning.
        exploring: [{kind: barred, what: [winners_die]}]
      - name: The last wyrdstone
        text: Every warband sells wyrdstone for three times the price after this battle.
        to: everyone
        effects:
          - kind: condition
            name: The Last Wyrdstone
            text: Wyrdstone sells for three times the price in this market.
            harmful: false
            on_warband: true
            lasts: market
            perks: [{kind: modifier, of: income, how: percent, by: 300}]

table:
  - slug: left-in-the-flames
    name: Left in the Flames
    text: Rolled for everyone who is put out of action as Mordheim burns.
    source: Rynn Tyrr (Rowan Coupland)
    topic: injuries
    rows:
      - {low: 1, high: 5, slug: dead, name: Dead, text: He dies and his equipment is lost., effects: [{kind: leave}]}
      - {low: 6, slug: escaped, name: Escaped, text: He is unhurt and gains 1 experience., effects: [{kind: gain, what: xp}]}
