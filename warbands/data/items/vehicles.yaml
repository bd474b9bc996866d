# Vehicles.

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
    cost: 100
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}

  - slug: stagecoach
    name: Stagecoach
    aliases: [stage coach]
    text: A closed wagon. It needs a driver, and draught animals that are bought separately.
    source: Empire in Flames
    cost: 100
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}

  - slug: rickshaw
    name: Rickshaw
    text: One warrior pulls it at a walk, and one rides. Each wheel has Toughness 6 and 1 Wound.
    source: Border Town Burning
    cost: 70
    rarity: 8
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 2}
    sold_when:
      - {kind: tagged, whose: warband, tags: [human]}

  - slug: rowboat
    name: Rowboat
    text: The smallest boat.
    source: Empire in Flames
    cost: 40
    rarity: 7
    tags: [vehicle]
    communal: true
    profile: {T: 5, W: 3}

  - slug: riverboat
    name: Riverboat
    text: A middling boat.
    source: Empire in Flames
    cost: 100
    rarity: 8
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 4}

  - slug: river-barge
    name: River Barge
    aliases: [barge]
    text: The largest boat.
    source: Empire in Flames
    cost: 200
    rarity: 9
    tags: [vehicle]
    communal: true
    profile: {T: 8, W: 8}
