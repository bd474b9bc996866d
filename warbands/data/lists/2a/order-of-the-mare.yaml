x-source: &source Order of the Mare, by Fredrik Edman
x-guards:
  - &pilgrim [{kind: unit, units: [pilgrim]}]
  - &esquiress [{kind: unit, units: [esquiress]}]
  - &knight [{kind: unit, units: [paragon, gallant, redeemed-knight]}]
  - &rider [{kind: unit, units: [paragon, gallant]}]
x-rules:
  - &virtue {name: Knight's Virtue, text: He takes no All Alone tests and never flees a melee.}
  - &horse-and-rider
    name: Horse and Rider
    text: When hired he may have one horse or warhorse at half price.
    perks: [{kind: founding_bargain, called: Own Steed, items: [horse, warhorse], shared: true}]
    triggers:
      - at: hired
        effects:
          - kind: choose
            prompt: Does he bring a mount?
            when:
              - {kind: founding, negate: true}
              - {kind: holds, items: [horse, warhorse], negate: true}
            options:
              - {label: No mount}
              - label: Horse (20 gc)
                effects: [{kind: pay, gold: 20, then: [{kind: gain_item, item: horse, to: him}]}]
              - label: Warhorse (40 gc)
                effects: [{kind: pay, gold: 40, then: [{kind: gain_item, item: warhorse, to: him}]}]

warband:
  - slug: order-of-the-mare
    name: Order of the Mare
    text: Knights and zealots gathered round a warrior Dame, with cheap horses for their best.
    source: *source
    grade: 2a
    tags: [good, human, bretonnian]
    hires_as: [reikland]
    most_models: 15
    special_rules:
      - name: Blazing Saddles
        text: Under the mounted rules its knights and Esquiresses can ride, and dense terrain does
          not limit it to two mounts.
    equipment_lists:
      - slug: footmen
        name: Footmen's equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10, when: *pilgrim}
          - {item: halberd, cost: 10, when: *pilgrim}
          - {item: double-handed-weapon, cost: 15}
          - {item: flail, cost: 15}
          - {item: morning-star, cost: 15}
          - {item: lance, cost: 20, when: *knight}
          - {item: bow, cost: 10, when: *pilgrim}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50, when: *knight}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: barding, cost: 30, when: *knight}
          - {item: horse, cost: 40, when: *rider}
          - {item: warhorse, cost: 80, when: *knight}
      - slug: archers
        name: Archers' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10, when: *esquiress}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: horse, cost: 40, when: *esquiress}
      - slug: dame
        name: Dame's equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: sword, cost: 10}
          - {item: morning-star, cost: 15}
    units:
      - slug: paragon
        name: Paragon
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, academic, strength, speed]
        equipment_list: footmen
        starting_skills: [ride]
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - *virtue
          - *horse-and-rider
          - name: Vow of Poverty
            text: He carries no lance.
            perks: [{kind: cannot_use, items: [lance]}]

      - slug: dame-of-the-mare
        name: Dame of the Mare
        hero: true
        most: 1
        cost: 55
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        skill_lists: [combat, academic, strength, speed]
        equipment_list: dame
        least: 1
        replaced_first: hiring
        tags: [priest]
        spell_list: blessings-of-the-mare
        special_rules:
          - name: Ancient Armour
            text: It gives a fixed 5+ save, except against magic, and never leaves her.
            perks:
              - {kind: natural_save, save: 5}
              - {kind: cannot_use, categories: [armour]}

      - slug: gallant
        name: Gallant
        hero: true
        most: 1
        cost: 35
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, strength, speed]
        equipment_list: footmen
        starting_skills: [ride]
        special_rules: [*virtue, *horse-and-rider]

      - slug: esquiress
        name: Esquiress
        hero: true
        most: 2
        cost: 15
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, shooting, speed]
        equipment_list: archers
        starting_skills: [ride]

      - slug: pilgrim
        name: Pilgrim
        cost: 25
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: footmen
        special_rules:
          - name: Hatred
            text: Hates all of the Dame's enemies.
          - name: Peasants
            text: Never becomes a hero.
            perks: [{kind: when_promoted}]

      - slug: bowman
        name: Bowman
        aliases: [Bowmen]
        most: 7
        cost: 20
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: archers

      - slug: redeemed-knight
        name: Redeemed Knight
        most: 5
        cost: 35
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: footmen
        starting_skills: [ride]
        special_rules: [*virtue]

      - slug: companion-filly
        name: Companion Filly
        aliases: [Companion Fillies]
        most: 1
        cost: 45
        gains_xp: false
        animal: true
        profile: {M: 8, WS: 4, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 2, Ld: 5}
        special_rules:
          - name: Horse
            text: She moves as a mounted warrior does, and her hooves count as weapons.
          - name: Covering
            text: A fixed 5+ save, except against magic.
            perks: [{kind: natural_save, save: 5}]
    starter:
      - {unit: paragon, name: Sir Evrard, items: [sword, light-armour, shield]}
      - {unit: dame-of-the-mare, name: Dame Rosamund, items: [sword]}
      - {unit: gallant, name: Sir Florent, items: [sword, shield]}
      - {unit: esquiress, name: Margot, items: [bow]}
      - {unit: esquiress, name: Perrine, items: [bow]}
      - {unit: redeemed-knight, name: The Forgiven, count: 2, items: [sword]}
      - {unit: bowman, name: Yeomen, count: 3, items: [bow]}
      - {unit: companion-filly, name: Mist}

spell_list:
  - slug: blessings-of-the-mare
    name: Blessings of the Mare
    source: *source
    prayers: true
    spells:
      - slug: unnerving-gaze
        name: Unnerving Gaze
        difficulty: 7
        text: Until her next shooting phase, melee attacks on her have -1 to hit and foes touching
          her strike last.

      - slug: phantom-hoof
        name: Phantom Hoof
        difficulty: 9
        text: A concussing Strength 5 hit within 6".

      - slug: dames-inspiration
        name: Dame's Inspiration
        difficulty: 7
        text: She has +1 to hit and +1 Strength in melee. Roll its difficulty each turn to keep it.

      - slug: thirst-for-valour
        name: Thirst for Valour
        difficulty: 8
        text: One other friend within 12" is frenzied, until she picks another.

      - slug: aura-of-dauntlessness
        name: Aura of Dauntlessness
        difficulty: 10
        text: For the battle, her save and the Filly's are 1 better. The others get a further, fixed
          6+ save, except against magic.

      - slug: dames-charger
        name: The Dame's Charger
        difficulty: 8
        text: Until unhorsed she rides a ghostly warhorse (M8 WS4 S4 T4 W1 I4 A2 Ld7), causes fear,
          and has 1 better on her armour's save in place of a mount's bonus.
