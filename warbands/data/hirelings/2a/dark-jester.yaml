hireling:
  - slug: dark-jester
    name: The Dark Jester
    aliases: [Dark Jester, The Dark Jester in Mordheim]
    text: A possessed acrobat with a new trick each round. His weapons are a hobby horse and a sack
      of spikes.
    source: Fanatic Online 17
    grade: 2a
    tags: [human, chaos, evil]
    persona: true
    gains_xp: false
    cost: 75
    upkeep: 30
    rating: 55
    hired_by: [cult-of-the-possessed, carnival-of-chaos]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 2, I: 6, A: 2, Ld: 7}
    equipment: [club, morning-star]
    starting_skills: [acrobat, dodge, jump-up, leap, lightning-reflexes]
    special_rules:
      - name: Loner
        text: He never tests for being all alone.
      - name: Confound and Confuse
        text: 'He picks one trick for each round of melee. Sidestep: a flat 4+ save. Banter: enemies
          touching him hit at -1 and are hit at +1. Trip: one hit knocks its victim down on a 2+, in
          place of wounding.'
