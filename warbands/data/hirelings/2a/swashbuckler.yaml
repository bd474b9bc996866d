hireling:
  - slug: swashbuckler
    name: Swashbuckler
    text: A dashing fencer who is at home on the rooftops.
    source: Fanatic Online 94
    grade: 2a
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 16
    hired_by_anyone: true
    never_by_tags: [evil]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 8}
    equipment: [rapier, dagger, light-armour, duelling-pistol]
    skill_lists: [combat, shooting, speed]
    special_rules:
      - name: Acrobatic
        text: A wound near an edge never makes him test for a fall.
      - name: Nimble
        text: He can climb as part of a run or charge. With Scale Sheer Surfaces he goes D3" further
          when he does.
      - name: Charismatic
        text: Women, such as Sisters and Amazons, need a Leadership test to charge him.
