scenario:
  - slug: encampment-raid
    name: Encampment Raid
    text: A warband storms a rival's camp, to take the place and everything stored in it.
    source: Town Cryer 28 (Games Workshop)
    series: Town Cryer
    setting: empire-in-flames
    two_sides: true
    setup:
      - name: Terrain
        text: Put the camp in the middle of a 4' table, then take turns to add scenery.
      - name: Attacker and defender
        how: pick_defender
        text: The warband whose camp it is defends.
      - name: Deployment
        text: The defender goes first, in the camp or within 6" of it, and may hide one henchman
          group. The attacker then sets up within 6" of any edges.
      - {name: First turn, text: The attacker starts.}
    diagram:
      - {name: Attacker, edge: all, depth: 6, shows: first_side}
      - {name: Defender, centred: true, width: 22, depth: 22, shows: second_side}
      - {name: Camp, centred: true, width: 10, depth: 10}
    special_rules:
      - name: Home ground
        text: Defenders take no All Alone tests. Inside the camp they use their leader's Leadership
          at any distance.
      - name: Walls
        text: A 6" length of barricade (1" high) costs 10 gc, and of palisade (2" high) 15 gc. Only
          a natural 6 hits a warrior who defends one, unless the attacker has ladders (5 gc). Heads
          on spikes (5 gc) make a wall cause fear. A watchtower up to 8" high costs 20 gc.
      - name: Ditches and stakes
        text: A 6" length of ditch costs 5 gc, and of stakes 10 gc. Both halve movement. A model
          that crosses stakes takes a Strength 3 hit with no save on a 5+.
      - name: Tunnels and traps
        text: Tunnels (15 gc) let one henchman group wait, and appear at the start of any of its
          turns over 8" from the enemy. A trap (30 gc, Rare 6) gives up to three face-down markers
          in the camp, each a trap or a decoy. Touching a real one is a Strength 4 hit with no save.
    events:
      - slug: watch
        name: The watch
        text: Only for a camp in Sigmarhaven, and until they have come.
        roll: D6
        results: [{low: 5, high: 6, text: The watch arrives and attacks the raiders.}]
    creatures:
      - slug: captain
        name: Watch Captain
        text: Sword, light armour and shield.
        profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        fights_for: defender
      - slug: swordsman
        name: Watch Swordsman
        text: Sword, light armour and shield.
        profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        number: 4
        fights_for: defender
      - slug: marksman
        name: Watch Marksman
        text: Sword, light armour and shield. He has a bow too.
        profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
        number: 2
        fights_for: defender
    objectives:
      - slug: overrun
        name: The attacker takes the camp
        text: At the end of a defender's turn, the attacker has more standing models within 6" of
          it.
        role: attacker
        wins_at: 1
      - slug: inside
        name: Inside the camp
        text: A hero is in it when the battle ends.
        scored: each_warrior
        who: heroes
        shards: 1
        most_shards: 3
      - slug: spent
        name: Spent on defences or ladders
        text: Count 1 for every 5 gc.
        scored: count_for_warband
    routs: [{role: defender, percent: 50, tests: false}]
    rewards:
      - name: The bill
        text: Each warband pays for its defences or ladders.
        to: everyone
        effects: [{kind: gain, amount: -5, per: [{what: scored, objective: spent}]}]
      - name: Driven out
        text: With encampments in play, a beaten defender rolls for new housing.
        to: losers
        role: defender
        effects: [{kind: end_marked, mark: housing}]
      - name: The defender's stash
        text: An attacker who wins claims every item in the defender's stash, in his market. He may
          burn the camp or move in, and the defender must find another.
        role: attacker
        shared: true
        effects:
          - kind: condition
            name: Claim the stash
            marks: [took-a-camp]
            on_warband: true
            harmful: false
            lasts: market
            perks:
              - kind: option
                slug: claim-the-stash
                name: Claim the stash
                text: Everything in the beaten warband's stash becomes yours.
                rival: true
                compulsory: true
                effects:
                  - kind: for_the_enemy
                    effects:
                      - kind: for_an_item
                        picked: each
                        effects: [{kind: use_up, to_rival: true, why: taken with the camp}]
