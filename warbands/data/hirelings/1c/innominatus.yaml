hireling:
  - slug: innominatus
    name: Innominatus
    aliases: ['Innominatus, the Tilean Gladiator']
    text: A gladiator who calls out enemy heroes to fight to the death.
    source: Mordheim Facebook group
    grade: 1c
    tags: [human]
    persona: true
    gains_xp: false
    cost: 120
    upkeep: 40
    rating: 90
    hired_by_anyone: true
    never_by_tags: [skaven, dark-elf]
    race: human
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [dark-elf-blade, dwarf-axe, javelins, light-armour, shield, helmet]
    starting_skills: [grizzled-veteran, pit-fighter]
    special_rules:
      - name: Death without a Face
        text: Causes fear.
        marks: [fear]
      - name: Pit Master
        text: A 4+ avoids any blow or shot, before anything else is rolled.
      - name: Who Is the Hero
        text: Once a battle he challenges any enemy hero or hireling, wherever he is. One who
          refuses leaves the table and misses the next game. One who beats him gains 3 experience.
          His upkeep is 20 gc if he got his duel.
        perks:
          - {kind: reported, fact: fought-a-duel, label: Fought his duel}
          - {kind: upkeep, gold: 20, when: [{kind: fact, fact: fought-a-duel}]}
          - kind: hazard
            fact: refused-innominatus
            label: Refused to duel Innominatus
            spares: true
            effects: [{kind: miss_games}]
          - kind: hazard
            fact: beat-innominatus
            label: Beat Innominatus in a duel
            effects: [{kind: gain, what: xp, amount: 3}]
      - name: Thumbs Up, Thumbs Down
        text: The loser's player chooses. Spared, the loser forfeits all his equipment and is stupid
          for the battle. Slain, he leaves his equipment to his warband, whose heroes each gain 1
          experience.
        perks:
          - kind: hazard
            fact: thumbs-up
            label: Spared by Innominatus
            effects: [{kind: lose_gear}]
          - kind: hazard
            fact: thumbs-down
            label: Slain by Innominatus
            spares: true
            effects:
              - {kind: for_a_hero, picked: each, effects: [{kind: gain, what: xp}]}
              - {kind: leave, keep_gear: true, cause: slain by Innominatus}
