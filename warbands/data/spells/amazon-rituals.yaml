spell_list:
  - slug: amazon-rituals
    name: Amazon Rituals
    source: Town Cryer 15 and 23
    spells:
      - slug: singing-wind
        name: Singing Wind
        difficulty: 8
        text: For a round, an enemy within 10" can only defend himself, and strikes last.

      - slug: serpents-strength
        name: Serpent's Strength
        difficulty: 9
        text: 'Only outside melee: she and her friends within 8" have +1 Strength until their next
          turn ends.'

      - slug: wendalas-maelstrom
        name: Wendala's Maelstrom
        difficulty: 7
        text: For a round, enemy shots within 18" of her are at -1 to hit.

      - slug: shield-of-thorns
        name: Shield of Thorns
        difficulty: 7
        text: 'Only outside melee: missiles and magic cannot harm her, and if she is charged neither
          side strikes in round one.'

      - slug: living-jungle
        name: The Living Jungle
        difficulty: 6
        text: D6 Strength 2 hits on a model within 12", against which only a ward saves.

      - slug: sirens-dreams
        name: Siren's Dreams
        difficulty: 7
        text: Enemies within 12" have -1 Leadership through their next turn, unless they are
          Lizardmen or Undead.
