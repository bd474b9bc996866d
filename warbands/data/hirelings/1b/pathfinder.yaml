hireling:
  - slug: pathfinder
    name: Pathfinder
    text: A guide whom no ground slows, and who improves exploration.
    source: Town Cryer 12 (Lustria)
    grade: 1b
    tags: [human]
    cost: 60
    upkeep: 15
    rating: 25
    hired_by_anyone: true
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [sword, dagger, long-bow, rope-and-hook, healing-herbs]
    skill_lists: [combat, shooting, speed, pathfinder-special]
    special_rules:
      - name: Lay of the Land
        text: No terrain slows or stops him, even if it is impassable.
      - name: Myths and Legends
        text: Unless he went out of action, one exploration die can be rolled again.
        perks:
          - {kind: exploration_reroll, when: [{kind: battle, what: out_of_action, negate: true}]}

skill_list:
  - slug: pathfinder-special
    name: Pathfinder (hired)
    source: Town Cryer 12 (Lustria)

skill:
  - slug: pathfinder-lookout
    name: Lookout
    text: Once a battle, a 4+ lets him cancel a trap or hazard.
    source: Town Cryer 12 (Lustria)
    lists: [pathfinder-special]

  - slug: pathfinder-this-way
    name: This Way
    text: A model touching him as his turn starts can cross impassable ground with him, but is out
      of action if they part on the way.
    source: Town Cryer 12 (Lustria)
    lists: [pathfinder-special]
