x-source: &source The Encampments optional rules
# Each home has a mark of its own, by which a raider who moves in knows it.
# A home is given up before the next battle if the campaign drops the rule.
x-given-up: &given_up
  at: before_battle
  effects: [{kind: end_condition, when: [{kind: has, mark: encampments, negate: true}]}]
x-home: &home {kind: condition, on_warband: true, harmful: false, triggers: [*given_up]}
x-owed: &owed [{what: counter, counter: repairs}]
x-damage: &damage {kind: gain, what: counter, counter: repairs}
x-repair: &repair {kind: pay, gold: 1, per: *owed, then: [{<<: *damage, amount: -1, per: *owed}]}
x-a-battle-more: &a_battle_more {kind: gain, what: counter, counter: quiet-battles}
x-second-battle: &second_battle [{kind: count, of: [{what: counter, counter: quiet-battles}], at_least: 2}]
x-start-again: &start_again {<<: *a_battle_more, amount: -2}
x-merchants: &merchants [{kind: modifier, of: rarity, by: 2}]
x-laid-low: &laid_low {kind: for_a_hero, among: warriors, picked: at_random, effects: [{kind: miss_games}]}
x-blessed-water: &blessed_water {kind: gain_item, item: blessed-water}
x-zombie: &zombie {kind: gain_warrior, unit: zombie}
x-stayed-home: &stayed_home [{kind: battle, what: fought, negate: true}]
x-find: &find {kind: gain, what: counter, counter: barracks-finds}
x-beggar: &beggar {kind: gain_warrior, sort: ordinary}
x-two-over: &two_over [{kind: count, of: [{what: warriors, who: [{kind: has, mark: above-the-limit}]}], at_least: 2}]
x-rolled: &rolled [{what: roll}]

x-tavern: &tavern
  low: 2
  slug: tavern
  name: Tavern
  text: It brings a hero or a hired sword at once. After each battle it earns D6 gc, and on a 5+ a
    brawl does D6x5 gc of damage.
  effects:
    - <<: *home
      name: Tavern
      marks: [housing, home-tavern]
      text: After each battle it earns D6 gc, and on a 5+ a brawl does D6x5 gc of damage.
      triggers:
        - *given_up
        - at: market_opens
          effects:
            - {kind: gain, amount: D6}
            - kind: roll
              prompt: Is there a brawl?
              bands: [{low: 5, high: 6, text: There is., effects: [{<<: *damage, amount: D6x5}, *repair]}]
    - kind: roll
      prompt: Who is at the bar?
      bands:
        - {low: 1, high: 4, text: A hero joins., effects: [{kind: gain_warrior, rank: hero, past_limits: true}]}
        - {low: 5, high: 6, text: A hired sword works off his bill., effects: [{kind: gain_hireling}]}

x-house: &house
  low: 3
  high: 4
  slug: house
  name: House
  text: &house_text +2 to find rare items. After each battle it needs D6x2 gc of repairs on a 5+.
  effects:
    - <<: *home
      name: House
      marks: [housing, home-house]
      text: *house_text
      perks: *merchants
      triggers:
        - *given_up
        - at: market_opens
          effects:
            - kind: roll
              prompt: Does the house need repairs?
              bands: [{low: 5, high: 6, text: It does., effects: [{<<: *damage, amount: D6x2}, *repair]}]

x-tent: &tent
  low: 5
  high: 7
  slug: tents
  name: Tents
  text: &tent_text After every second battle a beggar offers to join on a D6 of 1-2. Otherwise alms cost D6 gc.
  effects:
    - <<: *home
      name: Tents
      marks: [housing, home-tents]
      text: *tent_text
      triggers:
        - *given_up
        - at: market_opens
          effects:
            - *a_battle_more
            - kind: roll
              when: *second_battle
              prompt: Beggars
              bands:
                - low: 1
                  high: 2
                  text: One offers to join.
                  effects:
                    - kind: choose
                      prompt: Is the beggar taken in? Beggars may put the warband up to 2 over its limit.
                      options:
                        - label: Take him in
                          text: He joins as a henchman, with no fee.
                          effects:
                            - kind: cases
                              cases:
                                - {when: *two_over, effects: [*beggar]}
                                - {effects: [{<<: *beggar, past_limits: true}]}
                        - {label: Send him away}
                - {low: 3, high: 6, text: They get D6 gc., effects: [{kind: gain, amount: -D6}]}
            - {<<: *start_again, when: *second_battle}

