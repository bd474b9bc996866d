hireling:
  - slug: ogre-bodyguard
    name: Ogre Bodyguard
    aliases: [Ogre]
    text: Big, frightening and hard to bring down, at a price.
    source: Mordheim rulebook
    grade: core
    cost: 80
    upkeep: 30
    rating: 25
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, witch-hunters,
      sisters-of-sigmar, undead, averlanders, dwarf-treasure-hunters, kislevites, orc-mob,
      ostlanders]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [skaven]
    requires:
      - {kind: any_warrior, who: [{kind: unit, units: [halflings/village-ogre]}], negate: true}
    race: ogre
    large: true
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
    equipment: [light-armour]
    skill_lists: [combat, strength]
    kits:
      - {name: Two swords, items: [sword, sword]}
      - {name: Two axes, items: [axe, axe]}
      - {name: Two clubs, items: [club, club]}
      - {name: Sword and axe, items: [sword, axe]}
      - {name: Sword and club, items: [sword, club]}
      - {name: Axe and club, items: [axe, club]}
      - {name: Double-handed weapon, items: [double-handed-weapon]}
    special_rules:
      - name: Fear
        text: Causes fear.
      - name: Large Target
        text: Shooters get +1 to hit him and can pick him even when another enemy is nearer.
