x-source: &source Mordheim rulebook, with the 2005 Rules Review

table:
  - slug: hero-advances
    name: Hero advance
    topic: advances
    dice: 2D6
    source: *source
    text: >-
      For heroes and hired swords. If one characteristic in a row is at its racial maximum he
      takes the other; if both are, he takes any that is not.
    rows:
      - low: 2
        high: 5
        slug: skill-low
        name: New skill
        text: &skill He picks a skill from his lists. A caster may roll a new spell instead.
        effects: [{kind: gain_skill, or_spell: true}]
      - low: 6
        slug: strength-or-attacks
        name: Strength or Attacks
        text: A D6 decides which rises by 1.
        effects: [{kind: advance, stat: S, other: A, by_roll: true}]
      - low: 7
        slug: weapon-or-ballistic-skill
        name: Weapon Skill or Ballistic Skill
        text: The player picks which rises by 1.
        effects: [{kind: advance, stat: WS, other: BS}]
      - low: 8
        slug: initiative-or-leadership
        name: Initiative or Leadership
        text: A D6 decides which rises by 1.
        effects: [{kind: advance, stat: I, other: Ld, by_roll: true}]
      - low: 9
        slug: wounds-or-toughness
        name: Wounds or Toughness
        text: A D6 decides which rises by 1.
        effects: [{kind: advance, stat: W, other: T, by_roll: true}]
      - low: 10
        high: 12
        slug: skill-high
        name: New skill
        text: *skill
        effects: [{kind: gain_skill, or_spell: true}]

  - slug: henchman-advances
    name: Henchman advance
    topic: advances
    dice: 2D6
    source: *source
    text: >-
      One roll for the whole group. Each characteristic rises once only, and never past its racial
      maximum; a result that cannot apply is rolled again.
    rows:
      - low: 2
        high: 4
        slug: initiative
        name: Initiative
        text: +1 Initiative.
        effects: [{kind: advance, stat: I}]
      - low: 5
        slug: strength
        name: Strength
        text: +1 Strength.
        effects: [{kind: advance, stat: S}]
      - low: 6
        high: 7
        slug: weapon-or-ballistic-skill
        name: Weapon Skill or Ballistic Skill
        text: The player picks which rises by 1.
        effects: [{kind: advance, stat: WS, other: BS}]
      - low: 8
        slug: attacks
        name: Attacks
        text: +1 Attack.
        effects: [{kind: advance, stat: A}]
      - low: 9
        slug: leadership
        name: Leadership
        text: +1 Leadership.
        effects: [{kind: advance, stat: Ld}]
      - low: 10
        high: 12
        slug: the-lads-got-talent
        name: The Lad's Got Talent
        text: >-
          One member becomes a hero, picks two skill lists and rolls a hero's advance. The rest
          roll again for theirs.
        effects: [{kind: promote}]