x-ruins: &ruins
  low: 8
  high: 10
  slug: ruins
  name: Ruins
  text: &ruins_text After every second battle they yield D3 gc on a D6 of 1-4. Otherwise a wall falls, and someone misses a game.
  effects:
    - <<: *home
      name: Ruins
      marks: [housing, home-ruins]
      text: *ruins_text
      triggers:
        - *given_up
        - at: market_opens
          effects:
            - *a_battle_more
            - kind: roll
              when: *second_battle
              bands:
                - {low: 1, high: 4, text: D3 gc., effects: [{kind: gain, amount: D3}]}
                - low: 5
                  high: 6
                  text: A wall falls.
                  effects:
                    - kind: roll
                      prompt: On whom?
                      bands:
                        - {low: 1, high: 4, text: A henchman., effects: [{<<: *laid_low, who: [{kind: is, what: [henchman]}]}]}
                        - {low: 5, high: 6, text: A hero., effects: [{<<: *laid_low, among: heroes}]}
            - {<<: *start_again, when: *second_battle}

counter:
  - {slug: barracks-finds, name: Finds left in the barracks, source: *source, most: 3}
  - {slug: repairs, name: Repairs owed in gc, source: *source}
  - {slug: quiet-battles, name: Battles since the camp's last roll, source: *source, most: 2}

table:
  - slug: sigmarhaven-housing
    name: Housing in Sigmarhaven
    source: *source
    dice: 2D6
    rows:
      - low: 2
        high: 3
        slug: drinking-den
        name: Drinking Den
        text: &den_text After each battle it may be opened, for a D6 of profit, loss or recruits.
        effects:
          - <<: *home
            name: Drinking Den
            marks: [housing, home-drinking-den]
            text: *den_text
            triggers:
              - *given_up
              - at: market_opens
                effects:
                  - kind: choose
                    prompt: Does the drinking den open?
                    options:
                      - {label: Open it, effects: [{kind: roll_on, table: drinking-den}]}
                      - {label: Keep it shut}
      - low: 4
        high: 5
        slug: old-house
        name: Old House
        text: +2 to find rare items.
        effects: [{<<: *home, name: Old House, marks: [housing, home-old-house], text: +2 to find rare items., perks: *merchants}]
      - low: 6
        high: 8
        slug: tents
        name: Tents
        text: They bring nothing, good or bad.
        effects: [{<<: *home, name: Tents, marks: [housing, home-tents], text: 'They bring nothing, good or bad.'}]
      - low: 9
        high: 10
        slug: ruined-farmhouse
        name: Ruined Farmhouse
        text: Room for one more warrior.
        effects: [{<<: *home, name: Ruined Farmhouse, marks: [housing, home-farmhouse], text: Room for one more warrior., perks: [{kind: modifier, of: size_limit}]}]
      - low: 11
        slug: old-shrine
        name: Old Shrine
        text: Free Blessed Water for each battle.
        effects:
          - *blessed_water
          - <<: *home
            name: Old Shrine
            marks: [housing, home-shrine]
            text: Free Blessed Water for each battle.
            triggers: [*given_up, {at: market_opens, effects: [*blessed_water]}]
      - low: 12
        slug: cellar
        name: Cellar
        text: Two warriors may infiltrate in each battle.
        effects: [{<<: *home, name: Cellar, marks: [housing, home-cellar], text: Two warriors may infiltrate in each battle.}]

  - slug: drinking-den
    name: Drinking Den
    source: *source
    rows:
      - {low: 1, slug: brawl, name: Brawl, text: D6x20 gc of damage., effects: [{<<: *damage, amount: D6x20}, *repair]}
      - {low: 2, slug: poor-trade, name: Poor Trade, text: It loses D6x10 gc., effects: [{kind: gain, amount: -D6x10}]}
      - {low: 3, slug: quiet-night, name: Quiet Night, text: Nothing happens.}
      - {low: 4, slug: hired-sword, name: Hired Sword, text: 'One, picked by lot, works off his bill.', effects: [{kind: gain_hireling, at_random: true}]}
      - {low: 5, slug: hero, name: Hero, text: 'One joins free, if there is room.', effects: [{kind: gain_warrior, rank: hero}]}
      - {low: 6, slug: good-trade, name: Good Trade, text: It earns D6x20 gc., effects: [{kind: gain, amount: D6x20}]}

  - slug: brigandsburg-housing
    name: Housing in Brigandsburg
    source: *source
    dice: 2D6
    rows:
      - *tavern
      - *house
      - *tent
      - *ruins
      - low: 11
        slug: farm
        name: Farm
        text: &farm_text Each warrior who works it earns D3 gc and misses the next game.
        effects:
          - <<: *home
            name: Farm
            marks: [housing, home-farm]
            text: *farm_text
            perks:
              - kind: option
                slug: work-the-farm
                name: Work the farm
                text: *farm_text
                effects:
                  - kind: for_a_hero
                    prompt: Who works the farm?
                    among: warriors
                    who: [{kind: fit}, {kind: is, what: [hero, henchman]}, {kind: is, what: [animal], negate: true}]
                    picked: several
                    effects: [{kind: miss_games}, {kind: gain, amount: D3}]
      - low: 12
        slug: barracks
        name: Barracks
        text: &barracks_text In place of exploring, the warband can find D3 weapons or pieces of armour at a quarter off.
        effects:
          - <<: *home
            name: Barracks
            marks: [housing, home-barracks]
            text: *barracks_text
            triggers:
              - {at: before_battle, effects: [{<<: *find, amount: -3}]}
              - *given_up
              - at: after_injuries
                effects:
                  - kind: choose
                    prompt: Does the warband explore, or search its barracks?
                    options:
                      - {label: Explore}
                      - label: Search the barracks
                        text: *barracks_text
                        effects:
                          - {<<: *find, amount: D3}
                          - kind: condition
                            name: Searched the Barracks
                            text: Its finds are a quarter off, under Special rules in the market.
                            on_warband: true
                            harmful: false
                            lasts: market
                            perks:
                              - {kind: barred, what: [exploring]}
                              - kind: option
                                slug: barracks-find
                                name: Buy a find from the barracks
                                text: One weapon or piece of armour, at a quarter off.
                                times: 0
                                when: [{kind: count, of: [{what: counter, counter: barracks-finds}], at_least: 1}]
                                effects:
                                  - {<<: *find, amount: -1}
                                  - {kind: buy_from_stock, percent: 75, categories: [melee, missile, blackpowder, armour]}

  - slug: cutthroats-den-housing
    name: Housing in Cutthroat's Den
    source: *source
    dice: 2D6
    rows:
      - *tavern
      - *house
      - *tent
      - *ruins
      - low: 11
        slug: graveyard
        name: Graveyard
        text: &graveyard_text After each battle a double on 2D6 brings that many Zombies to fight. The Undead can dig for more of their own, with two warriors who missed the battle.
        effects:
          - <<: *home
            name: Graveyard
            marks: [housing, home-graveyard]
            text: *graveyard_text
            triggers:
              - *given_up
              - at: market_opens
                effects:
                  - kind: roll
                    prompt: Do the dead rise?
                    dice: 2D6
                    on_double:
                      - kind: for_a_hero
                        prompt: Fight that many Zombies. Whom did they put out of action?
                        among: warriors
                        picked: several
                        effects: [{kind: injure}]
                  - kind: choose
                    when:
                      - {kind: warband, warbands: [undead, restless-dead, necrarchs, masters-of-horror]}
                      - {kind: count, of: [{what: warriors, who: *stayed_home}], at_least: 2}
                    prompt: Do two who missed the battle dig up graves?
                    options:
                      - label: Dig
                        text: 2D6 less 9 is the number of Zombies. A double caves in on the diggers, except that two
                          6s give one Zombie and 2D6 gc.
                        effects:
                          - kind: roll
                            prompt: Digging
                            dice: 2D6
                            bands:
                              - {low: 10, text: A Zombie., effects: [*zombie]}
                              - {low: 11, text: Two Zombies., effects: [{<<: *zombie, count: 2}]}
                            on_double:
                              - kind: for_a_hero
                                when: [{kind: count, of: *rolled, at_most: 11}]
                                prompt: The grave caves in. Which two were digging?
                                among: warriors
                                who: *stayed_home
                                picked: several
                                effects: [{kind: injure}]
                              - {<<: *zombie, when: [{kind: count, of: *rolled, at_least: 10}]}
                              - {kind: gain, amount: 2D6, when: [{kind: count, of: *rolled, at_least: 12}]}
                      - {label: Leave them}
      - low: 12
        slug: cellar-or-sewer
        name: Cellar or Sewer
        text: Two warriors may infiltrate in each battle, but the place can make some too ill to fight.
        effects:
          - kind: cases
            cases:
              - when: [{kind: tagged, whose: warband, tags: [skaven]}]
                effects:
                  - <<: *home
                    name: Sewer
                    marks: [housing, home-cellar]
                    text: Two warriors may infiltrate. After each battle, each warrior misses a game on a 2D6 of 12.
                    triggers:
                      - *given_up
                      - at: market_opens
                        effects:
                          - kind: for_a_hero
                            among: warriors
                            who: [{kind: is, what: [hero, henchman]}]
                            picked: each
                            effects:
                              - {kind: roll, dice: 2D6, bands: [{low: 12, text: He is ill., effects: [{kind: miss_games}]}]}
              - effects:
                  - <<: *home
                    name: Cellar
                    marks: [housing, home-cellar]
                    text: Two warriors may infiltrate. After each battle, on a 6, D6 henchmen miss a game.
                    triggers:
                      - *given_up
                      - at: market_opens
                        effects:
                          - kind: roll
                            prompt: Do rats swarm in?
                            bands:
                              - low: 6
                                text: They bite D6 henchmen.
                                effects:
                                  - kind: repeat
                                    times: D6
                                    effects: [{<<: *laid_low, who: [{kind: is, what: [henchman]}, {kind: fit}]}]
