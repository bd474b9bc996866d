hireling:
  - slug: dark-emissary
    name: Dark Emissary
    text: A wizard of Albion who joins an evil warband for one battle, free. The club is his staff.
    source: Town Cryer 15 (Albion)
    grade: 1b
    tags: [human, wizard, evil]
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    # Town Cryer gives him no rating, so he adds none.
    rating: 0
    hired_by_tags: [evil]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 1, Ld: 8}
    one_battle: true
    equipment: [club]
    spell_list: lore-of-darkness
    starting_spells: 4
    special_rules:
      - name: Old Enemies
        text: He comes only against a good warband. If it has no Truthsayer, one joins it from a
          random table edge on a 4+, rolled in each of its turns.
        triggers:
          - at: before_battle
            effects:
              - kind: leave
                fate: left
                cause: the enemy is not good
                when: [{kind: tagged, whose: enemy, tags: [good], negate: true}]
      - name: Staff of Darkness
        text: His casting rolls get +1.
      - name: The Spiral
        text: He has a 5+ save that nothing worsens.
