spell_list:
  - slug: chaos-rituals
    name: Chaos Rituals
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: vision-of-torment
        name: Vision of Torment
        difficulty: 10
        text: The nearest enemy within 6" (one in base contact if he is in melee) is stunned, or knocked
          down if it cannot be stunned.

      - slug: eye-of-god
        name: Eye of God
        difficulty: 7
        text: 'Works once a battle on any model within 6", by D6: 1 puts it out of action, 2-5 gives
          +1 to one characteristic the caster picks, 6 gives +1 to all, for this battle only. A model
          put out of action by the 1 makes no serious injury roll afterwards.'
        perks:
          - {kind: hazard, fact: eye-of-god, label: Struck down by the Eye of God, spares: true}

      - slug: dark-blood
        name: Dark Blood
        difficulty: 8
        text: D3 Strength 5 hits on the first model along an 8" line, after which the caster takes
          an injury roll himself with out of action read as stunned.

      - slug: lure-of-chaos
        name: Lure of Chaos
        difficulty: 9
        text: By beating the nearest enemy within 12" on D6 + Leadership, each using his own, he
          controls it (no suicide, no attacking his side) until it passes a Leadership test in its
          recovery phase.

      - slug: wings-of-darkness
        name: Wings of Darkness
        difficulty: 7
        text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing
          one takes an automatic hit and flees again).

      - slug: word-of-pain
        name: Word of Pain
        difficulty: 7
        text: Everyone else within 3", on either side, takes a Strength 3 hit that ignores armour.
