hireling:
  - slug: shadow-warrior
    name: Shadow Warrior
    text: An infiltrating Elf archer who fights Dark Elves for nothing.
    source: Town Cryer 13 (Lustria)
    grade: 1b
    tags: [high-elf]
    cost: 35
    upkeep: 15
    rating: 12
    hired_by_tags: [high-elf, human]
    never_by: [mootlanders]
    never_by_tags: [evil]
    never_with_tags: [evil]
    race: elf
    profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
    equipment: [sword, long-bow, dagger, shield, light-armour]
    skill_lists: [combat, shooting, shadow-warriors-special]
    special_rules:
      - name: Excellent Sight
        text: Notices hidden enemies at double his Initiative in inches.
      - name: Infiltration
        text: He deploys as if he had the Skaven skill of that name.
      - name: Bitter Enemies
        text: He hates Dark Elves, and asks no upkeep for a battle against them or against anyone
          who has hired one.
        perks:
          - {kind: reported, fact: faced-a-dark-elf, label: Faced a hired Dark Elf}
          - kind: upkeep
            gold: 0
            when:
              - kind: any_of
                guards:
                  - {kind: tagged, whose: enemy, tags: [dark-elf]}
                  - {kind: fact, fact: faced-a-dark-elf}
