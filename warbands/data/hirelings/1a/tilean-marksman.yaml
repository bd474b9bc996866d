hireling:
  - slug: tilean-marksman
    name: Tilean Marksman
    text: A crossbowman whom neither range nor cover troubles.
    source: Mordheim Annual 2002
    grade: 1a
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 16
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, averlanders, dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [skaven, greenskin, undead]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [crossbow, sword, dagger, light-armour]
    skill_lists: [shooting]
    special_rules:
      - name: Steady Hands
        text: His crossbow has no long range penalty.
      - name: Dead Eye Shot
        text: His crossbow has no cover penalty.
