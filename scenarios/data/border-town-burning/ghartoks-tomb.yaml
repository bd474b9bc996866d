scenario:
  - slug: ghartoks-tomb
    name: Ghartok's Tomb
    text: Trolls have moved into a Chaos champion's cairn in the Northern Wastes. A special scenario, for while his skull is unfound or a Protectorate comes to bury the artefacts.
    source: Border Town Burning
    series: Border Town Burning
    setting: border-town-burning
    setup:
      - {name: Terrain, text: "Put a 5\" cairn in the middle of a 4' table, with three trolls within 3\". Take turns to add terrain of the Northern Wastes."}
      - {name: Deployment, text: Each warband starts from its own edge.}
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: First warband, edge: south, depth: 8, shows: first_side}
      - {name: Second warband, edge: north, depth: 8, shows: second_side}
      - {name: Cairn, centred: true, width: 5, depth: 5}
    diagram_note: The scenario gives no depth for deployment, so the usual 8" is shown.
    special_rules:
      - name: The trolls
        text: They move last, towards the nearest warrior, and never lose Wounds. One that fails to regenerate tests Leadership, and on a failure backs
          away 2D6", once a turn at most. It then rolls a D6, at -1 for each wound this turn, and on 1 or less is passive until hit.
      - name: The cairn
        text: A hero at the entrance spends D3 turns inside. He then rolls for each thing not yet found. The shield needs 2+, the sword 3+, the war horn
          and the banner 4+, and the treasure and the skull 5+. The last hero able to search always finds the skull.
    creatures:
      - slug: troll
        name: Chaos Troll
        number: 3
        text: Causes fear, and is not stupid. It ignores a wound on 4+ unless by fire. It may vomit for one automatic Strength 5 hit with no save.
        profile: {M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4}
    objectives:
      - {slug: shield, name: Found the shield}
      - {slug: sword, name: Found the sword}
      - {slug: horn, name: Found the war horn}
      - {slug: banner, name: Found the banner}
      - {slug: treasure, name: Found the treasure}
      - {slug: finder, name: Found the skull, scored: first_warrior, who: heroes, xp: 1}
      - {slug: skull, name: Took the skull away, text: "It leaves by the warband's own edge, or the enemy routs while the warband has it or has a hero in the cairn.", wins_at: 1}
      - {slug: sealed, name: Sealed the artefacts in, text: "A Celestial Protectorate's hero takes all four Chaos artefacts inside, and no enemy follows while he is there.", wins_at: 1}
    rewards:
      - {name: Shield, to: everyone, objective: shield, effects: [{kind: gain_item, item: shield}]}
      - {name: Sword, to: everyone, objective: sword, effects: [{kind: gain_item, item: sword}]}
      - {name: War horn, to: everyone, objective: horn, effects: [{kind: gain_item, item: war-horn}]}
      - {name: Banner, to: everyone, objective: banner, effects: [{kind: gain_item, item: banner}]}
      - {name: Treasure, to: everyone, objective: treasure, effects: [{kind: gain, what: shards, amount: D3}]}
      - {name: Ghartok's Skull, objective: skull, effects: [{kind: gain_artefact, item: ghartoks-skull}]}
      - name: Buried and forgotten
        text: If the artefacts are sealed in, and a Celestial Protectorate has reached 40 campaign points, every Protectorate in the battle wins the campaign.
        to: everyone
        when:
          - &protector {kind: tagged, whose: warband, tags: [celestial-protectorate]}
          - {kind: count, of: [{what: scored, objective: sealed, by: anyone}], at_least: 1}
        effects:
          - kind: for_a_rival
            among: everyone
            sorts: [{who: [*protector, {kind: has, mark: achievement-40}]}]
            effects: [{kind: condition, name: Winner of the campaign, marks: [campaign-won], on_warband: true, harmful: false, once: true}]
