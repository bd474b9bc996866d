x-shared:
  - &source Mordheim rulebook (Games Workshop), with the 2005 Rules Review
  - &miss-one {low: 2, high: 6, text: He misses the next game., effects: [{kind: miss_games}]}

table:
  - slug: hero-injuries
    name: Heroes' Serious Injuries
    text: Rolled for each hero who ended the battle out of action.
    source: *source
    topic: hero_injuries
    dice: D66
    rows:
      - {low: 11, high: 15, slug: dead, name: Dead, text: He dies and all he carried is lost., effects: [{kind: leave}]}
      - low: 16
        high: 21
        slug: multiple-injuries
        name: Multiple Injuries
        text: D6 more rolls on this table.
        effects:
          - {kind: roll_on, table: hero-injuries, times: D6, exclude: [dead, captured, multiple-injuries]}
      - low: 22
        slug: leg-wound
        name: Leg Wound
        text: Movement -1.
        effects:
          - {kind: condition, name: Leg Wound, changes: [{stat: M}], surgery: limb-surgery, limb: leg}
      - low: 23
        slug: arm-wound
        name: Arm Wound
        text: On a 1 he loses the arm; otherwise he misses a game.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: The arm is lost.
                effects:
                  - {kind: leave, fate: retired, keep_gear: true, when: [{kind: has, mark: arm-amputated}]}
                  - kind: condition
                    name: Lost Arm
                    text: He can use only a single one-handed weapon.
                    once: true
                    marks: [arm-lost]
                    perks: [{kind: lost_hand}]
              - *miss-one
      - low: 24
        slug: madness
        name: Madness
        text: Stupidity on 1-3, frenzy on 4-6.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 3
                text: Stupidity.
                effects:
                  - kind: condition
                    when: [{kind: has, mark: stupidity, negate: true}]
                    name: Madness (stupidity)
                    text: He tests for stupidity each turn.
                    marks: [stupidity]
                    surgery: brain-surgery
              - low: 4
                high: 6
                text: Frenzy.
                effects:
                  - kind: condition
                    name: Madness (frenzy)
                    text: He is frenzied.
                    once: true
                    marks: [frenzy]
                    surgery: brain-surgery
      - low: 25
        slug: smashed-leg
        name: Smashed Leg
        text: On a 1 he can never run again; otherwise he misses a game.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: He can no longer run.
                effects:
                  - kind: condition
                    name: Smashed Leg
                    text: He cannot run, but can still charge.
                    once: true
                    surgery: limb-surgery
                    limb: leg
              - *miss-one
      - low: 26
        slug: chest-wound
        name: Chest Wound
        text: Toughness -1.
        effects: [{kind: change_stat, stat: T}]
      - low: 31
        slug: blinded
        name: Blinded in One Eye
        text: Ballistic Skill -1. A second time, he retires.
        effects:
          - {kind: leave, fate: retired, keep_gear: true, when: [{kind: has, mark: eye-lost}]}
          - kind: condition
            name: Blinded in One Eye
            text: If he loses the other eye he retires.
            changes: [{stat: BS}]
            marks: [eye-lost]
      - low: 32
        slug: old-battle-wound
        name: Old Battle Wound
        text: Before each battle, on a 1 he sits it out.
        effects:
          - kind: condition
            name: Old Battle Wound
            text: Roll a D6 before each battle. On a 1 he sits it out.
            triggers:
              - at: before_battle
                effects:
                  - kind: roll
                    when: [{kind: fit}]
                    bands: [{low: 1, text: He sits this battle out., effects: [{kind: miss_games}]}]
      - low: 33
        slug: nervous-condition
        name: Nervous Condition
        text: Initiative -1.
        effects:
          - {kind: condition, name: Nervous Condition, changes: [{stat: I}], surgery: brain-surgery}
      - low: 34
        slug: hand-injury
        name: Hand Injury
        text: Weapon Skill -1.
        effects:
          - {kind: condition, name: Hand Injury, changes: [{stat: WS}], surgery: limb-surgery, limb: arm}
      - low: 35
        slug: deep-wound
        name: Deep Wound
        text: He misses D3 games and can do nothing meanwhile.
        effects: [{kind: miss_games, games: D3, laid_up: true}]
      - {low: 36, slug: robbed, name: Robbed, text: He loses all his equipment., effects: [{kind: lose_gear}]}
      - {low: 41, high: 55, slug: full-recovery, name: Full Recovery, text: No harm done.}
      - low: 56
        slug: bitter-enmity
        name: Bitter Enmity
        text: He is unhurt, and hates an enemy from now on.
        effects:
          - kind: roll
            prompt: "Bitter Enmity: whom he hates"
            bands:
              - {low: 1, high: 3, text: Whoever felled him., effects: [{kind: hate}]}
              - {low: 4, text: The enemy leader., effects: [{kind: hate, whom: leader}]}
              - {low: 5, text: The whole enemy warband., effects: [{kind: hate, whom: warband}]}
              - {low: 6, text: Every warband of that type., effects: [{kind: hate, whom: warband_type}]}
      - low: 61
        slug: captured
        name: Captured
        text: The enemy holds him, and decides his fate.
        effects: [{kind: later, effects: [{kind: capture}]}]
      - low: 62
        high: 63
        slug: hardened
        name: Hardened
        text: He is immune to fear.
        effects:
          - {kind: condition, name: Hardened, text: He is immune to fear., harmful: false, once: true}
      - low: 64
        slug: horrible-scars
        name: Horrible Scars
        text: He causes fear.
        effects:
          - {kind: condition, name: Horrible Scars, text: He causes fear., harmful: false, once: true}
      - low: 65
        slug: sold-to-the-pits
        name: Sold to the Pits
        text: >-
          He fights a Pit Fighter (M4 WS4 BS3 S4 T4 W1 I4 A2 Ld7, with morning star, spiked
          gauntlet and helmet). Roll off for who charges.
        effects:
          - kind: later
            effects:
              - kind: choose
                prompt: How did the fight with the Pit Fighter go?
                options:
                  - label: He won
                    effects: [{kind: gain, amount: 50}, {kind: gain, what: xp, amount: 2}]
                  - label: He lost
                    effects:
                      - kind: roll_on
                        table: hero-injuries
                        exclude:
                          - robbed
                          - full-recovery
                          - bitter-enmity
                          - captured
                          - hardened
                          - horrible-scars
                          - sold-to-the-pits
                          - survives-against-the-odds
                      - {kind: lose_gear, what: weapons_and_armour}
      - low: 66
        slug: survives-against-the-odds
        name: Survives Against the Odds
        text: +1 experience.
        effects: [{kind: gain, what: xp}]

  - slug: henchman-injuries
    name: Henchmen's Injuries
    text: Rolled for each henchman, animal and hired sword who ended the battle out of action.
    source: *source
    topic: injuries
    rows:
      - {low: 1, high: 2, slug: dead, name: Dead, text: He dies and his equipment is lost., effects: [{kind: leave}]}
      - {low: 3, high: 6, slug: unharmed, name: Unharmed, text: He fights on as before.}

  - slug: animal-injuries
    name: Animals' Injuries
    text: Rolled for a wardog, or any other model that is equipment between battles.
    source: *source
    topic: injuries
    rows:
      - {low: 1, high: 2, slug: dead, name: Dead, text: It dies., effects: [{kind: leave}]}
      - {low: 3, high: 6, slug: unharmed, name: Unharmed, text: It recovers.}
