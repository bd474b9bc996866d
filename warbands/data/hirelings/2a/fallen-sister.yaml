hireling:
  - slug: fallen-sister
    name: Fallen Sister
    aliases: [The Fallen Sister]
    text: A runaway from the Sisterhood, with its weapons and one spell.
    source: Fanatic Online 25
    grade: 2a
    tags: [human, wizard]
    cost: 55
    upkeep: 15
    rating: 22
    hired_by_anyone: true
    never_by_tags: [skaven, undead, sigmarite]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [steel-whip, sigmarite-warhammer, dagger, sling, light-armour]
    starting_skills: [warrior-wizard]
    spell_list: lesser-magic
    skill_lists: [combat, strength, speed]
    special_rules:
      - name: Wizard
        text: She arrives with one random Lesser Magic spell, and can roll another in place of any
          new skill.
      - name: Ashamed and Afraid
        text: She needs a Leadership test to charge a Sister of Sigmar or the Witch Hunters' priest.
