hireling:
  - slug: pit-fighter
    name: Pit Fighter
    text: A tough brawler with a morning star.
    source: Mordheim rulebook
    grade: core
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 22
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, averlanders, dwarf-treasure-hunters, kislevites, orc-mob]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [undead, skaven]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [morning-star, spiked-gauntlet, helmet]
    skill_lists: [combat, strength, speed]
    special_rules:
      - name: Spiked Gauntlet
        text: Serves as second weapon and buckler at once; nobody else can learn to use it.
