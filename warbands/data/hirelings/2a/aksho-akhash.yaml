hireling:
  - slug: aksho-akhash
    name: Aksho'akhash
    aliases: [Aksho'akhash the Vile Dreadwing]
    text: A cowardly, scavenging Fury, summoned with the Macabre Tome.
    source: Mordheim Facebook group
    grade: 2a
    tags: [daemon, chaos, evil]
    persona: true
    gains_xp: false
    cost: 30
    upkeep: 30
    rating: 35
    hired_by: [beastmen-raiders, carnival-of-chaos, marauders-of-chaos]
    hired_by_tags: [chaos]
    requires:
      - {kind: any_warrior, who: [{kind: is, what: [caster]}]}
      - {kind: count, of: [{what: items, whose: warband, items: [macabre-tome]}], at_least: 1}
      - {kind: count, of: [{what: gold}], at_least: 30}
    unmet: Summoning Aksho'akhash takes a caster, the Macabre Tome and 30 gc.
    on_asking:
      - kind: for_a_hero
        prompt: Who summons Aksho'akhash?
        among: warriors
        who: [{kind: is, what: [caster]}]
        effects:
          - kind: test
            passed:
              - {kind: pay, item: macabre-tome}
              - kind: condition
                name: Summoner of Aksho'akhash
                harmful: false
                once: true
                marks: [summoned-aksho-akhash]
                triggers:
                  - at: before_battle
                    effects:
                      - kind: end_condition
                        when:
                          - kind: any_warrior
                            negate: true
                            who: [{kind: unit, units: [aksho-akhash]}]
            failed: [{kind: turn_down, hireling: aksho-akhash}, {kind: pay, gold: 30}]
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 3, W: 3, I: 5, A: 2, Ld: 10}
    special_rules:
      - name: Summoned
        text: Once after each battle a caster with the Macabre Tome can spend the fee and test
          Leadership to call it, which destroys the book. It goes when he does.
        triggers:
          - at: market_opens
            effects: &unbound
              - kind: leave
                fate: left
                cause: the summoner is gone
                when:
                  - kind: any_warrior
                    negate: true
                    who: [{kind: has, mark: summoned-aksho-akhash}]
          - at: before_battle
            effects: *unbound
      - name: Coward King
        text: It causes fear, but is itself subject to fear and all other psychology.
        marks: [fear]
      - name: Daemonic Flesh
        text: It has a 5+ save that nothing worsens, but none against holy or magic attacks. Its own
          attacks are magical.
        perks: [{kind: natural_save, save: 5}]
      - name: Daemonic Instability
        text: If it is put out of action, a D6 of 1-3 banishes it, in place of an injury roll.
        perks: [{kind: injury_table, table: daemonic-instability}]
      - name: Fly
        text: In place of a move it can fly 12", which can be a charge. It never climbs or falls.
      - name: Aethereal Hoarder
        text: 'Unless it went out of action, it does one thing after each battle: re-rolls an
          exploration die, searches for a rare item at +1, or finds 2D6 gc.'
        triggers:
          - at: after_injuries
            effects:
              - kind: choose
                prompt: What does Aksho'akhash do?
                when: [{kind: battle, what: out_of_action, negate: true}]
                options:
                  - label: Help to explore
                    effects:
                      - kind: condition
                        name: Exploring
                        harmful: false
                        lasts: market
                        perks: [{kind: exploration_reroll}]
                  - label: Search for a rare item
                    effects:
                      - kind: condition
                        name: Searching
                        harmful: false
                        lasts: market
                        perks:
                          - {kind: modifier, of: searches, how: set}
                          - {kind: modifier, of: rarity}
                  - {label: Gather trinkets, effects: [{kind: gain, amount: 2D6}]}

item:
  - slug: macabre-tome
    name: Macabre Tome
    text: The prize of the scenario A Flurry of Furies, with which a caster summons Aksho'akhash;
      not for sale.
    source: Mordheim Facebook group
    communal: true
