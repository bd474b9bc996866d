hireling:
  - slug: johann-the-knife
    name: Johann the Knife
    text: Throws six knives a turn. His swords are long daggers, all his blades carry Black Lotus,
      and he can take Crimson Shade before a battle.
    source: Mordheim rulebook
    grade: core
    tags: [human, assassin]
    persona: true
    gains_xp: false
    cost: 70
    upkeep: 30
    rating: 60
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [skaven, undead, chaos]
    race: human
    profile: {M: 4, WS: 3, BS: 6, S: 4, T: 3, W: 2, I: 6, A: 1, Ld: 7}
    equipment: [throwing-knives, sword, sword, black-lotus]
    starting_skills: [dodge, scale-sheer-surfaces, quick-shot, eagle-eyes, knife-fighter]
    fee_item: crimson-shade
    special_rules:
      - name: Paid in Crimson Shade
        text: One dose of Crimson Shade can replace his hire fee.
      - name: Knife Fighter Extraordinaire
        text: Quick Shot and Knife-Fighter stack for him, for six knives in a turn spent standing
          still.
