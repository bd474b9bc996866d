scenario:
  - slug: last-chance-inn
    name: Last Orders! (The Last Chance)
    text: A bar brawl with fists and furniture, and as many extras as the players can stand.
    source: Nemesis Crown
    series: Nemesis Crown
    setting: nemesis-crown
    choices:
      - {slug: whole, name: Whole warbands, option: Size}
      - {slug: rumble, name: Royal Rumble, option: Size}
      - {slug: patrons, name: Stray blows, option: Other drinkers}
      - {slug: drunks, name: Belligerent drunks, option: Other drinkers}
      - {slug: plain, name: None, option: Extras}
      - {slug: extras, name: "Any of the weapon box, barmaid, bouncer, drink and bandit", option: Extras}
    setup:
      - {name: The inn, text: 'Lay out a bar room and one or two floors of bedrooms, each 12" to 18" square and joined by stairs.'}
      - {name: Who is drinking, only_with: [rumble], text: "Draw 18 to 24 models in all at random, a hero and a henchman by turns. Nobody brings more than half his warband."}
      - name: Too drunk to feel it
        text: Models with one Wound have two.
        only_with: [rumble]
        effects:
          - &numb
            kind: condition
            name: Too Drunk to Feel It
            text: A warrior with one Wound has two in this battle.
            on_warband: true
            harmful: false
            lasts: battle
            perks: [{kind: stat_bonus, stat: W, when: [{kind: stat_at_most, stat: W, value: 1}]}]
          - kind: for_a_hero
            among: warriors
            who: [{kind: is, what: [hired_sword, persona]}]
            picked: each
            effects: [{<<: *numb, on_warband: false}]
      - {name: Hidden daggers, text: A warrior may try to keep his dagger. He does on a 4+ and is barred from the battle on a 1-2.}
      - {name: Deployment, text: "Roll each warrior's floor and take turns to place them. Each then scatters D6\", through walls but not off his floor."}
      - {name: First turn, how: roll_off, text: The highest roll starts.}
    diagram:
      - {name: Bar room, x: 4, y: 15, width: 18, depth: 18, shows: first_side}
      - {name: Bedrooms, x: 26, y: 15, width: 18, depth: 18, shows: first_side}
    diagram_note: Every warband is scattered over all the floors.
    special_rules:
      - {name: Unarmed, text: No other weapons get in. A diving charge may start from any table or the bar.}
      - name: Improvised weapons
        text: A warrior who can gain experience finds one on a 3+ as a turn begins, but strikes last if he looks while in combat. It is a club that gives +1 to the enemy's
          save and breaks on a 1 to hit. It can be thrown 6" at his Strength.
      - {name: Stray blows, only_with: [patrons], text: "As each player's turn begins, a random warrior of his takes a Strength 3 hit that is never critical."}
      - name: Royal Rumble
        only_with: [rumble]
        text: The last model standing wins.
      - {name: The weapon box, only_with: [extras], text: "Whoever fells Grout has the key, and opens it in a turn. A model touching it then takes any one weapon that he can use. All go back afterwards."}
      - {name: The barmaid, only_with: [extras], text: "On a 6 in a player's recovery phase, a random model of his who is not immune to psychology tests Leadership or pursues a random model until one of them is out of action."}
      - name: Liquid courage
        only_with: [extras]
        text: A warrior who can gain experience may drink in his recovery phase. He rallies, though that takes his turn, and for this turn ignores fear and may run near enemies. A D6 then gives him
          -1 BS, -1 WS, -1 I, -1 M, +1 W or two more rolls, for the battle.
    creatures:
      - {slug: drunk, name: Drunk, per_warband: true, only_with: [drunks], text: "Each player places one, who scatters D6\". They move last, and charge the nearest warrior with improvised weapons.", profile: {M: 4, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 9}}
      - {slug: grout, name: Grout, only_with: [extras], text: Club. Causes fear. He guards the box and only fights back., profile: &ogre {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 2, A: 3, Ld: 7}}
      - {slug: trug, name: Trug the bouncer, only_with: [extras], text: "Club. Causes fear and is stupid. He charges the nearest fight from the door, with a free Strength 4 hit from over 6\".", profile: *ogre}
      - slug: bandit
        name: One-armed bandit
        only_with: [extras]
        text: Dagger, throwing knives, Eagle Eyes, Trick Shooter, Step Aside and Dodge. An unengaged model beside him may pay 3 gc, and on a 5+ he throws a knife at any target.
        profile: {M: 0, WS: 3, BS: 4, S: 4, T: 3, W: 2, I: 3, A: 1, Ld: 7}
    objectives:
      - {slug: paid, name: Payments to the bandit, only_with: [extras], scored: count_for_warband}
    routs: [{tests: false, only_with: [rumble]}]
    rewards:
      - {name: Only bruises, text: "Every injury is rolled twice, and the player keeps either result.", to: everyone, injuring: [{kind: injury_twice}]}
      - {name: The bandit's price, text: Each payment costs 3 gc., only_with: [extras], to: everyone, effects: [{kind: gain, amount: -3, per: [{what: scored, objective: paid}]}]}
      - name: Rich pickings
        text: Each hero who makes a full recovery explores too. All find the locations of Mordheim's chart.
        only_with: [rumble]
        to: everyone
        injuring:
          - kind: replace_result
            rows: [full-recovery]
            when: [{kind: is, what: [hero]}]
            effects: [{kind: condition, name: Back on his feet, marks: [picking-pockets], harmful: false, once: true, lasts: market}]
        exploring: [{kind: exploration_dice, chart: mordheim, per: [{what: warriors, who: [{kind: has, mark: picking-pockets}]}]}]
