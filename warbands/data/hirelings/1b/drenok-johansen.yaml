hireling:
  - slug: drenok-johansen
    name: Drenok Johansen
    aliases: ['Drenok Johansen, Wielder of the Great Axe', Drenok]
    text: A Norse berserker with a great axe.
    source: Town Cryer 15 (Lustria)
    grade: 1b
    tags: [human]
    persona: true
    gains_xp: false
    cost: 70
    upkeep: 30
    rating: 70
    hired_by_tags: [human, norse]
    never_by: [mootlanders]
    race: human
    profile: {M: 4, WS: 6, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [double-handed-weapon]
    starting_skills: [combat-master, fearsome, step-aside, strongman]
    special_rules:
      - name: Berserker
        text: With no Wounds left he fights on for each turn in which he rolls a 4+, and is
          otherwise out of action.
      - name: Icefang Axe
        text: It can parry, and adds 1 to injury rolls.
      - name: Sabretooth Hide
        text: He saves on 6+ in melee, and on 5+ against shots.
        perks: [{kind: natural_save, save: 6}]
