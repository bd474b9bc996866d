spell_list:
  - slug: charms-and-hexes
    name: Charms and Hexes
    source: Town Cryer 13
    spells:
      - slug: scry
        name: Scry
        difficulty: 6
        text: This turn, one warrior has D3 re-rolls, each of which he may move by 1.

      - slug: curse
        name: Curse
        difficulty: 6
        text: An enemy within 12" rolls each success again, until his next turn ends.

      - slug: dust-of-the-blind
        name: Dust of the Blind
        difficulty: 9
        text: Until she moves or casts again, an enemy within 16" wanders at random with half his
          WS, and cannot run, charge or shoot.

      - slug: age-of-stone
        name: Age of Stone
        difficulty: 8
        text: An enemy within 12" has -1 on every characteristic until his next turn ends.

      - slug: warriors-bane
        name: Warrior's Bane
        difficulty: 7
        text: An enemy within 18" has only his fists until his next turn ends.

      - slug: cure
        name: Cure
        difficulty: 6
        text: Friends within 6" each regain a Wound, and any who are floored get up.
