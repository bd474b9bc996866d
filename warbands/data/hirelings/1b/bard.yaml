hireling:
  - slug: bard
    name: Bard
    text: A cheap singer who steadies the nerves of those near him.
    source: Town Cryer 13
    grade: 1b
    tags: [human]
    cost: 20
    upkeep: 10
    rating: 8
    hired_by: [witch-hunters, sisters-of-sigmar]
    hired_by_tags: [mercenary]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [sword, dagger, light-armour]
    skill_lists: [academic, speed]
    special_rules:
      - name: Songster
        text: Friends within 6" get a second try, at +1 Leadership, at any Leadership or Rout test
          that they fail.
        perks:
          - kind: rout_reroll
            comrades: true
            bonus: 1
            provided: the Bard is within 6" of the warrior who tests
