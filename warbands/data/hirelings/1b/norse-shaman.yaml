hireling:
  - slug: norse-shaman
    name: Norse Shaman
    text: A rune caster who can also fight. The club is his rune staff.
    source: Town Cryer 12 (Lustria), Border Town Burning
    grade: 1b
    tags: [human, priest]
    cost: 45
    upkeep: 25
    rating: 25
    hired_by: [marauders-of-chaos]
    hired_by_tags: [human, norse]
    never_by: [mootlanders]
    race: human
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [club]
    kits: [{name: Sword, items: [sword]}, {name: Axe, items: [axe]}]
    spell_list: norse-runes
    starting_spells: 2
    skill_lists: [combat, academic]
    special_rules:
      - name: Runes
        text: He arrives with two random runes, which work like prayers, and can roll another in
          place of any new skill. A save against spells holds against them.
