hireling:
  - slug: estalian-diestro
    name: Estalian Diestro
    aliases: [Diestro]
    text: A fencer with a rapier and a parrying dagger.
    source: Letters of the Damned 2
    grade: 2a
    tags: [human]
    cost: 35
    upkeep: 15
    rating: 18
    hired_by_anyone: true
    never_by: [ostlanders]
    never_by_tags: [chaos, beastmen, skaven, undead, tilean]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [rapier, main-gauche, light-armour]
    skill_lists: [combat, speed]
    special_rules:
      - name: Off Hand
        text: Each turn his main gauche gives either a dagger's attack or a parry.
