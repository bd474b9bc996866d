x-source: &source The Encampments optional rules
x-half-fee: &half_fee {kind: modifier, of: hire_fee, how: percent, by: 50}
x-offer: &offer {kind: condition, on_warband: true, harmful: false, lasts: market}
x-halfling: &halfling
  text: A Halfling Scout asks half his fee.
  effects: [{<<: *offer, name: A Halfling's Offer, perks: [{<<: *half_fee, when: [{kind: unit, units: [halfling-scout]}]}]}]
x-ogre: &ogre {text: He is outdrunk and waives his fee., effects: [{kind: gain_hireling, hirelings: [ogre-bodyguard]}]}
x-freelancer: &freelancer {low: 4, text: A Freelancer waives his fee., effects: [{kind: gain_hireling, hirelings: [freelancer]}]}
x-drugged: &drugged
  low: 1
  slug: drugged
  name: Drugged
  text: On a D6 of 1-3, a random hero has -1 Toughness in the next battle.
  effects:
    - kind: roll
      bands:
        - low: 1
          high: 3
          text: It was poison.
          effects:
            - kind: for_a_hero
              picked: at_random
              effects: [{kind: condition, name: Drugged, lasts: battle, perks: [{kind: stat_bonus, stat: T, by: -1}]}]
        - {low: 4, high: 6, text: It was only ale.}
x-beaten: &beaten {low: 2, text: He loses D6 gc., effects: [{kind: gain, amount: -D6}]}
x-wins: &wins {low: 3, text: He wins D6x3 gc., effects: [{kind: gain, amount: D6x3}]}
x-free-for-all: &free_for_all
  low: 4
  text: Both warbands pile in.
  effects:
    - kind: roll
      prompt: Who wins the brawl?
      bands:
        - {low: 1, high: 4, text: Yours takes D6x5 gc., effects: [{kind: gain, amount: D6x5}]}
        - {low: 5, high: 6, text: Yours loses D6x5 gc., effects: [{kind: gain, amount: -D6x5}]}
x-watch: &watch {low: 5, text: The Watch takes the other man away.}
x-stocks: &stocks {low: 6, text: The Watch fines the warband D6x10 gc., effects: [{kind: gain, amount: -D6x10}]}
x-brawl: &brawl {low: 6, slug: brawl, name: Brawl, text: The leader gets into a fight.}
x-company: &company {low: 4, high: 5, slug: company, name: Company, text: A D6 says who is looking for work.}
x-dies: &dies
  text: He dies, and the warband is paid D6x5 gc.
  effects: [{kind: gain, amount: D6x5}, {kind: leave, cause: died in surgery}]
x-injury: &injury {text: A serious injury., effects: [{kind: roll_on, table: hero-injuries, reads: true}]}
x-mended: &mended {text: He is cured and misses a game., effects: [{kind: cure}, {kind: miss_games}]}
x-no-worse: &no_worse {text: The injury stays and he misses a game., effects: [{kind: miss_games}]}
x-success: &success {low: 6, slug: success, name: Success, text: He is cured., effects: [{kind: cure}]}
x-botched: &botched [{kind: roll_on, table: hacks-blunders}]

table:
  - slug: dancing-pig
    name: The Dancing Pig
    source: *source
    rows:
      - *drugged
      - {low: 2, high: 3, slug: feast, name: Feast, text: The bill is D6x10 gc., effects: [{kind: gain, amount: -D6x10}]}
      - <<: *company
        effects:
          - kind: roll
            bands:
              - {<<: *halfling, low: 1}
              - low: 2
                text: An Ogre wants a drinking contest.
                effects: [{kind: roll, prompt: Drinking contest, bands: [{low: 1, high: 4, text: He wins.}, {<<: *ogre, low: 5, high: 6}]}]
              - low: 3
                text: An Elf Ranger asks half his fee.
                effects: [{<<: *offer, name: An Elf's Offer, perks: [{<<: *half_fee, when: [{kind: unit, units: [elf-ranger]}]}]}]
              - *freelancer
              - {low: 5, text: 'A henchman joins, if there is room.', effects: [{kind: gain_warrior, sort: ordinary}]}
              - {low: 6, text: 'A hero joins, if there is room.', effects: [{kind: gain_warrior, rank: hero}]}
      - <<: *brawl
        effects:
          - kind: roll
            bands:
              - low: 1
                text: He rolls for a serious injury.
                effects: [{kind: for_a_hero, who: [{kind: is, what: [leader]}], effects: [{kind: injure}]}]
              - *beaten
              - *wins
              - *free_for_all
              - *watch
              - *stocks

  - slug: rough-tavern
    name: The Iron Cutlass or the Twisted Goat
    source: *source
    rows:
      - *drugged
      - low: 2
        slug: pickpocket
        name: Pickpocket
        text: Half of the warband's gold is gone.
        effects: [{kind: gain, amount: -1, per: [{what: gold, every: 2}]}]
      - low: 3
        slug: pit-fight
        name: Pit Fight
        text: The warband may bet, or enter a hero against a Pit Fighter.
        effects:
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
                          - label: He lost
                            effects:
                              - kind: roll_on
                                table: hero-injuries
                                exclude: [robbed, full-recovery, bitter-enmity, captured, hardened, horrible-scars, sold-to-the-pits, survives-against-the-odds]
              - {label: Only watch}
      - <<: *company
        effects:
          - kind: roll
            bands:
              - low: 1
                text: A Warlock asks half his fee.
                effects: [{<<: *offer, name: A Warlock's Offer, perks: [{<<: *half_fee, when: [{kind: unit, units: [warlock]}]}]}]
              - low: 2
                text: An Ogre wants a drinking contest.
                effects: [{kind: roll, prompt: Drinking contest, bands: [{low: 1, high: 3, text: He wins.}, {<<: *ogre, low: 4, high: 6}]}]
              - {<<: *halfling, low: 3}
              - *freelancer
              - {low: 5, text: 'A henchman joins, even with no room.', effects: [{kind: gain_warrior, sort: ordinary, past_limits: true}]}
              - low: 6
                text: A hero joins.
                effects:
                  - kind: gain_warrior
                    rank: hero
                    otherwise:
                      - kind: gain_warrior
                        when: [{kind: count, of: [{what: warriors, roles: [hero]}], at_most: 5}]
                        sort: ordinary
                        then: [{kind: promote}]
      - <<: *brawl
        effects:
          - kind: roll
            bands:
              - {low: 1, text: He loses D6x3 gc., effects: [{kind: gain, amount: -D6x3}]}
              - *beaten
              - *wins
              - *free_for_all
              - *watch
              - *stocks

  - slug: tavern-dice
    name: A Game of Dice
    source: *source
    rows:
      - {low: 1, slug: loses, name: He Loses, text: It costs 3D6 gc., effects: [{kind: gain, amount: -3D6}]}
      - {low: 2, high: 5, slug: even, name: Even, text: No gold changes hands.}
      - {low: 6, slug: wins, name: He Wins, text: 3D6 gc., effects: [{kind: gain, amount: 3D6}]}

  - slug: a-bet-on-a-fight
    name: A Bet on a Fight
    source: *source
    rows:
      - {low: 1, high: 2, slug: loser, name: The Loser, text: It costs D6x5 gc., effects: [{kind: gain, amount: -D6x5}]}
      - {low: 3, high: 4, slug: favourite, name: The Favourite, text: D6 gc., effects: [{kind: gain, amount: D6}]}
      - {low: 5, high: 6, slug: outsider, name: The Outsider, text: D6x5 gc., effects: [{kind: gain, amount: D6x5}]}

  - slug: students-surgery
    name: The Student's Surgery
    source: *source
    topic: sawbones
    rows:
      - {<<: *dies, low: 1, high: 3, slug: cut-artery, name: Cut Artery}
      - low: 4
        high: 5
        slug: wrong-wound
        name: Wrong Wound
        text: Another injury, picked at random, is cured. If he has none, the student blunders.
        effects:
          - {kind: operate, another: true, effects: [{kind: cure}], otherwise: [{kind: roll_on, table: students-blunders}]}
      - *success

  - slug: students-blunders
    name: The Student's Blunders
    source: *source
    topic: sawbones
    rows:
      # The published table has no result for a 1.
      - {low: 1, slug: again, name: Roll Again, effects: [{kind: roll_again}]}
      - {<<: *dies, low: 2, slug: dead, name: Dead}
      - low: 3
        slug: complications
        name: Complications
        text: He rolls for a serious injury. On 41-61 he is cured instead, and misses a game.
        effects:
          - kind: roll
            dice: D66
            bands: [{<<: *injury, low: 11, high: 36}, {<<: *mended, low: 41, high: 61}, {<<: *injury, low: 62, high: 66}]
      - low: 4
        slug: addicted
        name: Addicted
        text: He needs Mandrake Root for every battle.
        effects:
          - kind: condition
            name: Addicted to Mandrake Root
            text: He takes a dose before every battle.
            once: true
            triggers:
              - at: before_battle
                effects: [{kind: pay, item: mandrake-root, otherwise: [{kind: note, text: He has no Mandrake Root.}]}]
      - {<<: *mended, low: 5, high: 6, slug: not-too-bad, name: Not Too Bad}

  # Both of the surgeon's tables are headed 2D6, and run from 1 to 6.
  - slug: hacks-surgery
    name: Surgery in Cutthroat's Den
    source: *source
    topic: sawbones
    rows:
      - {low: 1, high: 4, slug: botched, name: Botched, text: The surgeon blunders., effects: *botched}
      - low: 5
        slug: wrong-wound
        name: Wrong Wound
        text: Another injury, picked at random, is cured on a 5+. Otherwise the surgeon blunders.
        effects:
          - kind: operate
            another: true
            effects:
              - kind: roll
                bands:
                  - {low: 1, high: 4, text: The surgeon blunders., effects: *botched}
                  - {low: 5, high: 6, text: He is cured., effects: [{kind: cure}]}
            otherwise: *botched
      - *success

  - slug: hacks-blunders
    name: The Surgeon's Blunders
    source: *source
    topic: sawbones
    rows:
      - {<<: *dies, low: 1, slug: dead, name: Dead}
      - low: 2
        slug: complications
        name: Complications
        text: He rolls for a serious injury. On 41-61 he only misses a game.
        effects:
          - kind: roll
            dice: D66
            bands: [{<<: *injury, low: 11, high: 36}, {<<: *no_worse, low: 41, high: 61}, {<<: *injury, low: 62, high: 66}]
      - low: 3
        high: 4
        slug: addled
        name: Addled
        text: He suffers stupidity.
        effects:
          - kind: condition
            when: [{kind: has, mark: stupidity, negate: true}]
            name: Addled by Surgery
            text: He tests for stupidity each turn.
            marks: [stupidity]
      - {<<: *no_worse, low: 5, high: 6, slug: not-too-bad, name: Not Too Bad}
