scenario:
  - slug: assault-on-the-rock
    name: Assault on the Rock
    text: Warbands climb out of the drains into the Sisters' fortress, hunting a forbidden book. It
      needs a referee.
    source: Town Cryer 22 (Grayson Gaudreault, Games Workshop)
    series: Town Cryer
    setting: mordheim
    most_warbands: 4
    setup:
      - name: Terrain
        text: The referee lays out narrow, orderly streets with an evenly spaced grating for each
          warband, and secretly notes which building has the tome.
      - name: Deployment
        text: He places each warband at a grating, at least 12" from the others. A warband of
          Sisters sets up where it likes.
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: Grating, x: 12, y: 12, radius: 6, shows: first_side}
      - {name: Grating, x: 36, y: 36, radius: 6, shows: second_side}
      - {name: "Tome?", centred: true, width: 10, depth: 8}
    diagram_note: The referee decides the layout.
    special_rules:
      - name: Looting
        text: Any warrior but a Sister may spend a whole turn searching a building, and roll.
        roll: D6
        results:
          - {low: 1, high: 2, text: Nothing.}
          - {low: 3, high: 4, text: Blessed Water.}
          - {low: 5, text: Any common item.}
          - low: 6
            text: A Holy Relic. An evil leader can make it unholy afterwards by passing an
              Initiative test.
      - name: The keepers
        text: When a warband reaches the tome's building, 2D3 frenzied Sisters appear before it.
          They may charge at once, but stay within 12" of the tome. They leave a warband of Sisters
          alone, and hand it over if its Matriarch passes a Leadership test, which she may try once
          a turn.
      - name: Conscripts
        text: A player's Matriarch may take over two Sisters from each patrol that has no Matriarch
          of its own, passing a Leadership test for each.
    events:
      - slug: patrol
        name: A patrol
        text: The referee plays last, and places them at least 8" from any intruder. They never
          rout, and pass all fear and All Alone tests.
        roll: D3
        counts: Sisters
    creatures:
      - slug: sister
        name: Sister
        text: Two Sigmarite warhammers, or one and a steel whip.
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        number: 30
        how_many: D3 arrive each turn.
      - slug: matriarch
        name: Matriarch
        text: Two Sigmarite warhammers, or one and a steel whip. She has heavy armour and one random
          prayer.
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        number: 2
        how_many: The referee may bring on two in all.
    objectives:
      - slug: tome
        name: Left with the tome
        text: Its keepers are beaten or persuaded, and he carries it out of the building.
        scored: first_warrior
        xp: 1
        wins_at: 1
      - {slug: water, name: Blessed Water looted, scored: count_for_warband}
      - {slug: common, name: Common items looted, scored: count_for_warband}
      - {slug: relic, name: Holy Relics looted, scored: count_for_warband}
      - slug: conscripts
        name: Sisters conscripted
        text: Count those still standing who are to join the warband.
        scored: count_for_warband
    routs: [{by_choice_at: 2}]
    rewards:
      - name: The tome
        text: Sisters return it for 100 gc, and their Matriarch gains 2 experience. Witch Hunters,
          or a warband with a Priest of Morr, burn it and share D6 experience; Witch Hunters also
          gain 50 gc. Others keep it, and it teaches a wizard two spells.
        objective: tome
        effects:
          - kind: cases
            cases:
              - when: [{kind: warband, warbands: [sisters-of-sigmar]}]
                effects: [{kind: gain, amount: 100}, {kind: gain, what: xp, amount: 2}]
              - when: [{kind: warband, warbands: [witch-hunters]}]
                effects: [{kind: share_xp, amount: D6}, {kind: gain, amount: 50}]
              - when: [{kind: any_warrior, who: [{kind: unit, units: [priest-of-morr]}]}]
                effects: [{kind: share_xp, amount: D6}]
              - {effects: [{kind: gain_item, item: tome-of-the-rock}]}
      - name: Loot
        text: Each warband keeps what it looted.
        to: everyone
        effects:
          - kind: repeat
            per: [{what: scored, objective: water}]
            effects: [{kind: gain_item, item: blessed-water}]
          - kind: repeat
            per: [{what: scored, objective: relic}]
            effects: [{kind: gain_item, item: holy-relic}]
          - {kind: repeat, per: [{what: scored, objective: common}], effects: [{kind: gain_item}]}
      - name: Conscripts
        text: They join a warband of Sisters for nothing, and bring their weapons.
        to: everyone
        when: [{kind: warband, warbands: [sisters-of-sigmar]}]
        effects:
          - kind: repeat
            per: [{what: scored, objective: conscripts}]
            effects:
              - {kind: gain_warrior, unit: sigmarite-sister}
              - {kind: gain_item, item: sigmarite-warhammer}
              - {kind: gain_item, item: sigmarite-warhammer, or_item: steel-whip}
      - name: Old hatred
        text: A hero of the Witch Hunters gains 2 more experience for each Matriarch or Augur whom
          he fells.
        to: everyone
        when: [{kind: warband, warbands: [witch-hunters]}]
        effects:
          - kind: for_a_hero
            picked: each
            effects:
              - kind: gain
                what: xp
                amount: 2
                per:
                  - {what: slain, creature: matriarch}
                  - what: kills
                    units: [sisters-of-sigmar/sigmarite-matriarch, sisters-of-sigmar/augur]

item:
  - slug: tome-of-the-rock
    name: Tome of the Rock
    source: Town Cryer 22 (Grayson Gaudreault, Games Workshop)
    text: Teaches one wizard two spells, each from his own list or from Lesser Magic. A hero with
      Arcane Lore learns two of Lesser Magic.
    heroes_only: true
    requires:
      - {kind: warband, warbands: [sisters-of-sigmar, witch-hunters], negate: true}
      - {kind: any_warrior, who: [{kind: unit, units: [priest-of-morr]}], negate: true}
    on_study:
      - kind: repeat
        times: 2
        when: [{kind: is, what: [caster]}, {kind: unit, units: [priest-of-taal], negate: true}]
        effects:
          - kind: choose
            prompt: From which list is the new spell?
            options:
              - {label: His own, effects: [{kind: gain_spell}]}
              - {label: Lesser Magic, effects: [{kind: gain_spell, spell_list: lesser-magic}]}
      - kind: repeat
        times: 2
        when: [{kind: is, what: [caster], negate: true}, {kind: knows, skills: [arcane-lore]}]
        effects: [{kind: gain_spell, spell_list: lesser-magic}]
