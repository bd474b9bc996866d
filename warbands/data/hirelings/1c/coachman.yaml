hireling:
  - slug: coachman
    name: Coachman
    text: Drives and mends the warband's wagon.
    source: Border Town Burning
    grade: 1c
    tags: [human]
    cost: 20
    upkeep: 10
    rating: 8
    hired_by_anyone: true
    never_by_tags: [skaven, beastmen, greenskin]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [drovers-whip, sword, light-armour]
    starting_skills: [driver, handyman]
    skill_lists: [speed]
