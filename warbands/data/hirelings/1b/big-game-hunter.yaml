hireling:
  - slug: big-game-hunter
    name: Big Game Hunter
    text: A rifleman who sows the table with traps.
    source: Town Cryer 13 (Lustria)
    grade: 1b
    tags: [human]
    cost: 40
    upkeep: 18
    rating: 16
    hired_by_tags: [human]
    never_by: [mootlanders]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword, dagger, net, light-armour, hunting-rifle]
    skill_lists: [shooting, academic]
    special_rules:
      - name: Set Traps
        text: When he deploys he lays up to six traps on the ground, 6" or more apart. Anyone else
          who comes within 3" of one springs it on a 4+, for one hit whose Strength is the roll. An
          animal that a trap fells is shipped away.
        perks:
          - kind: hazard
            fact: trapped-animal
            label: An animal felled by a trap
            spares: true
            effects: [{kind: leave, fate: lost, cause: trapped and shipped away}]
