# Vehicles.

x-vehicle: &vehicle [{kind: own_model, takes_a_place: false, table: wrecked-vehicle}]

item:
  - slug: opulent-coach
    name: Opulent Coach
    aliases: [coach]
    text: The leader adds 3 to his rolls to find rare items.
    source: Mordheim Annual 2002 or Empire in Flames
    tags: [vehicle]
    cost: 250
    rarity: 10
    heroes_only: true
    perks:
      - {kind: modifier, of: rarity, by: 3, stacks: by_name, when: [{kind: is, what: [leader]}]}

  - slug: wagon
    name: Wagon
    aliases: [cart]
    text: It needs a driver, and draught animals that are bought separately. Each wheel has
      Toughness 6 and 1 Wound.
    source: Empire in Flames
    grade: 1b
    cost: 100
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}
    perks: *vehicle

  - slug: stagecoach
    name: Stagecoach
    aliases: [stage coach]
    text: A closed wagon. It needs a driver, and draught animals that are bought separately.
    source: Empire in Flames
    grade: 1b
    cost: 100
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}
    perks: *vehicle

  - slug: rickshaw
    name: Rickshaw
    text: One warrior pulls it at a walk, and one rides. Each wheel has Toughness 6 and 1 Wound.
    source: Border Town Burning
    grade: 1c
    cost: 70
    rarity: 8
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 2}
    sold_when:
      - {kind: tagged, whose: warband, tags: [human]}
    perks: *vehicle

  - slug: rowboat
    name: Rowboat
    text: The smallest boat.
    source: Empire in Flames
    grade: 1b
    cost: 40
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 5, W: 3}
    perks: *vehicle

  - slug: riverboat
    name: Riverboat
    text: A middling boat.
    source: Empire in Flames
    grade: 1b
    cost: 100
    rarity: 8
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}
    perks: *vehicle

  - slug: river-barge
    name: River Barge
    aliases: [barge]
    text: The largest boat.
    source: Empire in Flames
    grade: 1b
    cost: 200
    rarity: 9
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 8}
    perks: *vehicle

table:
  - slug: wrecked-vehicle
    name: Wrecked Vehicle
    text: For a wagon or boat that lost its last Wound. Lesser damage is mended after the battle.
    source: Empire in Flames
    topic: injuries
    rows:
      - {low: 1, high: 6, slug: destroyed, name: Destroyed, effects: [{kind: leave}]}
