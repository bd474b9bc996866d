# Vehicles.

item:
  - slug: opulent-coach
    name: Opulent Coach
    aliases: [coach]
    text: The leader adds 3 to his rolls to find rare items.
    source: Mordheim Annual 2002 or Empire in Flames
    cost: 250
    rarity: 10
    heroes_only: true
    perks:
      - {kind: modifier, of: rarity, by: 3, stacks: by_name, when: [{kind: is, what: [leader]}]}
