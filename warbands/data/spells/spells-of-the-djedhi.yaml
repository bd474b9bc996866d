spell_list:
  - slug: spells-of-the-djedhi
    name: Spells of the Djed'hi
    source: Fanatic Magazine 5
    spells:
      - slug: divination-of-shirath
        name: Divination of Shirath
        difficulty: 6
        text: For a round, each of his failed rolls can be retried once.

      - slug: shimmering-shield
        name: Shimmering Shield
        difficulty: 7
        text: For a round, he has a further 5+ save that nothing modifies.

      - slug: statue-of-light
        name: Statue of Light
        difficulty: 7
        text: An enemy in sight cannot move for as long as the caster stands still. Both have -2 WS
          meanwhile.

      - slug: fleeting-shadows
        name: Fleeting Shadows
        difficulty: 8
        text: The next hit on him is cancelled, and he shifts 2" at random.

      - slug: hunters-fury
        name: Hunter's Fury
        difficulty: 9
        text: D3+1 Strength 3 shots at one enemy within 36", using his BS with no movement, range or
          cover penalty.

      - slug: silent-guardian
        name: Silent Guardian
        difficulty: 9
        text: Until he casts again, each enemy who attacks him in melee first suffers one WS5,
          Strength 3 attack.
