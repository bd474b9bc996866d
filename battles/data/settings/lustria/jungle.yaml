x-rule: &rule {source: Town Cryer 10 (Lustria), optional: true}
x-living: &living [{kind: tagged, tags: [undead], negate: true}]
x-for-now: &for_now {kind: condition, lasts: battle, harmful: false}
x-hirelings: &each_hireling
  kind: for_a_hero
  among: warriors
  who: [{kind: is, what: [hired_sword, persona]}]
  picked: each
x-downpour: &downpour {<<: *for_now, name: Heavy Rain, perks: [{kind: stat_bonus, stat: M, by: -1}]}
x-humid: &humid
  <<: *for_now
  name: Hot and Humid
  perks:
    - {kind: stat_bonus, stat: WS, by: -1, when: *living}
    - {kind: stat_bonus, stat: BS, by: -1, when: *living}
    - {kind: stat_bonus, stat: I, by: -1, when: *living}

campaign_rule:
  - <<: *rule
    slug: animal-attack
    name: Animal Attack
    text: >-
      A hero who would be sold to the pits meets a frenzied Cold One that causes fear (M8 WS3 BS0 S4
      T4 W1 I1 A2 Ld3). They start 6" apart and roll off for the first turn. Winning gives 1
      experience, and a kill 1 more and a hide worth 50 gc. If he loses, he is eaten.
    hirelings: true
    perks:
      - kind: replace_result
        rows: [sold-to-the-pits]
        effects:
          - kind: later
            effects:
              - kind: choose
                prompt: How did his fight with the Cold One (M8 WS3 S4 T4 W1 I1 A2 Ld3, fear, frenzy) go?
                options:
                  - {label: He killed it, effects: [{kind: gain, what: xp, amount: 2}, {kind: gain, amount: 50}]}
                  - {label: He drove it off, effects: [{kind: gain, what: xp}]}
                  - {label: He lost, effects: [{kind: leave, cause: eaten by a Cold One}]}

  - <<: *rule
    slug: jungle-ground
    name: Jungle Ground
    text: >-
      Jungle, rubble, shallows and tall steps halve movement, and all but steps are -1 to hit in
      combat. Thorns, mud and dense rubble quarter it. Only aquatic models cross deep water, at half
      speed, and they can hide in any water. Nobody sees past a stand of jungle. Sight is 4" inside
      one, and only its outer 2" can see out or be seen. Vines are ladders. A tree is climbed at +1
      Initiative and gives cover, but a model knocked down or stunned in it falls unless it passes
      an Initiative test at -1.

  - <<: *rule
    slug: jungle-lotus
    name: Jungle Lotus
    source: Town Cryer 11 (Lustria)
    text: Black Lotus is only Rare 7 for Forest Goblins.
    perks:
      - kind: modifier
        of: item_rarity
        how: at_most
        by: 7
        items: [black-lotus]
        when: [{kind: warband, warbands: [forest-goblins]}]

  - <<: *rule
    slug: carnivorous-plants
    name: Carnivorous Plants
    hirelings: true
    text: >-
      A plant (M0 WS2 BS0 S4 T2 W2 I1 A2 Ld7) attacks whoever stops within 3", and goes first in the
      opening round except against a pike. When wounded it tests Leadership, and on a failure has +1
      Toughness, +1 Leadership and -1 Attack until it wins a round or is left alone. Its victim rolls
      one D6 in place of injuries, and is eaten on a 1. Killing a plant yields D6 gc.
    perks:
      - kind: hazard
        fact: felled-by-a-wild-plant
        label: Felled by a plant that the scenario does not list
        spares: true
        effects:
          - kind: roll
            bands:
              - {low: 1, text: He is eaten., effects: [{kind: leave, cause: eaten by a plant}]}
              - {low: 2, high: 6, text: He is pulled free.}
      - kind: reported
        fact: wild-plants-killed
        label: Plants killed that no scenario or hazard brought
        counted: true
    triggers:
      - at: after_injuries
        effects:
          - kind: repeat
            per: [{what: fact, whose: warband, fact: wild-plants-killed}]
            effects: [{kind: gain, amount: D6}]

  - <<: *rule
    slug: jungle-weather
    name: Jungle Weather
    source: Town Cryer 11 (Lustria)
    text: One roll before each battle gives its weather.
    battle_tables: [{table: lustria-weather}]

  - <<: *rule
    slug: jungle-hazards
    name: Jungle Hazards
    source: Lustria, Cities of Gold (Robert Lowery)
    text: A battle holds D6 hazards. Until they are used up, each hero and each group that can move
      rolls a D6 before it does, and meets one on a 1.
    perks:
      - kind: hazard
        fact: sank-in-the-jungle
        label: Sank in tar or quicksand
        spares: true
        effects: [{kind: leave, cause: sank in tar or quicksand}]
    battle_tables:
      - table: jungle-hazards
        at: turn
        rolled_for: group
        chance: [1]
        most: D6
        for_roller:
          - tar-pit
          - reptile-swarm
          - giant-spider
          - coatl
          - cold-ones
          - river-troll
          - quicksand
          - giant-constrictor
          - giant-frog
          - swamp-flies
          - pygmies
          - salamander
          - vampire-bats
          - sabre-tooth
          - amazon-scouts

