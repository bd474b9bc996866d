hireling:
  - slug: chaos-centaur
    name: Chaos Centaur
    text: Very fast and usually drunk. The knives are throwing axes.
    source: Border Town Burning
    grade: 1c
    tags: [chaos, evil]
    cost: 65
    upkeep: 25
    rating: 20
    hired_by: [beastmen-raiders, marauders-of-chaos, maneaters]
    hired_by_tags: [beastmen, ogre, norse]
    race: centigor
    profile: {M: 8, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [throwing-knives, shield]
    kits: [{name: Sword, items: [sword]}, {name: Spear, items: [spear]}]
    skill_lists: [combat, strength]
    special_rules:
      - name: Drunken
        text: Each turn a D6 of 1 makes him test for stupidity and a 6 gives him frenzy. Other
          psychology does not touch him while either holds.
      - name: Shod
        text: If the warband has a Farrier, his injury roll after a battle loses him only on a 1.
        perks:
          - kind: modifier
            of: injury_roll
            when: [{kind: any_warrior, who: [{kind: knows, skills: [swordsmith-farrier]}]}]
      - name: Woodland Dwelling
        text: Woods do not slow him.
      - name: Trample
        text: His hooves are one more attack, with no weapon's modifiers. A spear gives him +1
          Strength on the charge.
      - name: Mutable
        text: In place of a new skill he can buy a mutation.
        perks:
          - kind: option
            slug: mutate
            name: Buy a mutation
            at: skill
            effects:
              - kind: condition
                name: Ready to mutate
                harmful: false
                perks: [{kind: may_buy_mutation}]
