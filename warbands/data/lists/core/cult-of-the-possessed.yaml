warband:
  - slug: cult-of-the-possessed
    name: Cult of the Possessed
    aliases: [Possessed, The Possessed, Cult of Possessed, Possessed Cult, Cultists]
    text: A few costly, mutated monsters and a wizard, screened by cheap cultists.
    source: Mordheim rulebook, with the 2005 Rules Review
    grade: core
    tags: [evil, chaos]
    most_models: 15
    special_rules:
      - name: Mutations
        text: Mutants and Possessed buy mutations only as they are hired, the first at its price and
          each further one on that model at double.
      - name: Successor
        text: When the leader dies, the hero who takes over may, at the first advance afterwards,
          choose a Chaos Ritual instead of rolling.
        perks:
          - {kind: successor_learns, spell_list: chaos-rituals}
      - name: Sacrifice
        text: A captive may be sacrificed, which gives the leader 1 experience.
        perks:
          - kind: option
            slug: sacrifice
            name: Sacrifice him
            at: captive
            text: Experience for his captor's leader.
            done: sacrificed
            effects:
              - kind: for_a_hero
                among: warriors
                who: [{kind: is, what: [leader]}]
                effects: [{kind: gain, what: xp}]
      - name: Rewards of the Shadowlord
        text: An optional rule. A Magister or Mutant may give up a new skill for a roll on its table.
        perks:
          - kind: option
            slug: rewards-of-the-shadowlord
            name: Roll on Rewards of the Shadowlord
            at: skill
            table: rewards-of-the-shadowlord
            when: [{kind: unit, units: [magister, mutant]}]
    equipment_lists:
      - slug: possessed
        name: Possessed equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: spear, cost: 10}
          - {item: bow, cost: 15}
          - {item: short-bow, cost: 10}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: darksoul
        name: Darksoul equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: flail, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
    units:
      - slug: magister
        name: Magister
        tags: [wizard]
        aliases: [Cult Magister]
        hero: true
        leader: true
        most: 1
        cost: 70
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
        skill_lists: [combat, academic, speed]
        spell_list: chaos-rituals
        equipment_list: possessed
        special_rules:
          - name: Leader
            text: Friends within 6 inches may test on the Leadership of this model.

      - slug: possessed
        name: Possessed
        aliases: [The Possessed]
        hero: true
        most: 2
        cost: 90
        starting_xp: 8
        race: possessed
        profile: {M: 5, WS: 4, BS: 0, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 7}
        skill_lists: [combat, strength, speed]
        mutations: mutations
        special_rules:
          - name: Fear
            text: Causes fear.
          - name: Unarmed
            text: Never has weapons or armour, and fights without penalty for that.

      - slug: mutant
        name: Mutant
        aliases: [Mutants]
        hero: true
        most: 2
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, speed]
        equipment_list: possessed
        mutations: mutations
        least_mutations: 1

      - slug: brethren
        name: Brethren
        aliases: [Brother, Cultist]
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: possessed

      - slug: darksoul
        name: Darksoul
        aliases: [Darksouls, Dark Soul, Dark Souls]
        most: 5
        cost: 35
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: darksoul
        special_rules:
          - name: Crazed
            text: Passes all his Leadership tests without rolling.

      - slug: beastman
        name: Beastman
        aliases: [Beastmen, Gor, Gors]
        most: 3
        cost: 45
        race: cult-beastman
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 2, I: 3, A: 1, Ld: 7}
        equipment_list: darksoul
    starter:
      - {unit: magister, name: Malachar, items: [sword]}
      - {unit: possessed, name: The Vessel}
      - {unit: mutant, name: Crook, items: [mace], mutations: [tentacle]}
      - {unit: mutant, name: Scab, items: [axe], mutations: [blackblood]}
      - {unit: brethren, name: The Hooded, count: 3, items: [mace]}
      - {unit: darksoul, name: The Hollow, items: [flail]}
      - {unit: beastman, name: Gnarl, items: [axe, mace]}
table:
  - slug: rewards-of-the-shadowlord
    name: Rewards of the Shadowlord
    text: An optional rule, for a campaign that allows it. He may be rewarded, ignored or destroyed.
    source: Mordheim rulebook
    topic: advances
    dice: 2D6
    rows:
      - low: 2
        slug: wrath
        name: Wrath of the Shadowlord
        text: He is lost to the warband for good.
        effects: [{kind: leave, fate: lost}]
      - {low: 3, high: 6, slug: nothing, name: Nothing Happens, text: His plea goes unanswered.}
      - low: 7
        high: 8
        slug: mutation
        name: Mutation
        text: On a D6 of 1 he loses a point. Otherwise he gains a mutation for nothing.
        effects:
          - kind: roll
            bands:
              - {low: 1, text: He withers., effects: [{kind: change_stat, stat: chosen}]}
              - {low: 2, high: 6, text: He mutates., effects: [{kind: gain_mutation}]}
      - low: 9
        high: 10
        slug: chaos-armour
        name: Chaos Armour
        text: A 4+ save that hinders neither movement nor spells.
        effects:
          - kind: condition
            name: Chaos Armour
            text: A 4+ save that hinders neither movement nor spells.
            harmful: false
            once: true
            perks: [{kind: natural_save, save: 4}]
      - low: 11
        slug: daemon-weapon
        name: Daemon Weapon
        text: A close combat weapon with +1 Strength and +1 to hit.
        effects:
          - kind: condition
            name: Daemon Weapon
            text: A close combat weapon with +1 Strength and +1 to hit, and no other rules.
            harmful: false
      - low: 12
        slug: possessed
        name: Possessed!
        text: +1 Weapon Skill, Strength, Wound and Attack. He loses D3 skills and his arms and armour.
        effects:
          - kind: condition
            name: Possessed by a Daemon
            text: He uses no weapons or armour but Chaos Armour and a Daemon Weapon.
            harmful: false
            perks:
              - {kind: stat_bonus, stat: WS}
              - {kind: stat_bonus, stat: S}
              - {kind: stat_bonus, stat: W}
              - {kind: stat_bonus, stat: A}
              - {kind: cannot_use, categories: [melee, missile, blackpowder, armour]}
          - {kind: lose_skills, count: D3}
          - {kind: lose_gear, what: weapons_and_armour, kept: true}
