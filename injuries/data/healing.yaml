x-shared:
  - &source Mayhem in Mordheim (Timo Kurvi), after Town Cryer 8 (Games Workshop)
  - &apart {kind: set_apart}
  - &may-join {kind: set_apart, may_join: true}
  - &hook {kind: prosthetic, item: hook, cost: 20}
  - &second [{kind: occurrence}]
  - &never-a-third {when: [{kind: occurrence, time: 3}], effects: [{kind: roll_again}]}
  - &retire {kind: leave, fate: retired, keep_gear: true}
  - &dies
    low: 2
    high: 3
    slug: fetch-a-priest
    name: Fetch a Priest
    text: He dies. The warband keeps his equipment.
    effects: [{kind: leave, keep_gear: true}]
  - &cured-slowly
    low: 9
    high: 10
    slug: ship-shape
    name: In a Week or So, You'll Be in Ship Shape
    text: He is cured, and misses the next game.
    effects: [{kind: cure}, {kind: miss_games}]
  - &cured
    low: 11
    high: 12
    slug: great
    name: Wow! I Mean... Great!
    text: He is cured.
    effects: [{kind: cure}]

healing_effect:
  - slug: standard
    name: Standard Healing Effect
    text: Re-roll one serious injury roll. The new roll stands, even if it is worse.
    source: Mayhem in Mordheim (Timo Kurvi)
  - slug: ranaldi
    name: The Amazing Ranaldi's Guarantee
    text: >-
      Re-roll one serious injury roll; the new roll stands. A survivor misses D3 games, less one
      for each 10 gc paid beforehand.
    source: Mayhem in Mordheim (Timo Kurvi)
    instalment: 10
    most_instalments: 3
    afterwards: [{kind: miss_games, games: D3, less_instalments: true}]

