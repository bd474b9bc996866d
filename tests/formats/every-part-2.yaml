format: mordheim-rule-pack
version: 2
name: Every part
options:
  who_resolves: approval
  chapters: 2
  chapter_mode: per_battle
  starting_gold: 2
  points_win: 2
  points_draw: 2
  points_loss: 2
  points_shard: 2
  healing_effects: false
  healing_hold_limit: 2
  medical_support: true
  sawbones: false
  sawbones_fee: 2
  cure_attempts: per_hero
  hero_injury_chart: henchman-injuries
  adv_recover: as_written
  adv_rolls: per_drop
  adv_healing_offset: per_wound
  adv_gold_percent: 2
rules:
  table:
  - slug: effect-advance
    name: Effect advance
    rows:
    - low: 1
      high: 6
      effects:
      - kind: advance
      - kind: advance
        when:
        - kind: fit
        stat: M
        other: M
        by_roll: true
      - kind: advance
        stat: M
      - kind: advance
        stat: BS
      - kind: advance
        stat: S
      - kind: advance
        stat: T
      - kind: advance
        stat: W
      - kind: advance
        stat: I
      - kind: advance
        stat: A
      - kind: advance
        stat: Ld
      - kind: advance
        other: M
      - kind: advance
        other: WS
      - kind: advance
        other: BS
      - kind: advance
        other: S
      - kind: advance
        other: T
      - kind: advance
        other: W
      - kind: advance
        other: I
      - kind: advance
        other: A
      - kind: advance
        other: Ld
      - kind: advance
        by_roll: true
      slug: all
      name: All
  - slug: effect-aids-the-weak
    name: Effect aids_the_weak
    rows:
    - low: 1
      high: 6
      effects:
      - kind: leave
        fate: left
        cause: the enemy is not strong enough
      - kind: roll
        when:
        - kind: fit
        - kind: count
          of:
          - what: rating_gap
          at_least: 2
        plus:
        - times: 5
          when:
          - kind: count
            of:
            - what: rating_gap
            at_least: 2
        bands:
        - low: 1
          high: 6
          text: The plea is refused.
          effects:
          - kind: leave
            fate: left
            cause: the plea is refused
        - low: 7
          high: 12
          text: The plea is heard.
      - kind: leave
        when:
        - kind: fit
        - kind: count
          of:
          - what: rating_gap
          at_most: 1
        fate: left
        cause: the enemy is not strong enough
      slug: all
      name: All
  - slug: effect-appraise
    name: Effect appraise
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll
        when:
        - kind: battle
          what: fought
        prompt: Is it a fake?
        bands:
        - low: 1
          text: It is a fake.
          effects:
          - kind: use_up
            why: a fake
        - low: 2
          high: 6
          text: It is genuine.
          effects:
          - kind: end_condition
            why: it is genuine
      - kind: roll
        when:
        - kind: fit
        - kind: battle
          what: fought
        prompt: Is it a fake?
        bands:
        - low: 1
          text: It is a fake.
          effects:
          - kind: use_up
            why: a fake
        - low: 2
          high: 6
          text: It is genuine.
          effects:
          - kind: end_condition
            why: it is genuine
      slug: all
      name: All
  - slug: effect-capture
    name: Effect capture
    rows:
    - low: 1
      high: 6
      effects:
      - kind: capture
      - kind: capture
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-cases
    name: Effect cases
    rows:
    - low: 1
      high: 6
      effects:
      - kind: cases
      - kind: cases
        when:
        - kind: fit
        cases:
        - {}
      slug: all
      name: All
  - slug: effect-change-stat
    name: Effect change_stat
    rows:
    - low: 1
      high: 6
      effects:
      - kind: change_stat
        stat: M
      - kind: change_stat
        stat: M
        how: halve
        by: '2'
        when:
        - kind: fit
      - kind: change_stat
        stat: WS
      - kind: change_stat
        stat: BS
      - kind: change_stat
        stat: S
      - kind: change_stat
        stat: T
      - kind: change_stat
        stat: W
      - kind: change_stat
        stat: I
      - kind: change_stat
        stat: A
      - kind: change_stat
        stat: Ld
      - kind: change_stat
        stat: chosen
      - kind: change_stat
        stat: all
      - kind: change_stat
        stat: M
        how: halve
      - kind: change_stat
        stat: M
        how: set
      slug: all
      name: All
  - slug: effect-choose
    name: Effect choose
    rows:
    - low: 1
      high: 6
      effects:
      - kind: choose
      - kind: choose
        when:
        - kind: fit
        prompt: sample
        options:
        - label: sample
      slug: all
      name: All
  - slug: effect-condition
    name: Effect condition
    rows:
    - low: 1
      high: 6
      effects:
      - kind: condition
        name: sample
      - kind: condition
        name: sample
        text: sample
        marks:
        - sample
        perks:
        - kind: barred
          what:
          - leading
        triggers:
        - at: before_battle
        when:
        - kind: fit
        changes:
        - stat: M
        harmful: false
        lasts: battle
        once: true
        on_warband: true
        amount: '2'
        most: 2
        surgery: henchman-injuries
        limb: arm
        healing_price: '2'
      - kind: condition
        name: sample
        harmful: false
      - kind: condition
        name: sample
        lasts: battle
      - kind: condition
        name: sample
        once: true
      - kind: condition
        name: sample
        on_warband: true
      - kind: condition
        name: sample
        limb: arm
      - kind: condition
        name: sample
        limb: leg
      slug: all
      name: All
  - slug: effect-cure
    name: Effect cure
    rows:
    - low: 1
      high: 6
      effects:
      - kind: cure
      - kind: cure
        when:
        - kind: fit
        what: one_chosen
      - kind: cure
        what: one_chosen
      - kind: cure
        what: everything
      slug: all
      name: All
  - slug: effect-end-condition
    name: Effect end_condition
    rows:
    - low: 1
      high: 6
      effects:
      - kind: end_condition
      - kind: end_condition
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-find-artefact
    name: Effect find_artefact
    rows:
    - low: 1
      high: 6
      effects:
      - kind: find_artefact
      - kind: find_artefact
        when:
        - kind: fit
        table: henchman-injuries
      slug: all
      name: All
  - slug: effect-for-a-hero
    name: Effect for_a_hero
    rows:
    - low: 1
      high: 6
      effects:
      - kind: for_a_hero
      - kind: for_a_hero
        when:
        - kind: fit
        prompt: sample
        explorer: true
        optional: true
        effects:
        - kind: note
          text: It happens.
      - kind: for_a_hero
        explorer: true
      - kind: for_a_hero
        optional: true
      slug: all
      name: All
  - slug: effect-forbid-routs
    name: Effect forbid_routs
    rows:
    - low: 1
      high: 6
      effects:
      - kind: forbid_routs
      - kind: forbid_routs
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-gain
    name: Effect gain
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain
      - kind: gain
        when:
        - kind: fit
        what: shards
        amount: '2'
      - kind: gain
        what: shards
      - kind: gain
        what: xp
      - kind: gain
        what: points
      slug: all
      name: All
  - slug: effect-gain-artefact
    name: Effect gain_artefact
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_artefact
        item: sword
      - kind: gain_artefact
        when:
        - kind: fit
        item: sword
      slug: all
      name: All
  - slug: effect-gain-either-item
    name: Effect gain_either_item
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_item
        item: sword
        or_item: sword
      - kind: gain_item
        when:
        - kind: fit
        item: sword
        or_item: sword
        count: '2'
      slug: all
      name: All
  - slug: effect-gain-healing-effect
    name: Effect gain_healing_effect
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_healing_effect
      - kind: gain_healing_effect
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-gain-hireling
    name: Effect gain_hireling
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_hireling
      - kind: gain_hireling
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-gain-item
    name: Effect gain_item
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_item
        item: sword
      - kind: gain_item
        when:
        - kind: fit
        item: sword
        count: '2'
        material: sword
        value: '2'
        called: sample
      slug: all
      name: All
  - slug: effect-gain-mutation
    name: Effect gain_mutation
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_mutation
      - kind: gain_mutation
        when:
        - kind: fit
        family: sample
      slug: all
      name: All
  - slug: effect-gain-recruit
    name: Effect gain_recruit
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_recruit
      - kind: gain_recruit
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-gain-skill
    name: Effect gain_skill
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_skill
      - kind: gain_skill
        when:
        - kind: fit
        lists: any_standard
        or_spell: true
      - kind: gain_skill
        lists: any_standard
      - kind: gain_skill
        or_spell: true
      slug: all
      name: All
  - slug: effect-gain-spell
    name: Effect gain_spell
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_spell
      - kind: gain_spell
        when:
        - kind: fit
        spell_list: necromancy
      slug: all
      name: All
  - slug: effect-gain-warrior
    name: Effect gain_warrior
    rows:
    - low: 1
      high: 6
      effects:
      - kind: gain_warrior
        unit: zombie
      - kind: gain_warrior
        when:
        - kind: fit
        unit: zombie
        count: '2'
      slug: all
      name: All
  - slug: effect-gold-unless-double
    name: Effect gold_unless_double
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll
        dice: 2D6
        bands:
        - low: 2
          high: 12
          effects:
          - kind: gain
            per:
            - what: roll
        on_double:
        - kind: gain
          amount: '0'
      - kind: roll
        when:
        - kind: fit
        dice: 2D6
        bands:
        - low: 2
          high: 12
          effects:
          - kind: gain
            amount: '2'
            per:
            - what: roll
        on_double:
        - kind: note
          text: It happens.
      slug: all
      name: All
  - slug: effect-hate
    name: Effect hate
    rows:
    - low: 1
      high: 6
      effects:
      - kind: hate
      - kind: hate
        when:
        - kind: fit
        whom: leader
        needs_culprit: true
      - kind: hate
        whom: leader
      - kind: hate
        whom: warband
      - kind: hate
        whom: warband_type
      - kind: hate
        whom: warrior_type
      - kind: hate
        needs_culprit: true
      slug: all
      name: All
  - slug: effect-later
    name: Effect later
    rows:
    - low: 1
      high: 6
      effects:
      - kind: later
      - kind: later
        when:
        - kind: fit
        effects:
        - kind: note
          text: It happens.
      slug: all
      name: All
  - slug: effect-leave
    name: Effect leave
    rows:
    - low: 1
      high: 6
      effects:
      - kind: leave
      - kind: leave
        when:
        - kind: fit
        fate: retired
        keep_gear: true
      - kind: leave
        fate: retired
      - kind: leave
        fate: lost
      - kind: leave
        fate: left
      - kind: leave
        keep_gear: true
      slug: all
      name: All
  - slug: effect-lose-gear
    name: Effect lose_gear
    rows:
    - low: 1
      high: 6
      effects:
      - kind: lose_gear
      - kind: lose_gear
        when:
        - kind: fit
        what: weapons_and_armour
        redeemable: true
        idle: true
        kept: true
      - kind: lose_gear
        what: weapons_and_armour
      - kind: lose_gear
        what: all_but_weapons
      - kind: lose_gear
        what: dearest_item
      - kind: lose_gear
        what: one_weapon
      - kind: lose_gear
        what: this_item
      - kind: lose_gear
        redeemable: true
      - kind: lose_gear
        idle: true
      - kind: lose_gear
        kept: true
      slug: all
      name: All
  - slug: effect-lose-skills
    name: Effect lose_skills
    rows:
    - low: 1
      high: 6
      effects:
      - kind: lose_skills
      - kind: lose_skills
        when:
        - kind: fit
        count: '2'
      slug: all
      name: All
  - slug: effect-make-incurable
    name: Effect make_incurable
    rows:
    - low: 1
      high: 6
      effects:
      - kind: make_incurable
        mark: sample
      - kind: make_incurable
        when:
        - kind: fit
        mark: sample
        same_side: true
      - kind: make_incurable
        mark: sample
        same_side: true
      slug: all
      name: All
  - slug: effect-mark-gear
    name: Effect mark_gear
    rows:
    - low: 1
      high: 6
      effects:
      - kind: mark_gear
        trait:
          name: sample
      - kind: mark_gear
        when:
        - kind: fit
        trait:
          name: sample
      slug: all
      name: All
  - slug: effect-miss-games
    name: Effect miss_games
    rows:
    - low: 1
      high: 6
      effects:
      - kind: miss_games
      - kind: miss_games
        when:
        - kind: fit
        games: '2'
        laid_up: true
        less_instalments: true
      - kind: miss_games
        laid_up: true
      - kind: miss_games
        less_instalments: true
      slug: all
      name: All
  - slug: effect-needs-dose
    name: Effect needs_dose
    rows:
    - low: 1
      high: 6
      effects:
      - kind: pay
        item: sword
        otherwise:
        - kind: leave
          fate: left
      - kind: pay
        when:
        - kind: fit
        item: sword
        otherwise:
        - kind: leave
          fate: left
      slug: all
      name: All
  - slug: effect-note
    name: Effect note
    rows:
    - low: 1
      high: 6
      effects:
      - kind: note
        text: sample
      - kind: note
        when:
        - kind: fit
        text: sample
      slug: all
      name: All
  - slug: effect-offer-item
    name: Effect offer_item
    rows:
    - low: 1
      high: 6
      effects:
      - kind: offer_item
        item: sword
        price: 2
      - kind: offer_item
        when:
        - kind: fit
        item: sword
        price: 2
        count: '2'
        traits:
        - name: Fenced
          text: After its first use, a D6 of 1 shows it to be a fake.
          triggers:
          - at: after_injuries
            effects:
            - kind: roll
              when:
              - kind: battle
                what: fought
              prompt: Is it a fake?
              bands:
              - low: 1
                text: It is a fake.
                effects:
                - kind: use_up
                  why: a fake
              - low: 2
                high: 6
                text: It is genuine.
                effects:
                - kind: end_condition
                  why: it is genuine
          - at: studied
            effects:
            - kind: roll
              prompt: Is it a fake?
              bands:
              - low: 1
                text: It is a fake.
                effects:
                - kind: use_up
                  why: a fake
              - low: 2
                high: 6
                text: It is genuine.
      - kind: offer_item
        item: sword
        price: 2
        traits:
        - name: Fenced
          text: After its first use, a D6 of 1 shows it to be a fake.
          triggers:
          - at: after_injuries
            effects:
            - kind: roll
              when:
              - kind: battle
                what: fought
              prompt: Is it a fake?
              bands:
              - low: 1
                text: It is a fake.
                effects:
                - kind: use_up
                  why: a fake
              - low: 2
                high: 6
                text: It is genuine.
                effects:
                - kind: end_condition
                  why: it is genuine
          - at: studied
            effects:
            - kind: roll
              prompt: Is it a fake?
              bands:
              - low: 1
                text: It is a fake.
                effects:
                - kind: use_up
                  why: a fake
              - low: 2
                high: 6
                text: It is genuine.
      slug: all
      name: All
  - slug: effect-open-skill-list
    name: Effect open_skill_list
    rows:
    - low: 1
      high: 6
      effects:
      - kind: open_skill_list
        skill_list: combat
      - kind: open_skill_list
        when:
        - kind: fit
        skill_list: combat
      slug: all
      name: All
  - slug: effect-promote
    name: Effect promote
    rows:
    - low: 1
      high: 6
      effects:
      - kind: promote
      - kind: promote
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-roll
    name: Effect roll
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll
      - kind: roll
        when:
        - kind: fit
        dice: D3
        prompt: sample
        bands:
        - low: 2
      slug: all
      name: All
  - slug: effect-roll-again
    name: Effect roll_again
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll_again
      - kind: roll_again
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-roll-on
    name: Effect roll_on
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll_on
        table: henchman-injuries
      - kind: roll_on
        when:
        - kind: fit
        table: henchman-injuries
        times: '2'
        exclude:
        - leg-wound
      slug: all
      name: All
  - slug: effect-roll-side
    name: Effect roll_side
    rows:
    - low: 1
      high: 6
      effects:
      - kind: roll_side
      - kind: roll_side
        when:
        - kind: fit
        effects:
        - kind: note
          text: It happens.
      slug: all
      name: All
  - slug: effect-share-xp
    name: Effect share_xp
    rows:
    - low: 1
      high: 6
      effects:
      - kind: share_xp
      - kind: share_xp
        when:
        - kind: fit
        amount: '2'
      slug: all
      name: All
  - slug: effect-split
    name: Effect split
    rows:
    - low: 1
      high: 6
      effects:
      - kind: split
      - kind: split
        when:
        - kind: fit
      slug: all
      name: All
  - slug: effect-spread
    name: Effect spread
    rows:
    - low: 1
      high: 6
      effects:
      - kind: spread
      - kind: spread
        when:
        - kind: fit
        victims:
        - kind: fit
      slug: all
      name: All
  - slug: effect-test
    name: Effect test
    rows:
    - low: 1
      high: 6
      effects:
      - kind: test
      - kind: test
        when:
        - kind: fit
        stat: M
        passed:
        - kind: note
          text: It happens.
        failed:
        - kind: note
          text: It happens.
        six_fails: true
        bad_margin: 2
        failed_badly:
        - kind: note
          text: It happens.
        on_six:
        - kind: note
          text: It happens.
      - kind: test
        stat: M
      - kind: test
        stat: WS
      - kind: test
        stat: BS
      - kind: test
        stat: S
      - kind: test
        stat: T
      - kind: test
        stat: W
      - kind: test
        stat: I
      - kind: test
        stat: A
      - kind: test
        six_fails: true
      slug: all
      name: All
  - slug: effect-together
    name: Effect together
    rows:
    - low: 1
      high: 6
      effects:
      - kind: together
      - kind: together
        when:
        - kind: fit
        effects:
        - kind: note
          text: It happens.
      slug: all
      name: All
  - slug: effect-use-up
    name: Effect use_up
    rows:
    - low: 1
      high: 6
      effects:
      - kind: use_up
      - kind: use_up
        when:
        - kind: fit
        along_with:
        - sword
      slug: all
      name: All
  - slug: effect-waive-upkeep
    name: Effect waive_upkeep
    rows:
    - low: 1
      high: 6
      effects:
      - kind: waive_upkeep
      - kind: waive_upkeep
        when:
        - kind: fit
      slug: all
      name: All
  - slug: every-field-table
    name: Every field of a table
    text: sample
    source: sample
    topic: hero_injuries
    dice: D3
    rows:
    - low: 2
      slug: sample
      name: sample
    repeated_wounds: true
  - slug: club-adventurers-chart
    name: Club The Adventurers' Chart
    text: A harsher chart for heroes, with left and right limbs, and healing for gold in a settlement.
    source: Adapted from a fan's mailing-list message of 17 May 1997
    topic: hero_injuries
    dice: D66
    rows:
    - low: 11
      high: 16
      text: He dies and all he carried is lost.
      effects:
      - kind: leave
      slug: dead
      name: Dead
    - low: 21
      text: D6 more rolls on this chart, which can include this result again.
      effects:
      - kind: roll_on
        table: adventurers-chart
        times: D6
        exclude:
        - dead
        - recover
      slug: multiple-injuries
      name: Multiple Injuries
    - low: 22
      text: Toughness -1.
      effects:
      - kind: condition
        name: Chest Wound
        changes:
        - stat: T
        healing_price: D6x100
      slug: chest-wound
      name: Chest Wound
    - low: 23
      text: Movement -1, and on a 1 the leg is lost.
      effects:
      - kind: roll_side
        effects:
        - kind: cases
          cases:
          - when:
            - kind: has
              negate: true
              mark: leg-lost
              side: same
            effects:
            - kind: condition
              name: Leg Wound
              marks:
              - wounded-leg
              changes:
              - stat: M
              surgery: limb-surgery
              limb: leg
              healing_price: D6x100
            - kind: roll
              prompt: 'Leg Wound: amputation'
              bands:
              - low: 1
                text: The leg is lost.
                effects:
                - kind: leave
                  when:
                  - kind: has
                    mark: leg-amputated
                  fate: retired
                  keep_gear: true
                - kind: condition
                  name: Lost Leg
                  text: A peg leg cancels the wounds to this leg.
                  marks:
                  - leg-lost
                  perks:
                  - kind: prosthetic
                    item: peg-leg
                    cost: '100'
                    scaled: true
                    cures: wounded-leg
                - kind: make_incurable
                  mark: wounded-leg
                  same_side: true
      slug: leg-wound
      name: Leg Wound
    - low: 24
      text: Strength -1 with that arm, and on a 1 the arm is lost.
      effects:
      - kind: roll_side
        effects:
        - kind: cases
          cases:
          - when:
            - kind: has
              negate: true
              mark: arm-lost
              side: same
            effects:
            - kind: condition
              name: Arm Wound
              text: Strength -1 with a weapon in this hand that uses his own Strength. A two-handed weapon
                takes the worse arm.
              marks:
              - wounded-arm
              perks:
              - kind: modifier
                of: arm_strength
                by: '-1'
              healing_price: D6x100
            - kind: roll
              prompt: 'Arm Wound: amputation'
              bands:
              - low: 1
                text: The arm is lost.
                effects:
                - kind: leave
                  when:
                  - kind: any_of
                    guards:
                    - kind: has
                      mark: arm-lost
                      side: other
                    - kind: has
                      mark: fingers
                      side: other
                      at_least: 5
                  fate: retired
                  keep_gear: true
                - kind: condition
                  name: Lost Arm
                  text: He can use only a single one-handed weapon.
                  marks:
                  - arm-lost
                  perks:
                  - kind: lost_hand
                - kind: make_incurable
                  mark: wounded-arm
                  same_side: true
                - kind: make_incurable
                  mark: fingers
                  same_side: true
      slug: arm-wound
      name: Arm Wound
    - low: 25
      text: He is stupid or frenzied in each battle, by a roll beforehand.
      effects:
      - kind: condition
        name: Head Wound
        text: 'Roll a D6 before each battle: 1-3 stupidity, 4-6 frenzy, for that battle.'
        triggers:
        - at: before_battle
          effects:
          - kind: roll
            when:
            - kind: fit
            bands:
            - low: 1
              high: 3
              text: Stupidity.
              effects:
              - kind: condition
                name: Stupidity in this battle
                lasts: battle
            - low: 4
              high: 6
              text: Frenzy.
              effects:
              - kind: condition
                name: Frenzy in this battle
                lasts: battle
        once: true
        surgery: brain-surgery
      slug: head-wound
      name: Head Wound
    - low: 26
      text: Ballistic Skill -1. If he loses the other eye he retires.
      effects:
      - kind: roll_side
        effects:
        - kind: leave
          when:
          - kind: has
            mark: eye-lost
            side: other
          fate: retired
          keep_gear: true
        - kind: condition
          name: Blinded in One Eye
          marks:
          - eye-lost
          changes:
          - stat: BS
          once: true
      slug: blinded
      name: Blinded in One Eye
    - low: 31
      text: Nothing the first time. With two, his fear tests are at -1 Leadership.
      effects:
      - kind: condition
        name: Partially Deafened
        text: While he has two or more of these, his fear tests are at -1 Leadership.
        marks:
        - deafened
        perks:
        - kind: modifier
          when:
          - kind: has
            mark: deafened
            at_least: 2
          of: fear_leadership
          by: '-1'
          stacks: best
        healing_price: D6x100
      slug: partially-deafened
      name: Partially Deafened
    - low: 32
      text: Initiative -1.
      effects:
      - kind: condition
        name: Shell Shock
        changes:
        - stat: I
        surgery: brain-surgery
        healing_price: D6x100
      slug: shell-shock
      name: Shell Shock
    - low: 33
      text: Weapon Skill -1, and D3 fingers are lost. A hand with none is useless.
      effects:
      - kind: roll_side
        effects:
        - kind: condition
          name: Hand Injury
          text: With all five fingers gone, the hand can hold nothing.
          marks:
          - fingers
          perks:
          - kind: lost_hand
            when:
            - kind: has
              mark: fingers
              side: same
              at_least: 5
          when:
          - kind: has
            negate: true
            mark: arm-lost
            side: same
          - kind: has
            negate: true
            mark: fingers
            side: same
            at_least: 5
          changes:
          - stat: WS
          amount: D3
          most: 5
          surgery: limb-surgery
          limb: arm
        - kind: leave
          when:
          - kind: has
            mark: fingers
            side: same
            at_least: 5
          - kind: any_of
            guards:
            - kind: has
              mark: arm-lost
              side: other
            - kind: has
              mark: fingers
              side: other
              at_least: 5
          fate: retired
          keep_gear: true
      slug: hand-injury
      name: Hand Injury
    - low: 34
      high: 36
      text: -1 to a characteristic of the player's choice.
      effects:
      - kind: change_stat
        stat: chosen
      slug: old-battle-wound
      name: Old Battle Wound
    - low: 41
      high: 55
      text: He loses D3 Wounds for good. The campaign's options say whether he keeps his last.
      effects:
      - kind: roll
        dice: D3
        prompt: 'Recover: Wounds lost'
        bands:
        - low: 1
          effects:
          - kind: leave
            when:
            - kind: option
              option: adv_recover
              value: as_written
            - kind: stat_at_most
              stat: W
              value: 1
          - kind: condition
            name: Lost Wounds
            changes:
            - stat: W
        - low: 2
          effects:
          - kind: leave
            when:
            - kind: option
              option: adv_recover
              value: as_written
            - kind: stat_at_most
              stat: W
              value: 2
          - kind: condition
            name: Lost Wounds
            changes:
            - stat: W
              by: '-2'
        - low: 3
          effects:
          - kind: leave
            when:
            - kind: option
              option: adv_recover
              value: as_written
            - kind: stat_at_most
              stat: W
              value: 3
          - kind: condition
            name: Lost Wounds
            changes:
            - stat: W
              by: '-3'
      slug: recover
      name: Recover
    - low: 56
      text: He is unhurt, and hates whatever felled him.
      effects:
      - kind: roll
        when:
        - kind: has_culprit
        prompt: 'Bitter Enmity: whom he hates'
        bands:
        - low: 1
          high: 4
          text: That type of warrior.
          effects:
          - kind: hate
            whom: warrior_type
            needs_culprit: true
        - low: 5
          high: 6
          text: Every warband of that type.
          effects:
          - kind: hate
            whom: warband_type
            needs_culprit: true
      slug: bitter-enmity
      name: Bitter Enmity
    - low: 61
      high: 63
      text: He comes round unharmed.
      slug: unconscious
      name: Unconscious
    - low: 64
      text: Enemies are at -1 to hit him, and a settlement may turn him away.
      effects:
      - kind: condition
        name: Horrible Scars
        text: Enemies are at -1 to hit him. The first time he tries the settlement after a battle, a D6
          of 1 keeps him out until the next.
        perks:
        - kind: settlement_roll
          roll: 1
          outcome: turned_away
        harmful: false
        once: true
      slug: horrible-scars
      name: Horrible Scars
    - low: 65
      text: Traders may charge him half price.
      effects:
      - kind: condition
        name: Impressive Scars
        text: When he shops after a battle, a D6 of 6 halves the price of his own equipment.
        perks:
        - kind: settlement_roll
          roll: 6
          outcome: charged_half
        harmful: false
        once: true
      slug: impressive-scars
      name: Impressive Scars
    - low: 66
      text: +1 to a characteristic, or a skill from any list.
      effects:
      - kind: choose
        prompt: What does he gain?
        options:
        - effects:
          - kind: change_stat
            stat: chosen
            by: '1'
          label: +1 to a characteristic
        - effects:
          - kind: gain_skill
            lists: any_standard
          label: A skill
      slug: survives-against-the-odds
      name: Survives Against the Odds
    repeated_wounds: true
  skill:
  - slug: perk-advances-on
    name: Perk advances_on
    perks:
    - kind: advances_on
      scale: exploration-shards
    - kind: advances_on
      when:
      - kind: fit
      scale: exploration-shards
  - slug: perk-afflicts
    name: Perk afflicts
    perks:
    - kind: afflicts
      question: sample
    - kind: afflicts
      when:
      - kind: fit
      question: sample
      victims:
      - kind: fit
      effects:
      - kind: note
        text: It happens.
  - slug: perk-always-injury-roll
    name: Perk always_injury_roll
    perks:
    - kind: modifier
      of: injury_rolls
      how: at_least
    - kind: modifier
      when:
      - kind: fit
      of: injury_rolls
      how: at_least
  - slug: perk-awakens
    name: Perk awakens
    perks:
    - kind: option
      slug: awaken
      name: Raise him
      text: He can join it with his old profile, weapons and armour.
      at: corpse
      victims:
      - kind: is
        what:
        - hero
      done: raised from the grave
      effects:
      - kind: gain_warrior
        unit: zombie
        keeps:
        - profile
        - experience
        - arms
    - kind: option
      when:
      - kind: fit
      slug: awaken
      name: Raise him
      text: He can join it with his old profile, weapons and armour.
      at: corpse
      victims:
      - kind: is
        what:
        - hero
      done: raised from the grave
      effects:
      - kind: gain_warrior
        unit: zombie
        keeps:
        - profile
        - experience
        - arms
  - slug: perk-cannot-use
    name: Perk cannot_use
    perks:
    - kind: cannot_use
      categories:
      - melee
      items:
      - sword
      when:
      - kind: fit
    - kind: cannot_use
      categories:
      - melee
    - kind: cannot_use
      categories:
      - missile
    - kind: cannot_use
      categories:
      - blackpowder
    - kind: cannot_use
      categories:
      - armour
    - kind: cannot_use
      categories:
      - misc
    - kind: cannot_use
      categories:
      - animal
    - kind: cannot_use
      categories:
      - melee
      - melee
  - slug: perk-carries-nothing-else
    name: Perk carries_nothing_else
    perks:
    - kind: carries_nothing_else
    - kind: carries_nothing_else
      when:
      - kind: fit
  - slug: perk-casts-in-armour
    name: Perk casts_in_armour
    perks:
    - kind: casts_in_armour
    - kind: casts_in_armour
      when:
      - kind: fit
  - slug: perk-companion
    name: Perk companion
    perks:
    - kind: companion
      called: sample
    - kind: companion
      when:
      - kind: fit
      called: sample
      profile:
        M: 2
      equipment:
      - sword
  - slug: perk-exploration-dice
    name: Perk exploration_dice
    perks:
    - kind: exploration_dice
    - kind: exploration_dice
      when:
      - kind: fit
      dice: 2
      discard: 2
      own: true
    - kind: exploration_dice
      own: true
  - slug: perk-exploration-reroll
    name: Perk exploration_reroll
    perks:
    - kind: exploration_reroll
    - kind: exploration_reroll
      when:
      - kind: fit
      dice: 2
      leadership_test: true
    - kind: exploration_reroll
      leadership_test: true
  - slug: perk-exploration-shift
    name: Perk exploration_shift
    perks:
    - kind: exploration_shift
    - kind: exploration_shift
      when:
      - kind: fit
  - slug: perk-extra-places
    name: Perk extra_places
    perks:
    - kind: modifier
      of: size_limit
      stacks: by_name
    - kind: modifier
      when:
      - kind: fit
      of: size_limit
      by: '2'
      stacks: by_name
  - slug: perk-extra-shards
    name: Perk extra_shards
    perks:
    - kind: modifier
      of: shards_found
    - kind: modifier
      when:
      - kind: fit
      of: shards_found
      by: '2'
  - slug: perk-fear-modifier
    name: Perk fear_modifier
    perks:
    - kind: modifier
      of: fear_leadership
      by: '-1'
      stacks: best
    - kind: modifier
      when:
      - kind: fit
      of: fear_leadership
      by: '2'
      stacks: best
  - slug: perk-fights-only-with
    name: Perk fights_only_with
    perks:
    - kind: fights_only_with
      units:
      - zombie
    - kind: fights_only_with
      when:
      - kind: fit
      units:
      - zombie
  - slug: perk-founding-material
    name: Perk founding_material
    perks:
    - kind: founding_material
      material: sword
    - kind: founding_material
      when:
      - kind: fit
      material: sword
      multiplier: 2
      equipment_list: sample
  - slug: perk-group-size
    name: Perk group_size
    perks:
    - kind: modifier
      of: group_size
      how: set
      by: '60'
      stacks: best
    - kind: modifier
      when:
      - kind: fit
      of: group_size
      how: set
      by: '2'
      stacks: best
  - slug: perk-haggle
    name: Perk haggle
    perks:
    - kind: modifier
      of: haggle
      by: 2D6
    - kind: modifier
      when:
      - kind: fit
      of: haggle
      by: '2'
  - slug: perk-half-casualty
    name: Perk half_casualty
    perks:
    - kind: modifier
      of: casualty
      how: percent
      by: '50'
      stacks: best
    - kind: modifier
      when:
      - kind: fit
      of: casualty
      how: percent
      by: '50'
      stacks: best
  - slug: perk-hazard
    name: Perk hazard
    perks:
    - kind: hazard
      fact: sample
      label: sample
    - kind: hazard
      when:
      - kind: fit
      fact: sample
      label: sample
      spares: true
      effects:
      - kind: note
        text: It happens.
    - kind: hazard
      fact: sample
      label: sample
      spares: true
  - slug: perk-heir
    name: Perk heir
    perks:
    - kind: heir
      units:
      - zombie
    - kind: heir
      when:
      - kind: fit
      units:
      - zombie
  - slug: perk-heirloom
    name: Perk heirloom
    perks:
    - kind: founding_bargain
      replacement_percent: 150
    - kind: founding_bargain
      when:
      - kind: fit
      percent: 2
      replacement_percent: 2
      penalty: sample
  - slug: perk-ignore-injuries
    name: Perk ignore_injuries
    perks:
    - kind: replace_result
      rows:
      - leg-wound
    - kind: replace_result
      when:
      - kind: fit
      rows:
      - leg-wound
  - slug: perk-inherited
    name: Perk inherited
  - slug: perk-injury-modifier
    name: Perk injury_modifier
    perks:
    - kind: modifier
      of: injury_roll
    - kind: modifier
      when:
      - kind: fit
      of: injury_roll
      by: '2'
  - slug: perk-injury-reroll
    name: Perk injury_reroll
    perks:
    - kind: injury_reroll
    - kind: injury_reroll
      when:
      - kind: fit
  - slug: perk-injury-table
    name: Perk injury_table
    perks:
    - kind: injury_table
      table: henchman-injuries
    - kind: injury_table
      when:
      - kind: fit
      table: henchman-injuries
  - slug: perk-instead-of-skill
    name: Perk instead_of_skill
    perks:
    - kind: option
      slug: henchman-injuries
      name: Roll on Henchman Injuries
      at: skill
      table: henchman-injuries
    - kind: option
      when:
      - kind: fit
      slug: henchman-injuries
      name: Roll on Henchman Injuries
      at: skill
      table: henchman-injuries
  - slug: perk-leader-rehired
    name: Perk leader_rehired
    perks:
    - kind: leader_rehired
    - kind: leader_rehired
      when:
      - kind: fit
  - slug: perk-lost-hand
    name: Perk lost_hand
    perks:
    - kind: lost_hand
    - kind: lost_hand
      when:
      - kind: fit
  - slug: perk-marketeer
    name: Perk marketeer
    perks:
    - kind: option
      slug: henchman-injuries
      name: Henchman Injuries
      at: search
      table: henchman-injuries
    - kind: option
      when:
      - kind: fit
      slug: henchman-injuries
      name: Henchman Injuries
      at: search
      table: henchman-injuries
  - slug: perk-may-buy-mutation
    name: Perk may_buy_mutation
    perks:
    - kind: may_buy_mutation
    - kind: may_buy_mutation
      when:
      - kind: fit
      family: sample
  - slug: perk-may-use
    name: Perk may_use
    perks:
    - kind: may_use
      categories:
      - melee
    - kind: may_use
      categories:
      - melee
      when:
      - kind: fit
    - kind: may_use
      categories:
      - missile
    - kind: may_use
      categories:
      - blackpowder
    - kind: may_use
      categories:
      - armour
    - kind: may_use
      categories:
      - misc
    - kind: may_use
      categories:
      - animal
    - kind: may_use
      categories:
      - melee
      - melee
  - slug: perk-natural-save
    name: Perk natural_save
    perks:
    - kind: natural_save
    - kind: natural_save
      when:
      - kind: fit
      save: 2
  - slug: perk-needs-unit
    name: Perk needs_unit
    perks:
    - kind: needs_unit
      unit: zombie
    - kind: needs_unit
      when:
      - kind: fit
      unit: zombie
  - slug: perk-never-leads
    name: Perk never_leads
    perks:
    - kind: barred
      what:
      - leading
    - kind: barred
      when:
      - kind: fit
      what:
      - leading
  - slug: perk-no-injury-roll
    name: Perk no_injury_roll
    perks:
    - kind: modifier
      of: injury_rolls
      how: at_most
      by: '0'
    - kind: modifier
      when:
      - kind: fit
      of: injury_rolls
      how: at_most
      by: '0'
  - slug: perk-parted
    name: Perk parted
  - slug: perk-pawnbroker
    name: Perk pawnbroker
    perks:
    - kind: modifier
      when:
      - kind: battle
        negate: true
        what: out_of_action
      of: sale_price
      by: 2D6
      stacks: best
    - kind: modifier
      when:
      - kind: fit
      - kind: battle
        negate: true
        what: out_of_action
      of: sale_price
      by: '2'
      stacks: best
  - slug: perk-pawned
    name: Perk pawned
  - slug: perk-picks-scenario
    name: Perk picks_scenario
    perks:
    - kind: picks_scenario
    - kind: picks_scenario
      when:
      - kind: fit
      opponent: true
    - kind: picks_scenario
      opponent: true
  - slug: perk-promotion-lists
    name: Perk promotion_lists
    perks:
    - kind: promotion_lists
      lists:
      - combat
    - kind: promotion_lists
      when:
      - kind: fit
      lists:
      - combat
  - slug: perk-prosthetic
    name: Perk prosthetic
    perks:
    - kind: prosthetic
      item: sword
      cost: '2'
    - kind: prosthetic
      when:
      - kind: fit
      item: sword
      cost: '2'
      scaled: true
      cures: sample
    - kind: prosthetic
      item: sword
      cost: '2'
      scaled: true
  - slug: perk-raise-maximum
    name: Perk raise_maximum
    perks:
    - kind: raise_maximum
      stat: M
    - kind: raise_maximum
      when:
      - kind: fit
      stat: M
      by: 2
    - kind: raise_maximum
      stat: WS
    - kind: raise_maximum
      stat: BS
    - kind: raise_maximum
      stat: S
    - kind: raise_maximum
      stat: T
    - kind: raise_maximum
      stat: W
    - kind: raise_maximum
      stat: I
    - kind: raise_maximum
      stat: A
    - kind: raise_maximum
      stat: Ld
  - slug: perk-raises-captives
    name: Perk raises_captives
    perks:
    - kind: option
      slug: raise
      name: Kill and raise him
      text: He joins his captor's dead.
      at: captive
      done: killed and raised
      effects:
      - kind: gain_warrior
        unit: zombie
    - kind: option
      when:
      - kind: fit
      slug: raise
      name: Kill and raise him
      text: He joins his captor's dead.
      at: captive
      done: killed and raised
      effects:
      - kind: gain_warrior
        unit: zombie
  - slug: perk-rarity-bonus
    name: Perk rarity_bonus
    perks:
    - kind: modifier
      of: rarity
      stacks: by_name
    - kind: modifier
      when:
      - kind: fit
      of: rarity
      by: '2'
      stacks: by_name
  - slug: perk-rating-bonus
    name: Perk rating_bonus
    perks:
    - kind: modifier
      of: rating
    - kind: modifier
      when:
      - kind: fit
      of: rating
      by: '2'
  - slug: perk-ratio
    name: Perk ratio
    perks:
    - kind: ratio
      per:
      - zombie
    - kind: ratio
      when:
      - kind: fit
      most: 2
      per:
      - zombie
  - slug: perk-reported
    name: Perk reported
    perks:
    - kind: reported
      fact: sample
      label: sample
    - kind: reported
      when:
      - kind: fit
      fact: sample
      label: sample
  - slug: perk-rout-bonus
    name: Perk rout_bonus
    perks:
    - kind: modifier
      of: rout_bonus
      stacks: best
    - kind: modifier
      when:
      - kind: fit
      of: rout_bonus
      by: '2'
      stacks: best
  - slug: perk-rout-reroll
    name: Perk rout_reroll
    perks:
    - kind: rout_reroll
    - kind: rout_reroll
      when:
      - kind: fit
      once: true
    - kind: rout_reroll
      once: true
  - slug: perk-sacrifices-captives
    name: Perk sacrifices_captives
    perks:
    - kind: option
      slug: sacrifice
      name: Sacrifice him
      text: Experience for his captor's leader.
      at: captive
      done: sacrificed
      effects:
      - kind: for_a_hero
        among: warriors
        who:
        - kind: is
          what:
          - leader
        effects:
        - kind: gain
          what: xp
    - kind: option
      when:
      - kind: fit
      slug: sacrifice
      name: Sacrifice him
      text: Experience for his captor's leader.
      at: captive
      done: sacrificed
      effects:
      - kind: for_a_hero
        among: warriors
        who:
        - kind: is
          what:
          - leader
        effects:
        - kind: gain
          what: xp
          amount: '2'
  - slug: perk-save-bonus
    name: Perk save_bonus
    perks:
    - kind: modifier
      of: armour_save
    - kind: modifier
      when:
      - kind: fit
      of: armour_save
      by: '2'
  - slug: perk-set-apart
    name: Perk set_apart
    perks:
    - kind: set_apart
    - kind: set_apart
      when:
      - kind: fit
      may_join: true
    - kind: set_apart
      may_join: true
  - slug: perk-settlement-roll
    name: Perk settlement_roll
    perks:
    - kind: settlement_roll
      roll: 2
      outcome: turned_away
    - kind: settlement_roll
      when:
      - kind: fit
      roll: 2
      outcome: turned_away
    - kind: settlement_roll
      roll: 2
      outcome: charged_half
  - slug: perk-slow-learner
    name: Perk slow_learner
    perks:
    - kind: modifier
      of: advance_cost
      how: percent
      by: '200'
    - kind: modifier
      when:
      - kind: fit
      of: advance_cost
      how: percent
      by: '300'
  - slug: perk-spare-places
    name: Perk spare_places
    perks:
    - kind: modifier
      of: spare_places
      by: '2'
    - kind: modifier
      when:
      - kind: fit
      of: spare_places
      by: '3'
  - slug: perk-stat-bonus
    name: Perk stat_bonus
    perks:
    - kind: stat_bonus
      stat: M
    - kind: stat_bonus
      when:
      - kind: fit
      stat: M
      by: 2
    - kind: stat_bonus
      stat: WS
    - kind: stat_bonus
      stat: BS
    - kind: stat_bonus
      stat: S
    - kind: stat_bonus
      stat: T
    - kind: stat_bonus
      stat: W
    - kind: stat_bonus
      stat: I
    - kind: stat_bonus
      stat: A
    - kind: stat_bonus
      stat: Ld
  - slug: perk-successor-learns
    name: Perk successor_learns
    perks:
    - kind: successor_learns
      spell_list: necromancy
    - kind: successor_learns
      when:
      - kind: fit
      spell_list: necromancy
  - slug: perk-sure-test
    name: Perk sure_test
    perks:
    - kind: sure_test
    - kind: sure_test
      when:
      - kind: fit
  - slug: perk-takes-a-place
    name: Perk takes_a_place
    perks:
    - kind: own_model
    - kind: own_model
      when:
      - kind: fit
  - slug: perk-takes-bribes
    name: Perk takes_bribes
    perks:
    - kind: option
      slug: bid
      name: Pay the bid
      text: If a hireling whom you bid for ended the battle on your side, give the gold you bid.
      names_a_number: true
      open_to_battle: true
      effects:
      - kind: pay
        gold: '1'
        per:
        - what: roll
        seize: true
        otherwise:
        - kind: for_a_hero
          among: warriors
          who:
          - kind: is
            what:
            - leader
          effects:
          - kind: choose
            prompt: The debt is unpaid, so the leader fights them alone to the death. How did it end?
            options:
            - effects:
              - kind: note
                text: He fights off the debt.
              label: He won
            - effects:
              - kind: leave
                cause: killed over a debt
              label: He died
    - kind: option
      when:
      - kind: fit
      slug: bid
      name: Pay the bid
      text: If a hireling whom you bid for ended the battle on your side, give the gold you bid.
      names_a_number: true
      open_to_battle: true
      effects:
      - kind: pay
        gold: '1'
        per:
        - what: roll
        seize: true
        otherwise:
        - kind: for_a_hero
          among: warriors
          who:
          - kind: is
            what:
            - leader
          effects:
          - kind: choose
            prompt: The debt is unpaid, so the leader fights them alone to the death. How did it end?
            options:
            - effects:
              - kind: note
                text: He fights off the debt.
              label: He won
            - effects:
              - kind: leave
                cause: killed over a debt
              label: He died
  - slug: perk-upkeep
    name: Perk upkeep
    perks:
    - kind: upkeep
    - kind: upkeep
      when:
      - kind: fit
      gold: 2
      or_eats: 2
      eats:
      - zombie
  - slug: perk-veterans-modifier
    name: Perk veterans_modifier
    perks:
    - kind: modifier
      of: veterans_roll
      by: '-1'
    - kind: modifier
      when:
      - kind: fit
      of: veterans_roll
      by: '2'
  - slug: perk-weak-arm
    name: Perk weak_arm
    perks:
    - kind: modifier
      of: arm_strength
      by: '-1'
    - kind: modifier
      when:
      - kind: fit
      of: arm_strength
      by: '2'
  - slug: perk-when-promoted
    name: Perk when_promoted
    perks:
    - kind: when_promoted
    - kind: when_promoted
      when:
      - kind: fit
      instead: one_dies
    - kind: when_promoted
      instead: one_dies
  - slug: perk-won-by-test
    name: Perk won_by_test
  - slug: perk-wyrdstone-gamble
    name: Perk wyrdstone_gamble
    perks:
    - kind: option
      slug: gamble
      name: Gamble
      at: sale
    - kind: option
      when:
      - kind: fit
      slug: gamble
      name: Gamble
      at: sale
      effects:
      - kind: note
        text: It happens.
  - slug: guard-any-of
    name: Guard any_of
    requires:
    - kind: any_of
    - kind: any_of
      negate: true
      guards:
      - kind: fit
    - kind: any_of
      negate: true
  - slug: guard-any-warrior
    name: Guard any_warrior
    requires:
    - kind: any_warrior
    - kind: any_warrior
      negate: true
      who:
      - kind: fit
    - kind: any_warrior
      negate: true
  - slug: guard-battle
    name: Guard battle
    requires:
    - kind: battle
      what: fought
    - kind: battle
      negate: true
      what: fought
    - kind: battle
      what: standing
    - kind: battle
      what: out_of_action
    - kind: battle
      what: item_used
    - kind: battle
      what: won
    - kind: battle
      what: routed
  - slug: guard-enemy
    name: Guard enemy
    requires:
    - kind: enemy
      warbands:
      - reikland
    - kind: enemy
      negate: true
      warbands:
      - reikland
  - slug: guard-fact
    name: Guard fact
    requires:
    - kind: fact
      fact: sample
    - kind: fact
      negate: true
      fact: sample
  - slug: guard-fit
    name: Guard fit
    requires:
    - kind: fit
    - kind: fit
      negate: true
  - slug: guard-founding
    name: Guard founding
    requires:
    - kind: founding
    - kind: founding
      negate: true
  - slug: guard-has
    name: Guard has
    requires:
    - kind: has
      mark: sample
    - kind: has
      negate: true
      mark: sample
      side: same
      at_least: 2
    - kind: has
      negate: true
      mark: sample
    - kind: has
      mark: sample
      side: same
    - kind: has
      mark: sample
      side: other
  - slug: guard-has-culprit
    name: Guard has_culprit
    requires:
    - kind: has_culprit
    - kind: has_culprit
      negate: true
  - slug: guard-holds
    name: Guard holds
    requires:
    - kind: holds
      items:
      - sword
    - kind: holds
      negate: true
      items:
      - sword
  - slug: guard-is
    name: Guard is
    requires:
    - kind: is
      what:
      - hero
    - kind: is
      negate: true
      what:
      - hero
    - kind: is
      what:
      - henchman
    - kind: is
      what:
      - hired_sword
    - kind: is
      what:
      - persona
    - kind: is
      what:
      - leader
    - kind: is
      what:
      - animal
    - kind: is
      what:
      - large
    - kind: is
      what:
      - caster
    - kind: is
      what:
      - mutant
    - kind: is
      what:
      - hero
      - hero
  - slug: guard-knows
    name: Guard knows
    requires:
    - kind: knows
      skills:
      - haggle
    - kind: knows
      negate: true
      skills:
      - haggle
  - slug: guard-occurrence
    name: Guard occurrence
    requires:
    - kind: occurrence
    - kind: occurrence
      negate: true
      time: 3
    - kind: occurrence
      negate: true
  - slug: guard-option
    name: Guard option
    requires:
    - kind: option
      option: adv_recover
      value: keep_last_wound
    - kind: option
      negate: true
      option: adv_recover
      value: keep_last_wound
    - kind: option
      option: adv_rolls
      value: keep_last_wound
    - kind: option
      option: adv_healing_offset
      value: keep_last_wound
    - kind: option
      option: chapter_mode
      value: keep_last_wound
    - kind: option
      option: adv_recover
      value: as_written
    - kind: option
      option: adv_recover
      value: once
    - kind: option
      option: adv_recover
      value: per_drop
    - kind: option
      option: adv_recover
      value: 'off'
    - kind: option
      option: adv_recover
      value: per_wound
    - kind: option
      option: adv_recover
      value: shared_rounds
    - kind: option
      option: adv_recover
      value: per_battle
  - slug: guard-race
    name: Guard race
    requires:
    - kind: race
      races:
      - human
    - kind: race
      negate: true
      races:
      - human
  - slug: guard-stat-at-most
    name: Guard stat_at_most
    requires:
    - kind: stat_at_most
      stat: M
      value: 2
    - kind: stat_at_most
      negate: true
      stat: M
      value: 2
    - kind: stat_at_most
      stat: WS
      value: 2
    - kind: stat_at_most
      stat: BS
      value: 2
    - kind: stat_at_most
      stat: S
      value: 2
    - kind: stat_at_most
      stat: T
      value: 2
    - kind: stat_at_most
      stat: W
      value: 2
    - kind: stat_at_most
      stat: I
      value: 2
    - kind: stat_at_most
      stat: A
      value: 2
    - kind: stat_at_most
      stat: Ld
      value: 2
  - slug: guard-treating
    name: Guard treating
    requires:
    - kind: treating
      limb: arm
    - kind: treating
      negate: true
      limb: arm
    - kind: treating
      limb: leg
  - slug: guard-unit
    name: Guard unit
    requires:
    - kind: unit
      units:
      - zombie
    - kind: unit
      negate: true
      units:
      - zombie
  - slug: guard-warband
    name: Guard warband
    requires:
    - kind: warband
      warbands:
      - reikland
    - kind: warband
      negate: true
      warbands:
      - reikland
      or_treated_as: true
    - kind: warband
      negate: true
      warbands:
      - reikland
    - kind: warband
      warbands:
      - reikland
      or_treated_as: true
  - slug: every-field-skill
    name: Every field of a skill
    text: sample
    marks:
    - sample
    perks:
    - kind: barred
      what:
      - leading
    triggers:
    - at: before_battle
    source: sample
    aliases:
    - sample
    lists:
    - combat
    requires:
    - kind: fit
  - slug: club-stone-cutter
    name: Club Stone Cutter
    text: 'When wyrdstone is sold he can gamble on a D6: 1-2 takes 2D6 off the proceeds, 3-5 adds 2D6,
      6 adds 3D6.'
    perks:
    - kind: option
      slug: gamble
      name: Gamble
      at: sale
      effects:
      - kind: roll
        bands:
        - low: 1
          high: 2
          text: He spoils it.
          effects:
          - kind: gain
            amount: -2D6
        - low: 3
          high: 5
          text: A good cut.
          effects:
          - kind: gain
            amount: 2D6
        - low: 6
          text: A fine cut.
          effects:
          - kind: gain
            amount: 3D6
    source: Town Cryer 22
    lists:
    - arabian-merchant-special
  healing_effect:
  - slug: every-field-healing-effect
    name: Every field of a healing_effect
    text: sample
    source: sample
    requires:
    - kind: fit
    price: 2
    instalment: 2
    most_instalments: 2
    reroll: keep_either
    afterwards:
    - kind: note
      text: It happens.
  - slug: club-ranaldi
    name: Club The Amazing Ranaldi's Guarantee
    text: Re-roll one serious injury roll; the new roll stands. A survivor misses D3 games, less one for
      each 10 gc paid beforehand.
    source: Mayhem in Mordheim (Timo Kurvi)
    instalment: 10
    most_instalments: 3
    afterwards:
    - kind: miss_games
      games: D3
      less_instalments: true
  hireling:
  - slug: every-field-hireling
    name: Every field of a hireling
    aliases:
    - sample
    cost: 2
    race: human
    profile:
      M: 2
    starting_xp: 2
    gains_xp: false
    large: true
    animal: true
    equipment:
    - sword
    skill_lists:
    - combat
    starting_skills:
    - haggle
    spell_list: necromancy
    starting_spells: 2
    special_rules:
    - name: sample
    text: sample
    source: sample
    persona: true
    upkeep: 2
    shards: 2
    upkeep_shards: 2
    fee_item: sword
    rating: 2
    hired_by:
    - reikland
    never_with:
    - zombie
    one_battle: true
    returns: after_a_battle
    leads: true
    kits:
    - name: sample
    own_name: sample
    partners:
    - name: sample
      profile:
        M: 2
  - slug: club-marianna-chevaux
    name: Club Countess Marianna Chevaux
    aliases:
    - Countess Marianna Chevaux, Vampire Assassin
    cost: 150
    race: vampire
    profile:
      M: 6
      WS: 6
      BS: 6
      S: 4
      T: 4
      W: 2
      I: 9
      A: 3
      Ld: 9
    gains_xp: false
    equipment:
    - rapier
    - dagger
    - throwing-knives
    - crossbow-pistol
    starting_skills:
    - combat-master
    - step-aside
    - leap
    - acrobat
    - lightning-reflexes
    - dodge
    - jump-up
    - scale-sheer-surfaces
    special_rules:
    - name: Fear
      text: Causes fear.
    - name: Immune to Psychology
      text: Psychology never applies to her and she does not leave a melee.
    - name: Immune to Poison
      text: Poisons do nothing to her.
    - name: No Pain
      text: Stunned results count as knocked down.
    - name: The Noctu
      text: Shots at her have -1 to hit.
    - name: Fighting Undead
      text: Vampires hate her, and her rapier and bolts act as if coated in Black Lotus against them.
    - name: You Can Never Escape Your Past
      text: After each battle she leaves on a D6 of 1-3 and stays for her upkeep on 4-5. On a 6 her enemies
        attack, and if the warband helps her through it her next battle is free.
      triggers:
      - at: after_injuries
        effects:
        - kind: roll
          when:
          - kind: battle
            what: fought
          bands:
          - low: 1
            high: 3
            text: She moves on.
            effects:
            - kind: leave
              fate: left
          - low: 4
            high: 5
            text: She stays if her upkeep is paid.
          - low: 6
            text: Play D3 more turns while minions placed within 2D6" attack her. On a D6 they are D3+1
              Zombies (1-2), D3+1 Ghouls (3-4), or a Vampire with sword and light armour and 2 Ghouls
              (5-6).
            effects:
            - kind: choose
              prompt: How did the fight with the minions end?
              options:
              - effects:
                - kind: waive_upkeep
                label: She survived, and the warband took out a minion
              - effects:
                - kind: leave
                  fate: left
                label: She fell, or the warband took out none
    text: Vampire Assassin.
    source: Town Cryer 22
    persona: true
    upkeep: 75
    rating: 90
    hired_by:
    - reikland
    - middenheim
    - marienburg
    - cult-of-the-possessed
    - skaven
    - averlanders
    - dwarf-treasure-hunters
    - kislevites
  item:
  - slug: every-field-item
    name: Every field of a item
    text: sample
    marks:
    - sample
    perks:
    - kind: barred
      what:
      - leading
    triggers:
    - at: before_battle
    source: sample
    aliases:
    - sample
    category: melee
    cost: '2'
    multiplier: 2
    rarity: 2
    special_prices:
    - {}
    requires:
    - kind: fit
    second_requires:
    - kind: fit
    sold_when:
    - kind: fit
    hands: 2
    range: 2
    strength: sample
    save: 2
    save_bonus: 2
    slot: body
    same_as:
    - sword
    first_free: true
    brace: true
    heroes_only: true
    sellable: false
    used_up: when_used
    on_gaining:
    - kind: note
      text: It happens.
    on_study:
    - kind: note
      text: It happens.
    profile:
      M: 2
  - slug: club-mordheim-map
    name: Club Mordheim Map
    text: Its quality is rolled on purchase and gives exploration re-rolls or the choice of scenario.
    source: Mordheim rulebook
    aliases:
    - map
    - map of mordheim
    cost: 20+4D6
    rarity: 9
    heroes_only: true
    on_gaining:
    - kind: roll
      prompt: How good is the map?
      bands:
      - low: 1
        text: It is a fake.
        effects:
        - kind: use_up
        - kind: condition
          name: Fake map
          text: The next opponent picks the scenario.
          perks:
          - kind: picks_scenario
            opponent: true
          harmful: false
          lasts: battle
          on_warband: true
      - low: 2
        high: 3
        text: It is vague.
        effects:
        - kind: use_up
        - kind: condition
          name: Vague map
          text: One die may be re-rolled in the next exploration.
          perks:
          - kind: exploration_reroll
          harmful: false
          lasts: battle
          on_warband: true
      - low: 4
        text: It shows the catacombs.
        effects:
        - kind: use_up
        - kind: condition
          name: Catacomb map
          text: The warband picks the next scenario.
          perks:
          - kind: picks_scenario
          harmful: false
          lasts: battle
          on_warband: true
      - low: 5
        text: It is accurate.
        effects:
        - kind: use_up
        - kind: condition
          name: Accurate map
          text: Up to three dice may be re-rolled in the next exploration.
          perks:
          - kind: exploration_reroll
            dice: 3
          harmful: false
          lasts: battle
          on_warband: true
      - low: 6
        text: It is a master map.
        effects:
        - kind: mark_gear
          trait:
            name: Master map
            text: One exploration die may be re-rolled if its bearer was not put out of action.
            perks:
            - kind: exploration_reroll
              when:
              - kind: battle
                what: standing
  mutation:
  - slug: every-field-mutation
    name: Every field of a mutation
    text: sample
    marks:
    - sample
    perks:
    - kind: barred
      what:
      - leading
    triggers:
    - at: before_battle
    source: sample
    family: sample
    cost: 2
  - slug: club-bloated-foulness
    name: Club Bloated Foulness
    text: Toughness and Wounds rise by 1 and Movement drops by 1.
    perks:
    - kind: stat_bonus
      stat: T
    - kind: stat_bonus
      stat: W
    - kind: stat_bonus
      stat: M
      by: -1
    source: Empire in Flames
    family: blessings-of-nurgle
    cost: 40
  race:
  - slug: every-field-race
    name: Every field of a race
    text: sample
    source: sample
    maximum:
      M: 2
  - slug: club-pestilens-skaven
    name: Club Skaven of Clan Pestilens
    source: Widely played lists that are not official
    maximum:
      M: 5
      WS: 6
      BS: 6
      S: 4
      T: 5
      W: 3
      I: 7
      A: 4
      Ld: 7
  scale:
  - slug: every-field-scale
    name: Every field of a scale
    text: sample
    source: sample
    steps:
    - reached: 2
      gives: 2
    columns:
    - warriors: 2
  - slug: club-wyrdstone-prices
    name: Club Price of wyrdstone
    text: By the shards sold, the gold for the whole lot. A larger warband makes less.
    source: Mordheim rulebook, with the 2005 Rules Review
    steps:
    - reached: 1
      gives: 45
    - reached: 2
      gives: 60
    - reached: 3
      gives: 75
    - reached: 4
      gives: 90
    - reached: 5
      gives: 110
    - reached: 6
      gives: 120
    - reached: 7
      gives: 145
    - reached: 8
      gives: 155
    columns:
    - warriors: 4
      steps:
      - reached: 1
        gives: 40
      - reached: 2
        gives: 55
      - reached: 3
        gives: 70
      - reached: 4
        gives: 80
      - reached: 5
        gives: 100
      - reached: 6
        gives: 110
      - reached: 7
        gives: 130
      - reached: 8
        gives: 140
    - warriors: 7
      steps:
      - reached: 1
        gives: 35
      - reached: 2
        gives: 50
      - reached: 3
        gives: 65
      - reached: 4
        gives: 70
      - reached: 5
        gives: 90
      - reached: 6
        gives: 100
      - reached: 7
        gives: 120
      - reached: 8
        gives: 130
    - warriors: 10
      steps:
      - reached: 1
        gives: 30
      - reached: 2
        gives: 45
      - reached: 3
        gives: 60
      - reached: 4
        gives: 65
      - reached: 5
        gives: 80
      - reached: 6
        gives: 90
      - reached: 7
        gives: 110
      - reached: 8
        gives: 120
    - warriors: 13
      steps:
      - reached: 1
        gives: 30
      - reached: 2
        gives: 40
      - reached: 3
        gives: 55
      - reached: 4
        gives: 60
      - reached: 5
        gives: 70
      - reached: 6
        gives: 80
      - reached: 7
        gives: 100
      - reached: 8
        gives: 110
    - warriors: 16
      steps:
      - reached: 1
        gives: 25
      - reached: 2
        gives: 35
      - reached: 3
        gives: 50
      - reached: 4
        gives: 55
      - reached: 5
        gives: 65
      - reached: 6
        gives: 70
      - reached: 7
        gives: 90
      - reached: 8
        gives: 100
  scenario:
  - slug: every-field-scenario
    name: Every field of a scenario
    text: sample
    source: sample
    picked_on:
    - 2
    two_sides: true
    sides:
      called: horde
      as_one: true
      commander: Horde Leader
      commander_ends: true
      usual_least: 3
      usual_most: 6
      one_type: true
    choices:
    - slug: sample
      name: sample
      option: sample
    setup:
    - name: sample
    diagram:
    - name: sample
    diagram_note: sample
    reserves:
      starting: 2
      no_large: true
      arriving: '2'
      group_needs: 2
      from_turn: 3
    special_rules:
    - name: sample
    events:
    - name: sample
      slug: sample
    creatures:
    - name: sample
      slug: sample
    afflictions:
    - name: sample
      creature: sample
    objectives:
    - name: sample
      slug: sample
    turn_limit: 2
    agreed_turn_limit: true
    rout_tests: false
    awards:
    - name: sample
    shards_for_lead: 2
    rewards:
    - name: sample
    agreed_prize: true
  - slug: club-gathering-of-the-horde
    name: Club Gathering of the Horde
    text: Two hordes fight for Executioner's Square, while an Imperial warship draws up the river.
    source: Town Cryer 26 (Nicodemus Kyme, Games Workshop)
    two_sides: true
    sides:
      called: horde
      as_one: true
      commander: Horde Leader
      commander_ends: true
      usual_least: 3
      usual_most: 6
      one_type: true
    choices:
    - slug: own-leaders
      name: Our own captains
      option: Horde Leaders
    - slug: personae
      name: Dirk Halstadt and Priest Valnor
      option: Horde Leaders
    - slug: warship
      name: Cannonade and handgunners
      option: The warship
    - slug: no-warship
      name: Leave it out
      option: The warship
    - slug: heroes-kill
      name: Heroes, for each out
      option: Experience for enemies
    - slug: anyone-downs
      name: Anyone, for each down or out
      option: Experience for enemies
    - slug: both-leaders
      name: Leaders 1, the Horde Leader 2
      option: Experience for winning
    - slug: horde-leader-only
      name: Only the Horde Leader's 2
      option: Experience for winning
    - slug: each-leader-1
      name: Every leader 1
      option: Experience for winning
    - slug: each-leader-2
      name: Every leader 2
      option: Experience for winning
    setup:
    - name: Terrain
      text: Take turns to place ruins and walls round the rim of a 4' table, reaching no more than 6"
        in. A gibbet or statue stands at the centre, inside a low wall 6" square. Agree which way is north.
    - name: Psychology
      text: One roll applies to every warrior of both hordes, for this battle only.
      how: roll_on_table
      table: horde-psychology
    - name: Deployment
      text: The highest roll deploys first. The hordes take north and south, within 18" of their edge
        and at least 12" from the east and west edges.
      how: roll_off
    - name: First turn
      text: The highest roll starts.
      how: roll_off
    diagram:
    - name: First horde
      shows: first_side
      x: 12
      width: 24
      depth: 18
    - name: Second horde
      shows: second_side
      x: 12
      y: 30
      width: 24
      depth: 18
    - name: Gibbet
      x: 21
      y: 21
      width: 6
      depth: 6
    - name: Handgunners
      x: 40
      y: 24
    special_rules:
    - name: Hordes
      text: Each side is 3 to 6 warbands of one type, about 40 to 60 models, with few hirelings. Alliances
        are neither made nor broken.
    - name: Horde Leader
      text: The captain with the highest Leadership leads his side; agree or roll off on a tie. Any of
        its warriors within 12" may use his Leadership.
    events:
    - name: Trampling
      text: Knocked down and stunned warriors block nobody. Each takes a Strength 2 hit whenever a warrior
        moves over him.
      slug: trampling
      rolled: to_wound
      strength: 2
    - name: The cannonade
      text: Roll off, then take turns to place the blasts, the highest first; an umpire places them all.
        Each then scatters. A blast is 2" across and gives a Strength 3 hit, or Strength 6 under its centre,
        with a further -1 to armour saves.
      only_with:
      - warship
      roll: D6+3
      counts: mortar shots
      slug: cannonade
      chances:
      - turn: 7
        needs: 6
      - turn: 8
        needs: 5
      - turn: 9
        needs: 4
      - turn: 10
        needs: 3
      - turn: 11
        needs: 1
      scatters: true
      allows_routs: true
    - name: The handgunners land
      text: Place 16 handgunners 8" in from the east edge. This turn they may shoot but not move. They
        act before both hordes; roll off, then take turns to control them.
      only_with:
      - warship
      slug: landing
      chances:
      - turn: 9
        needs: 4
      - turn: 10
        needs: 3
      - turn: 11
        needs: 1
    creatures:
    - name: Dirk 'Cleaver' Halstadt
      text: 'Cleaver (an axe with +1 Strength), sword, helmet. Step Aside, Combat Master, Resilient, Fearsome.
        Destiny: on his last Wound he has an unmodified 2+ save, except against Valnor in close combat.'
      only_with:
      - personae
      slug: dirk
      profile:
        M: 4
        WS: 5
        BS: 3
        S: 4
        T: 4
        W: 2
        I: 4
        A: 3
        Ld: 9
      leads_side: 1
      last_save: 2
    - name: Priest Valnor
      text: 'Blessed warhammer (also a Holy Relic), sword, light armour, holy tome. Mighty Blow, Strike
        to Injure. The Hammer of Sigmar, Armour of Righteousness. Destiny: on his last Wound he has an
        unmodified 2+ save, except against Dirk in close combat.'
      only_with:
      - personae
      slug: valnor
      profile:
        M: 4
        WS: 4
        BS: 3
        S: 4
        T: 4
        W: 2
        I: 4
        A: 2
        Ld: 9
      leads_side: 2
      last_save: 2
      sure_test: Blessed warhammer
    - name: Handgunner
      text: Handgun and dagger. Half of them, rounding up, fire in a turn, and none fires twice running.
        Each stays within 1" of another, and they do not block each other's sight.
      only_with:
      - warship
      slug: handgunner
      profile:
        M: 4
        WS: 3
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      number: 16
      arrives_with: landing
      volleys: true
    objectives:
    - name: Other enemies put down
      text: Different enemies whom he knocked down or stunned, and did not put out of action.
      only_with:
      - anyone-downs
      slug: downed
      scored: count_for_warrior
      xp: 1
    awards:
    - name: Survives
    - name: Winning leader
      only_with:
      - both-leaders
      - each-leader-1
      earned_by: winning_leader
    - name: Winning leader
      only_with:
      - each-leader-2
      earned_by: winning_leader
      xp: 2
    - name: Winning Horde Leader
      only_with:
      - both-leaders
      - horde-leader-only
      earned_by: winning_commander
      xp: 2
    - name: Enemy out of action
      only_with:
      - heroes-kill
      earned_by: each_enemy_felled
    - name: Enemy out of action
      only_with:
      - anyone-downs
      earned_by: each_enemy_felled
      henchmen_too: true
    - name: Horde Leader out of action
      earned_by: felling_commander
      xp: 2
    rewards:
    - name: Executioner's Square
      text: The winning horde holds the square. It is a title, and brings no income.
      effects:
      - kind: note
        text: The warband's horde holds Executioner's Square.
  skill_list:
  - slug: every-field-skill-list
    name: Every field of a skill_list
    text: sample
    source: sample
    standard: true
  - slug: club-sisters-of-sigmar-special
    name: Club Sisters of Sigmar special
    source: Mordheim rulebook, with the 2005 Rules Review
  spell_list:
  - slug: every-field-spell-list
    name: Every field of a spell_list
    text: sample
    source: Mordheim rulebook, with the 2005 Rules Review
    prayers: true
    spells:
    - name: Vision of Torment
      text: The nearest enemy within 6" (one in base contact if he is in melee) is stunned, or knocked
        down if it cannot be stunned.
      slug: vision-of-torment
      difficulty: 10
    - name: Eye of God
      text: 'Works once a battle on any model within 6", by D6: 1 puts it out of action, 2-5 gives +1
        to one characteristic the caster picks, 6 gives +1 to all, for this battle only. A model put out
        of action by the 1 makes no serious injury roll afterwards.'
      perks:
      - kind: hazard
        fact: eye-of-god
        label: Struck down by the Eye of God
        spares: true
      slug: eye-of-god
      difficulty: 7
    - name: Dark Blood
      text: D3 Strength 5 hits on the first model along an 8" line, after which the caster takes an injury
        roll himself with out of action read as stunned.
      slug: dark-blood
      difficulty: 8
    - name: Lure of Chaos
      text: By beating the nearest enemy within 12" on D6 + Leadership he controls it (no suicide, no
        attacking his side) until it passes a Leadership test in its recovery phase.
      slug: lure-of-chaos
      difficulty: 9
    - name: Wings of Darkness
      text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing one
        takes an automatic hit and flees again).
      slug: wings-of-darkness
      difficulty: 7
    - name: Word of Pain
      text: Everyone else within 3", on either side, takes a Strength 3 hit that ignores armour.
      slug: word-of-pain
      difficulty: 7
  - slug: club-chaos-rituals
    name: Club Chaos Rituals
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
    - name: Vision of Torment
      text: The nearest enemy within 6" (one in base contact if he is in melee) is stunned, or knocked
        down if it cannot be stunned.
      slug: vision-of-torment
      difficulty: 10
    - name: Eye of God
      text: 'Works once a battle on any model within 6", by D6: 1 puts it out of action, 2-5 gives +1
        to one characteristic the caster picks, 6 gives +1 to all, for this battle only. A model put out
        of action by the 1 makes no serious injury roll afterwards.'
      perks:
      - kind: hazard
        fact: eye-of-god
        label: Struck down by the Eye of God
        spares: true
      slug: eye-of-god
      difficulty: 7
    - name: Dark Blood
      text: D3 Strength 5 hits on the first model along an 8" line, after which the caster takes an injury
        roll himself with out of action read as stunned.
      slug: dark-blood
      difficulty: 8
    - name: Lure of Chaos
      text: By beating the nearest enemy within 12" on D6 + Leadership he controls it (no suicide, no
        attacking his side) until it passes a Leadership test in its recovery phase.
      slug: lure-of-chaos
      difficulty: 9
    - name: Wings of Darkness
      text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing one
        takes an automatic hit and flees again).
      slug: wings-of-darkness
      difficulty: 7
    - name: Word of Pain
      text: Everyone else within 3", on either side, takes a Strength 3 hit that ignores armour.
      slug: word-of-pain
      difficulty: 7
  warband:
  - slug: every-field-warband
    name: Every field of a warband
    text: sample
    source: sample
    aliases:
    - sample
    extra_gold: 2
    least_models: 2
    most_models: 2
    variant_of:
    - reikland
    counts_as:
    - reikland
    hires_as:
    - reikland
    special_rules:
    - name: sample
    equipment_lists:
    - slug: sample
      name: sample
    units:
    - slug: sample
      name: sample
      profile:
        M: 2
    starter:
    - unit: sample
  - slug: club-carnival-of-chaos
    name: Club Carnival of Chaos
    source: Empire in Flames
    aliases:
    - Carnival
    - The Carnival of Chaos
    counts_as:
    - cult-of-the-possessed
    special_rules:
    - name: Dangerous to Know
      text: No hired swords at all.
    - name: Tainted
      text: Exploration results treat the warband as a Cult of the Possessed, and it may sacrifice captives
        as they do.
      perks:
      - kind: option
        slug: sacrifice
        name: Sacrifice him
        text: Experience for his captor's leader.
        at: captive
        done: sacrificed
        effects:
        - kind: for_a_hero
          among: warriors
          who:
          - kind: is
            what:
            - leader
          effects:
          - kind: gain
            what: xp
    - name: Succession
      text: When the leader dies, his successor can take a Nurgle Ritual instead of rolling his next advance,
        and is a wizard from then on.
      perks:
      - kind: successor_learns
        spell_list: nurgle-rituals
    - name: Nurgle's Rot
      text: A living enemy can catch the Rot from this warband, and there is no cure.
      perks:
      - kind: afflicts
        question: Who caught Nurgle's Rot?
        victims:
        - kind: has
          negate: true
          mark: nurgles-rot
        - kind: race
          negate: true
          races:
          - vampire
          - possessed
        - kind: unit
          negate: true
          units:
          - zombie
          - dire-wolf
          - plague-bearer
          - nurgling
          - plague-cart
        effects:
        - kind: condition
          name: Nurgle's Rot
          text: Before each battle he tests Toughness. Failing costs him a point for good, and at 0 he
            dies. On a 6 he also infects a comrade.
          marks:
          - nurgles-rot
          triggers:
          - at: before_battle
            effects:
            - kind: test
              stat: T
              failed:
              - kind: change_stat
                stat: T
              - kind: leave
                when:
                - kind: stat_at_most
                  stat: T
                  value: 0
              six_fails: true
              on_six:
              - kind: spread
                victims:
                - kind: has
                  negate: true
                  mark: nurgles-rot
                - kind: race
                  negate: true
                  races:
                  - vampire
                  - possessed
                - kind: unit
                  negate: true
                  units:
                  - zombie
                  - dire-wolf
                  - plague-bearer
                  - nurgling
                  - plague-cart
          once: true
        - kind: make_incurable
          mark: nurgles-rot
    equipment_lists:
    - slug: carnival
      name: Carnival equipment
      items:
      - item: dagger
        cost: 2
      - item: mace
        cost: 3
      - item: hammer
        cost: 3
      - item: axe
        cost: 5
      - item: sword
        cost: 10
      - item: morning-star
        cost: 15
      - item: double-handed-weapon
        cost: 15
      - item: spear
        cost: 10
      - item: halberd
        cost: 10
      - item: short-bow
        cost: 10
      - item: bow
        cost: 15
      - item: pistol
        cost: 15
      - item: light-armour
        cost: 20
      - item: heavy-armour
        cost: 50
      - item: shield
        cost: 5
      - item: helmet
        cost: 10
    - slug: brute
      name: Brute equipment
      items:
      - item: double-handed-weapon
        cost: 15
      - item: flail
        cost: 10
    units:
    - slug: carnival-master
      name: Carnival Master
      cost: 70
      race: human
      profile:
        M: 4
        WS: 4
        BS: 4
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 8
      starting_xp: 20
      skill_lists:
      - combat
      - shooting
      - academic
      - strength
      - speed
      spell_list: nurgle-rituals
      special_rules:
      - name: Leader
        text: Friends within 6" can test on his Leadership.
      - name: Wizard
        text: Casts Nurgle Rituals.
      hero: true
      leader: true
      most: 1
      equipment_list: carnival
    - slug: brute
      name: Brute
      cost: 60
      race: human
      profile:
        M: 4
        WS: 4
        BS: 0
        S: 4
        T: 4
        W: 1
        I: 2
        A: 2
        Ld: 7
      starting_xp: 8
      skill_lists:
      - combat
      - strength
      - speed
      starting_skills:
      - strongman
      special_rules:
      - name: Unnatural Strength
        text: Has Strongman from the start.
      hero: true
      most: 2
      equipment_list: brute
    - slug: tainted-one
      name: Tainted One
      cost: 25
      race: human
      profile:
        M: 4
        WS: 3
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      skill_lists:
      - combat
      - speed
      special_rules:
      - name: Nurgle's Blessings
        text: At least one blessing has to be bought with him, on top of his cost.
      hero: true
      most: 2
      equipment_list: carnival
      mutations: blessings-of-nurgle
      least_mutations: 1
    - slug: plague-bearer
      name: Plague Bearer
      aliases:
      - Plaguebearer
      cost: 50
      profile:
        M: 4
        WS: 4
        BS: 3
        S: 4
        T: 4
        W: 1
        I: 4
        A: 2
        Ld: 10
      gains_xp: false
      special_rules:
      - name: Fear
        text: Causes fear.
      - name: Stream of Corruption
        text: Shoots 6" at Strength 3, ignoring armour.
      - name: Cloud of Flies
        text: Melee opponents have -1 to hit it; several clouds do not add up.
      - name: Daemonic
        text: Earns no experience and takes no equipment.
      - name: Immune to Poison
        text: Poisons and diseases do nothing to it.
      - name: Immune to Psychology
        text: Leadership tests are passed without rolling (its Ld 10 is still rolled against for instability).
      - name: Daemonic Aura
        text: A 5+ save, reduced by Strength as usual and useless against spells or magic weapons; its
          own attacks are magical.
        perks:
        - kind: natural_save
          save: 5
      - name: Daemonic Instability
        text: In place of the henchman injury roll, one taken out of action is destroyed on a D6 of 1-3;
          if the warband routs, each one also takes a Leadership test and is destroyed on a failure.
        perks:
        - kind: injury_table
          table: daemonic-instability
        - kind: modifier
          when:
          - kind: any_warrior
            who:
            - kind: unit
              units:
              - plague-cart
          of: injury_roll
        triggers:
        - at: after_injuries
          effects:
          - kind: test
            when:
            - kind: battle
              what: routed
            - kind: battle
              what: fought
            failed:
            - kind: cases
              cases:
              - when:
                - kind: any_warrior
                  who:
                  - kind: unit
                    units:
                    - plague-cart
                effects:
                - kind: test
                  failed:
                  - kind: leave
              - effects:
                - kind: leave
      most: 2
    - slug: nurgling
      name: Nurgling
      cost: 15
      profile:
        M: 4
        WS: 3
        BS: 0
        S: 3
        T: 2
        W: 1
        I: 3
        A: 1
        Ld: 10
      gains_xp: false
      special_rules:
      - name: Swarm
        text: The usual limit of five to a henchman group is lifted.
        perks:
        - kind: modifier
          of: group_size
          how: set
          by: '60'
          stacks: best
      - name: Cloud of Flies
        text: Melee opponents have -1 to hit it; several clouds do not add up.
      - name: Daemonic
        text: Earns no experience and takes no equipment.
      - name: Immune to Poison
        text: Poisons and diseases do nothing to it.
      - name: Immune to Psychology
        text: Leadership tests are passed without rolling (its Ld 10 is still rolled against for instability).
      - name: Daemonic Aura
        text: A 5+ save, reduced by Strength as usual and useless against spells or magic weapons; its
          own attacks are magical.
        perks:
        - kind: natural_save
          save: 5
      - name: Daemonic Instability
        text: In place of the henchman injury roll, one taken out of action is destroyed on a D6 of 1-3;
          if the warband routs, each one also takes a Leadership test and is destroyed on a failure.
        perks:
        - kind: injury_table
          table: daemonic-instability
        - kind: modifier
          when:
          - kind: any_warrior
            who:
            - kind: unit
              units:
              - plague-cart
          of: injury_roll
        triggers:
        - at: after_injuries
          effects:
          - kind: test
            when:
            - kind: battle
              what: routed
            - kind: battle
              what: fought
            failed:
            - kind: cases
              cases:
              - when:
                - kind: any_warrior
                  who:
                  - kind: unit
                    units:
                    - plague-cart
                effects:
                - kind: test
                  failed:
                  - kind: leave
              - effects:
                - kind: leave
    - slug: brethren
      name: Brethren
      cost: 25
      race: human
      profile:
        M: 4
        WS: 3
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      equipment_list: carnival
    - slug: plague-cart
      name: Plague Cart
      cost: 120
      profile:
        T: 8
        W: 4
      gains_xp: false
      special_rules:
      - name: Plague Cart
        text: While owned it raises the warband's size limit to 17, and daemons add 1 to their instability
          injury roll and can retry a failed instability Leadership test.
        perks:
        - kind: modifier
          of: size_limit
          by: '2'
          stacks: by_name
      - name: Guardian
        text: The driver is included in the price, never leaves the cart, earns no experience, dies only
          along with it, and his attacks spread Nurgle's Rot.
      - name: Immune to Psychology
        text: Leadership tests are passed without rolling.
      - name: Parts
        text: 'The profile is the cart''s. Wheel: T6 W1. Horse: M8 S3 T3 W1 I3. Guardian: WS3 S3 T3 I3
          A1.'
      most: 1
    starter:
    - unit: carnival-master
      name: Maestro Pustulio
      items:
      - sword
    - unit: brute
      name: Grosso
      items:
      - flail
    - unit: brute
      name: Bulbo
      items:
      - double-handed-weapon
    - unit: tainted-one
      name: Harlequin
      items:
      - mace
      mutations:
      - cloud-of-flies
    - unit: tainted-one
      name: Pierrot
      items:
      - mace
      mutations:
      - stream-of-corruption
    - unit: plague-bearer
      name: The Tallyman
    - unit: brethren
      name: Stagehands
      count: 2
      items:
      - mace
    - unit: nurgling
      name: The Chorus
      count: 4
