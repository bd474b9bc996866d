hireling:
  - slug: tomb-robber
    name: Tomb Robber
    text: A nimble adventurer who improves exploration.
    source: Town Cryer 19 (Khemri)
    grade: 1b
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 20
    hired_by_tags: [good]
    never_by: [grave-robbers]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 7}
    equipment: [sword, crossbow-pistol, rope-and-hook]
    starting_skills: [trap-expert]
    skill_lists: [combat, shooting, speed]
    special_rules:
      - name: Explorer
        text: One exploration die can be moved up or down by 1.
        perks: [{kind: exploration_shift}]
      - name: Excellent Reflexes
        text: He escapes any attack, trap or spell on a 5+, or a 4+ once he has Dodge.
