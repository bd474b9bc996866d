x-source: &source The Encampments optional rules
# A camp is given up before the next battle if the campaign drops the rule.
x-given-up: &given_up
  at: before_battle
  effects: [{kind: end_condition, when: [{kind: has, mark: encampments, negate: true}]}]
x-camp: &camp {kind: condition, on_warband: true, harmful: false}
x-for-now: &for_now {kind: condition, on_warband: true, harmful: false, lasts: market}
x-next-battle: &next_battle {kind: condition, on_warband: true, harmful: false, lasts: battle}
x-visit: &visit {kind: gain, what: counter, counter: visits, amount: -1}
x-time-left: &time_left {kind: count, of: [{what: counter, whose: warband, counter: visits}], at_least: 1}
x-sober: &sober {kind: tagged, whose: warband, tags: [at-the-alehouse], negate: true}
x-place: &place {kind: option, when: [*time_left, *sober]}
x-owed: &owed [{what: counter, whose: warband, counter: repairs}]
x-in-debt: &in_debt [{kind: count, of: *owed, at_least: 1}]

x-smithy: &smithy
  <<: *place
  slug: smithy
  name: Visit the smithy
  text: +2 to find armour and close combat weapons.
  effects: [*visit, {<<: *for_now, name: Smithy, perks: [{kind: modifier, of: rarity, by: 2, categories: [armour, melee]}]}]
x-muleskinner: &muleskinner
  <<: *place
  slug: muleskinner
  name: Visit the muleskinner
  text: +2 to find animals.
  effects: [*visit, {<<: *for_now, name: Muleskinner, perks: [{kind: modifier, of: rarity, by: 2, categories: [animal]}]}]
x-merchant: &merchant
  <<: *place
  slug: merchant
  name: Visit the merchant
  text: +1 to find rare items.
  effects: [*visit, {<<: *for_now, name: Merchant, perks: [{kind: modifier, of: rarity}]}]
x-tavern: &tavern {kind: option, slug: tavern, when: [*time_left], text: 'A D6 for the night''s events, and a game of dice if you like.'}
x-dice: &dice
  kind: choose
  prompt: Does the leader play dice?
  options: [{label: He plays, effects: [{kind: roll_on, table: tavern-dice}]}, {label: He does not}]
x-rough-night: &rough_night [*visit, {kind: roll_on, table: rough-tavern}, *dice]
x-patients: &patients {kind: for_a_hero, prompt: 'Which heroes are treated?', picked: several}
x-beaten: &beaten
  kind: roll_on
  table: hero-injuries
  exclude: [robbed, full-recovery, bitter-enmity, captured, hardened, horrible-scars, sold-to-the-pits, survives-against-the-odds]
x-on-offer: &on_offer {kind: pay, optional: true}
x-leave-the-settlement: &leave_the_settlement {kind: end_marked, mark: encamped}
x-leave-the-housing: &leave_the_housing {kind: end_marked, mark: housing}
x-theirs: &theirs {kind: tagged, whose: enemy}
# With no roll, a table is read at its first row. The numbers added reach the beaten camp's row.
x-haven-row: &haven_row {kind: roll_on, table: sigmarhaven-housing, reads: true}
x-brigands-row: &brigands_row {kind: roll_on, table: brigandsburg-housing, reads: true}
x-den-row: &den_row {kind: roll_on, table: cutthroats-den-housing, reads: true}
x-slave: &slave {kind: gain_warrior, past_limits: true, fee_percent: 200}

counter:
  - {slug: visits, name: Visits left, source: *source, most: 3}

