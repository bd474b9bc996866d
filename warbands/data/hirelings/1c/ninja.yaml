hireling:
  - slug: ninja
    name: Ninja
    text: An expert killer for one battle. The knives are throwing stars.
    source: Border Town Burning
    grade: 1c
    tags: [human, assassin]
    cost: 70
    upkeep: 0
    rating: 45
    never_by: [marauders-of-chaos]
    hired_by: [battle-monks-of-cathay]
    fee_roll: 3D6
    hired_by_anyone: true
    never_by_tags: [skaven, greenskin, beastmen, norse, chaos-dwarf]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 2, Ld: 8}
    gains_xp: false
    one_battle: true
    equipment: [sword, sword, throwing-knives, rope-and-hook, smoke-bomb]
    starting_skills: [art-of-silent-death, expert-swordsman, knife-fighter, leap-of-faith,
      scale-sheer-surfaces]
    special_rules:
      - name: Strictly Business
        text: He leaves after one battle, and takes no upkeep.
      - name: Secrecy
        text: He is not counted for Rout tests.
        perks: [{kind: modifier, of: casualty, how: set, by: 0}]
