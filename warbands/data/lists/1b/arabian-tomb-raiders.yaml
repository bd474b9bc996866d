warband:
  - slug: arabian-tomb-raiders
    name: Arabian Tomb Raiders
    aliases: [Tomb Raiders, Araby Nomads, Arabians]
    text: Desert nomads with cheap slaves, an elemental wizard and a knack for finding rare goods.
    source: Town Cryer 20
    grade: 1b
    tags: [good, human, arabian]
    most_models: 15
    special_rules:
      - name: Hate Undead
        text: Its heroes hate the Undead.
    equipment_lists:
      - slug: warrior
        name: Warrior equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: flail, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: tufenk, cost: 15}
          - {item: handgun, cost: 35}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          # 20 gc in the Khemri supplement.
          - {item: light-armour, cost: 50}

      - slug: slave
        name: Slave equipment
        items:
          - {item: dagger, cost: 2}
          - {item: club, cost: 3}
          - {item: katar, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: shield, cost: 5}
    units:
      - slug: sheikh
        name: Sheikh
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed, arabian-tomb-raiders-special]
        equipment_list: warrior
        aliases: [Sheik]
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      # The Khemri supplement allows one.
      - slug: champion
        name: Champion
        hero: true
        most: 2
        cost: 40
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, strength, speed, arabian-tomb-raiders-special]
        equipment_list: warrior

      - slug: mystic
        name: Mystic
        hero: true
        most: 1
        cost: 40
        starting_xp: 8
        race: human
        tags: [wizard]
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [academic, speed, arabian-tomb-raiders-special]
        equipment_list: warrior
        spell_list: arabian-elemental-magic

      - slug: bedouin
        name: Bedouin
        most: 2
        cost: 35
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: warrior
        special_rules:
          - name: Desert Trader
            text: The warband adds 1 to its rolls for rare items. A second Bedouin adds nothing.
            perks:
              - {kind: modifier, of: rarity, for_all: true, stacks: by_name}

      - slug: nomad-warrior
        name: Nomad Warrior
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: warrior
        aliases: [Nomad]

      - slug: slave
        name: Slave
        most: 5
        cost: 15
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: slave
        special_rules:
          - name: Life of Slavery
            text: A slave who would become a hero is put to death, and the others roll again.
            perks:
              - {kind: when_promoted, instead: one_dies}
    starter:
      - {unit: sheikh, name: Harun al-Qadir, items: [sword, bow, helmet]}
      - {unit: champion, name: Yusuf, items: [sword, mace]}
      - {unit: champion, name: Karim, items: [flail]}
      - {unit: mystic, name: Old Zahir, items: [mace]}
      - {unit: bedouin, name: Idris, items: [bow]}
      - {unit: nomad-warrior, name: Dune Riders, count: 4, items: [mace, bow]}
      - {unit: slave, name: Diggers, count: 3, items: [club]}

skill_list:
  - slug: arabian-tomb-raiders-special
    name: Tomb Raider special
    source: Town Cryer 20

skill:
  - slug: sand-worm
    name: Sand Worm
    text: Out of doors, he can hide in the open.
    source: Town Cryer 20
    lists: [arabian-tomb-raiders-special]

  - slug: arabian-hit-and-run
    name: Hit and Run
    text: He can shoot after running, at -2 to hit.
    source: Town Cryer 20
    lists: [arabian-tomb-raiders-special]

  - slug: weather-tolerant
    name: Weather Tolerant
    text: Weather does not affect him.
    source: Town Cryer 20
    lists: [arabian-tomb-raiders-special]