campaign_rule:
  - slug: encampments
    name: Encampments
    source: *source
    optional: true
    marks: [encampments]
    text: >-
      After a battle a warband may settle in Sigmarhaven, Brigandsburg or Cutthroat's Den, and rolls
      2D6 for its housing there. In each market it can then visit D3 of that settlement's locations.
      While it owes for repairs, it buys and hires nothing.
    perks:
      - {kind: barred, what: [buying, hiring, hirelings], when: *in_debt}
      - kind: option
        slug: pay-for-repairs
        name: Pay for the repairs
        text: Nothing can be bought or hired until they are paid in full.
        times: 0
        when: *in_debt
        effects:
          - kind: pay
            gold: 1
            per: *owed
            then: [{kind: gain, what: counter, counter: repairs, amount: -1, per: *owed}]
            otherwise: [{kind: note, text: The warband lacks the gold for its repairs.}]
      - kind: option
        slug: break-camp
        name: Break camp
        text: The warband gives up its settlement, housing and visits, and settles anew after its next
          battle.
        when: [{kind: has, mark: encamped}, {kind: count, of: *owed, at_most: 0}]
        effects: [*leave_the_settlement, *leave_the_housing, {<<: *visit, amount: -3}]
    triggers:
      - {at: before_battle, effects: [{<<: *visit, amount: -3}]}
      - at: market_opens
        effects:
          - kind: choose
            when: [{kind: has, mark: encamped, negate: true}]
            prompt: Where does the warband make its camp?
            options:
              - label: Sigmarhaven
                text: Safe and well supplied, for a tithe of 2 shards after each later battle.
                when:
                  - &admitted
                    kind: warband
                    warbands:
                      - reikland
                      - marienburg
                      - middenheim
                      - ostlanders
                      - averlanders
                      - witch-hunters
                      - kislevites
                      - dwarf-treasure-hunters
                      - shadow-warriors
                      - amazons-lustria
                      - amazons-mordheim
                effects:
                  - &haven
                    <<: *camp
                    name: Camped in Sigmarhaven
                    text: It pays 2 shards after each later battle. It can visit an apothecary, a cartographer,
                      four traders and the Dancing Pig.
                    marks: [encamped, sigmarhaven]
                    triggers: [*given_up, {at: market_opens, effects: [{kind: gain, what: shards, amount: -2}]}]
                    perks:
                      - <<: *place
                        slug: apothecary
                        name: Visit the apothecary
                        text: For 20 gc a hero has the sawbones' surgery on one injury.
                        effects: [*visit, {<<: *patients, effects: [{kind: operate, fee: 20}]}]
                      - <<: *place
                        slug: cartographer
                        name: Visit the cartographer
                        text: A Mordheim Map needs no search, and 5 gc buys a rumour.
                        effects:
                          - *visit
                          - {<<: *for_now, name: Cartographer, perks: [{kind: modifier, of: item_rarity, how: set, by: 0, items: [mordheim-map]}]}
                          - <<: *on_offer
                            gold: 5
                            then:
                              - kind: roll
                                prompt: The rumour
                                bands:
                                  - low: 1
                                    text: One die of the next exploration may be re-rolled.
                                    effects: [{<<: *next_battle, name: Cartographer's Rumour, perks: [{kind: exploration_reroll}]}]
                                  - {low: 2, high: 5, text: It is no use.}
                                  - low: 6
                                    text: One die of the next exploration may be moved by 1.
                                    effects: [{<<: *next_battle, name: Cartographer's Rumour, perks: [{kind: exploration_shift}]}]
                      - <<: *place
                        slug: fletcher
                        name: Visit the fletcher
                        text: +2 to find missile weapons, but not blackpowder.
                        effects: [*visit, {<<: *for_now, name: Fletcher, perks: [{kind: modifier, of: rarity, by: 2, categories: [missile]}]}]
                      - *smithy
                      - *muleskinner
                      - *merchant
                      - {<<: *tavern, name: Visit the Dancing Pig, effects: [*visit, {kind: roll_on, table: dancing-pig}, *dice]}

              - label: Brigandsburg
                text: Hired swords' fees are a quarter off, but a hero must pass an Initiative test to search.
                effects:
                  - &brigands
                    <<: *camp
                    name: Camped in Brigandsburg
                    text: Hired swords' fees are a quarter off, but a hero must pass an Initiative test to
                      search. It can visit a physician's student, three traders, a laboratory, the Test of
                      the Magi and the Iron Cutlass.
                    marks: [encamped, brigandsburg]
                    triggers: [*given_up]
                    perks:
                      - {kind: modifier, of: hire_fee, how: percent, by: 75, when: [{kind: is, what: [hired_sword]}]}
                      - <<: *place
                        slug: physicians-student
                        name: Visit the physician's student
                        text: +1 to find Healing Herbs. For 5 gc a hero has surgery, which kills half of all patients.
                        effects:
                          - *visit
                          - {<<: *for_now, name: Physician's Student, perks: [{kind: modifier, of: rarity, items: [healing-herbs]}]}
                          - {<<: *patients, effects: [{kind: operate, fee: 5, table: students-surgery}]}
                      - *smithy
                      - *muleskinner
                      - *merchant
                      - <<: *place
                        slug: laboratory
                        name: Visit the laboratory
                        text: A few guns are on sale at a quarter off. They explode on a misfire that would only click.
                        effects:
                          - *visit
                          - kind: repeat
                            times: D3
                            effects:
                              - kind: choose
                                prompt: Buy a pistol for 12 gc?
                                options:
                                  - {label: Buy it, effects: [{kind: pay, gold: 12, then: [{kind: gain_item, item: pistol, called: Experimental Pistol}]}]}
                                  - &pass {label: Leave it}
                          - kind: repeat
                            times: D3
                            effects:
                              - kind: choose
                                prompt: Buy a handgun for 27 gc?
                                options:
                                  - {label: Buy it, effects: [{kind: pay, gold: 27, then: [{kind: gain_item, item: handgun, called: Experimental Handgun}]}]}
                                  - *pass
                          - kind: repeat
                            times: D3
                            effects:
                              - kind: choose
                                prompt: Buy a blunderbuss for 23 gc?
                                options:
                                  - {label: Buy it, effects: [{kind: pay, gold: 23, then: [{kind: gain_item, item: blunderbuss, called: Experimental Blunderbuss}]}]}
                                  - *pass
                          - kind: repeat
                            times: D3-1
                            effects:
                              - kind: choose
                                prompt: Buy superior blackpowder for 23 gc?
                                options:
                                  - {label: Buy it, effects: [{kind: pay, gold: 23, then: [{kind: gain_item, item: superior-blackpowder}]}]}
                                  - *pass
                          - kind: repeat
                            times: D3-1
                            effects:
                              - kind: choose
                                prompt: Buy a hunting rifle for 150 gc?
                                options:
                                  - {label: Buy it, effects: [{kind: pay, gold: 150, then: [{kind: gain_item, item: hunting-rifle, called: Experimental Hunting Rifle}]}]}
                                  - *pass
                      - <<: *place
                        slug: test-of-the-magi
                        name: Visit the Test of the Magi
                        text: Bet on it, or enter a wizard against a Warlock with two random spells. Each has a
                          random magic item for the duel, may not shoot, and tests Initiative to move or aim a spell.
                        effects:
                          - *visit
                          - kind: choose
                            options:
                              - {label: Bet, effects: [{kind: roll_on, table: a-bet-on-a-fight}]}
                              - label: Enter a wizard
                                text: Winning gives 2 experience and +1 to cast. Losing is an injury roll of 11-35.
                                when: [{kind: any_warrior, who: &wizard [{kind: is, what: [hero]}, {kind: is, what: [caster]}, {kind: tagged, tags: [priest], negate: true}]}]
                                effects:
                                  - kind: for_a_hero
                                    who: *wizard
                                    effects:
                                      - kind: choose
                                        prompt: How did the duel with the Warlock go?
                                        options:
                                          - label: He won
                                            effects:
                                              - {kind: gain, what: xp, amount: 2}
                                              - kind: condition
                                                name: Passed the Test of the Magi
                                                harmful: false
                                                once: true
                                                perks: [{kind: modifier, of: spell_difficulty, by: -1}]
                                          - label: He lost
                                            effects: [*beaten]
                      - {<<: *tavern, name: Visit the Iron Cutlass, effects: *rough_night}

              - label: Cutthroat's Den
                text: All goods are at +2 to find, and cost double.
                effects:
                  - &den
                    <<: *camp
                    name: Camped in Cutthroat's Den
                    text: All goods are at +2 to find, and cost double. It can visit a surgeon, three traders,
                      a slaver, the Pit and the Twisted Goat.
                    marks: [encamped, cutthroats-den]
                    triggers: [*given_up]
                    perks:
                      - {kind: modifier, of: rarity, by: 2}
                      - {kind: modifier, of: price, how: share, by: 200}
                      - <<: *place
                        slug: surgeon
                        name: Visit the surgeon
                        text: +1 to find drugs. For 5 gc a hero has surgery, which seldom goes well. On a 6, a
                          Necromancer finds a Zombie at half price.
                        effects:
                          - *visit
                          - {<<: *for_now, name: Surgeon, perks: [{kind: modifier, of: rarity, tags: [drug]}]}
                          - {<<: *patients, effects: [{kind: operate, fee: 5, table: hacks-surgery}]}
                          - kind: roll
                            when: [{kind: any_warrior, who: [{kind: unit, units: [necromancer]}]}]
                            prompt: Is there a body to spare?
                            bands: [{low: 6, text: There is., effects: [{kind: gain_warrior, unit: zombie, fee_percent: 50}]}]
                      - *smithy
                      - *muleskinner
                      - *merchant
                      - <<: *place
                        slug: slaver
                        name: Visit the slaver
                        text: 2D6 says what sort of warrior he has. One can be bought at double the fee, even with no room.
                        effects:
                          - *visit
                          - kind: roll
                            dice: 2D6
                            bands:
                              - &slave_hero {low: 2, text: A hero., effects: [{<<: *slave, rank: hero}]}
                              - &slave_henchman {low: 3, high: 5, text: A henchman., effects: [{<<: *slave, sort: ordinary}]}
                              - &slave_large {low: 6, text: A large creature., effects: [{<<: *slave, sort: large}]}
                              - {<<: *slave_henchman, low: 7, high: 9}
                              - {<<: *slave_hero, low: 10}
                              - {low: 11, text: An animal., effects: [{<<: *slave, sort: animal}]}
                              - {<<: *slave_large, low: 12}
                      - <<: *place
                        slug: the-pit
                        name: Visit the Pit
                        text: Bet on a fight, or enter a hero for 50 gc and 2 experience.
                        effects:
                          - *visit
                          - kind: choose
                            options:
                              - {label: Bet, effects: [{kind: roll_on, table: a-bet-on-a-fight}]}
                              - label: Enter a hero
                                text: Winning gives 50 gc and 2 experience. Losing is an injury roll of 11-35.
                                effects:
                                  - kind: for_a_hero
                                    effects:
                                      - kind: choose
                                        prompt: How did the fight in the pit go?
                                        options:
                                          - {label: He won, effects: [{kind: gain, amount: 50}, {kind: gain, what: xp, amount: 2}]}
                                          - {label: He lost, effects: [*beaten]}
                      - {<<: *tavern, name: Visit the Twisted Goat, effects: *rough_night}

              - {label: On its own for now, text: It is asked again after its next battle.}
          - kind: cases
            when: [{kind: has, mark: housing, negate: true}]
            cases:
              - {when: [{kind: has, mark: sigmarhaven}], effects: [{kind: roll_on, table: sigmarhaven-housing}]}
              - {when: [{kind: has, mark: brigandsburg}], effects: [{kind: roll_on, table: brigandsburg-housing}]}
              - {when: [{kind: has, mark: cutthroats-den}], effects: [{kind: roll_on, table: cutthroats-den-housing}]}
          - {<<: *visit, amount: D3, when: [{kind: has, mark: encamped}]}
          - kind: for_a_hero
            when: [{kind: has, mark: brigandsburg}]
            explorer: true
            picked: each
            effects:
              - kind: test
                stat: I
                six_fails: true
                failed:
                  - kind: condition
                    name: Dodging Thugs
                    text: He cannot search in this market.
                    harmful: false
                    lasts: market
                    perks: [{kind: barred, what: [searching]}]
      - at: after_exploration
        effects:
          - kind: choose
            when: [{kind: has, mark: took-a-camp}]
            prompt: What becomes of the camp that was taken?
            options:
              - {label: Burn it, text: The warband lives as it did.}
              - label: Move in, at Sigmarhaven
                text: The warband takes the beaten one's place and housing, and gives up its own.
                when: [{<<: *theirs, tags: [sigmarhaven]}, *admitted]
                effects:
                  - *leave_the_settlement
                  - *leave_the_housing
                  - *haven
                  - kind: cases
                    cases:
                      - {when: [{<<: *theirs, tags: [home-drinking-den]}], effects: [*haven_row]}
                      - {when: [{<<: *theirs, tags: [home-old-house]}], effects: [{<<: *haven_row, plus: [{times: 2}]}]}
                      - {when: [{<<: *theirs, tags: [home-tents]}], effects: [{<<: *haven_row, plus: [{times: 4}]}]}
                      - {when: [{<<: *theirs, tags: [home-farmhouse]}], effects: [{<<: *haven_row, plus: [{times: 7}]}]}
                      - {when: [{<<: *theirs, tags: [home-shrine]}], effects: [{<<: *haven_row, plus: [{times: 9}]}]}
                      - {when: [{<<: *theirs, tags: [home-cellar]}], effects: [{<<: *haven_row, plus: [{times: 10}]}]}
              - label: Move in, at Brigandsburg
                text: The warband takes the beaten one's place and housing, and gives up its own.
                when: [{<<: *theirs, tags: [brigandsburg]}]
                effects:
                  - *leave_the_settlement
                  - *leave_the_housing
                  - *brigands
                  - kind: cases
                    cases:
                      - {when: [{<<: *theirs, tags: [home-tavern]}], effects: [*brigands_row]}
                      - {when: [{<<: *theirs, tags: [home-house]}], effects: [{<<: *brigands_row, plus: [{times: 1}]}]}
                      - {when: [{<<: *theirs, tags: [home-tents]}], effects: [{<<: *brigands_row, plus: [{times: 3}]}]}
                      - {when: [{<<: *theirs, tags: [home-ruins]}], effects: [{<<: *brigands_row, plus: [{times: 6}]}]}
                      - {when: [{<<: *theirs, tags: [home-farm]}], effects: [{<<: *brigands_row, plus: [{times: 9}]}]}
                      - {when: [{<<: *theirs, tags: [home-barracks]}], effects: [{<<: *brigands_row, plus: [{times: 10}]}]}
              - label: Move in, at Cutthroat's Den
                text: The warband takes the beaten one's place and housing, and gives up its own.
                when: [{<<: *theirs, tags: [cutthroats-den]}]
                effects:
                  - *leave_the_settlement
                  - *leave_the_housing
                  - *den
                  - kind: cases
                    cases:
                      - {when: [{<<: *theirs, tags: [home-tavern]}], effects: [*den_row]}
                      - {when: [{<<: *theirs, tags: [home-house]}], effects: [{<<: *den_row, plus: [{times: 1}]}]}
                      - {when: [{<<: *theirs, tags: [home-tents]}], effects: [{<<: *den_row, plus: [{times: 3}]}]}
                      - {when: [{<<: *theirs, tags: [home-ruins]}], effects: [{<<: *den_row, plus: [{times: 6}]}]}
                      - {when: [{<<: *theirs, tags: [home-graveyard]}], effects: [{<<: *den_row, plus: [{times: 9}]}]}
                      - {when: [{<<: *theirs, tags: [home-cellar]}], effects: [{<<: *den_row, plus: [{times: 10}]}]}
