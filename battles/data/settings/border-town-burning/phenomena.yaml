# What lasts beyond the battle is asked for in each aftermath.
x-parts:
  - &boon {kind: condition, on_warband: true, harmful: false}
  - &someone {kind: for_a_hero, among: warriors, optional: true}
  - &hero {kind: for_a_hero, optional: true}
  - &several {kind: for_a_hero, among: warriors, optional: true, picked: several}
  - &henchmen [{kind: is, what: [henchman]}, {kind: is, what: [animal], negate: true}, {kind: battle, what: fought}]
  - &mutate {kind: roll_on, table: border-mutations}
  - &spawn {kind: leave, cause: turned into a Chaos Spawn}
  - &cursed {kind: condition, name: The crone's curse, marks: [curse], changes: [{stat: chosen}]}
  - &nothing {label: Nothing}

campaign_rule:
  - slug: perilous-phenomena
    name: Perilous Phenomena
    source: Border Town Burning
    optional: true
    text: Each player rolls a D6 as his turn begins, and the battle's first 1 brings a happening. Roll again if it needs
      terrain that the table lacks. In the Tainted Copse every 1 brings one, and one that a map has foretold is entered by its number.
    battle_tables:
      - table: perilous-phenomena
        at: turn
        rolled_for: warband
        chance: [1]
        most: 1
        foretold: [{mark: way-to-the-crone, row: old-crone}, {mark: belandyshs-trail, row: belandysh}]
        for_one: [greedy-find]
        but_scenarios: [tainted-copse, last-hope-inn]
      - {table: perilous-phenomena, at: turn, rolled_for: warband, chance: [1], for_one: [greedy-find], scenarios: [tainted-copse]}

table:
  - slug: perilous-phenomena
    name: Perilous Phenomena
    source: Border Town Burning
    dice: D66
    rows:
      - low: 11
        high: 15
        slug: monster
        name: A Monster
        text: >-
          Roll 2D6, and read the results for 2, 3-4, 5-6, 7, 8-9, 10-11 and 12 in order. Borderlands: a Pyromaniac, D3+1
          Terracotta Soldiers, D3 Bears, D3 Boars, D3+1 Marauders, D3+1 Monkey Warriors, a Temple Dog. Steppes: a Chaos
          Ogre, D3 Centaurs, D3 Gors with D3 Ungors, D3 Hobgoblin Scouts, 2D3 Marauders, a Troll, a Hydra. Mountains: a
          Giant, D3 Ogres, D3 Orcs with D3 Goblins, D3 Hobgoblin Scouts, D3 Sabretusks, a Rhinox, a Dragon Ogre. Wastes: a
          Daemon Prince, D3 servants of Chaos (a D6 gives Possessed on 1-2, then Horrors, Daemonettes, Plaguebearers or Bloodletters), D3 Bears, a Warrior of Chaos with 2D3 Marauders, D3+1 Ymir, a Norse Shaman, a
          Spawn. The reference has their profiles under Beasts of the East.
        effects:
          - kind: choose
            prompt: What did the monster mean for this warband?
            options:
              - *nothing
              - label: It was a Giant or a Hydra
                effects:
                  - <<: *several
                    prompt: Who wounded it?
                    effects:
                      - kind: choose
                        prompt: How many wounds did he cause?
                        options:
                          - {label: "1", effects: [{kind: gain, what: xp, amount: 1}]}
                          - {label: "2", effects: [{kind: gain, what: xp, amount: 2}]}
                          - {label: "3", effects: [{kind: gain, what: xp, amount: 3}]}
                          - {label: "4", effects: [{kind: gain, what: xp, amount: 4}]}
                          - {label: "5", effects: [{kind: gain, what: xp, amount: 5}]}
                          - {label: "6", effects: [{kind: gain, what: xp, amount: 6}]}
                  - {<<: *several, prompt: Whose head did a Giant bite off?, effects: [{kind: leave, cause: eaten by a Giant}]}
              - label: A monster fought on its side
                effects: [{kind: roll_on, table: border-allies, reads: true}]
              - label: A hired sword helped it
                effects:
                  - {kind: test, passed: [{kind: gain_hireling, hirelings: [pyromaniac, chaos-centaur, hobgoblin-scout, norse-shaman]}]}
          - kind: choose
            prompt: Were they Marauders, a Warrior of Chaos or Beastmen?
            when: [{kind: tagged, whose: warband, tags: [scourge-of-the-realm]}]
            options:
              - {label: "No"}
              - label: "Yes"
                text: The Scourge rolls a D6 on meeting them. Its leader is frenzied on 4-5, and it gains a campaign point on 6.
                effects: [{kind: roll, prompt: Traces of Chaos, bands: [{low: 6, effects: [{kind: gain, what: points}]}]}]
      - low: 16
        slug: desertion
        name: Desertion
        text: A random henchman of each warband, not an animal, tests Leadership or leaves for good.
        effects:
          - {<<: *someone, prompt: Did a henchman desert?, who: *henchmen, effects: [{kind: leave, fate: left, cause: deserted}]}
      - {low: 21, slug: earthquake, name: Earthquake, text: "For D3 turns moves are halved, Initiative tests are at -2 and rolls to hit at -1."}
      - low: 22
        slug: scandalmonger
        name: Scandalmonger
        text: He sells a chart of the Chaos Dragon's lair for D3x25 gc. It is true on a 3+.
        effects:
          - kind: pay
            gold: D3x25
            optional: true
            then:
              - kind: roll
                prompt: Is the chart true?
                bands:
                  - low: 3
                    high: 6
                    effects:
                      - {<<: *boon, once: true, name: Knows the way to the dragon's lair, marks: [opens-the-lair], text: When it picks the scenario it may pick Chaos Dragon Hunt.}
      - low: 23
        slug: greedy-find
        name: Greedy Find
        text: A random henchman finds a gem. After the battle he tests Leadership, and hands over 2D6+10 gc or is dismissed.
        effects:
          - kind: for_a_hero
            among: warriors
            who: *henchmen
            picked: at_random
            effects: [{kind: test, passed: [{kind: gain, amount: 2D6+10}], failed: [{kind: leave, fate: left, cause: stole a gem}]}]
      - {low: 24, slug: swamp-flies, name: Swamp Flies, text: Models in a swamp are at -1 to hit.}
      - low: 25
        slug: butchered-bodies
        name: Butchered Bodies
        text: In one random swamp, models who can feel fear take an All Alone test or flee it. Entering takes a test too.
      - low: 26
        slug: maddened-sow
        name: Maddened Sow
        text: A fearless boar (M7 WS3 S3 T4 W1 I3 A1, 6+ save, +1 Strength on the charge) charges a model in a wood who is 8" from any other.
      - low: 31
        slug: curious-bloom
        name: Curious Bloom
        text: >-
          A random unengaged hero within 2" of a wood rolls a D6. 1, a man-eating oak attacks; 2, a carnivorous plant
          does; 3, he tests Leadership or eats poison (1 knocked down, 2-5 stunned, 6 out of action); 4, he tests or tastes
          a plant (1 stunned, 2 knocked down, 6 healing herbs); 5, D3 doses of Spider Spittle; 6, D3-1 Mad Cap Mushrooms.
          The oak is WS3 S4 T5 W4 I2 A4, and the plant WS2 S2 T1 W2 I1 A3.
        effects:
          - kind: choose
            prompt: What did this warband get from the bloom?
            options:
              - *nothing
              - {label: Healing herbs, effects: [{kind: gain_item, item: healing-herbs}]}
              - {label: Spider Spittle, effects: [{kind: gain_item, item: spider-spittle, count: D3}]}
              - {label: Mushrooms, effects: [{kind: gain_item, item: mad-cap-mushrooms, count: D3-1}]}
      - {low: 32, slug: mutated-trees, name: Mutated Trees, text: "Models in one random wood take a Strength 3 hit now and each turn. They can leave it at full speed."}
      - low: 33
        slug: old-well
        name: Old Well
        text: A random model who is not large falls in, for a Strength 3 hit. Nothing can reach him there, and he climbs out on an
          Initiative test. If not put out of action he rolls for a find after the battle.
        effects:
          - <<: *someone
            prompt: Did one of this warband search the well?
            effects:
              - kind: roll
                bands:
                  - {low: 2, effects: [{kind: gain_item, item: dagger, count: 2}]}
                  - {low: 3, effects: [{kind: gain, amount: 10}]}
                  - {low: 4, effects: [{kind: gain_item, item: sword}, {kind: gain_item, item: shield}]}
                  - {low: 5, effects: [{kind: gain_item, item: long-bow}]}
                  - {low: 6, effects: [{kind: gain_item, item: light-armour}]}
      - {low: 34, slug: bog-octopus, name: Bog Octopus, text: The model nearest the largest water or swamp tests Strength or is out of action.}
      - {low: 35, slug: hail, name: Hot Hail, text: A hailstorm lasts D3 turns.}
      - low: 36
        slug: sling-trap
        name: Sling Trap
        text: A random model on foot in a wood is knocked down, unless he is an Acrobat. An animal is out of action, and
          survives only on a 4+, so enter a 3 as a 2.
      - low: 41
        slug: contamination
        name: Contamination
        text: A sick wolf attacks a random model (no profile is published, so agree on one). One whom it wounds tests Toughness unless immune to poison, or rolls a D6 each turn, losing a Wound on
          a 1 until he rolls a 6.
      - low: 42
        high: 43
        slug: belandysh
        name: Belandysh Comes
        text: He enters from a random edge as a monster, with the Broadsword of Damnation. Roll again if a warband has it.
        effects:
          - kind: choose
            prompt: What did this warband take from Belandysh?
            options: [*nothing, {label: The Broadsword, effects: [{kind: gain_item, item: broadsword-of-damnation}]}]
      - low: 44
        slug: storm
        name: Storm
        text: >-
          A gale and a tempest (in the Wastes, a blizzard) last D3 turns. On a 4+ also roll 3D6 each turn: 12-15, animals
          test Leadership or cannot move; 16-17, a random wood or building burns; 18, once only, lightning puts a random
          armoured warrior outdoors out of action, and knocks down those within 2" with a Strength 4 hit and no save.
      - low: 45
        slug: stumble
        name: A Stumble
        text: A random unengaged model tests Initiative or is knocked down. A Leadership test finds healing herbs.
        effects: [{<<: *someone, prompt: Did one of this warband find the herbs?, effects: [{kind: gain_item, item: healing-herbs}]}]
      - low: 46
        slug: lava
        name: Lava Tunnels
        text: On a 1 at the start of a player's turn, a random model of his tests Initiative or takes a Strength 4 hit. A wound sets him alight on a 4+.
      - low: 51
        slug: blaze
        name: Blaze
        text: A random piece of terrain burns, and causes fear. Those who stay inside take a Strength 3 hit, and those within 2" a Strength 2 one.
      - {low: 52, slug: fountain-of-blood, name: Fountain of Blood, text: Whoever fells a model in melee tests Strength or is knocked down.}
      - low: 53
        slug: screaming-trees
        name: Screaming Trees
        text: For D3 turns, those within 8" of a random piece of terrain are at -1 to hit and cannot cast. They take a Strength 1 hit with no save.
      - low: 54
        slug: daemonic-steed
        name: Daemonic Steed
        text: It moves 8" at random after each turn. A hero beside it tames it by passing a Strength and a Leadership test.
        effects: [{<<: *hero, prompt: Did a hero tame the steed?, effects: [{kind: gain_item, item: chaos-steed}]}]
      - low: 55
        slug: fallen-stone
        name: A Fallen Stone
        text: It lands in the middle. A warrior who starts a turn within 4" rolls 2D6, and is a Spawn on a 2 or mutates on a 12. Each
          warrior may once spend a turn chipping D3 treasures from it.
        effects:
          - {<<: *several, prompt: Who chipped at the stone?, effects: [{kind: gain, what: shards, amount: D3}]}
          - {<<: *several, prompt: Who rolled a 12 beside it?, effects: [*mutate]}
          - {<<: *several, prompt: Who rolled a 2 beside it?, effects: [*spawn]}
      - low: 56
        slug: old-crone
        name: The Old Crone
        text: She is in a random piece of terrain. Once a turn a hero may pay her 3D6 gc and roll a D6. On 1 he loses a point of a
          random characteristic for good, and on 2-3 an enemy hero of his choice does. On 4+ she lifts a curse, a mutation
          or an injury from a hero, or restores his Wounds.
        effects:
          - {<<: *several, among: heroes, prompt: Who paid the crone?, effects: [{kind: gain, amount: -3D6}]}
          - {<<: *several, among: heroes, prompt: Whom did she curse?, effects: [*cursed]}
          - <<: *several
            among: heroes
            prompt: Whom did she cure?
            effects:
              - kind: choose
                prompt: Of what?
                options:
                  - {label: An injury or a curse, effects: [{kind: cure, what: one_chosen}]}
                  - {label: A mutation, when: [{kind: is, what: [mutant]}], effects: [{kind: cure, what: one_mutation}]}
      - {low: 61, slug: plane-of-chaos, name: Plane of Chaos, text: D3 random pieces of terrain vanish. Models on them test Initiative or are out of action.}
      - low: 62
        slug: runaway-wagon
        name: Runaway Wagon
        text: A burning wagon enters from a random edge and moves at random after each turn. Boarding it takes control, and two
          warriors put it out in a full turn.
        effects:
          - kind: choose
            prompt: What did this warband get of the wagon?
            options:
              - *nothing
              - label: It holds the wagon, and put the fire out
                effects:
                  - kind: loot
                    finds:
                      - {item: wagon}
                      - {needs: 5, item: cathayan-silk-cloak, count: D3}
                      - {needs: 5, item: tome-of-magic}
                      - {needs: 4, item: long-bow, count: D3, effects: [{kind: gain_item, item: hunting-arrows, count: D3}]}
                      - {needs: 3, item: sword, count: D3}
                  - kind: choose
                    prompt: How many of its horses lived?
                    when: [{kind: tagged, whose: warband, tags: [human]}]
                    options:
                      - {label: None}
                      - {label: One, effects: [{kind: gain_item, item: horse}]}
                      - {label: Two, effects: [{kind: gain_item, item: horse, count: 2}]}
      - low: 63
        slug: war-of-the-gods
        name: War of the Gods
        text: Two of the four Chaos gods, picked at random, are at war. A leader who serves one rolls 2D6. On a 2 he is a Spawn.
          Otherwise he hates the other's followers, and has +1 Strength (Khorne), Attack (Slaanesh), Toughness (Nurgle) or Leadership (Tzeentch).
        effects:
          - <<: *hero
            prompt: Did the leader roll a 2?
            when: [{kind: tagged, whose: warband, tags: [chaos, norse]}]
            who: [{kind: is, what: [leader]}]
            effects:
              - kind: cases
                cases:
                  - when:
                      - {kind: warband, warbands: [marauders-of-chaos]}
                      - {kind: any_warrior, who: [{kind: unit, units: [spawn-of-chaos]}], negate: true}
                    effects: [{kind: become, unit: spawn-of-chaos}]
                  - effects: [*spawn]
      - low: 64
        slug: nurgles-presents
        name: Blessings of Father Nurgle
        text: Each hero may open a present and roll a D6. For this battle, 1 is -1 to all but Wounds, and 2 is -1 Movement and no running.
          3 is sweets, 4 is D3 treasures, 5 a random mutation and 6 a Blessing of Nurgle.
        effects:
          - <<: *several
            among: heroes
            prompt: Who rolled 4 or more for a present?
            effects:
              - kind: choose
                prompt: What was in it?
                options:
                  - {label: Treasure, effects: [{kind: gain, what: shards, amount: D3}]}
                  - {label: A mutation, effects: [*mutate]}
                  - {label: A blessing, effects: [{kind: gain_mutation, family: blessings-of-nurgle}]}
      - {low: 65, slug: heat, name: Suffocating Heat, text: "For D6 turns models in body armour have -1 Movement and Leadership, unless immune to psychology."}
      - low: 66
        slug: man-becomes-beast
        name: Man Becomes Beast
        text: Roll 2D6 for each living, man-sized warrior. On 2 or 12 he is a Gor with Movement 5 and no missile weapons. An animal
          is a Warhound on a D6 of 1-2. They turn monster unless their warband follows Chaos.
        effects:
          - <<: *several
            prompt: Who was changed?
            who: [{kind: tagged, tags: [undead, vampire], negate: true}, {kind: is, what: [large], negate: true}]
            effects:
              - kind: cases
                cases:
                  - when: [{kind: is, what: [hero]}]
                    effects:
                      - kind: test
                        failed: &beast
                          - kind: cases
                            cases:
                              - when: [{kind: tagged, whose: warband, tags: [chaos, norse]}]
                                effects:
                                  - {kind: lose_gear, what: missile_weapons}
                                  - {kind: condition, name: Turned into a beast, harmful: false, changes: [{stat: M, how: set, by: 5, past_maximum: true}]}
                              - effects: [{kind: leave, fate: left, cause: turned into a beast}]
                        passed:
                          - kind: roll
                            prompt: What taint is left?
                            bands:
                              - {low: 1, effects: [{kind: condition, name: Stupidity, marks: [stupidity], once: true}]}
                              - {low: 4, effects: [{kind: gain_mutation, mutation: cloven-hoofs}, &outcast {kind: leave, fate: left, cause: cast out as a mutant, when: [{kind: tagged, whose: warband, tags: [sigmarite]}]}]}
                              - {low: 5, effects: [{kind: gain_mutation, mutation: hideous}, *outcast]}
                              - {low: 6, effects: [{kind: gain_mutation, mutation: daemon-soul}]}
                  - effects: *beast
