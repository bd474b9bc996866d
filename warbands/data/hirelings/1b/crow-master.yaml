hireling:
  - slug: crow-master
    name: The Crow Master
    aliases: [Simius Gantt, Crow Master]
    text: Simius Gantt, a master of Necromancy who may carry off a warrior after a defeat. The club
      is a staff.
    source: Town Cryer 25
    grade: 1b
    tags: [human, wizard, evil]
    persona: true
    gains_xp: false
    cost: 65
    upkeep: 15
    rating: 85
    hired_by_anyone: true
    never_by_tags: [dwarf, elf, sigmarite]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 3, I: 5, A: 2, Ld: 8}
    equipment: [club]
    starting_skills: [dodge, sorcery]
    spell_list: necromancy
    starting_spells: 6
    special_rules:
      - name: Decay of Ages
        text: His own spell, difficulty 9. One warrior within 6" tests Toughness at once and in each
          recovery phase, and each failure takes 1 from all but Attacks and Wounds. A pass or a new
          casting undoes it, and a 0 puts him out of action.
      - name: Mantle of Crows
        text: Each enemy touching him takes a Strength 2 hit before the melee is fought.
      - name: Needle and Thread
        text: If he stuns his only standing opponent, that warrior can neither lead nor cast for the
          rest of the battle.
      - name: Payment in Blood
        text: After a defeat, on a D6 of 1, he takes his fee and vanishes with the least experienced
          hero or henchman.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does Simius want a subject?
                when: [{kind: battle, what: fought}, {kind: battle, what: lost}]
                bands:
                  - low: 1
                    text: He takes one, and is gone.
                    effects:
                      - {kind: pay, gold: 15}
                      - kind: for_a_hero
                        prompt: Whom does Simius take?
                        among: warriors
                        who: [{kind: is, what: [hero, henchman]}]
                        lowest: [{what: experience}]
                        effects: [{kind: leave, cause: taken by the Crow Master}]
                      - {kind: leave, fate: left}
