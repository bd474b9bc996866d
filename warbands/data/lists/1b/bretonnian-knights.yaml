x-source: &source Town Cryer 8
x-rules:
  - &virtue {name: Knight's Virtue, text: He takes no All Alone tests.}

warband:
  - slug: bretonnian-knights
    name: Bretonnian Knights
    aliases: [Bretonnians, Bretonnian]
    text: A few armoured knights with their retinue, whose prayers foil enemy shooting.
    source: *source
    grade: 1b
    tags: [good, human, bretonnian]
    most_models: 12
    special_rules:
      - name: Blessing of the Lady
        text: The leader tests Leadership before each battle to win the blessing.
        triggers:
          - at: before_battle
            effects:
              - kind: test
                passed:
                  - kind: condition
                    name: Blessed by the Lady
                    text: An enemy needs a 4+ on a D6 to fire any blackpowder weapon, or to shoot
                      anything at a knight.
                    on_warband: true
                    harmful: false
                    lasts: battle
      - name: Bretonnian Barding
        text: Its barding costs 30 gc and is Rare 11.
        perks:
          - {kind: modifier, of: price, how: set, by: 30, items: [barding]}
          - {kind: modifier, of: rarity, by: -3, items: [barding]}
    equipment_lists:
      - slug: knights
        name: Knights' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: mace, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: morning-star, cost: 15}
          - {item: lance, cost: 20}
          - {item: light-armour, cost: 20}
          - {item: heavy-armour, cost: 50}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
          - {item: barding, cost: 30}
          - {item: warhorse, cost: 80}
      - slug: squires
        name: Squires' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: buckler, cost: 5}
          - {item: helmet, cost: 10}
          - {item: horse, cost: 40}
      - slug: men-at-arms
        name: Men-at-Arms' equipment
        items:
          - {item: dagger, cost: 2}
          - {item: hammer, cost: 3}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: spear, cost: 10}
          - {item: halberd, cost: 10}
          - {item: double-handed-weapon, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: shield, cost: 5}
          - {item: helmet, cost: 10}
      - slug: bowmen
        name: Bowmen's equipment
        items:
          - {item: dagger, cost: 2}
          - {item: axe, cost: 5}
          - {item: sword, cost: 10}
          - {item: bow, cost: 10}
          - {item: long-bow, cost: 15}
          - {item: light-armour, cost: 20}
          - {item: helmet, cost: 10}
    units:
      - slug: questing-knight
        name: Questing Knight
        hero: true
        leader: true
        most: 1
        cost: 80
        starting_xp: 20
        race: human
        profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        skill_lists: [combat, strength, speed, bretonnian-virtues]
        equipment_list: knights
        special_rules:
          - name: Leader
            text: Friends within 6" can test on his Leadership.
          - *virtue

      - slug: knight-errant
        name: Knight Errant
        aliases: [Knights Errant]
        hero: true
        most: 2
        cost: 50
        starting_xp: 8
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        skill_lists: [combat, speed, bretonnian-virtues]
        equipment_list: knights
        special_rules:
          - *virtue
          - name: Precedence
            text: He has no warhorse while the Questing Knight goes on foot.
            perks:
              - kind: cannot_use
                items: [warhorse]
                when:
                  - kind: any_warrior
                    who:
                      - {kind: unit, units: [questing-knight]}
                      - &on-foot {kind: holds, items: [warhorse], negate: true}

      - slug: squire
        name: Squire
        hero: true
        most: 3
        cost: 15
        race: human
        profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        skill_lists: [combat, strength]
        equipment_list: squires
        # La Grande Librairie's edition also opens the special skills to him.
        special_rules:
          - name: In Service
            text: There is at most one Squire for each knight, and he has no horse while any knight
              goes on foot.
            perks:
              - {kind: ratio, per: [questing-knight, knight-errant]}
              - kind: cannot_use
                items: [horse, warhorse]
                when:
                  - kind: any_warrior
                    who: [{kind: unit, units: [questing-knight, knight-errant]}, *on-foot]

      - slug: man-at-arms
        name: Man-at-Arms
        aliases: [Men-at-Arms]
        most: 8
        cost: 25
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        equipment_list: men-at-arms
        # La Grande Librairie's edition sets no limit on them.

      - slug: bowman
        name: Bowman
        aliases: [Bowmen]
        cost: 20
        race: human
        profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
        equipment_list: bowmen
    starter:
      - {unit: questing-knight, name: Sir Aymeric, items: [sword, light-armour, shield]}
      - {unit: knight-errant, name: Sir Gaspard, items: [sword, shield]}
      - {unit: knight-errant, name: Sir Thibault, items: [sword, shield]}
      - {unit: squire, name: Remy, items: [hammer]}
      - {unit: squire, name: Colin, items: [hammer]}
      - {unit: squire, name: Odo, items: [hammer]}
      - {unit: man-at-arms, name: Levy, count: 3, items: [hammer]}
      - {unit: bowman, name: Foresters, count: 3, items: [bow]}

skill_list:
  - {slug: bretonnian-virtues, name: Bretonnian virtues, source: *source}

skill:
  - slug: virtue-of-purity
    name: Virtue of Purity
    text: A spell aimed at him fails on a D6 of 4+.
    source: *source
    lists: [bretonnian-virtues]

  - slug: virtue-of-valour
    name: Virtue of Valour
    text: Re-rolls melee misses against a stronger foe.
    source: *source
    lists: [bretonnian-virtues]

  - slug: virtue-of-discipline
    name: Virtue of Discipline
    text: While he is on his feet, one failed Rout test in each battle is re-rolled.
    source: *source
    lists: [bretonnian-virtues]
    perks: [{kind: rout_reroll, once: true, comrades: true, provided: the knight is on his feet}]

  - slug: virtue-of-noble-disdain
    name: Virtue of Noble Disdain
    text: Hates anyone who carries a missile weapon.
    source: *source
    lists: [bretonnian-virtues]

  - slug: virtue-of-the-impetuous
    name: Virtue of the Impetuous
    text: His charges reach D3" further.
    source: *source
    aliases: [Virtue of Impetuous]
    lists: [bretonnian-virtues]
