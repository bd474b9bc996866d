hireling:
  - slug: imperial-tactician
    name: Imperial Tactician
    text: An officer in plate who rearranges your line and holds it together.
    source: Fanatic Online 94
    grade: 2a
    tags: [human]
    cost: 40
    upkeep: 20
    rating: 16
    hired_by_tags: [human]
    never_by: [mootlanders]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 9}
    equipment: [double-handed-weapon, helmet, dagger]
    skill_lists: [combat, strength, imperial-tactician-special]
    special_rules:
      - name: Plate Armour
        text: He has a 4+ save, at a cost of 1 Movement.
        perks: [{kind: natural_save, save: 4}, {kind: stat_bonus, stat: M, by: -1}]
      - name: Expert Tactician
        text: Once everyone has deployed, up to D3+1 of the warband can be set up again.
      - name: Read the Battle
        text: While he is on the table, the warband passes its first Rout test without a roll.
        perks: [{kind: sure_test, for_side: true}]

skill_list:
  - slug: imperial-tactician-special
    name: Imperial Tactician
    source: Fanatic Online 94

skill:
  - slug: imperial-tactician-organised-search-party
    name: Organised Search Party
    text: One exploration die can be rolled again.
    perks: [{kind: exploration_reroll}]
    source: Fanatic Online 94
    lists: [imperial-tactician-special]

  - slug: imperial-tactician-send-false-signals
    name: Send False Signals
    text: After deployment he moves one model of each enemy D6", though not into harm or off the
      table.
    source: Fanatic Online 94
    lists: [imperial-tactician-special]
