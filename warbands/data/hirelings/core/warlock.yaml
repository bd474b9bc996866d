hireling:
  - slug: warlock
    name: Warlock
    text: A hedge wizard with two spells. The club is a staff.
    source: Mordheim rulebook
    grade: core
    tags: [human, wizard]
    cost: 30
    upkeep: 15
    rating: 16
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites, orc-mob]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [sigmarite]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [club]
    skill_lists: [academic]
    spell_list: lesser-magic
    starting_spells: 2
    special_rules:
      - name: Wizard
        text: Arrives with two random Lesser Magic spells and can roll another in place of any new
          skill.
