hireling:
  - slug: william-schakestange
    name: William Schäkestange
    aliases: ['William Schäkestange, Master Bard']
    text: A playwright whose pen earns experience for an underdog's warriors.
    source: Letters of the Damned 4
    grade: 2a
    tags: [human]
    persona: true
    gains_xp: false
    cost: 70
    upkeep: 30
    rating: 60
    hired_by: [witch-hunters, sisters-of-sigmar]
    hired_by_tags: [mercenary, good]
    never_by: [grave-robbers]
    on_asking:
      - kind: roll
        prompt: Will William come?
        when:
          - {kind: tagged, whose: warband, tags: [mercenary], negate: true}
          - {kind: warband, warbands: [witch-hunters, sisters-of-sigmar], negate: true}
        bands:
          - low: 1
            high: 3
            text: He sees no play in it.
            effects: [{kind: turn_down, hireling: william-schakestange}]
          - {low: 4, high: 6, text: He agrees.}
    race: human
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 3, W: 2, I: 5, A: 2, Ld: 8}
    equipment: [rapier, dagger, light-armour, rabbits-foot]
    kits: [{name: His own two feet}, {name: Pantomime horse, items: [pantomime-horse]}]
    starting_skills: [dodge, jump-up, lightning-reflexes, ride, swashbuckler]
    special_rules:
      - name: Choosy
        text: A good warband other than Mercenaries, Witch Hunters or Sisters gets him only on a D6
          of 4+.
      - name: Songster
        text: Friends within 6" get a second try, at +1 Leadership, at any Leadership or Rout test
          that they fail.
        perks:
          - kind: rout_reroll
            comrades: true
            bonus: 1
            provided: William is within 6" of the warrior who tests
      - name: Pages of Couragio
        text: Against a higher-rated enemy, a warrior earns notice by intercepting a charge, felling
          a standing enemy, passing a fear test to charge, making a diving charge or surviving a
          round against two. One of those noticed, at random, gains D3 experience, or 1 for a
          henchman's group.
        perks: [{kind: hazard, fact: couragio, label: Earned Couragio (note one for a group)}]
        triggers:
          - at: after_injuries
            effects:
              - kind: for_a_hero
                when:
                  - {kind: battle, what: fought}
                  - {kind: count, of: [{what: rating_gap}], at_least: 61}
                among: warriors
                picked: at_random
                who:
                  - {kind: fact, fact: couragio}
                  - {kind: is, what: [hero, henchman]}
                  - {kind: is, what: [animal], negate: true}
                effects:
                  - {kind: gain, what: xp, amount: D3, when: [{kind: is, what: [hero]}]}
                  - {kind: gain, what: xp, when: [{kind: is, what: [henchman]}]}

item:
  - slug: pantomime-horse
    name: Pantomime Horse
    text: Two actors who serve as a warhorse that never bolts, and add 6 to the rating; not for
      sale.
    source: Letters of the Damned 4
    tags: [mount]
    category: animal
    slot: mount
    save_bonus: 1
    profile: {M: 8, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    perks: [{kind: modifier, of: warband_rating, by: 6}]
