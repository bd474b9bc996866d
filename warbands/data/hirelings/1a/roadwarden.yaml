hireling:
  - slug: roadwarden
    name: Roadwarden
    aliases: [Road Warden]
    text: A steady, well-armoured horseman with a crossbow.
    source: Town Cryer 26, Empire in Flames
    grade: 1a
    tags: [human, mounted]
    cost: 40
    upkeep: 20
    rating: 22
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good]
    never_with: [highwayman]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [crossbow, horsemans-hammer, dagger, heavy-armour, torch, torch, torch, horse]
    skill_lists: [combat, shooting, strength]
    special_rules:
      - name: Lethal Marksman
        text: Has the benefits of Trick Shooter and Eagle Eyes.
      - name: Expert Rider
        text: On horseback he has Nimble and no penalty for shooting on the move.
      - name: Stern
        text: Failed fear tests can be rolled again and he never tests for being all alone.
      - name: Horse
        text: Under the optional mounted rules he rides a horse (M8 WS1 S3 T3 W1 I3 A0 Ld5), which
          improves his save by 1 and makes him a Large Target.
