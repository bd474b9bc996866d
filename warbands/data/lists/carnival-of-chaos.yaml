warband:
  - slug: carnival-of-chaos
    name: Carnival of Chaos
    aliases: [Carnival, The Carnival of Chaos]
    source: Empire in Flames
    most_models: 15
    special_rules:
      - name: Dangerous to Know
        text: No hired swords at all.
      - name: Tainted
        text: Exploration and serious injury results treat the warband as Cult of the Possessed.
      - name: Succession
        text: When the leader dies, his successor can take a Nurgle Ritual instead of rolling his
          next advance, and is a wizard from then on.
    equipment_lists:
      - slug: carnival
        name: Carnival equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: morning-star, cost: 15}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: halberd, cost: 10}
          - {item: short-bow, cost: 10}
          - {item: bow, cost: 15}
          - {item: pistol, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: brute
        name: Brute equipment
        items:
          - {item: double-handed-weapon, cost: 15}
          - {item: flail, cost: 10}
    units:
      - slug: carnival-master
        name: Carnival Master
        hero: true
        leader: true
        most: 1
        cost: 70
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed]
        spell_list: nurgle-rituals
        equipment_list: carnival
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - name: Wizard
            text: Casts Nurgle Rituals.

      - slug: brute
        name: Brute
        hero: true
        most: 2
        cost: 60
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 2, A: 2, Ld: 7}
        skill_lists: [combat, strength, speed]
        starting_skills: [strongman]
        equipment_list: brute
        special_rules:
          - name: Unnatural Strength
            text: Has Strongman from the start.

      - slug: tainted-one
        name: Tainted One
        hero: true
        most: 2
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, speed]
        equipment_list: carnival
        mutations: blessings-of-nurgle
        least_mutations: 1
        special_rules:
          - name: Nurgle's Blessings
            text: At least one blessing has to be bought with him, on top of his cost.

      - slug: plague-bearer
        name: Plague Bearer
        aliases: [Plaguebearer]
        most: 2
        cost: 50
        profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 10}
        gains_xp: false
        special_rules:
          - name: Fear
            text: Causes fear.
          - name: Stream of Corruption
            text: Shoots 6" at Strength 3, ignoring armour.
          - name: Cloud of Flies
            text: Melee opponents have -1 to hit it; several clouds do not add up.
          - name: Daemonic
            text: Earns no experience and takes no equipment.
          - name: Immune to Poison
            text: Poisons and diseases do nothing to it.
          - name: Immune to Psychology
            text: Leadership tests are passed without rolling (its Ld 10 is still rolled against for
              instability).
          - name: Daemonic Aura
            text: A 5+ save, reduced by Strength as usual and useless against spells or magic weapons;
              its own attacks are magical.
          - name: Daemonic Instability
            text: In place of the henchman injury roll, one taken out of action is destroyed on a
              D6 of 1-3; if the warband routs, each one also takes a Leadership test and is destroyed
              on a failure.

      - slug: nurgling
        name: Nurgling
        cost: 15
        profile: {M: 4, WS: 3, BS: 0, S: 3, T: 2, W: 1, I: 3, A: 1, Ld: 10}
        gains_xp: false
        special_rules:
          - name: Swarm
            text: The usual limit of five to a henchman group is lifted.
          - name: Cloud of Flies
            text: Melee opponents have -1 to hit it; several clouds do not add up.
          - name: Daemonic
            text: Earns no experience and takes no equipment.
          - name: Immune to Poison
            text: Poisons and diseases do nothing to it.
          - name: Immune to Psychology
            text: Leadership tests are passed without rolling (its Ld 10 is still rolled against for
              instability).
          - name: Daemonic Aura
            text: A 5+ save, reduced by Strength as usual and useless against spells or magic weapons;
              its own attacks are magical.
          - name: Daemonic Instability
            text: In place of the henchman injury roll, one taken out of action is destroyed on a
              D6 of 1-3; if the warband routs, each one also takes a Leadership test and is destroyed
              on a failure.

      - slug: brethren
        name: Brethren
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: carnival

      - slug: plague-cart
        name: Plague Cart
        most: 1
        cost: 120
        profile: {T: 8, W: 4}
        gains_xp: false
        special_rules:
          - name: Plague Cart
            text: While owned it raises the warband's size limit to 17, and daemons add 1 to their
              instability injury roll and can retry a failed instability Leadership test.
          - name: Guardian
            text: The driver is included in the price, never leaves the cart, earns no experience,
              dies only along with it, and his attacks spread Nurgle's Rot.
          - name: Immune to Psychology
            text: Leadership tests are passed without rolling.
