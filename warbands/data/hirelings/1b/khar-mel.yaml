hireling:
  - slug: khar-mel
    name: Khar-mel the Djinn
    aliases: [Khar-mel]
    text: A spirit of the desert, whom one of the warband's casters must summon. The sword is a
      scimitar.
    source: Town Cryer 21 (Khemri)
    grade: 1b
    tags: [daemon, wizard]
    persona: true
    gains_xp: false
    cost: 80
    upkeep: 30
    rating: 45
    hired_by_anyone: true
    requires:
      - kind: any_warrior
        who: &summoner [{kind: is, what: [caster]}, {kind: is, what: [newcomer], negate: true}]
    unmet: Khar-mel must be summoned by a wizard or priest who joined before the last battle.
    on_asking:
      - kind: for_a_hero
        prompt: Who summons Khar-mel?
        among: warriors
        who: *summoner
        effects:
          - kind: test
            passed:
              - kind: condition
                name: Summoner of Khar-mel
                harmful: false
                once: true
                marks: [summoned-khar-mel]
                triggers:
                  - at: before_battle
                    effects:
                      - kind: end_condition
                        when:
                          - kind: any_warrior
                            negate: true
                            who: [{kind: unit, units: [khar-mel]}]
            failed: [{kind: turn_down, hireling: khar-mel}]
    profile: {M: 6, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 3, A: 2, Ld: 8}
    equipment: [sword]
    spell_list: arabian-elemental-magic
    starting_spells: 0
    special_rules:
      - name: Summoned
        text: A wizard or priest who joined before the last battle must pass a Leadership test to
          call her. She goes when he does.
        triggers:
          - at: market_opens
            effects: &unbound
              - kind: leave
                fate: left
                cause: the summoner is gone
                when:
                  - {kind: any_warrior, negate: true, who: [{kind: has, mark: summoned-khar-mel}]}
          - at: before_battle
            effects: *unbound
      - name: Elemental Magic
        text: She arrives with D3 random spells.
        triggers: [{at: hired, effects: [{kind: repeat, times: D3, effects: [{kind: gain_spell}]}]}]
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Ethereal
        text: She has a 5+ save that nothing worsens, but none against magic weapons.
        perks: [{kind: natural_save, save: 5}]
      - name: Djinn Powers
        text: 'In each recovery phase she can take one power, never the same twice running.
          Whirlwind: she runs at triple speed, is at -1 to be shot, and cannot attack, cast, charge
          or be charged. Curse: enemies within 4" have -1 to hit and to save. Luck: a 4+ ward save,
          or 6+ where none is allowed.'
