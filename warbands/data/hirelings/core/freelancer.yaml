hireling:
  - slug: freelancer
    name: Freelancer
    aliases: [Freelance Knight]
    text: A poor knight in heavy armour, with a lance and a warhorse.
    source: Mordheim rulebook
    grade: core
    tags: [human, mounted]
    cost: 50
    upkeep: 20
    rating: 21
    hired_by: [reikland, middenheim, marienburg, witch-hunters, averlanders, kislevites]
    hired_by_tags: [mercenary]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [heavy-armour, shield, lance, sword, warhorse]
    skill_lists: [combat, strength]
    special_rules:
      - name: Warhorse
        text: Under the optional mounted rules he rides a warhorse (M8 WS3 S3 T3 W1 I3 A1 Ld5), has
          Ride Warhorse, saves on 3+ and is a Large Target. On foot the lance is unusable.
