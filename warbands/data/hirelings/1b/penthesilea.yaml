hireling:
  - slug: penthesilea
    name: Penthesilea
    aliases: ['Penthesilea, Mark of the Serpent']
    text: The Amazons' champion, who comes free against a much stronger enemy.
    source: Town Cryer 15 (Lustria)
    grade: 1b
    tags: [human, amazon]
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    rating: 70
    hired_by_tags: [amazon]
    race: human
    profile: {M: 5, WS: 5, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 2, Ld: 8}
    one_battle: true
    equipment: [starsword, starblade, amulet-of-the-moon, enchanted-skins]
    # Town Cryer gives her Weapon Master, which no list has. It is read as Weapons Training.
    starting_skills: [amazons-lustria-concealment, elixir-of-life, mesmerising-dance, savage-fury,
      weapons-training]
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
      - name: Mark of the Serpent
        text: Her profile includes its +1 Movement and Initiative. The Amazons' own rules apply to
          her.
      - name: Man-Hater
        text: She hates human men.
