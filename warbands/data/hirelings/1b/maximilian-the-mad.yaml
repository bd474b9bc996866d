hireling:
  - slug: maximilian-the-mad
    name: Maximilian the Mad
    aliases: [Maximillian the Mad, Mad Max]
    text: A frenzied Sigmarite with a holy great weapon.
    source: Nemesis Crown
    grade: 1b
    tags: [human]
    persona: true
    gains_xp: false
    cost: 80
    upkeep: 30
    rating: 25
    hired_by_tags: [human, dwarf]
    never_by: [sisters-of-sigmar, middenheim, horned-hunters, mootlanders]
    never_by_tags: [chaos, chaos-dwarf]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 2, I: 3, A: 2, Ld: 10}
    equipment: [double-handed-weapon]
    starting_skills: [strongman]
    special_rules:
      - name: Holy Weapon
        text: He has +1 to wound Undead, Beastmen, the Possessed and the Carnival of Chaos.
      - name: Fanatical
        text: He passes every Leadership test. He hates those same foes, and greenskins, Skaven,
          Horned Hunters, Sisters of Sigmar and Middenheimers.
      - name: Religious Fervour
        text: He has frenzy, charges even if he must dive, and ends each turn nearer to the enemy.
      - name: Fear
        text: Causes fear, and friends within 3" of him ignore it.
        marks: [fear]
