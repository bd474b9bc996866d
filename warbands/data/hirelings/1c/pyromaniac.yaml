hireling:
  - slug: pyromaniac
    name: Pyromaniac
    text: Lets off rockets that may hit anyone.
    source: Border Town Burning
    grade: 1c
    tags: [human]
    cost: 25
    upkeep: 10
    rating: 9
    hired_by: [battle-monks-of-cathay, merchant-caravans]
    hired_by_tags: [mercenary]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [firecrackers]
    skill_lists: [pyromaniac-special]
    special_rules:
      - name: Crazed Firestarter
        text: He never runs or charges. Each turn he lights a rocket, or throws firecrackers, which
          never run out, at enemy animals.
      - name: Rockets
        text: 'A rocket flies an artillery die''s distance, first where he aims and then at random
          in each shooting phase. What it meets takes a Strength 4 hit and burns on a 4+. On a
          misfire roll a D6. 1: a dud. 2-3: roll again and fly double. 4-5: those within 2D6" who
          fail a Leadership test cannot strike this turn and are hit automatically. 6: a Strength 4
          hit on all within D6".'

skill_list:
  - slug: pyromaniac-special
    name: Pyromaniac
    source: Border Town Burning

skill:
  - slug: pyromaniac-rocket-science
    name: Rocket Science
    text: He can move the D6 for a rocket's misfire up or down by 1.
    source: Border Town Burning
    lists: [pyromaniac-special]

  - slug: pyromaniac-display-artist
    name: Display Artist
    text: An Initiative test sets a rocket off at once, in place of the artillery die.
    source: Border Town Burning
    lists: [pyromaniac-special]
