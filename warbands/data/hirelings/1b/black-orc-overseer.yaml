hireling:
  - slug: black-orc-overseer
    name: Black Orc Overseer
    aliases: [Black Orc Bodyguard]
    text: An armoured enforcer who stops squabbles, and takes over from a dead Goblin boss.
    source: Nemesis Crown
    grade: 1b
    tags: [greenskin, orc, evil]
    cost: 60
    upkeep: 40
    rating: 15
    hired_by: [orc-mob]
    hired_by_tags: [greenskin]
    race: black-orc
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    equipment: [heavy-armour, helmet]
    kits:
      - {name: Two axes, items: [axe, axe]}
      - {name: Double-handed weapon, items: [double-handed-weapon]}
    # Nemesis Crown names no skill lists. These are the Black Orcs' own, as players usually rule.
    skill_lists: [combat, shooting, strength, speed]
    special_rules:
      - name: I Said Shut It
        text: Orcs and Goblins within 6" of him skip their animosity rolls.
      - name: Who's Da Man
        text: He leads for the rest of a battle in which a Goblin leader falls, and for good if that
          leader dies. His upkeep goes on.
        perks:
          - kind: heir
            when:
              - {kind: tagged, whose: warband, tags: [goblin]}
              - {kind: warband, warbands: [orc-mob], negate: true}
              - {kind: count, of: [{what: deaths, roles: [hero]}], at_least: 1}
