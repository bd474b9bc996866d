hireling:
  - slug: kislev-ranger
    name: Kislev Ranger
    aliases: [Kislevite Ranger]
    text: An archer who shoots from hiding, fells monsters and helps to explore.
    source: Fanatic Magazine 6
    grade: 1b
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 15
    hired_by: [witch-hunters]
    hired_by_tags: [mercenary, dwarf]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [bow, sword, hunters-cloak]
    skill_lists: [combat, shooting, academic, strength, speed, kislev-ranger-special]
    special_rules:
      - name: Heart Strike
        text: Against a large monster or animal, her shot kills outright with no save on a 6 to hit
          and then 5+ to wound.
      - name: Loner
        text: She never tests for being all alone.
      - name: Seeker
        text: Unless she went out of action, one exploration die can be moved up or down by 1.
        perks:
          - {kind: exploration_shift, when: [{kind: battle, what: out_of_action, negate: true}]}

skill_list:
  - slug: kislev-ranger-special
    name: Kislev Ranger
    source: Fanatic Magazine 6

skill:
  - slug: kislev-ranger-animal-call
    name: Animal Call
    text: While she hides, each enemy within 18" who does not charge tests Leadership, and she
      directs the move of any who fail.
    source: Fanatic Magazine 6
    lists: [kislev-ranger-special]

  - slug: kislev-ranger-herb-lore
    name: Herb Lore
    text: In the recovery phase and out of melee, a 4+ restores a Wound to her or to a friend she
      touches. If it works she cannot move that turn.
    source: Fanatic Magazine 6
    lists: [kislev-ranger-special]

item:
  - slug: hunters-cloak
    name: Hunter's Cloak
    text: Its wearer stays hidden when she shoots, unless the target passes an Initiative test; not
      for sale.
    source: Fanatic Magazine 6
