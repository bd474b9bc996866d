hireling:
  - slug: truthsayer
    name: Truthsayer
    text: A wizard of Albion who joins a good warband for one battle, free. The halberd is his
      staff.
    source: Town Cryer 15 (Albion)
    grade: 1b
    tags: [human, wizard]
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    # Town Cryer gives him no rating, so he adds none.
    rating: 0
    hired_by_tags: [good]
    never_by: [grave-robbers]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 9}
    one_battle: true
    equipment: [halberd]
    spell_list: lore-of-light
    starting_spells: 3
    special_rules:
      - name: Old Enemies
        text: He comes only against an evil warband. If it has no Dark Emissary, one joins it from a
          random table edge on a 4+, rolled in each of its turns.
        triggers:
          - at: before_battle
            effects:
              - kind: leave
                fate: left
                cause: the enemy is not evil
                when: [{kind: tagged, whose: enemy, tags: [evil], negate: true}]
      - name: Staff of Light
        text: Once a turn, a 4+ cancels an enemy spell.
      - name: The Triskele
        text: He has a 4+ save that nothing worsens.
