hireling:
  - slug: highwayman
    name: Highwayman
    text: A mounted pistolier who may pocket a shard. The pistols are a brace; the buckler is his
      cloak.
    source: Town Cryer 26, Empire in Flames
    grade: 1a
    tags: [human, mounted]
    cost: 35
    upkeep: 20
    rating: 20
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [sigmarite, high-elf, wood-elf]
    never_with: [roadwarden]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [pistol, pistol, rapier, dagger, buckler, horse]
    skill_lists: [combat, shooting, speed]
    special_rules:
      - name: Expert Pistolier
        text: Has the benefits of Pistolier and Trick Shooter.
      - name: Expert Rider
        text: Riding does not count as moving for his shooting, and he can reload in the saddle.
      - name: Unscrupulous
        text: After each battle a D6 of 1 means the warband gets one wyrdstone shard (or other
          treasure) fewer.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does the Highwayman help himself?
                when: [{kind: battle, what: fought}]
                bands:
                  - {low: 1, text: He keeps a shard., effects: [{kind: gain, what: shards, amount: -1}]}
      - name: Horse
        text: Under the optional mounted rules he rides a horse (M8 WS1 S3 T3 W1 I3 A0 Ld5), which
          improves his save by 1 and makes him a Large Target.
