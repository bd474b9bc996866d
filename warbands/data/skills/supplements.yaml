# Skills that supplements add to the standard lists.

skill:
  - slug: scribe
    name: Scribe
    text: Before each battle he writes one of his spells or prayers on a scroll, which adds 2 to one
      casting of it in that battle.
    source: Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    requires:
      - {kind: is, what: [caster]}

  - slug: mind-focus
    name: Mind Focus
    text: One die of each casting roll may be re-rolled.
    source: Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    requires:
      - {kind: is, what: [caster]}

  - slug: tactician
    name: Tactician
    text: He may set the warband up again after the enemy has, and up to 12" in.
    source: Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    requires:
      - {kind: is, what: [leader]}

  - slug: hunch
    name: Hunch
    text: Up to three warriors who earn experience may start in a ruin outside the enemy's zone and
      12" from any enemy.
    source: Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    requires:
      - {kind: is, what: [leader]}

  - slug: magical-aptitude
    name: Magical Aptitude
    text: Outside melee, a passed Toughness test lets him cast a second spell in a turn. Failing
      means an injury roll, with stunned the worst result.
    source: Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    requires:
      - {kind: is, what: [caster]}
      - {kind: tagged, whose: warband, tags: [sigmarite], negate: true}
      - {kind: unit, units: [warrior-priest-of-sigmar], negate: true}

  - slug: animal-handling
    name: Animal Handling
    text: Animals of one kind use his Leadership within 6", and are not stubborn when he touches
      them. Each further kind takes the skill again.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [academic]
    aliases: [beast handler]
    repeatable: true

  - slug: driver
    name: Driver
    text: He may re-roll when his wagon goes out of control.
    source: Border Town Burning
    grade: 1c
    lists: [academic]

  - slug: scholar
    name: Scholar
    text: He picks each new spell or prayer in place of rolling it, or lowers the difficulty of one
      that he knows by 1.
    source: Border Town Burning
    grade: 1c
    lists: [academic]
    requires:
      - {kind: is, what: [caster]}
    perks:
      - kind: option
        slug: study-a-spell
        name: Study a spell or prayer of his choice
        at: skill
        when: [{kind: has, mark: wolf, negate: true}]
        effects: [{kind: gain_spell, chosen: true, or_easier: true}]

  - slug: strategist
    name: Strategist
    text: He may sit a battle out to earn the warband a campaign point.
    source: Border Town Burning
    grade: 1c
    lists: [academic]
    triggers:
      - at: before_battle
        effects:
          - kind: choose
            prompt: Does he stay behind to make plans?
            when: [{kind: fit}]
            options:
              - {label: He fights}
              - {label: He stays behind, effects: [{kind: miss_games}, {kind: gain, what: points}]}

  - slug: handyman
    name: Handyman
    text: He can spend a turn mending one wheel of a halted wagon, if no enemy touches either of
      them.
    source: Border Town Burning
    grade: 1c
    lists: [strength]

  - slug: beastmaster
    name: Beastmaster
    text: A passed Leadership test wins over an unridden animal that he meets in melee. It obeys
      while it stays within 6" and he passes again each turn.
    source: Border Town Burning
    grade: 1c
    lists: [strength]

  - slug: trap-expert
    name: Trap Expert
    text: 'He never sets off a trap, and can disarm or reset one on 2D6: 6+ if it is simple, 8+ if
      complex.'
    source: Town Cryer 17 (Khemri)
    grade: 1b

  - slug: tomb-raider
    name: Tomb Raider
    text: 'Lustria''s Wyrdstone Hunter: when he explores, one die can be rolled again.'
    source: Town Cryer 10 (Lustria)
    grade: 1b
    perks:
      - {kind: exploration_reroll, when: [{kind: battle, what: standing}]}
