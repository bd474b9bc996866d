x-source: &source Mordheim Annual 2002 (Mark Havener and Tim Huckelbery)
x-unpaid: &unpaid
  - {kind: for_a_hero, among: warriors, explorer: true, picked: at_random, effects: [{kind: injure}]}
x-rot: &rot
  - kind: roll
    prompt: Does he catch the Rot?
    bands:
      - {low: 2, high: 6, text: He does not.}
      - low: 1
        text: He does.
        effects:
          - kind: roll
            prompt: Nurgle's Rot
            bands:
              - low: 1
                text: A henchman dies of it, and a hero makes D3 injury rolls.
                effects:
                  - kind: cases
                    cases:
                      - when: [{kind: is, what: [hero, persona]}]
                        effects:
                          - kind: roll_on
                            table: hero-injuries
                            times: D3
                            exclude: [robbed, bitter-enmity, captured, sold-to-the-pits]
                      - effects: [{kind: leave, cause: died of Nurgle's Rot}]
              - {low: 2, high: 5, text: He misses the next game., effects: [{kind: miss_games}]}
              - {low: 6, text: He throws it off.}
x-pack: &pack
  kind: buy_from_stock
  percent: 50
  stock: D3
  once_each: true
  tags: [poison]
  items:
    - mace
    - hammer
    - sword
    - dagger
    - axe
    - helmet
    - crossbow
    - pistol
    - duelling-pistol
    - rope-and-hook
    - lucky-charm
    - blessed-water
    - hunting-arrows
    - garlic
    - healing-herbs
    - holy-relic
    - lantern
    - mordheim-map

campaign_rule:
  - slug: random-happenings
    name: Random Happenings
    source: *source
    optional: true
    text: >-
      As each player's turn begins he rolls a D6, and the battle's first 1 brings a happening. He
      puts any creatures on open ground within 6" of a random edge and 12" or more from all
      warriors. They act in his turns and keep within 2" of each other. Most walk at the nearest
      warrior, and none climbs.
    battle_tables:
      - table: random-happenings
        at: turn
        rolled_for: warband
        chance: [1]
        most: 1
        for_roller: [man-eater, hands-of-stone, possessed, booby-traps, forbidden-fruit, reflecting-pool]

table:
  - slug: random-happenings
    name: Random Happenings
    source: *source
    dice: D66
    rows:
      - low: 11
        slug: ogre-mercenary
        name: Ogre Mercenary
        text: An Ogre joins the lowest-rated warband; roll off a tie. Afterwards he wants 110 gc, his
          fee and upkeep. Unpaid, he injures a random warrior who is still standing.
        effects:
          - kind: choose
            prompt: Did the Ogre fight for this warband?
            options:
              - label: He did
                effects:
                  - {kind: pay, gold: 110, optional: true, then: [{kind: gain_hireling, hirelings: [ogre-bodyguard]}], otherwise: *unpaid}
              - {label: He did not}
      - low: 12
        slug: swarm-of-rats
        name: Swarm of Rats
        text: A swarm 80 mm wide and 120 mm long runs 2D6" a turn along the street, turning at random.
          It cannot be fought, and does D3 Strength 2 hits to each model that it crosses.
      - low: 13
        slug: earthquake
        name: Earthquake
        text: For D3 game turns, moves are halved, Initiative tests are at -2 and all attacks at -1 to hit.
      - {low: 14, slug: high-winds, name: High Winds, text: 'From now on, Initiative tests and all rolls to hit are at -1.'}
      - low: 15
        slug: bloodletter
        name: Blood for the Blood God!
        text: >-
          A Bloodletter comes for D6 turns (M4 WS6 BS0 S4 T3 W1 I6 A2 Ld10, fear, 4+ save, no
          psychology, criticals on 4+ to hit). It joins the nearest melee, with an attack for each
          fighter if there are over two, and nobody else there can be finished off by a warrior.
          With no melee in reach it charges the best WS, or else runs at the nearest model.
      - low: 16
        slug: lucky-find
        name: Lucky Find
        text: A random warrior who is standing, unengaged, not fleeing and no animal picks up a shard
          of wyrdstone. He loses it if put out of action, to whoever did that in melee.
        effects:
          - kind: choose
            prompt: Did one of this warband end the battle with the shard?
            options: [{label: One did, effects: [{kind: gain, what: shards}]}, {label: Nobody}]
      - low: 21
        slug: restless-spirit
        name: Restless Spirit
        text: A ghost drifts 4" at random through anything. A model that starts its move within 8"
          tests Leadership or flees. A Matriarch or Warrior-Priest who touches it can banish it, for
          1 experience.
        effects:
          - kind: for_a_hero
            prompt: Who banished the spirit?
            among: warriors
            who:
              - {kind: battle, what: fought}
              - {kind: unit, units: [sigmarite-matriarch, warrior-priest, warrior-priest-of-sigmar]}
            optional: true
            effects: [{kind: gain, what: xp}]
      - low: 22
        slug: burning-building
        name: Burning Building
        text: A random building catches fire, and causes fear from now on. Those who stay in it this
          turn take a Strength 3 hit, and those who stay within 2" a Strength 2 hit.
      - low: 23
        slug: man-eater
        name: Man-Eater
        text: A tree locks a random warrior in combat (M0 WS3 BS0 S4 T6 W3 I3 A2 Ld10). It is +1 to be
          hit, never fails Leadership, and gives up after any Injury roll against it.
      - low: 24
        slug: skeletons
        name: Skeletons
        text: 2D6 attack the nearest models, and crumble after D3 turns, this one included (M4 WS2 BS2
          S3 T3 W1 I1 A1 Ld10, daggers, fear, no Leadership tests).
      - low: 25
        slug: twisting-air
        name: The Twisting of the Air
        text: For D3 game turns, roll a D6 as each player begins. It replaces the 6" for the leader's
          Leadership and for being all alone, and is added to every distance for shots and charges.
      - low: 26
        slug: spawn
        name: Spawn
        text: It goes 2D6" a turn at the nearest model, and contact is a charge. It has 2D6 Attacks,
          rolled each round (WS3 BS0 S4 T4 W2 I3 Ld10, fear, no Leadership tests).
      - low: 31
        slug: collapsing-building
        name: Collapsing Building
        text: A random building comes down. Anyone on it falls, and anyone in it tests Initiative or
          takes a Strength 5 hit.
      - low: 32
        slug: scrawlings
        name: Scrawlings on a Wall
        text: >-
          A random warrior within 4" of a building reads its wall. Roll a D6. 1: a map, for +1 on the
          next roll for a scenario. 2: he has -1 on all rolls. 3: D6 gc, if he goes inside. 4: he can
          hide in the open. 5: from inside, he can appear next turn in any building. 6: nothing.
        effects:
          - kind: choose
            prompt: What did this warband get from the wall?
            options:
              - label: The map
                effects:
                  - kind: condition
                    name: Map from a Wall
                    text: It adds 1 to the roll for its next scenario.
                    perks: [{kind: modifier, of: scenario_roll}]
                    on_warband: true
                    harmful: false
                    lasts: market
              - {label: The gold, effects: [{kind: gain, amount: D6}]}
              - {label: Nothing that lasts}
      - low: 33
        slug: thick-fog
        name: Thick Fog
        text: From now on everyone sees 2D6", rolled afresh in each turn of the player who met it.
      - low: 34
        slug: hands-of-stone
        name: Hands of Stone
        text: The player names a spot. For one game turn, the ground within 3" is very difficult.
      - low: 35
        slug: dog-pack
        name: Dog Pack
        text: 2D3 Warhounds, as the Witch Hunters have, spread out among the nearest models. One whom
          they fell is eaten unless a friend comes within 6" by the end of his side's next turn, or
          the dogs rout or the battle ends first.
        effects:
          - kind: for_a_hero
            prompt: Whom did the dogs eat?
            among: warriors
            who: [{kind: battle, what: out_of_action}]
            picked: several
            effects: [{kind: leave, cause: eaten by dogs}]
      - low: 36
        slug: possessed
        name: Possessed!
        text: For D3 game turns a random living warrior does nothing but hit himself once, at his own
          Strength, in each of his combat phases. It is never a Matriarch or Warrior-Priest.
      - low: 41
        slug: fountain-of-blood
        name: Fountain of Blood
        text: From now on, whoever puts a model out of action in melee tests Strength or is knocked down.
      - low: 42
        high: 44
        slug: storm-of-chaos
        name: Storm of Chaos
        text: >-
          Roll a D6. 1: for D3 turns the best-armoured warrior takes a Strength 5 hit with no save.
          2: moves are halved for a turn. 3: for D3 turns all in the open take a Strength 2 hit.
          4: a glow that blocks sight goes 2D6" a turn at whoever knows most spells, and D6" more when
          he casts; its touch holds him, idle and safe, for D3 turns. 5: D6 random models are knocked
          down, with all in their melees. 6: a random hero of each warband, or else a henchman, must
          seek out the other and fight to the finish, passing all Leadership tests.
      - low: 45
        slug: pit-fighter
        name: Pit Fighter
        text: A Pit Fighter joins the lowest-rated warband; roll off a tie. Afterwards he wants 45 gc,
          his fee and upkeep. Unpaid, he injures a random warrior who is still standing.
        effects:
          - kind: choose
            prompt: Did the Pit Fighter fight for this warband?
            options:
              - label: He did
                effects:
                  - {kind: pay, gold: 45, optional: true, then: [{kind: gain_hireling, hirelings: [pit-fighter]}], otherwise: *unpaid}
              - {label: He did not}
      - {low: 46, slug: plague-of-flies, name: Plague of Flies, text: 'For D3 game turns, all rolls to hit are at -1.'}
      - low: 51
        slug: sinkhole
        name: Sinkhole
        text: A random warrior tests Initiative. Failing pins him, knocked down, for the rest of the
          battle. A 1 on the test puts him out of action.
      - low: 52
        slug: horror-in-the-house
        name: The Horror in the House
        text: >-
          A random warrior who is alone indoors takes a fear test. He backs out D6" if he passes. If
          not, he runs 2D6" a turn for the nearest edge until he passes Leadership at -1, which uses
          that turn. The building causes fear from now on. With nobody indoors, undo this and roll again.
      - low: 53
        slug: plague-victims
        name: Plague Victims
        text: D6 of them go 4" a turn at the nearest warriors, and scatter if attacked. One whom they
          touch acts as if he had just stood up. Everyone now on the table catches the Rot on a D6 of
          1 after the battle.
        effects:
          - {kind: for_a_hero, among: warriors, explorer: true, picked: each, effects: *rot}
          - kind: for_a_hero
            prompt: Which of the fallen were still up when the plague victims came?
            among: warriors
            who: [{kind: battle, what: out_of_action}]
            picked: several
            effects: *rot
      - low: 54
        slug: last-one-standing
        name: Last One Standing
        text: >-
          A mad Matriarch, as the Sisters have, attacks the nearest model and never routs. She has Absolute Faith,
          Jump Up and Step Aside, and each turn prays at random for the Hammer of Sigmar or the Armour
          of Righteousness. Her warhammer, whip, heavy armour, helmet, blessed water and relic drop
          where she or a later bearer falls, for anyone but an animal to pick up.
        effects:
          - kind: choose
            prompt: Did one of this warband end the battle with her equipment?
            options:
              - label: One did
                effects:
                  - kind: loot
                    finds:
                      - {item: sigmarite-warhammer}
                      - {item: steel-whip}
                      - {item: heavy-armour}
                      - {item: helmet}
                      - {item: blessed-water}
                      - {item: holy-relic}
              - {label: Nobody}
      - low: 55
        slug: booby-traps
        name: Booby Traps
        text: A random warrior tests Initiative or takes a Strength 3 hit. From now on, a D6 of 1 before
          any player moves springs another on one of his.
      - low: 56
        slug: catacombs
        name: Catacombs
        text: >-
          A random warrior drops below, and tests Initiative or takes a Strength 3 hit. If still in
          action, he finds something. With a rope and hook he is back in D3 turns, in a random
          building. Without, he counts as a casualty for Rout tests, but comes to no harm.
        effects:
          - kind: choose
            prompt: Did one of this warband search the catacombs?
            options:
              - label: One did
                effects:
                  - kind: roll
                    bands:
                      - {low: 1, text: A helmet., effects: [{kind: gain_item, item: helmet}]}
                      - {low: 2, text: 2D6 gc., effects: [{kind: gain, amount: 2D6}]}
                      - {low: 3, text: A lantern., effects: [{kind: gain_item, item: lantern}]}
                      - {low: 4, text: A net., effects: [{kind: gain_item, item: net}]}
                      - {low: 5, text: Black Lotus., effects: [{kind: gain_item, item: black-lotus}]}
                      - {low: 6, text: A sword., effects: [{kind: gain_item, item: sword}]}
              - {label: Nobody}
      - low: 61
        slug: forbidden-fruit
        name: Forbidden Fruit
        text: >-
          Put a tree within 2" of a random warrior. From now on, a model that begins its turn within 8"
          tests Leadership or hurries to it, and is out of action once within 1". A friend in contact
          can hold him back, if both do nothing else.
      - low: 62
        slug: the-lost
        name: The Lost
        text: D3 Flagellants with flails, as the Witch Hunters have, attack the nearest warriors.
      - low: 63
        slug: reflecting-pool
        name: Reflecting Pool
        text: >-
          A random warrior on the ground may look in, if he can gain experience. Roll a D6. 1: he is
          always all alone in melee. 2: he re-rolls to hit this turn. 3: he needs no more Leadership
          tests. 4: every hidden enemy is revealed. 5: he ignores his next wound. 6: he fears all
          enemies, and keeps 2" from walls and ruins.
      - low: 64
        slug: screaming-walls
        name: Screaming Walls
        text: All within 8" of a random building take a Strength 1 hit with no save. For D3 game turns,
          anyone that near is at -1 to hit and cannot cast.
      - low: 65
        slug: peddler
        name: Peddler
        text: After the battle he offers the winner small arms and sundries at half price.
        effects:
          - kind: condition
            when: [{kind: battle, what: won}]
            name: Peddler
            text: His goods are half price, under Special rules in the market.
            on_warband: true
            harmful: false
            lasts: market
            perks:
              - kind: option
                slug: peddler
                name: Buy from the peddler
                text: He has D3 of each item, at half price. Each can be asked for once.
                times: 0
                effects: [*pack]
      - low: 66
        slug: spider
        name: Itsy-Bitsy Spider
        text: A huge spider crosses to the far edge, attacking whatever is in its way (M5 WS3 BS0 S5 T4
          W4 I1 A2 Ld10, fear, large, 4+ save, criticals on 5+).
