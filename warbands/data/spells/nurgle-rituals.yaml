spell_list:
  - slug: nurgle-rituals
    name: Nurgle Rituals
    source: Empire in Flames
    spells:
      - slug: daemonic-vigour
        name: Daemonic Vigour
        difficulty: 8
        text: Until their next turn, the aura save of Plague Bearers and Nurglings within 8" is 4+.

      - slug: buboes
        name: Buboes
        difficulty: 7
        text: An enemy within 8" that fails a Toughness test loses a Wound, ignoring armour.

      - slug: stench-of-nurgle
        name: Stench of Nurgle
        difficulty: 8
        text: Living warriors within 6" that fail a Toughness test have one Attack fewer until their
          next turn.

      - slug: pestilence
        name: Pestilence
        difficulty: 10
        text: Each enemy within 12" takes a Strength 3 hit that ignores armour.

      - slug: scabrous-hide
        name: Scabrous Hide
        difficulty: 8
        text: Until his next shooting phase he has a 2+ save in place of his own.

      - slug: nurgles-rot
        name: Nurgle's Rot
        difficulty: 9
        text: Enemies touching him catch the Rot unless they pass a Toughness test.
