x-dreamer: &dreamer [{kind: unit, units: [dreamwalkers/dreamer]}]
x-andanti: &andanti [{kind: unit, units: [andanti]}]
x-black-guard: &black-guard [{kind: unit, units: [black-guard]}]
x-vision: &vision {kind: condition, harmful: false, lasts: battle}
x-ritual: &ritual
  kind: roll
  prompt: Is the Dreamer genuine?
  bands:
    - {low: 1, high: 3, text: The priest turns him away.}
    - low: 4
      high: 6
      text: He can be hired before the next battle.
      effects:
        - kind: condition
          name: A true Dreamer is found
          marks: [dreamer-found]
          on_warband: true
          harmful: false
          lasts: market

warband:
  - slug: dreamwalkers
    name: Dreamwalkers
    aliases: ['Dreamwalkers, Cult of Morr', Cult of Morr]
    text: Well-armed foes of the Undead, led by their priest until a roll finds them a true Dreamer.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    grade: 2a
    tags: [good, human, empire]
    most_models: 12
    hires_as: [reikland, witch-hunters, sisters-of-sigmar]
    # It has a Priest of Morr of its own.
    never_hires: [priest-of-morr]
    never_hires_tags: [chaos, daemon, undead, necromancer]
    never_allies_tags: [undead, chaos, beastmen, skaven, dark-elf]
    special_rules:
      - name: Chosen of Morr
        text: On a 4+ at founding, or after a later battle, the priest finds a Dreamer who can be
          hired to lead. Without one the priest leads. A lost Dreamer is never replaced.
        perks:
          - {kind: heir, units: [priest-of-morr], or_anyone: true, at_founding: true}
          - {kind: leader_rehired, at_once: true}
        triggers:
          - {at: founding, effects: [*ritual]}
          - at: market_opens
            effects:
              - <<: *ritual
                when:
                  - {kind: any_warrior, who: [{kind: unit, units: [priest-of-morr]}]}
                  - kind: count
                    of: [{what: warriors, units: [dreamer]}, {what: fallen, units: [dreamer]}]
                    at_most: 0
      - name: Foes of the Undead
        text: Its warriors do not fear vampires, necromancers or the Undead, and its heroes hate
          them. It never allies with their kind, Chaos, Skaven or Dark Elves.
      # Its warriors have the tag sigmarite because that is what those skills ask about.
      - name: No Sorcery
        text: Its heroes are denied the skills that Witch Hunters and Sisters of Sigmar are.
    equipment_lists:
      - slug: hero
        name: Dreamwalker equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: rapier, cost: 15, when: *andanti}
          - {item: main-gauche, cost: 7, when: *andanti}
          - {item: crossbow, cost: 25}
          - {item: bow, cost: 10}
          - {item: short-bow, cost: 5}
          # The web edition lets any hero have one.
          - {item: pistol, cost: 15, when: *andanti}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          - {item: warhorse, cost: 80, when: *black-guard}

      - slug: priest
        name: Priest of Morr equipment
        items:
          - {item: dagger, cost: 2}
          # The supplement gives no price. This one is from Letters of the Damned 5.
          - {item: scythe, cost: 10}

      - slug: deaths-head
        name: Death's Head equipment
        items:
          - {item: dagger, cost: 2}
          - {item: sword, cost: 10}
          - {item: halberd, cost: 10}
          - {item: crossbow, cost: 25}
          - {item: bow, cost: 10}
          - {item: short-bow, cost: 5}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}

      - slug: worshipper
        name: Worshipper equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: bow, cost: 10}
          - {item: short-bow, cost: 5}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
    units:
      - slug: dreamer
        name: Dreamer
        tags: [sigmarite]
        hero: true
        leader: true
        most: 1
        cost: 70
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, academic, strength, speed, dreamwalkers-special]
        equipment_list: hero
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - name: Chosen of Morr
            text: He can be hired only when the priest has found him genuine.
            perks:
              - kind: barred
                what: [hiring]
                when: [{kind: tagged, whose: warband, tags: [dreamer-found], negate: true}]
          - name: Guiding Dream
            text: He rolls for a vision before each battle.
            triggers:
              - at: before_battle
                effects: [{kind: roll_on, table: guiding-dream, when: [{kind: fit}]}]

      - slug: priest-of-morr
        name: Priest of Morr
        tags: [priest, sigmarite]
        hero: true
        least: 1
        most: 1
        cost: 35
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 9}
        skill_lists: [academic, speed, dreamwalkers-special]
        spell_list: funerary-rites
        equipment_list: priest
        special_rules:
          - name: Loner
            text: He never tests for being all alone.
          - name: Man of Peace
            text: He wears no armour, and his only weapons are dagger and scythe.
            perks:
              - kind: cannot_use
                categories: [melee, missile, blackpowder, armour]
                but_items: [dagger, scythe]

      # The web edition swaps the skill lists of the Black Guard and the Andanti.
      - slug: black-guard
        name: Black Guard
        aliases: [Black Guard of Morr]
        tags: [sigmarite]
        hero: true
        most: 2
        cost: 55
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        skill_lists: [combat, shooting, strength, dreamwalkers-special]
        equipment_list: hero
        special_rules:
          - name: Silent Guardian
            text: It takes an Initiative test to spot him when hidden, and armour never slows him.

      # The supplement's heading makes him optional, though its summary can be read otherwise.
      - slug: andanti
        name: Andanti
        tags: [sigmarite]
        hero: true
        most: 1
        cost: 40
        starting_xp: 6
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, speed, dreamwalkers-special]
        equipment_list: hero
        special_rules:
          - name: Estalian Technique
            text: With rapier and main gauche, he parries by rolling under his WS.
          - name: Andanti Knowledge
            text: +1 to hit a vampire in a melee.

      - slug: deaths-head
        name: Death's Head
        aliases: [Death's Head of Ostermark]
        tags: [sigmarite]
        most: 5
        cost: 40
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: deaths-head
        special_rules:
          - name: Expert Halberdier
            text: He can use a shield with his halberd.

      - slug: morr-worshipper
        name: Morr Worshipper
        aliases: [Worshipper, Morr Worshwishper]
        tags: [sigmarite]
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: worshipper
    # It leaves the price of a Dreamer and his sword, since a roll decides whether he can be had.
    starter:
      - {unit: priest-of-morr, name: Father Rabe, items: [scythe]}
      - {unit: black-guard, name: Brother Silence, items: [double-handed-weapon]}
      - {unit: black-guard, name: Brother Vigil, items: [sword, hammer]}
      - {unit: andanti, name: Inigo Salazar, items: [rapier, main-gauche]}
      - {unit: deaths-head, name: Essen Watch, items: [halberd, shield]}
      - {unit: morr-worshipper, name: Mourners, count: 3, items: [mace, bow]}

skill_list:
  - slug: dreamwalkers-special
    name: Dreamwalker special
    source: Dreamwalkers, Cult of Morr (fan supplement)

skill:
  - slug: dreamwalkers-inspiring-presence
    name: Inspiring Presence
    text: Worshippers within 12" can test on his Leadership.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    lists: [dreamwalkers-special]
    requires: *dreamer

  - slug: dreamwalkers-fanatical
    name: Fanatical
    text: Once a battle, while he is on his feet, a failed Rout test can be re-rolled.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    lists: [dreamwalkers-special]
    requires: *dreamer
    perks:
      - {kind: rout_reroll, once: true}

  - slug: inured-to-horror
    name: Inured to Horror
    text: He takes no fear or all-alone tests.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    lists: [dreamwalkers-special]

  - slug: blessed-by-morr
    name: Blessed by Morr
    text: Against the Undead, a spell passes him by on a 4+, though it still affects others.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    lists: [dreamwalkers-special]

table:
  - slug: guiding-dream
    name: Guiding Dream
    text: What a Dreamer sees on the night before a battle.
    source: Dreamwalkers, Cult of Morr (fan supplement)
    rows:
      - slug: disturbing
        low: 1
        name: Disturbing Vision
        effects:
          - {<<: *vision, name: Disturbing Vision, perks: [{kind: stat_bonus, stat: M, by: -1}]}

      - slug: truth
        low: 2
        high: 3
        name: Vision of Truth
        text: &truth +1 to hit one enemy hero of his choice.
        effects: [{<<: *vision, name: Vision of Truth, text: *truth}]

      - slug: empowering
        low: 4
        high: 5
        name: Empowering Vision
        text: &empowering +1 Strength against one enemy hero of his choice.
        effects: [{<<: *vision, name: Empowering Vision, text: *empowering}]

      - slug: infuriating
        low: 6
        name: Infuriating Vision
        text: &infuriating Frenzy against one enemy hero of his choice.
        effects: [{<<: *vision, name: Infuriating Vision, text: *infuriating}]
