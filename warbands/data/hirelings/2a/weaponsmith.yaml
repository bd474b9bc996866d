hireling:
  - slug: weaponsmith
    name: Weaponsmith
    text: Improves one kind of the heroes' equipment before each battle.
    source: Emanuele Intrieri
    grade: 2a
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 16
    hired_by_anyone: true
    never_by_tags: [evil]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [hammer, crossbow, buckler, light-armour, helmet]
    skill_lists: [strength, speed]
    special_rules:
      - name: Maintenance
        text: 'Before each battle a D6 says what he improves, for the heroes and himself: 1 nothing,
          2 armour, 3 helmets, 4 bucklers, 5 shields, 6 missile weapons.'
        triggers:
          - at: before_battle
            effects:
              - kind: roll
                prompt: What does the Weaponsmith improve?
                bands:
                  - {low: 1, text: Nothing of note.}
                  - low: 2
                    text: Light and heavy armour.
                    effects:
                      - kind: for_a_hero
                        among: warriors
                        picked: each
                        who:
                          - {kind: holds, items: [light-armour, heavy-armour]}
                          - kind: any_of
                            guards: [{kind: is, what: [hero]}, {kind: unit, units: [weaponsmith]}]
                        effects:
                          - kind: condition
                            name: Reinforced armour
                            harmful: false
                            lasts: battle
                            perks: [{kind: modifier, of: armour_save}]
                  - low: 3
                    text: Helmets.
                    effects:
                      - kind: for_a_hero
                        among: warriors
                        picked: each
                        who:
                          - {kind: holds, items: [helmet]}
                          - kind: any_of
                            guards: [{kind: is, what: [hero]}, {kind: unit, units: [weaponsmith]}]
                        effects:
                          - kind: condition
                            name: Reinforced helmet
                            harmful: false
                            lasts: battle
                            perks: [{kind: modifier, of: armour_save}]
                  - low: 4
                    text: Bucklers.
                    effects:
                      - kind: for_a_hero
                        among: warriors
                        picked: each
                        who:
                          - {kind: holds, items: [buckler]}
                          - kind: any_of
                            guards: [{kind: is, what: [hero]}, {kind: unit, units: [weaponsmith]}]
                        effects:
                          - kind: condition
                            name: Reinforced buckler
                            harmful: false
                            lasts: battle
                            perks: [{kind: modifier, of: armour_save}]
                  - low: 5
                    text: Shields.
                    effects:
                      - kind: condition
                        name: Balanced shields
                        text: The heroes' shields also parry like bucklers.
                        on_warband: true
                        harmful: false
                        lasts: battle
                  - low: 6
                    text: Missile weapons.
                    effects:
                      - kind: condition
                        name: Tuned weapons
                        text: For him and the heroes, short bows, bows, crossbows and handguns reach
                          6" further and pistols 3". It does not add to another bonus.
                        on_warband: true
                        harmful: false
                        lasts: battle
