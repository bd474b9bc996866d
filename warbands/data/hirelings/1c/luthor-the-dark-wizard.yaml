hireling:
  - slug: luthor-the-dark-wizard
    name: Luthor, the Dark Wizard
    aliases: ['Luthor, the Dark Wizard Extraordinaire']
    text: Luthor Wolfenbaum posing as a wizard, with fire pots. The club is a staff with a fish on
      it.
    source: Mordheim Facebook group
    grade: 1c
    tags: [human, luthor]
    persona: true
    gains_xp: false
    cost: 60
    upkeep: 25
    rating: 35
    hired_by_anyone: true
    never_by: [reikland, witch-hunters, sisters-of-sigmar]
    never_with_tags: [luthor]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [club, heavy-armour, lucky-charm, garlic]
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
      - name: Flask of Beer
        text: He ignores fear.
      - name: Fireballs
        text: He throws pots 8" with no range penalty, even in melee, for a Strength 2 hit. The
          victim must roll under his Initiative next turn to charge or shoot.
      - name: Fish-slapping Dance
        text: A 6 to hit with the staff strikes at Strength 8.
