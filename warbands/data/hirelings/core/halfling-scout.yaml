hireling:
  - slug: halfling-scout
    name: Halfling Scout
    text: A cheap archer whose cooking makes room for one more warrior. The helmet is a cooking pot.
    source: Mordheim rulebook
    grade: core
    cost: 15
    upkeep: 5
    rating: 5
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [skaven, undead, chaos]
    race: halfling
    profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [bow, dagger, helmet]
    skill_lists: [shooting, speed]
    special_rules:
      - name: Cook
        text: The warband's size limit is 1 higher while he is employed; the hero limit is
          unchanged.
        perks: [{kind: modifier, of: size_limit, stacks: by_name}]
