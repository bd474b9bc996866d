hireling:
  - slug: luthor-the-crimson-blade
    name: Luthor, the Crimson Blade
    aliases: [Luthor Wolfenbaum, 'Luthor, the Crimson Blade of Reikland']
    text: Luthor Wolfenbaum posing as a great swordsman. He is better at stabbing backs.
    source: Mordheim Facebook group
    grade: 1c
    tags: [human, luthor]
    persona: true
    gains_xp: false
    cost: 60
    upkeep: 25
    rating: 35
    hired_by_tags: [human]
    never_by: [middenheim, mootlanders]
    never_with_tags: [luthor]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [sword, dagger, heavy-armour, helmet]
    starting_skills: [dodge, expert-swordsman, quick-shot, sprint, step-aside]
    special_rules:
      - name: Light Fingers
        text: After each battle a D6 of 1 costs the warband a shard. Two enemy warbands can each
          have a Luthor.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does Luthor mislay a shard?
                when: [{kind: battle, what: fought}]
                bands: [{low: 1, text: He does., effects: [{kind: gain, what: shards, amount: -1}]}]
      - name: Evil Eye
        text: He is never Blinded in One Eye.
        perks: [{kind: replace_result, rows: [blinded]}]
      - name: Custom Sword
        text: In two hands it gives +1 Strength.
      - name: The Crimson Blade
        text: Against an enemy who is fighting someone else he has +1 to hit, to wound and on injury
          rolls.
      - name: Disengage
        text: He can walk or charge out of a melee without being struck.
