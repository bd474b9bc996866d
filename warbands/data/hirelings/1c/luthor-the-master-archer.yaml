hireling:
  - slug: luthor-the-master-archer
    name: Luthor, the Master Archer
    aliases: ['Luthor, the Master Archer of Drakwald']
    text: Luthor Wolfenbaum posing as a famous bowman, with boasts that can backfire.
    source: Mordheim Facebook group
    grade: 1c
    tags: [human, luthor]
    persona: true
    gains_xp: false
    cost: 60
    upkeep: 25
    rating: 35
    hired_by_tags: [human, elf, dwarf]
    never_by: [reikland, mootlanders]
    never_with_tags: [luthor]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [long-bow, dagger, hunting-arrows, heavy-armour, dark-venom]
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
      - name: Boast
        text: He may boast before a shot. A hit earns a D6 to add to one roll to hit or Leadership
          test before he next shoots. Each miss costs his whole side 1 Leadership until he hits.
      - name: Do You Feel Lucky
        text: In each of his shooting phases, if standing and unengaged, he gives any one enemy -1
          WS and BS. Undead, Daemons, animals and those immune to psychology ignore it.
