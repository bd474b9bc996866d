hireling:
  - slug: halfling-knight
    name: Halfling Knight
    text: A small, well-armoured lancer on a barded hound.
    source: Fanatic Online 94
    grade: 2a
    tags: [mounted]
    cost: 20
    upkeep: 10
    rating: 12
    hired_by_tags: [good]
    never_by: [grave-robbers]
    race: halfling
    profile: {M: 4, WS: 3, BS: 3, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 9}
    equipment: [spear, sword, heavy-armour, helmet, shield, riding-hound]
    skill_lists: [combat, speed]
    special_rules:
      - name: Slay Large Creature
        text: Charging a large creature gives him +1 Strength on top of his spear's.

item:
  - slug: riding-hound
    name: Riding Hound
    text: A Halfling Knight's mount. It and its barding each improve his save by 1. Not for sale.
    source: Fanatic Online 94
    tags: [mount]
    category: animal
    slot: mount
    save_bonus: 2
    profile: {M: 5, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
