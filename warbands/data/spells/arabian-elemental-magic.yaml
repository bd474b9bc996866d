spell_list:
  - slug: arabian-elemental-magic
    name: Arabian Elemental Magic
    source: Town Cryer (Khemri setting)
    spells:
      - slug: riding-the-wind
        name: Riding the Wind
        difficulty: 6
        text: In place of moving, he flies up to 12+D6" over anything, but not into melee.

      - slug: skin-of-stone
        name: Skin of Stone
        difficulty: 7
        text: One friend within 6" has +2 to his save and -1 Initiative, kept while he stays that
          close and the spell is rolled again each turn.

      - slug: burning-hand
        name: Burning Hand
        difficulty: 8
        text: For one round he swaps his attacks for one at Strength 5, which deals 2 wounds and
          sets its victim alight on a 4+.

      - slug: quicksand
        name: Quicksand
        difficulty: 6
        text: Pick a warrior within 6". For a round, anyone within 3" of him who fails a Strength
          test can neither move nor attack.

      - slug: storm-of-magic
        name: Storm of Magic
        difficulty: 9
        text: One Strength 5 hit on a warrior within 12".

      - slug: blessing-of-the-elements
        name: Blessing of the Elements
        difficulty: 6
        text: If he ends the battle standing, one post-battle die may be re-rolled or moved by 1.
        perks:
          - {kind: reported, fact: blessed-by-the-elements, label: Cast Blessing of the Elements}
        triggers:
          - at: after_injuries
            effects:
              - kind: choose
                prompt: How is the Blessing of the Elements used?
                when: [{kind: fact, fact: blessed-by-the-elements}, {kind: battle, what: standing}]
                options:
                  - label: Re-roll an exploration die
                    effects:
                      - &blessing
                        kind: condition
                        name: Blessing of the Elements
                        harmful: false
                        lasts: market
                        perks: [{kind: exploration_reroll}]
                  - label: Move an exploration die by 1
                    effects: [{<<: *blessing, perks: [{kind: exploration_shift}]}]
                  - {label: On another die}
