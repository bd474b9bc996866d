hireling:
  - slug: goblin-lantern-bearer
    name: Goblin Lantern Bearer
    text: A lucky runt who squeezes into places where wyrdstone hides.
    source: Fanatic Online 89
    grade: 2a
    tags: [greenskin]
    cost: 15
    upkeep: 5
    rating: 5
    # Fanatic Online does not say who may hire him, so it bars nobody.
    hired_by: [orc-mob]
    hired_by_anyone: true
    race: goblin
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    equipment: [lantern, dagger]
    skill_lists: [speed]
    special_rules:
      - name: Smart for a Goblin
        text: He never rolls for animosity.
      - name: Very Lucky
        text: His injury roll after a battle loses him only on a 1.
        perks: [{kind: modifier, of: injury_roll, by: 1}]
      - name: Small Size
        text: Unless he went out of action, the exploration dice total 3 more for finding shards.
        perks:
          - kind: modifier
            of: exploration_total
            by: 3
            when: [{kind: battle, what: out_of_action, negate: true}]
