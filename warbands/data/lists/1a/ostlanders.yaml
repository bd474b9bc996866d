warband:
  - slug: ostlanders
    name: Ostlanders
    aliases: [Ostlander Mercenaries, Ostland]
    text: A self-reliant family of hunters and drunks, with a priest of Taal and its own Ogre.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    grade: 1a
    tags: [good, human, empire]
    hires_no_others: true
    most_models: 15
    special_rules:
      - name: Self-Sufficient
        text: Ogres are the only hired swords they take on.
    equipment_lists:
      - slug: ostlander
        name: Ostlander equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: bow, cost: 10}
          - {item: pistol, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: ruffian
        name: Ruffian equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: light-armour, cost: 20}

      - slug: jaeger
        name: Jaeger equipment
        items:
          - {item: dagger, cost: 2}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: bow, cost: 10}
          - {item: pistol, cost: 15}
          - {item: double-barrelled-pistol, cost: 30}
          - {item: blunderbuss, cost: 30}
          - {item: handgun, cost: 35}
          - {item: hunting-rifle, cost: 200}
          - {item: double-barrelled-hunting-rifle, cost: 300}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: ogre
        name: Ogre equipment
        items:
          - {item: club, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: light-armour, cost: 20}
    units:
      - slug: elder
        name: Elder
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, strength, speed, ostlanders-special]
        equipment_list: ostlander
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: blood-brother
        name: Blood Brother
        hero: true
        most: 2
        cost: 35
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, strength, ostlanders-special]
        equipment_list: ostlander

      - slug: priest-of-taal
        name: Priest of Taal
        tags: [priest]
        hero: true
        most: 1
        cost: 45
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, academic, strength, speed, ostlanders-special]
        spell_list: prayers-of-taal
        equipment_list: ostlander
        special_rules:
          - name: Prayers
            text: Uses the Prayers of Taal, which armour does not hinder.
          - name: Strictures
            text: Heavy armour is forbidden to him.
            perks:
              - {kind: cannot_use, items: [heavy-armour]}

      - slug: kin
        name: Kin
        aliases: [Kinsman]
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: ostlander

      - slug: jaeger
        name: Jaeger
        most: 7
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: jaeger

      - slug: ruffian
        name: Ruffian
        most: 5
        cost: 25
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 10}
        equipment_list: ruffian
        special_rules:
          - name: Drunk
            text: Leadership tests are passed without rolling, and he uses no missile weapons.
            perks:
              - {kind: cannot_use, categories: [missile, blackpowder]}
          - name: No Respect
            text: He can never lead the warband, whatever his Leadership.
            perks:
              - {kind: barred, what: [leading]}

      - slug: ogre
        name: Ogre
        most: 1
        cost: 160
        race: ogre
        profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
        large: true
        equipment_list: ogre
        special_rules:
          - name: Fear
            text: Causes fear.
          - name: Large Target
            text: Shooters get +1 to hit it and can pick it even when another enemy is nearer.
          - name: Skills
            text: If he becomes a hero his two skill lists are Combat and Strength.
            perks:
              - {kind: promotion_lists, lists: [combat, strength]}
          - name: Slow Witted
            text: Every advance needs double the usual experience (4, 10, 18 and 28 as a henchman).
            perks:
              - {kind: modifier, of: advance_cost, how: percent, by: 200}
    starter:
      - {unit: elder, name: Grandfather Osric, items: [sword, pistol]}
      - {unit: blood-brother, name: Tancred, items: [double-handed-weapon]}
      - {unit: blood-brother, name: Berthold, items: [axe, hammer]}
      - {unit: priest-of-taal, name: Father Eichen, items: [hammer]}
      - {unit: kin, name: Cousins, count: 3, items: [hammer]}
      - {unit: jaeger, name: Trappers, count: 3, items: [bow]}
      - {unit: ruffian, name: Tavern Lads, count: 2, items: [mace]}

skill_list:
  - slug: ostlanders-special
    name: Ostlander special
    source: Town Cryer 11, revised in the Mordheim Annual 2002

skill:
  - slug: bull-rush
    name: Bull Rush
    text: On a charge he can swap his attacks for one roll at +1 to hit that knocks the target down
      without a wound roll.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    lists: [ostlanders-special]

  - slug: foul-odour
    name: Foul Odour
    text: Living melee opponents have -1 to hit him, but he cannot carry a naked flame and fire hits
      him at +1 Strength.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    lists: [ostlanders-special]

  - slug: taunt
    name: Taunt
    text: In place of shooting or casting he picks a target as for a shot, which must pass a Leadership
      test or spend its next move trying to engage him.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    lists: [ostlanders-special]

  - slug: animal-friendship
    name: Animal Friendship
    text: Ordinary animals will not attack him, and up to two of his wardogs are left out of the warband's
      size limit.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    lists: [ostlanders-special]
    perks:
      - {kind: modifier, of: spare_places, by: 2}

  - slug: blood-oath
    name: Blood Oath
    text: One Rout test per battle can be rolled again.
    source: Town Cryer 11, revised in the Mordheim Annual 2002
    lists: [ostlanders-special]
    requires:
      - {kind: is, what: [leader]}
    perks: [{kind: rout_reroll, once: true}]
