hireling:
  - slug: witch
    name: Witch
    text: A caster of hexes and brewer of potions, if she agrees to come. The club is a staff.
    source: Town Cryer 13
    grade: 1b
    tags: [human, wizard]
    cost: 30
    upkeep: 15
    rating: 14
    hired_by: [marauders-of-chaos]
    hired_by_anyone: true
    never_by_tags: [sigmarite]
    on_asking:
      - kind: roll
        prompt: Will the Witch come?
        bands:
          - low: 1
            high: 3
            text: She shuts her door.
            effects: [{kind: turn_down, hireling: witch}]
          - {low: 4, high: 6, text: She agrees.}
    race: human
    # The French edition gives her Toughness 2.
    profile: {M: 4, WS: 2, BS: 2, S: 2, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [club]
    spell_list: charms-and-hexes
    starting_spells: 2
    # Town Cryer names no skill lists. This is the Warlock's, as players usually rule.
    skill_lists: [academic]
    special_rules:
      - name: Recluse
        text: She comes only on a D6 of 4+. A warband that fails can ask again after its next
          battle.
      - name: Reluctant
        text: She never charges, and moves to keep 8" from every enemy.
      - name: Potions
        text: 'Before a battle one hero may drink her brew. On a D6: 1 is -1 Toughness, 2-3 is +1
          Strength, 4-5 is +1 Toughness and 6 is +1 Wound.'
        triggers:
          - at: before_battle
            effects:
              - kind: for_a_hero
                prompt: Who drinks the Witch's potion?
                optional: true
                who: [{kind: fit}]
                effects:
                  - kind: roll
                    bands:
                      - low: 1
                        effects:
                          - kind: condition
                            name: Sickening potion
                            text: A 6 in a recovery phase ends it.
                            lasts: battle
                            harmful: false
                            perks: [{kind: stat_bonus, stat: T, by: -1}]
                      - low: 2
                        high: 3
                        effects:
                          - kind: condition
                            name: Potion of strength
                            text: A 1 in a recovery phase ends it.
                            lasts: battle
                            harmful: false
                            perks: [{kind: stat_bonus, stat: S}]
                      - low: 4
                        high: 5
                        effects:
                          - kind: condition
                            name: Potion of resilience
                            text: A 1 in a recovery phase ends it.
                            lasts: battle
                            harmful: false
                            perks: [{kind: stat_bonus, stat: T}]
                      - low: 6
                        effects:
                          - kind: condition
                            name: Potion of fortitude
                            text: The extra Wound cannot be healed.
                            lasts: battle
                            harmful: false
                            perks: [{kind: stat_bonus, stat: W}]
