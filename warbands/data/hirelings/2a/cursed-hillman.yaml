hireling:
  - slug: cursed-hillman
    name: Cursed Hillman
    text: An archer who turns into a werewolf when wounded.
    source: Fanatic Online 49
    grade: 2a
    tags: [human, evil]
    cost: 60
    upkeep: 25
    rating: 20
    hired_by: [cult-of-the-possessed, beastmen-raiders]
    hired_by_tags: [undead, beastmen]
    race: human
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [axe, dagger, long-bow]
    skill_lists: [shooting, speed, cursed-hillman-special]
    special_rules:
      - name: Fur Cloak
        text: As a man he saves on 6+ in melee, and on 5+ against shots.
        perks: [{kind: natural_save, save: 6}]
      - name: Hunter
        text: He can make half a move and shoot at no penalty.
      - name: Thin Flesh
        text: As a man he has -1 Toughness in melee.
      - name: Lycanthrope
        text: When he loses a Wound, a 4+ makes him a wolf (M7 WS4 S4 T4 W2 I5 A2 Ld6, and a bite at
          -1 Strength) with no injury roll. Otherwise that roll is at -1. The wolf uses no
          equipment.

skill_list:
  - slug: cursed-hillman-special
    name: Cursed Hillman
    source: Fanatic Online 49

skill:
  - slug: cursed-hillman-control
    name: Control
    text: In the shooting phase a 2+ turns him into the wolf. On a 1 he lies knocked down, and
      changes by his next turn.
    source: Fanatic Online 49
    lists: [cursed-hillman-special]

  - slug: cursed-hillman-rage
    name: Rage
    text: He can call on the curse for +1 WS, Strength and Initiative, and an extra claw attack.
    requires: [{kind: knows, skills: [cursed-hillman-control]}]
    source: Fanatic Online 49
    lists: [cursed-hillman-special]
