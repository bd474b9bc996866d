hireling:
  - slug: bertha-bestraufrung
    name: Bertha Bestraufrung
    aliases: ['Bertha Bestraufrung, High Matriarch of the Sisterhood']
    text: The High Matriarch of the Sisterhood, who comes free against a much stronger enemy.
    source: Mordheim rulebook
    grade: core
    tags: [human, priest]
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    rating: 105
    hired_by: [sisters-of-sigmar]
    race: human
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 10}
    equipment: [sigmarite-warhammer, sigmarite-warhammer, gromril-armour, blessed-water, holy-relic]
    starting_skills: [mighty-blow, unstoppable-charge, righteous-fury]
    spell_list: prayers-of-sigmar
    starting_spells: 6
    one_battle: true
    leads: true
    special_rules:
      - name: Asking for aid
        text: She is free, but must be found afresh for each battle. She then comes on a D6 of 6 if
          the enemy's rating is 50 higher, 5+ at 100, 4+ at 150 and 3+ at 200.
        triggers:
          - at: before_battle
            effects:
              - kind: roll
                when: [{kind: count, of: [{what: rating_gap}], at_least: 50}]
                plus:
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 50}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 100}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 150}]}
                  - {when: [{kind: count, of: [{what: rating_gap}], at_least: 200}]}
                bands:
                  - low: 1
                    high: 6
                    text: The plea is refused.
                    effects: [{kind: leave, fate: left, cause: the plea is refused}]
                  - {low: 7, high: 12, text: The plea is heard.}
              - kind: leave
                fate: left
                cause: the enemy is not strong enough
                when: [{kind: count, of: [{what: rating_gap}], at_most: 49}]
      - name: High Matriarch
        text: She leads the warband while she is with it.
      - name: Sigmar's Handmaiden
        text: Her prayer rolls get +2.
