hireling:
  - slug: emissary-of-chaos
    name: Emissary of Chaos
    text: An armoured warrior with the gift of whichever god you choose.
    source: Fanatic Online 94
    grade: 2a
    tags: [human, chaos, evil]
    cost: 50
    upkeep: 20
    rating: 25
    hired_by: [cult-of-the-possessed, carnival-of-chaos, beastmen-raiders]
    hired_by_tags: [dark-elf, norse, beastmen]
    race: human
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 9}
    equipment: [chaos-armour, helmet, shield, sword]
    skill_lists: [combat, strength]
    special_rules:
      - name: Patron
        text: His god is chosen when he is hired. Khorne gives frenzy and an Attack, Tzeentch a
          Chaos Ritual and Academic skills, Nurgle poison and fear, and Slaanesh an allure.
        triggers:
          - at: hired
            effects:
              - kind: choose
                prompt: Which god does he serve?
                options:
                  - label: Khorne
                    effects:
                      - kind: condition
                        name: Mark of Khorne
                        text: He has frenzy.
                        harmful: false
                        perks: [{kind: stat_bonus, stat: A}]
                  - label: Tzeentch
                    effects:
                      - kind: condition
                        name: Mark of Tzeentch
                        text: He casts in armour.
                        harmful: false
                        marks: [wizard]
                      - {kind: open_skill_list, skill_list: academic}
                      - {kind: gain_spell, spell_list: chaos-rituals}
                  - label: Nurgle
                    effects:
                      - kind: condition
                        name: Mark of Nurgle
                        text: He causes fear, and his attacks work as Black Lotus.
                        harmful: false
                        marks: [fear]
                  - label: Slaanesh
                    effects:
                      - kind: condition
                        name: Mark of Slaanesh
                        text: Enemies need a Leadership test to charge him, and hit him at -1 in
                          melee.
                        harmful: false
