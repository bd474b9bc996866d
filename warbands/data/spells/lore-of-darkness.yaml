spell_list:
  - slug: lore-of-darkness
    name: Lore of Darkness
    source: Town Cryer 15 (Albion)
    spells:
      - slug: bolt-of-dark-light
        name: Bolt of Dark Light
        difficulty: 7
        text: One Strength 5 hit on the first model along a 12" line.

      - slug: betrayal-in-death
        name: Betrayal in Death
        difficulty: 8
        text: For a round, each enemy who is slain shoots or strikes once at his own side before he
          drops.

      - slug: nightmare
        name: Nightmare
        difficulty: 7
        text: An enemy within 18" tests for fear, and flees 2D6" on a failure.

      - slug: curse-of-the-dark-master
        name: Curse of the Dark Master
        difficulty: 8
        text: For a round, a model within 24" is at -1 to hit.

      - slug: fog-of-death
        name: Fog of Death
        difficulty: 10
        text: Each enemy takes a Strength 2 hit on a 4+, and each friend on a 6. For a round nobody
          sees past 3D6".

      - slug: coils-of-the-serpent
        name: Coils of the Serpent
        difficulty: 10
        text: An enemy within 6" who fails a Toughness test goes out of action, with no save.