table:
  - slug: lustria-weather
    name: Jungle Weather
    source: Town Cryer 11 (Lustria)
    dice: 2D6
    rows:
      - {low: 2, high: 6, slug: dry, name: Dry, text: No effect.}
      - {low: 7, slug: windy, name: Windy, text: 'Roll a D6. Shots and leaps are at -1 on 1-3, and at -2 on 4-6.'}
      - {low: 8, high: 9, slug: rain, name: Rain, text: 'Shots are at -1, and blackpowder needs a 4+ to go off.'}
      - low: 10
        slug: heavy-rain
        name: Heavy Rain
        text: Everyone has -1 Movement. Ranges are halved, and blackpowder is useless.
        effects: [{<<: *downpour, on_warband: true}, {<<: *each_hireling, effects: [*downpour]}]
      - low: 11
        slug: mist
        name: Mist
        text: Roll a D6. On 1-5 ranges are halved. On a 6 each hero and group can only walk where a
          scatter die points, and may attack whoever is in the way. A friend is attacked on a 5+.
      - low: 12
        slug: hot-and-humid
        name: Hot and Humid
        text: The living have -1 WS, BS and Initiative.
        effects: [{<<: *humid, on_warband: true}, {<<: *each_hireling, effects: [*humid]}]

  - slug: jungle-hazards
    name: Jungle Hazards
    source: Lustria, Cities of Gold (Robert Lowery)
    dice: 3D6
    rows:
      - low: 3
        slug: tar-pit
        name: Tar Pit
        text: Unless a comrade passes a Strength test within D3 turns, he sinks for good. Note that in
          the report.
      - {low: 4, slug: reptile-swarm, name: Reptile Swarm, text: D6+2 reptiles attack (M5 WS2 BS0 S2 T2 W1 I5 A1 Ld4).}
      - low: 5
        slug: giant-spider
        name: Giant Spider
        text: It attacks him and all within 3" of its web (M5 WS3 BS0 S4 T4 W3 I1 A2 Ld10, fear, 4+
          save, criticals on 5+).
      - low: 6
        slug: coatl
        name: Coatl
        text: A winged serpent attacks (M9 WS4 BS0 S4 T3 W3 I5 A2 Ld10, fear, flies, criticals on 5+,
          4+ save against magic).
      - {low: 7, slug: cold-ones, name: Cold Ones, text: 'Two attack (M8 WS3 BS0 S4 T4 W2 I1 A2 Ld6, fear, 5+ save).'}
      - low: 8
        slug: river-troll
        name: River Troll
        text: It charges him (M6 WS3 BS1 S5 T4 W3 I1 A3 Ld4, fear, stupidity). It shrugs off any wound
          but fire on a 4+, and can trade its attacks for one sure Strength 5 hit.
      - low: 9
        slug: quicksand
        name: Quicksand
        text: Unless a comrade passes a Strength test within D6 turns, he sinks for good. Note that in
          the report.
      - low: 10
        slug: giant-constrictor
        name: Giant Constrictor
        text: It attacks him and all within 2" (M6 WS3 BS0 S5 T4 W2 I4 A2 Ld5, fear). It can instead
          coil, at -1 to hit and +1 Strength, round up to three models, who cannot move and are at -2
          to hit.
      # Another transcription gives it the Constrictor's S5, T4 and Ld5.
      - low: 11
        slug: giant-frog
        name: Giant Frog
        text: It attacks (M7 WS3 BS0 S4 T3 W2 I4 A2 Ld4, fear). Its tongue does a Strength 3 hit at up
          to 6".
      - low: 12
        slug: swamp-flies
        name: Swamp Flies
        text: He cannot move for a turn, and then has -1 on combat and Initiative rolls all battle.
      - low: 13
        slug: pygmies
        name: Pygmies
        text: D3+1 attack, with blowpipes, spears, daggers and shields (M4 WS2 BS3 S2 T2 W1 I4 A1 Ld8).
      - low: 14
        slug: salamander
        name: Salamander
        text: It hunts all within 8" (M6 WS3 BS0 S4 T5 W3 I4 A2 Ld7, fear). It spits up to 6", for a
          Strength 4 hit on everyone within 2" of the spot.
      - low: 15
        slug: vampire-bats
        name: Vampire Bats
        text: D6+2 attack (M8 WS2 BS0 S2 T2 W1 I6 A1 Ld4). They fly, and are -1 to be hit.
      - low: 16
        slug: sabre-tooth
        name: Sabre-toothed Tiger
        text: It charges (M6 WS4 BS0 S5 T4 W2 I5 A3 Ld6, fear). One attack allows no save and has +1
          on the Injury roll.
      - low: 17
        slug: amazon-scouts
        name: Amazon Scouts
        text: D3+1 attack, with spears, daggers, light armour and slings or bows (M4 WS4 BS4 S3 T3 W1
          I3 A1 Ld7).
      - low: 18
        slug: man-eating-plant
        name: Man-eating Plant
        text: A carnivorous plant attacks (M0 WS2 BS0 S4 T2 W2 I1 A2 Ld7). Whoever kills it finds D6 gc.
        effects:
          - kind: choose
            prompt: Did this warband kill the plant?
            options: [{label: It did, effects: [{kind: gain, amount: D6}]}, {label: It did not}]
