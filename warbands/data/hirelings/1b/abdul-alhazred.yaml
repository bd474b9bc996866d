hireling:
  - slug: abdul-alhazred
    name: Abdul Alhazred
    aliases: ['Abdul Alhazred, the Mad Sorcerer']
    text: The Mad Sorcerer knows twelve spells, but recalls only one a turn.
    source: Town Cryer 21 (Khemri)
    grade: 1b
    tags: [human, wizard]
    persona: true
    gains_xp: false
    cost: 70
    upkeep: 30
    rating: 30
    hired_by_anyone: true
    never_by_tags: [sigmarite]
    race: human
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 2, I: 4, A: 1, Ld: 8}
    equipment: [dagger, nomad-robes]
    starting_skills: [sorcery]
    spell_list: arabian-elemental-magic
    starting_spells: 6
    special_rules:
      - name: Master Wizard
        text: In each shooting phase a D6 picks Elemental Magic (1-3) or Necromancy (4-6), and
          another picks the spell that he remembers.
        triggers: [{at: hired, effects: [{kind: gain_spell, spell_list: necromancy, every: true}]}]
      - name: The Eye Pendant
        text: He has a 4+ save against everything, and the Undead need a Leadership test to attack
          him.
      - name: Mad
        text: Psychology never applies to him.
      - name: Djinn Master
        text: A hero who uses a Lamp of the Djinn can take +1 on its Light table and -1 on its Dark
          table.
        marks: [djinn-master]
