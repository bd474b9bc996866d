x-shared:
  - &retire {kind: leave, fate: retired, keep_gear: true}
  - &as-written {kind: option, option: adv_recover, value: as_written}
  - &has-the-arm {kind: has, mark: arm-lost, side: same, negate: true}
  - &other-hand-is-gone
    kind: any_of
    guards:
      - {kind: has, mark: arm-lost, side: other}
      - {kind: has, mark: fingers, side: other, at_least: 5}
  - &all-five {kind: has, mark: fingers, side: same, at_least: 5}

table:
  - slug: adventurers-chart
    name: The Adventurers' Chart
    text: A harsher chart for heroes, with left and right limbs, and healing for gold in a settlement.
    source: Adapted from a fan's mailing-list message of 17 May 1997
    topic: hero_injuries
    dice: D66
    repeated_wounds: true
    rows:
      - {low: 11, high: 16, slug: dead, name: Dead, text: He dies and all he carried is lost., effects: [{kind: leave}]}
      - low: 21
        slug: multiple-injuries
        name: Multiple Injuries
        text: D6 more rolls on this chart, which can include this result again.
        effects: [{kind: roll_on, table: adventurers-chart, times: D6, exclude: [dead, recover]}]
      - low: 22
        slug: chest-wound
        name: Chest Wound
        text: Toughness -1.
        effects: [{kind: condition, name: Chest Wound, changes: [{stat: T}], healing_price: D6x100}]
      - low: 23
        slug: leg-wound
        name: Leg Wound
        text: Movement -1, and on a 1 the leg is lost.
        effects:
          - kind: roll_side
            effects:
              - kind: cases
                cases:
                  - when: [{kind: has, mark: leg-lost, side: same, negate: true}]
                    effects:
                      - kind: condition
                        name: Leg Wound
                        changes: [{stat: M}]
                        marks: [wounded-leg]
                        surgery: limb-surgery
                        limb: leg
                        healing_price: D6x100
                      - kind: roll
                        prompt: "Leg Wound: amputation"
                        bands:
                          - low: 1
                            text: The leg is lost.
                            effects:
                              - {<<: *retire, when: [{kind: has, mark: leg-amputated}]}
                              - kind: condition
                                name: Lost Leg
                                text: A peg leg cancels the wounds to this leg.
                                marks: [leg-lost]
                                perks:
                                  - {kind: prosthetic, item: peg-leg, cost: 100, scaled: true, cures: wounded-leg}
                              - {kind: make_incurable, mark: wounded-leg, same_side: true}
      - low: 24
        slug: arm-wound
        name: Arm Wound
        text: Strength -1 with that arm, and on a 1 the arm is lost.
        effects:
          - kind: roll_side
            effects:
              - kind: cases
                cases:
                  - when: [*has-the-arm]
                    effects:
                      - kind: condition
                        name: Arm Wound
                        text: >-
                          Strength -1 with a weapon in this hand that uses his own Strength. A
                          two-handed weapon takes the worse arm.
                        marks: [wounded-arm]
                        perks: [{kind: modifier, of: arm_strength, by: -1}]
                        healing_price: D6x100
                      - kind: roll
                        prompt: "Arm Wound: amputation"
                        bands:
                          - low: 1
                            text: The arm is lost.
                            effects:
                              - {<<: *retire, when: [*other-hand-is-gone]}
                              - kind: condition
                                name: Lost Arm
                                text: He can use only a single one-handed weapon.
                                marks: [arm-lost]
                                perks: [{kind: lost_hand}]
                              - {kind: make_incurable, mark: wounded-arm, same_side: true}
                              - {kind: make_incurable, mark: fingers, same_side: true}
      - low: 25
        slug: head-wound
        name: Head Wound
        text: He is stupid or frenzied in each battle, by a roll beforehand.
        effects:
          - kind: condition
            name: Head Wound
            text: "Roll a D6 before each battle: 1-3 stupidity, 4-6 frenzy, for that battle."
            once: true
            surgery: brain-surgery
            triggers:
              - at: before_battle
                effects:
                  - kind: roll
                    when: [{kind: fit}]
                    bands:
                      - low: 1
                        high: 3
                        text: Stupidity.
                        effects: [{kind: condition, name: Stupidity in this battle, lasts: battle}]
                      - low: 4
                        high: 6
                        text: Frenzy.
                        effects: [{kind: condition, name: Frenzy in this battle, lasts: battle}]
      - low: 26
        slug: blinded
        name: Blinded in One Eye
        text: Ballistic Skill -1. If he loses the other eye he retires.
        effects:
          - kind: roll_side
            effects:
              - {<<: *retire, when: [{kind: has, mark: eye-lost, side: other}]}
              - {kind: condition, name: Blinded in One Eye, once: true, changes: [{stat: BS}], marks: [eye-lost]}
      - low: 31
        slug: partially-deafened
        name: Partially Deafened
        text: Nothing the first time. With two, his fear tests are at -1 Leadership.
        effects:
          - kind: condition
            name: Partially Deafened
            text: While he has two or more of these, his fear tests are at -1 Leadership.
            marks: [deafened]
            perks:
              - kind: modifier
                of: fear_leadership
                by: -1
                stacks: best
                when: [{kind: has, mark: deafened, at_least: 2}]
            healing_price: D6x100
      - low: 32
        slug: shell-shock
        name: Shell Shock
        text: Initiative -1.
        effects:
          - {kind: condition, name: Shell Shock, changes: [{stat: I}], surgery: brain-surgery, healing_price: D6x100}
      - low: 33
        slug: hand-injury
        name: Hand Injury
        text: Weapon Skill -1, and D3 fingers are lost. A hand with none is useless.
        effects:
          - kind: roll_side
            effects:
              - kind: condition
                when: [*has-the-arm, {<<: *all-five, negate: true}]
                name: Hand Injury
                text: With all five fingers gone, the hand can hold nothing.
                changes: [{stat: WS}]
                marks: [fingers]
                amount: D3
                most: 5
                perks: [{kind: lost_hand, when: [*all-five]}]
                surgery: limb-surgery
                limb: arm
              - {<<: *retire, when: [*all-five, *other-hand-is-gone]}
      - low: 34
        high: 36
        slug: old-battle-wound
        name: Old Battle Wound
        text: -1 to a characteristic of the player's choice.
        effects: [{kind: change_stat, stat: chosen}]
      - low: 41
        high: 55
        slug: recover
        name: Recover
        text: He loses D3 Wounds for good. The campaign's options say whether he keeps his last.
        effects:
          - kind: roll
            dice: D3
            prompt: "Recover: Wounds lost"
            bands:
              - low: 1
                effects:
                  - {kind: leave, when: [*as-written, {kind: stat_at_most, stat: W, value: 1}]}
                  - {kind: condition, name: Lost Wounds, changes: [{stat: W}]}
              - low: 2
                effects:
                  - {kind: leave, when: [*as-written, {kind: stat_at_most, stat: W, value: 2}]}
                  - {kind: condition, name: Lost Wounds, changes: [{stat: W, by: -2}]}
              - low: 3
                effects:
                  - {kind: leave, when: [*as-written, {kind: stat_at_most, stat: W, value: 3}]}
                  - {kind: condition, name: Lost Wounds, changes: [{stat: W, by: -3}]}
      - low: 56
        slug: bitter-enmity
        name: Bitter Enmity
        text: He is unhurt, and hates whatever felled him.
        effects:
          - kind: roll
            when: [{kind: has_culprit}]
            prompt: "Bitter Enmity: whom he hates"
            bands:
              - low: 1
                high: 4
                text: That type of warrior.
                effects: [{kind: hate, whom: warrior_type, needs_culprit: true}]
              - low: 5
                high: 6
                text: Every warband of that type.
                effects: [{kind: hate, whom: warband_type, needs_culprit: true}]
      - {low: 61, high: 63, slug: unconscious, name: Unconscious, text: He comes round unharmed.}
      - low: 64
        slug: horrible-scars
        name: Horrible Scars
        text: Enemies are at -1 to hit him, and a settlement may turn him away.
        effects:
          - kind: condition
            name: Horrible Scars
            text: >-
              Enemies are at -1 to hit him. The first time he tries the settlement after a
              battle, a D6 of 1 keeps him out until the next.
            harmful: false
            once: true
            perks: [{kind: settlement_roll, roll: 1, outcome: turned_away}]
      - low: 65
        slug: impressive-scars
        name: Impressive Scars
        text: Traders may charge him half price.
        effects:
          - kind: condition
            name: Impressive Scars
            text: When he shops after a battle, a D6 of 6 halves the price of his own equipment.
            harmful: false
            once: true
            perks: [{kind: settlement_roll, roll: 6, outcome: charged_half}]
      - low: 66
        slug: survives-against-the-odds
        name: Survives Against the Odds
        text: +1 to a characteristic, or a skill from any list.
        effects:
          - kind: choose
            prompt: What does he gain?
            options:
              - {label: +1 to a characteristic, effects: [{kind: change_stat, stat: chosen, by: 1}]}
              - {label: A skill, effects: [{kind: gain_skill, lists: any_standard}]}
