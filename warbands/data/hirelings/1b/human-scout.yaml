hireling:
  - slug: human-scout
    name: Human Scout
    text: The cheapest bow for hire, and quick to give up when hurt.
    source: Nemesis Crown
    grade: 1b
    tags: [human]
    cost: 10
    upkeep: 5
    rating: 9
    hired_by_anyone: true
    never_by: [cult-of-the-possessed]
    never_by_tags: [greenskin, beastmen]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6}
    equipment: [bow, sword, dagger]
    skill_lists: [combat, speed, human-scout-special]
    special_rules:
      - name: Not a Fighter
        text: His injury roll after a battle loses him on 1-3.
        perks: [{kind: modifier, of: injury_roll, by: -1}]
      - name: Some Archery
        text: Of the Shooting skills he can learn Quick Shot, Eagle Eyes and Trick Shooter.
        perks:
          - kind: option
            slug: archery
            name: Learn a Shooting skill
            at: skill
            effects: [{kind: gain_skill, skills: [quick-shot, eagle-eyes, trick-shooter]}]

skill_list:
  - slug: human-scout-special
    name: Human Scout
    source: Nemesis Crown

skill:
  - slug: human-scout-expert-hunter
    name: Expert Hunter
    text: Shooting does not end his hiding, and enemies notice him at only half the usual distance.
    source: Nemesis Crown
    lists: [human-scout-special]

  - slug: human-scout-sit-in-wait
    name: Sit in Wait
    text: He deploys as if he had the Skaven skill Infiltration.
    source: Nemesis Crown
    lists: [human-scout-special]
