hireling:
  - slug: dark-mage
    name: Dark Mage
    text: A wizard who turns the magic of death against the Undead. The club is a staff.
    source: Letters of the Damned 6
    grade: 2a
    tags: [human, wizard]
    cost: 35
    upkeep: 15
    rating: 18
    hired_by_tags: [mercenary, good]
    never_by: [grave-robbers]
    never_by_tags: [undead, sigmarite]
    race: human
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [club]
    spell_list: dark-mage-magic
    skill_lists: [academic]
    special_rules:
      - name: Wizard
        text: He arrives with one random spell. In place of a new skill he can roll another, from
          his own list or Lesser Magic.
        perks:
          - kind: option
            slug: lesser-magic
            name: Roll a Lesser Magic spell
            at: skill
            effects: [{kind: gain_spell, spell_list: lesser-magic}]
      - name: Despise Despoilers
        text: He hates anyone who casts Necromancy or from the Scrolls of Nagash.
      - name: Self Assured
        text: He never tests for being all alone.

spell_list:
  - slug: dark-mage-magic
    name: Dark Mage's Magic
    source: Letters of the Damned 6
    spells:
      - slug: banishment
        name: Banishment
        difficulty: 8
        text: Each Undead model within 4" that fails a Leadership test takes a Strength 4 hit.
      - slug: soul-render
        name: Soul Render
        difficulty: 8
        text: D3 Strength 3 hits on a target within 18".
      - slug: shade-mount
        name: Shade Mount
        difficulty: 8
        text: He or a hero within 8" flies up to 12", which can be a charge.
      - slug: jozuns-decay
        name: Jozun's Decay
        difficulty: 9
        text: A model within 12" tests Leadership at once and in each recovery phase until it
          passes. Each failure costs 1 Toughness for the battle, and at 0 it is removed. It works
          once on each model.
      - slug: cowl-of-pain
        name: Cowl of Pain
        difficulty: 6
        text: Until he next casts, stunned results on him count as knocked down.
      - slug: doom-and-dark
        name: Doom and Dark
        difficulty: 7
        text: Every model within 2" tests at once as if all alone.
