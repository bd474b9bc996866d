hireling:
  - slug: old-prospector
    name: Old Prospector
    aliases: [Prospector]
    text: Paid in wyrdstone, and good at finding it. The double-handed weapon is a pick.
    source: Nemesis Crown
    grade: 1b
    tags: [human]
    cost: 0
    upkeep: 0
    rating: 15
    shards: 2
    upkeep_shards: 1
    hired_by_anyone: true
    never_by_tags: [dwarf]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 9}
    equipment: [blunderbuss, double-handed-weapon]
    starting_skills: [resilient, wyrdstone-hunter]
    skill_lists: [strength, speed]
    special_rules:
      - name: Hardened
        text: He ignores fear.
      - name: Finders Keepers
        text: Any wyrdstone that he picks up in a scenario is his own, on top of his upkeep. In
          Chance Encounter so is the shard of any hero he fells. Score it for the warband as usual,
          note it for him in the report, and it is taken off again.
        perks: [{kind: reported, fact: shards-pocketed, label: Scenario shards that he pocketed}]
        triggers:
          - at: after_exploration
            effects:
              - {kind: gain, what: shards, amount: -1, per: [{what: fact, fact: shards-pocketed}]}
      - name: Old Coot
        text: After each battle he wanders off on a D6 of 1.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does the Prospector stay?
                bands: [{low: 1, text: He wanders off., effects: [{kind: leave, fate: left}]}]
