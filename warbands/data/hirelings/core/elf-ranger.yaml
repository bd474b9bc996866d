hireling:
  - slug: elf-ranger
    name: Elf Ranger
    text: A fine archer who also improves exploration.
    source: Mordheim rulebook
    grade: core
    cost: 40
    upkeep: 20
    rating: 12
    hired_by: [reikland, middenheim, marienburg, witch-hunters, averlanders, kislevites]
    hired_by_tags: [mercenary]
    race: elf
    profile: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
    equipment: [elf-bow, sword, elven-cloak]
    skill_lists: [shooting, speed, elf-ranger-special]
    special_rules:
      - name: Seeker
        text: One exploration die can be moved up or down by 1.
        perks: [{kind: exploration_shift}]
      - name: Excellent Sight
        text: Notices hidden enemies at double his Initiative in inches.
      - name: Dwarfs in the warband
        text: Upkeep doubles if the warband has any Dwarf, such as a hired Troll Slayer.
        perks:
          - {kind: upkeep, gold: 40, when: [{kind: any_warrior, who: [{kind: race, races: [dwarf]}]}]}

skill_list:
  - {slug: elf-ranger-special, name: Elf Ranger, source: Mordheim rulebook}

skill:
  - slug: fey
    name: Fey
    text: Hostile spells fail against him on a 4+.
    source: Mordheim rulebook
    lists: [elf-ranger-special]

  - slug: luck
    name: Luck
    text: Once a battle one of his own rolls can be made again.
    source: Mordheim rulebook
    lists: [elf-ranger-special]
