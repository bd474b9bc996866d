warband:
  - slug: witch-hunters
    name: Witch Hunters
    aliases: [Witchhunters, Witch Hunter, Templars of Sigmar]
    text: Cheap zealots, fast hounds and fearless flagellants behind well-armed heroes and a priest.
    source: Mordheim rulebook, with the 2005 Rules Review
    grade: core
    tags: [good, human, empire, sigmarite]
    most_models: 12
    equipment_lists:
      - slug: witch-hunter
        name: Witch Hunter equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: crossbow, cost: 25}
          - {item: pistol, cost: 15}
          - {item: crossbow-pistol, cost: 35}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}

      - slug: zealot
        name: Zealot equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: bow, cost: 10}
          - {item: short-bow, cost: 5}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: flagellant
        name: Flagellant equipment
        items:
          - {item: flail, cost: 15}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
    units:
      - slug: witch-hunter-captain
        name: Witch Hunter Captain
        aliases: [Captain]
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed]
        equipment_list: witch-hunter
        special_rules:
          - name: Leader
            text: Friends within 6 inches may test on the Leadership of this model.
          - name: Burn the Witch!
            text: Hates every model able to cast spells.

      - slug: warrior-priest
        name: Warrior-Priest
        tags: [priest]
        aliases: [Warrior Priest, Priest]
        hero: true
        most: 1
        cost: 40
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        skill_lists: [combat, academic, strength]
        spell_list: prayers-of-sigmar
        equipment_list: witch-hunter

      - slug: witch-hunter
        name: Witch Hunter
        aliases: [Witch Hunters, Witchhunter]
        hero: true
        most: 3
        cost: 25
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, academic, speed]
        equipment_list: witch-hunter
        special_rules:
          - name: Burn the Witch!
            text: Hates every model able to cast spells.

      - slug: zealot
        name: Zealot
        aliases: [Zealots]
        cost: 20
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: zealot

      - slug: flagellant
        name: Flagellant
        aliases: [Flagellants]
        most: 5
        cost: 40
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 10}
        equipment_list: flagellant
        special_rules:
          - name: Fanatical
            text: Passes his own Leadership tests without rolling, and can never lead the warband
              even as a hero.
            perks:
              - {kind: barred, what: [leading]}
          - name: No Missile Weapons
            text: Never uses a missile weapon, whatever skills he gains.
            perks:
              - {kind: cannot_use, categories: [missile, blackpowder]}

      - slug: warhound
        name: Warhound
        aliases: [Warhounds, War Hound, Hound, Hounds]
        most: 5
        cost: 15
        profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
        animal: true
        gains_xp: false
        special_rules:
          - name: Animal
            text: Earns no experience, so it never advances or becomes a hero.
          - name: Unarmed
            text: Never has weapons or armour, and fights without penalty for that.
    starter:
      - {unit: witch-hunter-captain, name: Matthias Kroll, items: [sword, pistol]}
      - {unit: warrior-priest, name: Brother Anselm, items: [hammer, hammer]}
      - {unit: witch-hunter, name: Ruprecht, items: [hammer, crossbow]}
      - {unit: witch-hunter, name: Agathe, items: [hammer, crossbow]}
      - {unit: witch-hunter, name: Emmerich, items: [sword, hammer]}
      - {unit: flagellant, name: The Penitent, count: 2, items: [flail]}
      - {unit: zealot, name: The Faithful, count: 2, items: [hammer]}
      - {unit: warhound, name: Hounds, count: 3}
