spell_list:
  - slug: prayers-of-sigmar
    name: Prayers of Sigmar
    source: Mordheim rulebook, with the 2005 Rules Review
    prayers: true
    spells:
      - slug: the-hammer-of-sigmar
        name: The Hammer of Sigmar
        difficulty: 7
        text: +2 Strength in melee and each wound he deals counts as two; it has to be prayed for
          anew each shooting phase.

      - slug: hearts-of-steel
        name: Hearts of Steel
        difficulty: 8
        text: Until he is knocked down, stunned or out of action, friends within 8" skip fear and
          all-alone tests and Rout tests get +1 (never more).
        perks: [{kind: modifier, of: rout_bonus, stacks: best}]

      - slug: soulfire
        name: Soulfire
        difficulty: 9
        text: Each enemy within 4" takes a Strength 3 hit that ignores armour, or Strength 5 if Undead
          or Possessed.

      - slug: shield-of-faith
        name: Shield of Faith
        difficulty: 6
        text: Spells cannot affect him until a 1 or 2 comes up on a D6 rolled each recovery phase.

      - slug: healing-hand
        name: Healing Hand
        difficulty: 5
        text: One model within 2" (himself included) regains all Wounds, and stunned or knocked-down
          friends within 2" get up at once.

      - slug: armour-of-righteousness
        name: Armour of Righteousness
        difficulty: 9
        text: Until his next shooting phase he causes fear and has a 2+ save in place of his own.
