hireling:
  - slug: wolf-priest-of-ulric
    name: Wolf Priest of Ulric
    aliases: [Wolf Priest]
    text: A hero for Middenheim, in place of a Champion, with the Prayers of Ulric.
    source: Town Cryer 8
    grade: 1b
    tags: [human, priest]
    cost: 60
    upkeep: 0
    # He is rated as any hero is. The French edition has 22. Neither gives him starting experience.
    rating: 5
    hired_by: [middenheim]
    race: human
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    hero: true
    in_place_of: [middenheim/champion]
    equipment: [dagger]
    spell_list: prayers-of-ulric
    skill_lists: [combat, academic, strength, speed]
    special_rules:
      - name: White Wolf Pelt
        text: His cloak is a 6+ save, and he wears no other armour.
        perks: [{kind: natural_save, save: 6}, {kind: cannot_use, categories: [armour]}]
      - name: Blunt Weapons
        text: Besides a dagger he uses only clubs, maces, hammers, flails and morning stars, in one
          hand or two.
        perks:
          - kind: cannot_use
            categories: [melee, missile, blackpowder]
            but_items: [dagger, club, mace, hammer, flail, morning-star, double-handed-weapon]
      - name: Hatred
        text: He hates Witch Hunters, Warrior Priests, Matriarchs and Sisters Superior, but not
          their followers.
      - name: Wolf Companion
        text: A wolf can be bought to go with him, for 25 gc.
        perks:
          - kind: option
            slug: wolf
            name: Buy a wolf companion
            gold: 25
            when: [{kind: holds, items: [wolf-of-ulric], negate: true}]
            effects: [{kind: gain_item, item: wolf-of-ulric, to: him_for_good}]

item:
  - slug: wolf-of-ulric
    name: Wolf of Ulric
    aliases: [Wolf Companion]
    text: A Wolf Priest's animal, whose fur is a 6+ save.
    source: Town Cryer 8
    category: animal
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 5}
    perks: [{kind: own_model}, {kind: modifier, of: rating, by: 5}]