table:
  - slug: sawbones-save
    name: Sawbones' Save
    text: For a henchman, animal or hired sword whose injury roll would remove him.
    source: *source
    topic: sawbones
    rows:
      - {low: 1, high: 4, slug: dies, name: Dies, text: He dies all the same., effects: [{kind: leave}]}
      - low: 5
        high: 6
        slug: saved
        name: Saved
        text: He lives, impaired, as a group of one.
        effects: [{kind: split}, {kind: roll_on, table: patched-up}]

  - slug: patched-up
    name: Patched Up Henchmen
    text: What it cost to save him. Repeats are counted for each warrior, for life.
    source: *source
    topic: sawbones
    rows:
      - low: 1
        slug: leg-amputation
        name: Leg Amputation
        text: Movement is halved. A second time it becomes 0, with Weapon Skill -2.
        effects:
          - kind: cases
            cases:
              - *never-a-third
              - when: *second
                effects:
                  - kind: condition
                    name: Second Leg Amputation
                    text: >-
                      Others push him in a trolley, as a carried item, and can wheel him into
                      their charge. Out of it he cannot fight and is a heavy carried item.
                    changes: [{stat: M, how: set, by: 0}, {stat: WS, by: -2}]
                    marks: [leg-lost, leg-amputated]
                    perks: [*apart]
              - effects:
                  - kind: condition
                    name: Leg Amputation
                    changes: [{stat: M, how: halve}]
                    marks: [leg-lost, leg-amputated]
                    perks: [*apart]
      - low: 2
        slug: hand-amputation
        name: Hand Amputation
        text: One-handed weapons only. A second time, Weapon Skill -1 and no attacks without hooks.
        effects:
          - kind: cases
            cases:
              - *never-a-third
              - when: *second
                effects:
                  - kind: condition
                    name: Second Hand Amputation
                    text: He makes no attacks unless he has a hook.
                    changes: [{stat: WS}]
                    marks: [arm-lost, arm-amputated]
                    perks: [*apart, {kind: lost_hand}, *hook]
              - effects:
                  - kind: condition
                    name: Hand Amputation
                    text: He is limited to one-handed weapons, throwing knives and pistols.
                    marks: [arm-lost, arm-amputated]
                    perks: [*apart, {kind: lost_hand}, *hook]
      - low: 3
        slug: cracked-head
        name: Cracked Head
        text: Stupidity. Each further time, the warband's veterans roll is 1 lower.
        effects:
          - kind: cases
            cases:
              - when: *second
                effects:
                  - kind: condition
                    name: Cracked Head, again
                    text: The warband's veterans roll is at -1.
                    marks: [stupidity]
                    perks: [*apart, {kind: modifier, of: veterans_roll, by: -1}]
              - effects:
                  - kind: condition
                    name: Cracked Head
                    text: He tests for stupidity each turn.
                    marks: [stupidity]
                    perks: [*apart]
      - low: 4
        slug: poisoned
        name: Poisoned
        text: Toughness -1. At 0 he dies.
        effects:
          - {kind: leave, when: [{kind: stat_at_most, stat: T, value: 1}]}
          - {kind: condition, name: Poisoned, changes: [{stat: T}], perks: [*apart]}
      - low: 5
        slug: eye-removed
        name: Eye Removed
        text: Ballistic Skill -1. A second time, he retires.
        effects:
          - {<<: *retire, when: *second}
          - {kind: condition, name: Eye Removed, changes: [{stat: BS}], marks: [eye-lost], perks: [*may-join]}
      - low: 6
        slug: lost-genitalia
        name: Lost Genitalia
        text: Leadership -1. A second time there is no further effect.
        effects:
          - {kind: condition, name: Lost Genitalia, once: true, changes: [{stat: Ld}], perks: [*may-join]}

  - slug: limb-surgery
    name: Limb Surgery
    text: For a hero's Leg Wound, Smashed Leg or Hand Injury.
    source: *source
    topic: sawbones
    dice: 2D6
    rows:
      - *dies
      - low: 4
        slug: somethings-off
        name: Something's Off
        text: The limb is amputated and the injury stays. If it was his last of its kind, he retires.
        effects:
          - kind: cases
            cases:
              - when: [{kind: treating, limb: leg}]
                effects:
                  - {<<: *retire, when: [{kind: has, mark: leg-lost}]}
                  - kind: condition
                    name: Amputated Leg
                    changes: [{stat: M, how: halve}]
                    marks: [leg-lost, leg-amputated]
                    perks:
                      - kind: prosthetic
                        when: [{kind: has, mark: wounded-leg, side: same}]
                        item: peg-leg
                        cost: 100
                        scaled: true
                        cures: wounded-leg
                  - {kind: make_incurable, mark: wounded-leg, same_side: true}
              - effects:
                  - {<<: *retire, when: [{kind: has, mark: arm-lost}]}
                  - {<<: *retire, when: [{kind: has, mark: fingers, side: other, at_least: 5}]}
                  - kind: condition
                    name: Amputated Arm
                    text: He is limited to one-handed weapons, throwing knives and pistols.
                    marks: [arm-lost, arm-amputated]
                    perks: [{kind: lost_hand}]
                  - {kind: make_incurable, mark: wounded-arm, same_side: true}
                  - {kind: make_incurable, mark: fingers, same_side: true}
      - low: 5
        high: 6
        slug: did-ma-best
        name: Did Ma Best, Keep It Easy
        text: The injury stays, and he misses the next game.
        effects: [{kind: miss_games}]
      - {low: 7, high: 8, slug: this-worked-before, name: This Worked Before, text: The injury stays.}
      - *cured-slowly
      - *cured

  - slug: brain-surgery
    name: Brain Surgery
    text: For a hero's Madness or Nervous Condition.
    source: *source
    topic: sawbones
    dice: 2D6
    rows:
      - *dies
      - low: 4
        slug: oops
        name: Oops!
        text: The injury stays and he becomes stupid. If he already was, it can never be cured.
        effects:
          - kind: cases
            cases:
              - when: [{kind: has, mark: stupidity}]
                effects: [{kind: make_incurable, mark: stupidity}]
              - effects:
                  - {kind: condition, name: Stupidity, text: He tests for stupidity each turn., marks: [stupidity]}
      - low: 5
        high: 6
        slug: more-daft
        name: Might Be a Bit More Daft
        text: The injury stays. Leadership -1.
        effects: [{kind: change_stat, stat: Ld}]
      - low: 7
        high: 8
        slug: give-it-some-time
        name: I'd Give It Some Time
        text: The injury stays, and he misses the next game.
        effects: [{kind: miss_games}]
      - *cured-slowly
      - *cured
