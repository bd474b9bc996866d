warband:
  - slug: outlaws-of-stirwood-redux
    name: Outlaws of Stirwood Redux
    aliases: [Outlaws of Stirwood Forest Redux, Outlaws Redux, Stirwood Redux]
    text: The Stirwood archers revised, with long bows kept for the heroes and armour open to all.
    source: Outlaws of Stirwood Forest, Redux (2023), after Town Cryer 29
    grade: 2a
    tags: [good, human, empire, outlaw]
    most_models: 15
    variant_of: [outlaws-of-stirwood-forest]
    hires_as: [reikland]
    special_rules:
      - name: Bowmen
        text: Each warrior carries one bow and no other missile weapon, whatever his skills. Only
          the Cleric may go without. Anyone else who has none cannot fight.
        perks:
          - {kind: must_have, tags: [bow], when: [{kind: unit, units: [cleric], negate: true}]}
          - kind: barred
            what: [fighting]
            when:
              - {kind: founding, negate: true}
              - {kind: is, what: [hero, henchman]}
              - {kind: unit, units: [cleric], negate: true}
              - {kind: holds, items: [short-bow, bow, long-bow, elf-bow], negate: true}
          - {kind: cannot_use, categories: [missile, blackpowder], but_tags: [bow]}
          - kind: cannot_use
            tags: [bow]
            but_items: [short-bow]
            when: [{kind: holds, items: [short-bow]}]
          - {kind: cannot_use, tags: [bow], but_items: [bow], when: [{kind: holds, items: [bow]}]}
          - kind: cannot_use
            tags: [bow]
            but_items: [long-bow]
            when: [{kind: holds, items: [long-bow]}]
          - kind: cannot_use
            tags: [bow]
            but_items: [elf-bow]
            when: [{kind: holds, items: [elf-bow]}]
    equipment_lists:
      - slug: outlaw
        name: Outlaw equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15, when: &heroes [{kind: is, what: [hero]}]}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: hunting-arrows, cost: 30, when: *heroes}
          # The cloak's own entry says 50 gc, which the market asks.
          - {item: forest-cloak, cost: 45, when: *heroes}
    units:
      - slug: bandit-leader
        name: Bandit Leader
        aliases: [Outlaw Leader]
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed]
        equipment_list: outlaw
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: champion
        name: Champion
        hero: true
        most: 2
        cost: 35
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, strength]
        equipment_list: outlaw
        special_rules:
          - &four-places
            name: Four Places
            text: The Cleric takes the place of a Champion or a Petty Thief.
            perks:
              - {kind: ratio, most: 4, together: [champion, cleric, petty-thief]}

      - slug: cleric
        name: Cleric
        hero: true
        most: 1
        cost: 35
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [academic, speed]
        equipment_list: outlaw
        spell_list: prayers-of-sigmar
        tags: [priest, sigmarite]
        special_rules:
          - *four-places
          - name: Disciple of Sigmar
            text: He knows one Prayer of Sigmar, and can learn neither Sorcery nor Arcane Lore.

      - slug: petty-thief
        name: Petty Thief
        aliases: [Petty Thieves, Thief]
        hero: true
        most: 2
        cost: 20
        race: human
        profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting]
        equipment_list: outlaw
        special_rules:
          - *four-places

      - slug: marksman
        name: Marksman
        aliases: [Marksmen]
        most: 7
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: outlaw

      - slug: outlaw
        name: Outlaw
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: outlaw
    starter:
      - {unit: bandit-leader, name: Marike Greenhood, items: [sword, long-bow]}
      - {unit: champion, name: Oswin, items: [axe, long-bow]}
      - {unit: champion, name: Black Agathe, items: [mace, long-bow]}
      - {unit: cleric, name: Father Malz, items: [hammer]}
      - {unit: petty-thief, name: Wren, items: [long-bow]}
      - {unit: marksman, name: Coney Catchers, count: 4, items: [bow, hammer]}
      - {unit: outlaw, name: Debtors, count: 2, items: [mace, bow]}
