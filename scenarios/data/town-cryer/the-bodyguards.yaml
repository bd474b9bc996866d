scenario:
  - slug: the-bodyguards
    name: The Bodyguards
    text: A trader has crossed two crime lords at once. He has hired one warband, and they have
      hired the rest.
    source: Town Cryer 23 (Games Workshop)
    series: Town Cryer
    setting: mordheim
    least_warbands: 3
    setup:
      - {name: Attacker and defender, how: highest_rating_defends}
      - name: Terrain
        text: The defender puts the hideout in the middle. Take turns to add buildings, at least 4"
          from it.
      - name: Two masters
        text: Split the attackers at random into two even gangs, which are rivals. Within a gang,
          good and neutral warbands may ally, and evil ones only with each other. Nobody betrays an
          ally while the merchant lives.
      - name: Deployment
        text: From the lowest D6 roll up, each attacker or alliance sets up within 6" of a stretch
          of edge, over 6" from others. The defender then sets up in the hideout.
      - {name: First turn, how: roll_off, text: Play goes from the highest roll down.}
    table_width: 72
    diagram:
      - {name: Attackers, edge: all, depth: 6, shows: first_side}
      - {name: Hideout, centred: true, width: 12, depth: 10, shows: second_side}
    special_rules:
      - name: Snatching him
        text: An attacker who can earn experience may charge the merchant and pick him up, with no
          roll and no loss of speed. He drops him if charged, wounded or disabled, and the defender
          then moves him again.
      - name: His head
        text: If the merchant is killed, an attacker takes the head as he would finish off a stunned
          warrior. He drops it if stunned or put out of action, and another picks it up in a move
          that is not a run or charge.
    creatures:
      - slug: merchant
        name: Merchant
        text: Unarmed. In combat he always counts as knocked down.
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        fights_for: defender
    objectives:
      - slug: taken
        name: The merchant or his head is carried off
        text: Only that warband wins, so give allies separate sides.
        role: attacker
        wins_at: 1
    routs: [{role: defender, percent: 50, while_standing: merchant}]
    rewards:
      - name: The merchant's thanks
        text: >-
          If he lives, a defender who wins gains 20+7D6 gc and rolls 2D6: 2 a Holy Relic, 3-5
          Cathayan Silk Clothes, 6-8 ithilmar armour, 9-10 an Elven Cloak, 11-12 gromril armour.
        role: defender
        when: [{kind: count, of: [{what: creatures, creature: merchant}], at_least: 1}]
        shared: true
        effects:
          - {kind: gain, amount: 20+7D6}
          - kind: roll
            prompt: The merchant's gift
            dice: 2D6
            bands:
              - {low: 2, effects: [{kind: gain_item, item: holy-relic}]}
              - {low: 3, high: 5, effects: [{kind: gain_item, item: cathayan-silk-clothes}]}
              - {low: 6, high: 8, effects: [{kind: gain_item, item: ithilmar-armour}]}
              - {low: 9, high: 10, effects: [{kind: gain_item, item: elven-cloak}]}
              - {low: 11, high: 12, effects: [{kind: gain_item, item: gromril-armour}]}
      - name: The crime lord's pay
        text: >-
          It is 15+4D6 gc and a roll of 2D6: 2 throwing knives, 3-5 a crossbow pistol, 6-8 Hunting
          Arrows, 9-10 a repeater crossbow, 11-12 a hunting rifle.
        objective: taken
        effects:
          - {kind: gain, amount: 15+4D6}
          - kind: roll
            prompt: The crime lord's gift
            dice: 2D6
            bands:
              - {low: 2, effects: [{kind: gain_item, item: throwing-knives}]}
              - {low: 3, high: 5, effects: [{kind: gain_item, item: crossbow-pistol}]}
              - {low: 6, high: 8, effects: [{kind: gain_item, item: hunting-arrows}]}
              - {low: 9, high: 10, effects: [{kind: gain_item, item: repeater-crossbow}]}
              - {low: 11, high: 12, effects: [{kind: gain_item, item: hunting-rifle}]}
