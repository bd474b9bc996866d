x-hero: &hero [{kind: is, what: [hero]}]

warband:
  - slug: wood-elves-of-athel-loren
    name: Wood Elves of Athel Loren
    aliases: [Wood Elves, Wood Elf, Asrai]
    text: Fast archers who shoot from hiding and gang up on one target.
    source: Wood Elves of Athel Loren, published on the web
    grade: 2a
    tags: [good, elf, wood-elf]
    most_models: 12
    hires_as: [reikland]
    never_hires_tags: [evil, chaos, undead, vampire, daemon, skaven, beastman, dark-elf]
    never_allies_tags: [chaos, beastmen, skaven, dark-elf]
    special_rules:
      - name: Hate Dark Elves
        text: All but their hirelings hate Dark Elves.
      - name: Excellent Sight
        text: They spot the hidden at twice the usual distance.
      - name: Unforgiving
        text: They never ally with Chaos, Skaven or Dark Elves.
      - name: Tolerant
        text: They hire anyone but the evil and the servants of Chaos.
      - name: Elven Arms
        text: A new warband's heroes can have ithilmar weapons at twice the price.
        perks:
          - {kind: founding_material, material: ithilmar-weapon, multiplier: 2, when: *hero}
      - name: Elven Cloaks
        text: One found in the market costs them 75+D6x10 gc.
        perks:
          - kind: modifier
            of: price
            by: -25
            items: [elven-cloak]
            when: [{kind: founding, negate: true}]
    equipment_lists:
      - slug: hero
        name: Hero equipment
        items:
          - {item: dagger, cost: 2}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: elf-bow, cost: 35}
          - {item: shield, cost: 5}
          - {item: light-armour, cost: 20}
          - {item: ithilmar-armour, cost: 60}
          - {item: elven-cloak, cost: 75}
          - {item: elven-wine, cost: 50}
          - {item: hunting-arrows, cost: 35}

      - slug: scout
        name: Scout equipment
        items:
          - {item: dagger, cost: 2}
          - {item: club, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: elf-bow, cost: 35}
          - {item: light-armour, cost: 20}
          - {item: ithilmar-armour, cost: 60, when: *hero}
          - {item: elven-cloak, cost: 75}
          - {item: elven-wine, cost: 50}
          - {item: hunting-arrows, cost: 35}
    units:
      - slug: hunt-master
        name: Hunt Master
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: elf
        tags: [wood-elf]
        profile: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 9}
        skill_lists: [combat, shooting, academic, speed, wood-elves-special]
        equipment_list: hero
        aliases: [Huntmaster, Protector of the Hunt]
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: waywatcher
        name: Waywatcher
        hero: true
        most: 2
        cost: 40
        starting_xp: 12
        race: elf
        tags: [wood-elf]
        profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        skill_lists: [combat, shooting, speed, wood-elves-special]
        equipment_list: hero
        special_rules:
          - name: Sniper
            text: After a shot from hiding, he stays hidden on a 5+.
          - name: Camouflage
            text: An enemy needs a further Initiative test to spot him when he is hidden.

      - slug: forest-mage
        name: Forest Mage
        hero: true
        most: 1
        cost: 55
        starting_xp: 12
        race: elf
        tags: [wood-elf, wizard]
        profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        skill_lists: [shooting, academic, speed, wood-elves-special]
        equipment_list: hero
        spell_list: woodland-incantations

      # One web transcription also gives 25 gc.
      - slug: deepwood-scout
        name: Deepwood Scout
        cost: 35
        race: elf
        tags: [wood-elf]
        profile: {M: 5, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        equipment_list: scout
        special_rules:
          - name: Crossfire
            text: Scouts who shoot at the same target add 1 to their injury rolls.

      - slug: glade-guard
        name: Glade Guard
        cost: 30
        race: elf
        tags: [wood-elf]
        profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 7}
        equipment_list: scout
    starter:
      - {unit: hunt-master, name: Naieth, items: [sword, elf-bow]}
      - {unit: waywatcher, name: Skaw, items: [long-bow]}
      - {unit: waywatcher, name: Lothlan, items: [long-bow]}
      - {unit: forest-mage, name: Briar, items: [bow]}
      - {unit: deepwood-scout, name: Thorn Walkers, count: 3, items: [long-bow]}
      - {unit: glade-guard, name: Oak Wardens, count: 2, items: [club]}

skill_list:
  - slug: wood-elves-special
    name: Wood Elf special
    source: Wood Elves of Athel Loren, published on the web
    skills: [fey, infiltration, druchii-excellent-sight]

skill:
  - slug: elven-luck
    name: Elven Luck
    text: Once a battle he re-rolls a failed roll.
    source: Wood Elves of Athel Loren, published on the web
    lists: [wood-elves-special]

  - slug: wood-elves-seeker
    name: Seeker
    text: He moves one exploration die up or down by 1. Only one hero in a warband can learn it.
    source: Wood Elves of Athel Loren, published on the web
    lists: [wood-elves-special]
    requires:
      - {kind: any_warrior, who: [{kind: knows, skills: [wood-elves-seeker]}], negate: true}
    perks:
      - {kind: exploration_shift}

spell_list:
  - slug: woodland-incantations
    name: Woodland Incantations
    source: Wood Elves of Athel Loren, published on the web
    spells:
      - slug: song-of-thorns
        name: Song of Thorns
        difficulty: 8
        text: 2D6 Strength 1 hits on a model within 8".

      - slug: murmuring-of-the-wind
        name: Murmuring of the Wind
        difficulty: 7
        text: He moves 12", which can be a charge.

      - slug: rain-song
        name: The Rain Song
        difficulty: 9
        text: Until his next magic phase, all within 6" but Wood Elves have -1 to hit and -1
          Initiative.

      - slug: lyrics-of-feral-infatuation
        name: Lyrics of Feral Infatuation
        difficulty: 8
        text: A beast or monster tests its own Leadership to attack, and on a failure does nothing
          that turn.

      - slug: song-of-the-sun
        name: Song of the Sun
        difficulty: 6
        text: A model within 18" has -1 Movement until his next magic phase, and takes a Strength 4
          hit on failing a test. The list does not say which test.

      - slug: eagles-cry
        name: Eagle's Cry
        difficulty: 8
        text: Until his next magic phase, Wood Elves within 6" add 1 to hit and to rolls for
          critical hits.
