x-hero: &hero [{kind: is, what: [hero]}]
x-priest: &priest [{kind: unit, units: [protectorate-of-sigmar/warrior-priest]}]

warband:
  - slug: protectorate-of-sigmar
    name: Protectorate of Sigmar
    aliases: [Protectorate]
    text: Soldiers of the church behind a fighting priest, with good archers and holy arms.
    source: Letters of the Damned 3
    grade: 2a
    tags: [good, human, empire, sigmarite]
    hires_as: [witch-hunters]
    # Like Witch Hunters, it has a Warrior Priest of its own.
    never_hires: [warrior-priest-of-sigmar]
    special_rules:
      - name: Death of a Leader
        text: The most experienced Acolyte becomes the Warrior Priest. He can take a prayer in place
          of his next advance.
        perks:
          - {kind: heir, units: [acolyte], by: experience, or_anyone: true}
    equipment_lists:
      - slug: protectorate
        name: Protectorate equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          # The article prints only "warhammer". The web edition makes it the Sigmarite one.
          - {item: sigmarite-warhammer, cost: 15, when: *hero}
          - {item: crossbow, cost: 25}
          - {item: pistol, cost: 15}
          - {item: long-bow, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          - {item: shield-of-sigmar, cost: 20, when: *hero}
          - {item: blessed-water, cost: 5, when: *hero}
          - {item: blessed-bolts, cost: 25, when: *hero}
          - {item: holy-relic, cost: 15, when: *hero}

      - slug: huntsman
        name: Huntsman equipment
        items:
          - {item: dagger, cost: 2}
          - {item: sword, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: blessed-bolts, cost: 25}
    units:
      - slug: warrior-priest
        name: Warrior Priest
        tags: [priest, sigmarite]
        hero: true
        leader: true
        most: 1
        cost: 80
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, academic, strength, speed, protectorate-special]
        spell_list: prayers-of-sigmar
        equipment_list: protectorate
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: templar
        name: Templar
        hero: true
        most: 2
        cost: 45
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, strength, speed, protectorate-special]
        equipment_list: protectorate
        special_rules:
          - name: Zealous
            text: He hates Skaven, Beastmen, the warbands of Chaos and any that has a Daemon.
          - name: Shared Place
            text: A Huntsman takes the place of one Templar.
            perks:
              - {kind: ratio, most: 2, together: [huntsman]}

      - slug: huntsman
        name: Huntsman
        aliases: [Huntsmen]
        hero: true
        most: 1
        cost: 45
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, protectorate-special]
        equipment_list: huntsman
        special_rules:
          - name: Beastmaster
            text: The warband's animals within 6" can test on his Leadership. An enemy animal needs
              a Leadership test to charge him.
          - name: Shared Place
            text: He takes the place of one Templar.
            perks:
              - {kind: ratio, most: 2, together: [templar]}

      - slug: acolyte
        name: Acolyte
        hero: true
        most: 2
        cost: 25
        starting_xp: 2
        race: human
        profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, academic, strength, speed, protectorate-special]
        equipment_list: protectorate
        special_rules:
          - name: Heir to the Mantle
            text: If he comes to lead, he becomes the Warrior Priest.
            triggers:
              - at: takes_command
                effects:
                  - kind: become
                    unit: warrior-priest
                    keeps: [profile, experience, skills, spells, injuries, equipment]
                    starting_spells: false
                  - kind: condition
                    name: Ordained in the field
                    text: He can take a prayer in place of his first advance as Warrior Priest.
                    harmful: false
                    perks: [{kind: successor_learns, spell_list: prayers-of-sigmar}]

      - slug: archer
        name: Archer
        most: 5
        cost: 35
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: protectorate

      - slug: crusader
        name: Crusader
        most: 5
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: protectorate

      - slug: hound
        name: Hound
        most: 5
        cost: 15
        profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 6}
        gains_xp: false
        animal: true
        special_rules:
          - name: Animal
            text: Earns no experience, and needs no weapons.
          - name: Devoted
            text: Within 12" of the Warrior Priest, it re-rolls failed Leadership tests.
    starter:
      - {unit: warrior-priest, name: Father Volkhard, items: [sigmarite-warhammer]}
      - {unit: templar, name: Sir Emmerich, items: [sword, hammer]}
      - {unit: huntsman, name: Jost, items: [long-bow]}
      - {unit: acolyte, name: Brother Ewald, items: [hammer]}
      - {unit: acolyte, name: Brother Lutz, items: [hammer]}
      - {unit: archer, name: Temple Bows, count: 2, items: [long-bow]}
      - {unit: crusader, name: The Sworn, count: 3, items: [hammer]}
      - {unit: hound, name: Faith and Fury, count: 3}

item:
  - slug: blessed-bolts
    name: Blessed Bolts
    text: His shots have +1 Strength against the Undead, mutants, the Possessed and sorcerers.
    source: Letters of the Damned 3
    grade: 2a
    tags: [holy]
    cost: 25
    heroes_only: true
    listed_only: true

  - slug: shield-of-sigmar
    name: Shield of Sigmar
    text: A shield that also gives a 6+ save against any ranged attack, and does not slow him in
      heavy armour.
    source: Letters of the Damned 3
    grade: 2a
    tags: [holy]
    category: armour
    cost: 20
    rarity: 9
    hands: 1
    save: 6
    save_bonus: 1
    slot: shield
    heroes_only: true
    listed_only: true

skill_list:
  - slug: protectorate-special
    name: Protectorate special
    source: Letters of the Damned 3

skill:
  - slug: protectorate-protection-of-sigmar
    name: Protection of Sigmar
    text: On a 4+, a spell that would touch him is cancelled for everyone.
    source: Letters of the Damned 3
    lists: [protectorate-special]

  - slug: unshakeable-faith
    name: Unshakeable Faith
    text: He ignores fear.
    source: Letters of the Damned 3
    lists: [protectorate-special]

  - slug: protectorate-utter-determination
    name: Utter Determination
    text: He re-rolls failed Rout tests.
    source: Letters of the Damned 3
    lists: [protectorate-special]
    requires: *priest
    perks:
      - {kind: rout_reroll}

  - slug: rousing-sermon
    name: Rousing Sermon
    text: For one turn of a battle, named as it starts, he and friends within 6" have +1 Attack.
    source: Letters of the Damned 3
    lists: [protectorate-special]
    requires: *priest

  - slug: sigmars-guidance
    name: Sigmar's Guidance
    text: He can shoot at any target, and not only the nearest.
    source: Letters of the Damned 3
    lists: [protectorate-special]
