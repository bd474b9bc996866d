x-hero: &hero [{kind: is, what: [hero]}]

warband:
  - slug: shadow-warriors
    name: Shadow Warriors
    aliases: [Shadow Warrior, Shadow Elves, Nagarythe]
    text: A small band of superb archers who strike from hiding and cannot afford a long melee.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    grade: 1b
    tags: [good, elf, high-elf]
    most_models: 12
    hires_as: [reikland]
    never_hires: [highwayman]
    never_hires_tags: [evil, chaos, assassin, undead, vampire, daemon, skaven, beastman, dark-elf]
    never_allies_tags: [chaos, beastmen, skaven, dark-elf]
    special_rules:
      - name: Hate Dark Elves
        text: All but their hirelings hate Dark Elves.
      - name: Excellent Sight
        text: They spot the hidden at twice the usual distance.
      - name: Distaste for Poison
        text: They use no poison.
        perks:
          - {kind: cannot_use, tags: [poison]}
      - name: Unforgiving
        text: They never ally with Chaos, Skaven or Dark Elves.
      - name: Tolerant
        text: They hire anyone but the evil, the servants of Chaos and assassins.
      - name: Arms of Ulthuan
        text: A new warband's heroes can have ithilmar weapons at twice the price.
        perks:
          - {kind: founding_material, material: ithilmar-weapon, multiplier: 2, when: *hero}
    equipment_lists:
      - slug: shadow-warrior
        name: Shadow Warrior equipment
        items:
          - {item: dagger, cost: 2}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: elf-bow, cost: 35}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: ithilmar-armour, cost: 60, when: *hero}
          - {item: standard-of-nagarythe, cost: 75, when: *hero}
          - {item: war-horn-of-nagarythe, cost: 25, when: *hero}
          - {item: elven-cloak, cost: 75}
          - {item: elven-wine, cost: 50, when: *hero}
          - {item: elven-runestones, cost: 50, when: [{kind: unit, units: [shadow-weaver]}]}
    units:
      - slug: shadow-master
        name: Shadow Master
        hero: true
        leader: true
        most: 1
        cost: 70
        starting_xp: 20
        race: elf
        tags: [high-elf]
        profile: {M: 5, WS: 5, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 9}
        skill_lists: [combat, shooting, academic, speed, shadow-warriors-special]
        equipment_list: shadow-warrior
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: shadow-walker
        name: Shadow Walker
        hero: true
        most: 3
        cost: 45
        starting_xp: 12
        race: elf
        tags: [high-elf]
        profile: {M: 5, WS: 5, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        skill_lists: [combat, shooting, speed, shadow-warriors-special]
        equipment_list: shadow-warrior

      - slug: shadow-weaver
        name: Shadow Weaver
        hero: true
        most: 1
        cost: 55
        starting_xp: 12
        race: elf
        tags: [high-elf, wizard]
        profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        skill_lists: [combat, academic, speed, shadow-warriors-special]
        equipment_list: shadow-warrior
        spell_list: shadow-magic

      - slug: shadow-warrior
        name: Shadow Warrior
        cost: 35
        race: elf
        tags: [high-elf]
        profile: {M: 5, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
        equipment_list: shadow-warrior

      - slug: novice
        name: Shadow Warrior Novice
        cost: 25
        race: elf
        tags: [high-elf]
        profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 5, A: 1, Ld: 7}
        equipment_list: shadow-warrior
        aliases: [Novice, Shadow Novice]
    starter:
      - {unit: shadow-master, name: Alandir, items: [sword, elf-bow]}
      - {unit: shadow-walker, name: Cyrael, items: [long-bow]}
      - {unit: shadow-walker, name: Thalien, items: [long-bow]}
      - {unit: shadow-walker, name: Eloth, items: [sword]}
      - {unit: shadow-weaver, name: Ilmarie}
      - {unit: shadow-warrior, name: Grey Arrow, items: [long-bow]}
      - {unit: novice, name: Fledglings, count: 3, items: [bow]}

item:
  - slug: standard-of-nagarythe
    name: Standard of Nagarythe
    text: It fills one hand, and fights as a spear at -1 to hit. The warband's own elves within 12"
      re-roll failed Leadership tests. If its bearer falls they hate the enemy and cannot rout by
      choice.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    cost: 75+3D6
    rarity: 9
    heroes_only: true
    listed_only: true
    sold_when: [{kind: founding}]
    perks:
      - kind: rout_reroll
        comrades: true
        provided: the Standard of Nagarythe is within 12" of whoever takes it
      - {kind: barred, what: [routing_once_down]}

  - slug: war-horn-of-nagarythe
    name: War Horn of Nagarythe
    text: Blown once a battle, it adds 1 to the warband's Leadership for a turn.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    cost: 25+D6
    rarity: 6
    heroes_only: true
    listed_only: true
    perks: [{kind: modifier, of: rout_bonus, stacks: best}]

  # 30+3D6 gc in the French edition.
  - slug: elven-wine
    name: Elven Wine
    text: Drunk before a battle, it makes the whole warband immune to fear in it.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    cost: 50+3D6
    rarity: 10
    heroes_only: true
    listed_only: true
    used_up: when_used

  - slug: elven-runestones
    name: Elven Runestones
    text: He cancels a spell cast on himself or a friend by rolling its difficulty, with no help
      from Sorcery.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    cost: 50+2D6
    rarity: 11
    heroes_only: true
    requires:
      - {kind: unit, units: [shadow-warriors/shadow-weaver, wood-elves-of-athel-loren/forest-mage]}

skill_list:
  - slug: shadow-warriors-special
    name: Shadow Warrior special
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    skills: [infiltration]

skill:
  - slug: see-in-shadows
    name: See in Shadows
    text: He can test to charge an unseen enemy at any distance that he can cover.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    lists: [shadow-warriors-special]

  - slug: shadow-warriors-hide-in-shadows
    name: Hide in Shadows
    text: Hidden, he is spotted at half the usual distance.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    lists: [shadow-warriors-special]

  - slug: shadow-warriors-sniper
    name: Sniper
    text: He stays hidden when he shoots or casts, unless a target who is still in action passes an
      Initiative test.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    lists: [shadow-warriors-special]

  - slug: powerful-build
    name: Powerful Build
    text: He can learn Strength skills. A warband has at most two such elves, and neither is its
      wizard.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    lists: [shadow-warriors-special]
    opens: [strength]
    requires:
      - {kind: tagged, tags: [wizard], negate: true}
      - kind: count
        of: [{what: warriors, who: [{kind: knows, skills: [powerful-build]}]}]
        at_most: 1

  - slug: master-of-runes
    name: Master of Runes
    text: +1 to cancel a spell with runestones. In each battle, one friend re-rolls one failed
      armour save or parry.
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    lists: [shadow-warriors-special]
    requires: [{kind: unit, units: [shadow-warriors/shadow-weaver]}]

spell_list:
  - slug: shadow-magic
    name: Shadow Magic
    source: Town Cryer 10, revised in the Mordheim Annual 2002
    spells:
      - slug: pool-of-shadow
        name: Pool of Shadow
        difficulty: 7
        text: Until his next turn, or until an enemy enters it, all within 6" are in cover and can
          hide, even after running.

      - slug: living-shadows
        name: The Living Shadows
        difficulty: 7
        text: A Strength 4 hit with no armour save, on an enemy within 12" who is within 2" of a
          wall.

      - slug: wings-of-night
        name: Wings of Night
        difficulty: 6
        text: He moves 12" from one spot within 2" of a wall to another, which can be a charge.

      - slug: cloak-of-darkness
        name: Cloak of Darkness
        difficulty: 7
        text: Nobody can attack him until he shoots, fights or casts at an enemy.

      - slug: shadowbind
        name: Shadowbind
        difficulty: 9
        text: An enemy within 24" and within 2" of a wall is attacked as if stunned, and moves only
          after a Strength test on D6+1. It ends when the caster is wounded or casts again.

      - slug: shield-of-shadow
        name: Shield of Shadow
        difficulty: 7
        text: Until his next turn, he or a friend within 12" has a 5+ armour save that Strength does
          not worsen.
