# Each Looter has one try, and the tries stop at the first success.
x-looters: &looters [{what: warriors, units: [hochland-bandits/looter]}]
x-own-dead:
  - &kept {low: 4, high: 6, text: His equipment is saved., effects: [{kind: lose_gear, kept: true}]}
  - &fourth-for-ours
    kind: roll
    when: &four [{kind: count, of: *looters, at_least: 4}]
    bands: [*kept]
  - &third-for-ours
    kind: roll
    when: &three [{kind: count, of: *looters, at_least: 3}]
    bands: [{low: 1, high: 3, effects: [*fourth-for-ours]}, *kept]
  - &second-for-ours
    kind: roll
    when: &two [{kind: count, of: *looters, at_least: 2}]
    bands: [{low: 1, high: 3, effects: [*third-for-ours]}, *kept]
x-enemy-dead:
  - &taken {low: 4, high: 6, text: His equipment is taken., effects: [{kind: take_gear}]}
  - &fourth {kind: roll, when: *four, bands: [*taken]}
  - &third {kind: roll, when: *three, bands: [{low: 1, high: 3, effects: [*fourth]}, *taken]}
  - &second {kind: roll, when: *two, bands: [{low: 1, high: 3, effects: [*third]}, *taken]}

warband:
  - slug: hochland-bandits
    name: Hochland Bandits
    aliases: [Bandits, Hochland]
    text: A small gang of middling fighters with many ways to make money between battles.
    source: Nemesis Crown
    grade: 1b
    tags: [human, empire, outlaw]
    most_models: 12
    hires_as: [reikland]
    special_rules:
      - name: Powder's Expensive
        text: Henchmen carry no guns.
        perks:
          - {kind: cannot_use, categories: [blackpowder], when: [{kind: is, what: [henchman]}]}
      - name: Foragers
        text: Wyrdstone sells as for a warband one size smaller.
        perks:
          - {kind: modifier, of: income_column, by: -1}
      - name: Know Who to Sell To
        text: An item also sells for half of the rolled part of its price.
        perks:
          - {kind: modifier, of: sale_dice, how: set, by: 50}
      # The French edition allows each Looter only one body.
      - name: Looting the Dead
        text: For each warrior of any side who dies after a battle, each Looter rolls a D6. One 4+
          puts the dead man's equipment in the stash.
        perks:
          - kind: option
            slug: loot
            name: Loot the body
            text: Each Looter rolls a D6, and one 4+ takes all of the equipment.
            at: corpse
            when: [&one {kind: count, of: *looters, at_least: 1}]
            victims: [&not-hired {kind: is, what: [hero, henchman]}]
            effects: [{kind: roll, bands: [{low: 1, high: 3, effects: [*second]}, *taken]}]
        triggers:
          - at: dying
            effects:
              - kind: roll
                when:
                  - *one
                  - *not-hired
                  - {kind: battle, what: fought}
                  - {kind: is, what: [animal], negate: true}
                bands: [{low: 1, high: 3, effects: [*second-for-ours]}, *kept]
    equipment_lists:
      - slug: bandit
        name: Bandit equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          # Printed as throwing axes, which count as knives.
          - {item: throwing-knives, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}

      - slug: duelist
        name: Duelist equipment
        items:
          - {item: dagger, cost: 2}
          - {item: rapier, cost: 15}
          - {item: main-gauche, cost: 7}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: pistol, cost: 20}
          - {item: duelling-pistol, cost: 30}
          - {item: shield, cost: 5}
          # 5 gc in the French edition.
          - {item: buckler, cost: 10}

      - slug: coward
        name: Coward equipment
        items:
          - {item: dagger, cost: 2}
          - {item: spear, cost: 10}
          - {item: sling, cost: 2}

      - slug: poacher
        name: Poacher equipment
        items:
          - {item: dagger, cost: 2}
          - {item: spear, cost: 10}
          - {item: short-bow, cost: 5}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: crossbow, cost: 25}
          - {item: helmet, cost: 10}
    units:
      - slug: bandit-prince
        name: Bandit Prince
        aliases: [Prince]
        hero: true
        leader: true
        most: 1
        cost: 60
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, shooting, strength, speed, hochland-bandits-special]
        equipment_list: bandit
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.

      - slug: footpad
        name: Footpad
        hero: true
        most: 2
        cost: 45
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, shooting, speed, hochland-bandits-special]
        equipment_list: bandit
        special_rules:
          - name: Concealment
            text: An enemy who cannot see him tests at -1 Initiative to charge him, and a 6 fails.
              Hidden, he is spotted at half the usual distance.

      - slug: duelist
        name: Duelist
        aliases: [Duellist]
        hero: true
        most: 1
        cost: 45
        starting_xp: 12
        race: human
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
        skill_lists: [combat, shooting, speed, hochland-bandits-special]
        equipment_list: duelist
        special_rules:
          - name: Swordmaster
            text: His parries succeed on a tie.
          - name: Weapon Knowledge
            text: He starts with weapons from his list, and can later use any.
            perks:
              - {kind: may_use, categories: [melee, missile, blackpowder]}

      - slug: huckster
        name: Huckster
        hero: true
        most: 1
        cost: 40
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 2, BS: 3, S: 2, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, academic, hochland-bandits-special]
        equipment_list: coward
        special_rules:
          - name: Convincing Manner
            text: Enemies need a Leadership test to charge a friend within 12" of him. Animals and
              the stupid ignore this.
          - name: Slick Operator
            text: After a battle he can run a con, unless he has turned to Banditry. It earns 2D6
              gc, but on a D6 of 1 he misses the next battle instead.
            perks:
              - kind: option
                slug: con
                name: Run a con
                when: [{kind: has, mark: robbed-travellers, negate: true}]
                effects:
                  - kind: condition
                    name: Ran a con
                    marks: [ran-a-con]
                    harmful: false
                    lasts: market
                  - kind: roll
                    bands:
                      - {low: 1, text: He has to lie low., effects: [{kind: miss_games}]}
                      - {low: 2, high: 6, text: It pays., effects: [{kind: gain, amount: 2D6}]}

      - slug: thug
        name: Thug
        cost: 30
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: bandit

      - slug: looter
        name: Looter
        most: 4
        cost: 25
        race: human
        profile: {M: 4, WS: 2, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: coward

      - slug: blackheart
        name: Blackheart
        most: 2
        cost: 35
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: bandit
        special_rules:
          - name: Hardened
            text: He takes no fear or all-alone tests.

      - slug: poacher
        name: Poacher
        most: 2
        cost: 35
        race: human
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: poacher
        special_rules:
          - name: Trailblazer
            text: Each Poacher lets the warband re-roll one exploration die.
            perks:
              - {kind: exploration_reroll}

      - slug: gutterscum
        name: Gutterscum
        cost: 10
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        gains_xp: false
        equipment_list: coward
        special_rules:
          - name: Utterly Inept
            text: He gains no experience.
    starter:
      - {unit: bandit-prince, name: Red Lothar, items: [sword, hammer]}
      - {unit: footpad, name: Mouse, items: [axe, hammer]}
      - {unit: footpad, name: Wendel, items: [hammer]}
      - {unit: duelist, name: Isolde Stich, items: [rapier, main-gauche, pistol]}
      - {unit: huckster, name: Honest Ulf, items: [sling]}
      - {unit: thug, name: Bruisers, count: 2, items: [hammer]}
      - {unit: poacher, name: Old Snare, items: [long-bow]}
      - {unit: looter, name: Crows, count: 2, items: [sling]}
      - {unit: gutterscum, name: Dregs, count: 2, items: [sling]}

skill_list:
  - slug: hochland-bandits-special
    name: Bandit special
    source: Nemesis Crown

skill:
  - slug: banditry
    name: Banditry
    text: In place of a search he can rob travellers for D6+1 gc, but on a D6 of 1 he rolls for a
      serious injury instead.
    source: Nemesis Crown
    lists: [hochland-bandits-special]
    perks:
      - kind: option
        slug: banditry
        name: Rob travellers
        at: search
        when: [{kind: has, mark: ran-a-con, negate: true}]
        effects:
          - kind: condition
            name: Robbed travellers
            marks: [robbed-travellers]
            harmful: false
            lasts: market
            when: [{kind: unit, units: [hochland-bandits/huckster]}]
          - kind: roll
            bands:
              - {low: 1, text: They fight back., effects: [{kind: roll_on, table: hero-injuries}]}
              - {low: 2, high: 6, text: They pay up., effects: [{kind: gain, amount: D6+1}]}

  - slug: hochland-bandits-hide-in-shadows
    name: Hide in Shadows
    text: Hidden, he is spotted at half the usual distance, rounded up.
    source: Nemesis Crown
    lists: [hochland-bandits-special]

  - slug: jump-back
    name: Jump Back
    text: On his feet in a melee, he can test Initiative as his move begins. A pass steps him 1"
      clear to act freely, and a failure makes him strike last.
    source: Nemesis Crown
    lists: [hochland-bandits-special]

  - slug: hochland-bandits-sniper
    name: Sniper
    text: He stays hidden when he casts a spell, or shoots anything but a gun.
    source: Nemesis Crown
    lists: [hochland-bandits-special]

  - slug: throw-voice
    name: Throw Voice
    text: On a 4+ he stays hidden from an enemy who would spot him.
    source: Nemesis Crown
    lists: [hochland-bandits-special]
