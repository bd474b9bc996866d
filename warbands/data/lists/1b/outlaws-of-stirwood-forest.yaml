warband:
  - slug: outlaws-of-stirwood-forest
    name: Outlaws of Stirwood Forest
    aliases: [Outlaws, Stirwood Outlaws, The Outlaws of Stirwood Forest]
    text: Every man carries a bow, and means to win before it comes to swords.
    source: Town Cryer 29
    grade: 1b
    tags: [good, human, empire, outlaw]
    most_models: 15
    hires_as: [reikland]
    never_hires: [bounty-hunter, dark-elf-assassin, norse-shaman, wolf-priest-of-ulric]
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
          - {item: club, cost: 3}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - item: long-bow
            cost: 15
            when: &marksmen
              - {kind: any_of, guards: [{kind: is, what: [hero]}, {kind: unit, units: [marksman]}]}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: light-armour, cost: 20, when: *marksmen}
          # For heroes alone in the French edition.
          - {item: hunting-arrows, cost: 30, when: *marksmen}
          - {item: forest-cloak, cost: 50, when: [{kind: is, what: [hero]}]}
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
        skill_lists: [academic]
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
        profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, shooting, speed]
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
      - {unit: bandit-leader, name: Rudi of the Glade, items: [sword, long-bow]}
      - {unit: champion, name: Tall Hanne, items: [axe, long-bow]}
      - {unit: champion, name: Wilhelm Rot, items: [mace, long-bow]}
      - {unit: cleric, name: Brother Fass, items: [club]}
      - {unit: petty-thief, name: Sparrow, items: [bow]}
      - {unit: marksman, name: Deerstalkers, count: 4, items: [long-bow]}
      - {unit: outlaw, name: Runaways, count: 2, items: [club, bow]}

item:
  - slug: forest-cloak
    name: Forest Cloak
    text: Beside a tree, bush or hedge, he is at -1 to be shot and a spell needs a 4+ to find him.
      It does nothing against enemies within their Initiative in inches.
    source: Town Cryer 29
    cost: 50
    rarity: 10
    heroes_only: true
    listed_only: true
