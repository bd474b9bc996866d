hireling:
  - slug: chaos-fury
    name: Chaos Fury
    aliases: [Fury]
    text: A flying daemon, whom one of the warband's casters must summon.
    source: Mordheim Facebook group
    grade: 2a
    tags: [daemon, chaos, evil]
    cost: 30
    upkeep: 20
    rating: 25
    hired_by: [beastmen-raiders, carnival-of-chaos, marauders-of-chaos]
    hired_by_tags: [chaos]
    requires:
      - {kind: founding, negate: true}
      - {kind: any_warrior, who: [{kind: is, what: [caster]}]}
      - {kind: count, of: [{what: gold}], at_least: 30}
    unmet: Summoning a Fury takes a caster and 30 gc, after a battle.
    on_asking:
      - kind: for_a_hero
        prompt: Who summons the Fury?
        among: warriors
        who: [{kind: is, what: [caster]}]
        effects:
          - kind: roll
            dice: 2D6
            prompt: 'The summoning: Leadership test'
            bands:
              - low: 2
                text: The ritual goes wrong.
                effects: &backlash
                  - {kind: turn_down, hireling: chaos-fury}
                  - {kind: pay, gold: 30}
                  - {kind: test, stat: T, six_fails: true, failed: [{kind: miss_games}]}
              - low: 3
                high: 11
                text: The Fury comes if this is no more than his Leadership.
                effects:
                  - kind: cases
                    cases:
                      - when:
                          - kind: count
                            of: [{what: characteristic}, {what: roll, times: -1}]
                            at_least: 0
                        effects:
                          - kind: condition
                            name: Summoner of the Fury
                            harmful: false
                            once: true
                            marks: [summoned-chaos-fury]
                            triggers:
                              - at: before_battle
                                effects:
                                  - kind: end_condition
                                    when:
                                      - kind: any_warrior
                                        negate: true
                                        who: [{kind: unit, units: [chaos-fury]}]
                      - {effects: [{kind: turn_down, hireling: chaos-fury}, {kind: pay, gold: 30}]}
              - low: 12
                text: The ritual goes wrong.
                effects: *backlash
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 2, Ld: 10}
    gains_xp: false
    special_rules:
      - name: Summoned
        text: Once after each battle a caster can spend the fee and test Leadership to call it. A 2
          or 12 always fails, and he then misses a game unless he passes a Toughness test. It goes
          when he does.
        triggers:
          - at: market_opens
            effects: &unbound
              - kind: leave
                fate: left
                cause: the summoner is gone
                when:
                  - {kind: any_warrior, negate: true, who: [{kind: has, mark: summoned-chaos-fury}]}
          - at: before_battle
            effects: *unbound
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Daemonic Flesh
        text: It has a 5+ save that nothing worsens, but none against holy or magic attacks. Its own
          attacks are magical.
        perks: [{kind: natural_save, save: 5}]
      - name: Daemonic Mind
        text: Psychology never applies to it, and it fights with its claws at no penalty.
      - name: Daemonic Instability
        text: If it is put out of action, a D6 of 1-3 banishes it, in place of an injury roll.
        perks: [{kind: injury_table, table: daemonic-instability}]
      - name: Fly
        text: In place of a move it can fly 12", which can be a charge. It never climbs or falls.
      - name: Malicious
        text: After felling a model it stays put for its next move, unless it is shot at or an enemy
          is within 8".
