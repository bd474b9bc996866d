hireling:
  - slug: busty-gwen
    name: Busty Gwen
    aliases: [Gwen, Gwendalyn Brumsfield]
    text: The brawny keeper of the Stoat and Pitcher, for one battle. The club is a rolling pin.
    source: Fanatic Online 89
    grade: 2a
    tags: [human]
    persona: true
    gains_xp: false
    # These are her figures for a single game. In a campaign Fanatic Online has her fight only in a
    # scenario of her own, which is not built in.
    cost: 85
    upkeep: 0
    rating: 65
    hired_by_anyone: true
    race: human
    profile: {M: 4, WS: 4, BS: 1, S: 4, T: 4, W: 2, I: 3, A: 2, Ld: 8}
    one_battle: true
    equipment: [club, dagger]
    starting_skills: [mighty-blow, step-aside, strike-to-injure]
    special_rules:
      - name: Rolling Pin
        text: It strikes at +1 Strength.
      - name: Massively Built
        text: In the shooting phase, if she has not run and is unengaged, one man, Elf, Dwarf or
          Vampire in sight within 12" tests Leadership or loses his next turn.
