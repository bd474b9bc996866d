spell_list:
  - slug: prayers-of-ulric
    name: Prayers of Ulric
    source: Town Cryer 8
    prayers: true
    spells:
      - slug: snow-squall
        name: Snow Squall
        difficulty: 6
        text: Enemies fighting him are at -1 to hit while that melee lasts.

      - slug: hammerschlag
        name: Hammerschlag
        difficulty: 10
        text: One Strength 4 attack on a model, which stuns on injury rolls of 2-4.

      - slug: bloodlust
        name: Bloodlust
        difficulty: 7
        text: +2 Strength and critical hits on 5 or 6, kept while the prayer is rolled again each
          turn.

      - slug: wolfs-hunger
        name: Wolf's Hunger
        difficulty: 7
        text: A friend of his choice is frenzied.

      - slug: ulrics-howl
        name: Ulric's Howl
        difficulty: 10
        text: For the whole battle, the warband ignores fear and All Alone tests and has +1 on Rout
          tests.

      - slug: call-of-ulric
        name: Call of Ulric
        difficulty: 10
        text: He becomes a wolf (M6 WS4 BS0 S4 T4 W1 I5 A2 Ld6), with no weapons or prayers, until
          he passes a Leadership test. He has a last try after the battle, or stays one for good.
        perks:
          - {kind: reported, fact: ended-as-a-wolf, label: Ended the battle as a wolf}
        triggers:
          - at: after_injuries
            effects:
              - kind: roll
                dice: 2D6
                prompt: Does he regain his own shape? The wolf has Leadership 6.
                when: [{kind: fact, fact: ended-as-a-wolf}, {kind: has, mark: wolf, negate: true}]
                bands:
                  - low: 7
                    high: 12
                    text: He is a wolf for good.
                    effects:
                      - kind: condition
                        name: Wolf's shape
                        text: He cannot pray or use weapons. His new skills must be Speed skills,
                          other than Scale Sheer Surfaces.
                        marks: [wolf]
                        harmful: false
                        changes:
                          - {stat: WS, how: set, by: 4}
                          - {stat: BS, how: set, by: 0}
                          - {stat: S, how: set, by: 4}
                          - {stat: T, how: set, by: 4}
                          - {stat: W, how: set, by: 1}
                          - {stat: I, how: set, by: 5}
                          - {stat: A, how: set, by: 2}
                          - {stat: Ld, how: set, by: 6}
                        perks:
                          # Movement 6 is past a man's maximum.
                          - {kind: stat_bonus, stat: M, by: 2}
                          - {kind: cannot_use, categories: [melee, missile, blackpowder]}
                          - {kind: barred, what: [new_spells]}
                          - kind: promotion_lists
                            lists: [speed]
                            every_skill: true
                            but_skills: [scale-sheer-surfaces]
