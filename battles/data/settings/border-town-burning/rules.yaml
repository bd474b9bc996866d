x-rule: &rule {source: Border Town Burning, optional: true}
x-chilled: &chilled
  - &furless {kind: holds, items: [winter-furs, cloak-of-tranquillity], negate: true}
  - &warm-blooded {kind: tagged, tags: [undead, vampire, norse, beastmen], negate: true}
x-for-now: &for-now {kind: condition, lasts: battle}
x-cold: &cold
  <<: *for-now
  name: Bitter Cold
  perks:
    - {kind: stat_bonus, stat: Ld, by: -1, when: *chilled}
    - {kind: stat_bonus, stat: I, by: -1, when: [{kind: stat_at_most, stat: I, value: 1, negate: true}, *furless, *warm-blooded]}
x-away: &away {<<: *for-now, on_warband: true, harmful: false, marks: [beyond-the-borderlands]}
x-steppes: &steppes [{<<: *away, name: On the Steppes}]
x-mountains: &mountains [{<<: *away, name: In the Mountains of Mourn}]
x-wastes: &wastes
  - {<<: *away, name: In the Northern Wastes, marks: [beyond-the-borderlands, northern-wastes]}
  - <<: *cold
    on_warband: true
    when:
      - {kind: tagged, whose: warband, tags: [beastmen, norse], negate: true}
      - {kind: warband, warbands: [marauders-of-chaos, marauders-kurgan, marauders-hung], negate: true}
  - {kind: for_a_hero, among: warriors, who: [{kind: is, what: [hired_sword, persona]}], picked: each, effects: [*cold]}
x-where: &where
  kind: choose
  prompt: Which territory was chosen for this battle?
  options:
    - {label: The Cathayan borderlands}
    - {label: The Steppes, effects: *steppes}
    - {label: The Mountains of Mourn, effects: *mountains}
    - {label: The Northern Wastes, effects: *wastes}

