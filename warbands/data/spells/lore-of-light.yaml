spell_list:
  - slug: lore-of-light
    name: Lore of Light
    source: Town Cryer 15 (Albion)
    spells:
      - slug: wings-of-fate
        name: Wings of Fate
        difficulty: 6
        text: D3 Strength 2 hits on a model within 18".

      - slug: light-of-battle
        name: Light of Battle
        difficulty: 6
        text: For a round, a friend within 12" has a further 5+ save.

      - slug: gift-of-life
        name: Gift of Life
        difficulty: 9
        text: A friend who fell in the enemy's last turn returns on the same spot, with 1 Wound.

      - slug: blessing-of-valour
        name: Blessing of Valour
        difficulty: 8
        text: This turn, a friend within 24" has +1 to hit in melee.

      - slug: boon-of-courage
        name: Boon of Courage
        difficulty: 8
        text: Friends within 12" ignore psychology and All Alone tests until his next turn ends.

      - slug: voice-of-command
        name: Voice of Command
        difficulty: 9
        text: A model within 24" spends its next turn only defending itself.
