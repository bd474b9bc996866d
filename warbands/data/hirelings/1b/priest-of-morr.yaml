hireling:
  - slug: priest-of-morr
    name: Priest of Morr
    text: A hero for Mercenaries, in place of one of their own, with rites against the dead.
    source: Town Cryer 12
    grade: 1b
    tags: [human, priest]
    cost: 35
    upkeep: 0
    # He is rated as any hero is, which with his experience makes 13. The French edition has 8.
    rating: 5
    hired_by_tags: [mercenary]
    # He is no hired sword, so other races do not get him by hiring as Mercenaries do.
    never_by_tags: [sigmarite, elf, halfling]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 9}
    hero: true
    starting_xp: 8
    equipment: [dagger, scythe-of-morr]
    spell_list: funerary-rites
    skill_lists: [academic, speed]
    special_rules:
      - name: Loner
        text: He never tests for being all alone.
      - name: Man of Peace
        text: He wears no armour, and his only weapons are dagger and scythe.
        perks:
          - kind: cannot_use
            categories: [melee, missile, blackpowder, armour]
            but_items: [dagger, scythe-of-morr]

item:
  - slug: scythe-of-morr
    name: Scythe of Morr
    text: It takes both hands, so allows no shield or second weapon; not for sale.
    source: Town Cryer 12
    category: melee
    strength: user+1
    hands: 2