campaign_rule:
  - <<: *rule
    slug: get-in-the-ring
    name: Get in the Ring
    text: A hero who would be sold to the pits fights a Warrior of Chaos instead (M4 WS5 BS3 S4 T4 W1 I5 A2 Ld8, with
      sword, shield, helmet and Chaos armour). Roll off for who charges. Winning brings Blackblood, 2 experience and a
      campaign point. A loser rolls an injury from 11 to 35, and loses his weapons and armour.
    hirelings: true
    perks:
      - kind: replace_result
        rows: [sold-to-the-pits]
        when: [{kind: fact, fact: fell-in-the-duel, negate: true}]
        effects:
          - kind: later
            effects:
              - kind: choose
                prompt: How did the fight with the Warrior of Chaos go?
                options:
                  - label: He won
                    effects: [{kind: gain_mutation, mutation: blackblood}, {kind: gain, what: xp, amount: 2}, {kind: gain, what: points}]
                  - label: He lost
                    effects:
                      - kind: roll_on
                        table: hero-injuries
                        exclude: [robbed, full-recovery, bitter-enmity, captured, hardened, horrible-scars, sold-to-the-pits,
                          survives-against-the-odds]
                      - {kind: lose_gear, what: weapons_and_armour}

  - <<: *rule
    slug: border-mounts
    name: Riders Are Large
    text: Every mount adds 20 to the rating, in place of its usual figure.
    perks:
      - {kind: modifier, of: rating, by: 17, per: [{what: items, items: [horse]}]}
      - {kind: modifier, of: rating, by: 15, per: [{what: items, items: [warhorse]}]}
      - kind: modifier
        of: rating
        by: 20
        per: [{what: items, items: [mule, elven-steed, chaos-steed, nightmare, cold-one, war-boar, giant-wolf, giant-spider]}]

  - <<: *rule
    slug: border-weather
    name: Borderland Weather
    text: One 2D6 gives the weather for the whole battle.
    battle_tables: [{table: border-weather, but_scenarios: [horrors-of-the-underground, last-hope-inn]}]

  - <<: *rule
    slug: border-territories
    name: Territories
    text: >-
      A battle is in the Cathayan borderlands unless its scenario says otherwise. There a model needs a Leadership
      test to enter a wood, and cannot hide in one after moving. One in a lake tests Toughness each turn, at -1 and a
      further -1 for each turn, or is out of action. The Steppes and the Mountains of Mourn have no rules. In the
      Northern Wastes wizards have +1 to cast, but a natural 2 fails, cannot be re-rolled and brings a 2D6: 2, he is a
      Spawn and lost; 3, he is stupid, and for good on a D6 of 1 afterwards; 4, no more spells; 5-6, it strikes him;
      7, nothing; 8-9, he is thrown D6" and knocked down; 10-11, no spell next turn; 12, a free mutation.
    triggers:
      - at: after_injuries
        effects:
          - kind: for_a_hero
            prompt: Who miscast in the Northern Wastes with a 2, 3 or 12?
            when: [{kind: has, mark: northern-wastes}]
            who: [{kind: is, what: [caster]}, {kind: battle, what: fought}]
            picked: several
            optional: true
            effects:
              - kind: choose
                prompt: What was his miscast?
                options:
                  - {label: "2: he became a Spawn", effects: [{kind: leave, cause: turned into a Chaos Spawn}]}
                  - label: "3: he was made stupid"
                    effects:
                      - {kind: roll, prompt: Does it last?, bands: [{low: 1, effects: [{kind: condition, name: Stupidity, marks: [stupidity], once: true}]}]}
                  - {label: "12: he mutated", effects: [{kind: gain_mutation}]}

  - <<: *rule
    slug: bitter-cold
    name: Bitter Cold
    text: >-
      In the Northern Wastes a model with no winter furs has -1 Leadership and Initiative (the Undead do not), and
      snow is difficult ground for it. A shot or spell at a target with nothing within 6" is lost on a 1-2. Beastmen,
      Norse, Marauders and monsters ignore all that. Ice is difficult ground, and a runner tests Initiative or is
      knocked down. It breaks under a model on a 1 each turn (1-2 if large, and more easily with others within 2").
      He then tests Strength each turn to climb out, losing 1 for each failure, and is out of action at 0.
    triggers:
      - at: before_battle
        effects:
          - kind: cases
            cases:
              - {when: [{kind: scenario, scenarios: [avalanche, chaos-dragon-hunt, ghartoks-tomb]}], effects: *wastes}
              - {when: [{kind: scenario, scenarios: [enemy-of-my-enemy]}], effects: [*where]}

  - <<: *rule
    slug: border-fires
    name: Fire
    text: >-
      A burning warrior can only move, and takes a Strength 4 hit each turn until he or a comrade rolls 4+. Rotten
      woods catch on 2+, other woods and timber buildings on 4+, and stone on 6+, with +1 for a torch or fire arrow and
      -2 after rain, hail or snow. A building lit from inside always catches. A burning wood deals D3 Strength 3 hits
      within 2", with no save. For a building roll a D6 each player's turn, +1 for each turn alight: 1, it goes out;
      2-5, those within 2" test Toughness or take D3 Strength 2 hits with no save; 6, they take D3 Strength 3 hits and
      need an Initiative test to leave; 7+, it falls, and those inside test Initiative or are out of action.

  - <<: *rule
    slug: border-monsters
    name: Monsters
    text: >-
      A wandering creature enters within 6" of a random edge and 12" from any warrior. On a D6 of 1 it is passive
      until hit, on 2-5 it is hostile, and on 6 it helps a warband of its own race. Hostile ones have their own turn,
      in which they walk at the nearest warrior in sight and charge, splitting their attacks. A gigantic monster is
      shot at with +2, is never stunned, and loses an Attack for a turn in place of being knocked down. Each wound on
      one is worth 1 experience.

table:
  - slug: border-territory
    name: Territory
    source: Border Town Burning
    dice: 2D6
    rows:
      - {low: 2, high: 3, slug: wastes, name: The Northern Wastes, effects: *wastes}
      - {low: 4, high: 6, slug: steppes, name: The Steppes, effects: *steppes}
      - {low: 7, slug: chosen, name: A free choice, text: The player who rolled picks the territory., effects: [*where]}
      - {low: 8, high: 10, slug: mountains, name: The Mountains of Mourn, effects: *mountains}
      - {low: 11, high: 12, slug: borderlands, name: The Cathayan borderlands}

  - slug: border-weather
    name: Borderland weather
    source: Border Town Burning
    dice: 2D6
    rows:
      - {low: 2, high: 4, slug: blizzard, name: Blizzard, text: 'Sight, charges and all shots but a blunderbuss reach only 10". Nothing catches fire.'}
      - low: 5
        high: 6
        slug: gale
        name: Gale
        text: Climbs, leaps and diving charges are at -1 Initiative. For each shot that uses no powder roll a D6. On 1-3 it
          is at -1 BS, and on 4-6 it carries D6" further.
      - {low: 7, slug: clear, name: Clear}
      - low: 8
        high: 9
        slug: storm
        name: Tempest or hailstorm
        text: >-
          In the Northern Wastes hail falls for D3+1 turns: in the open, -1 to hit, to BS and to cast. On a 6 at the
          start of a player's turn it is -2 for a round, with a Strength 1 hit. Elsewhere rain falls: swamps grow by 1",
          nothing burns, and powder and fire weapons need a 4+ without a rain coat. Running on a hill takes an
          Initiative test, or he goes up at half speed, or slides D6" down and is knocked down on a 4+. Each turn in a
          river takes one too, or he is swept 6". Deep water puts him out of action after D3+1 turns.
      - low: 10
        high: 12
        slug: fog
        name: Fog
        text: 'Roll a D6. On 1 sight is 18". On 2-5 it is 12", at -1 BS. On 6 it is 2D6", at -2 BS, and a model who sees
          no friend is All Alone.'
