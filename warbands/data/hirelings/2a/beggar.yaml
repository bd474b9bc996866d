hireling:
  - slug: beggar
    name: Beggar
    text: Useless in a fight, but worth an exploration die.
    source: Fanatic Online 94
    grade: 2a
    tags: [human]
    cost: 10
    upkeep: 5
    rating: 8
    hired_by_anyone: true
    race: human
    profile: {M: 4, WS: 1, BS: 1, S: 2, T: 2, W: 1, I: 3, A: 1, Ld: 5}
    equipment: [club]
    skill_lists: [speed]
    special_rules:
      - name: Scrounge
        text: Unless he went out of action, the warband explores with an extra die.
        perks: [{kind: exploration_dice, when: [{kind: battle, what: out_of_action, negate: true}]}]
      - name: Not a Threat
        text: Enemies can pass him over when they pick the nearest target, and he cannot intercept a
          charge.
      - name: Wary
        text: An evil warband pays 15 gc to hire him.
        perks:
          - kind: modifier
            of: hire_fee
            how: set
            by: 15
            when: [{kind: tagged, whose: warband, tags: [evil]}]
