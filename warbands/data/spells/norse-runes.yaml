spell_list:
  - slug: norse-runes
    name: Norse Runes
    source: Town Cryer 12 and Border Town Burning
    spells:
      - slug: howl-of-the-north
        name: Howl of the North
        difficulty: 9
        text: Missiles cannot harm him, until he rolls 1-2 on a D6 in a recovery phase.

      - slug: angvars-fury
        name: Angvar's Fury
        difficulty: 7
        text: For a round, friends within 8" have +1 to hit in melee.

      - slug: elveks-cold-spear
        name: Elvek's Cold Spear
        difficulty: 7
        text: One Strength 4 hit on the first model along an 18" line.

      - slug: gift-of-the-fates
        name: Gift of the Fates
        difficulty: 7
        text: Before his next recovery phase he may move one die by 1, which cannot make a critical
          hit.

      - slug: kiss-of-frost
        name: Kiss of Frost
        difficulty: 6
        text: Knocks down a model within 12" that fails an Initiative test.

      - slug: bears-might
        name: Bear's Might
        difficulty: 9
        text: 'Once in a battle: +1 Attack, +2 Strength, +2 Toughness and -2 Initiative, kept while
          he passes a Leadership test in each side''s turn.'
