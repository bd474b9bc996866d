scenario:
  - slug: sword-of-the-herald
    name: The Sword of the Herald
    text: A wrecked cart lies in green fog, with huge splinters of wyrdstone, a daemon sword and a
      crowd of Zombies. It needs a referee.
    source: Town Cryer 13 (Jeff Hogg, Games Workshop)
    series: Town Cryer
    setting: mordheim
    choices:
      - {option: The stakes, slug: counts, name: It counts for everyone}
      - {option: The stakes, slug: opting-out, name: Any warband may opt out of the risk}
    setup:
      - name: Opting out
        text: Each player says whether the battle counts. If it does not, his warriors roll for no
          injuries, earn no experience and do not explore. They still keep splinters and the sword.
        only_with: [opting-out]
        effects:
          - kind: choose
            prompt: Does this battle count for the warband?
            options:
              - {label: It counts}
              - label: It does not count
                effects:
                  - &nothing-at-stake
                    kind: condition
                    name: Nothing at Stake
                    text: No injuries, experience or exploration in this battle.
                    on_warband: true
                    harmful: false
                    lasts: battle
                    perks:
                      - {kind: modifier, of: injury_rolls, how: at_most, by: 0}
                      - {kind: privilege, what: [unharmed]}
                      - {kind: barred, what: [experience, exploring]}
                  - kind: for_a_hero
                    among: warriors
                    who: [{kind: is, what: [hired_sword, persona]}]
                    picked: each
                    effects: [{<<: *nothing-at-stake, on_warband: false}]
      - name: Terrain
        text: The referee lays out open lanes and tight corners. In the very middle go a cart, the
          sword, and one splinter for each warband, up to five.
      - name: Zombies
        text: The referee sets them to guard the cart, within 24" of the middle. That whole area is
          in fog.
      - name: Deployment
        text: The referee spaces a marker for each warband evenly round the edge. Lone warbands roll
          off and pick first, then allies side by side. Set up within 6" of your marker.
      - name: First turn
        text: The highest on 2D6 starts, and play goes clockwise. The Zombies go last.
    table_width: 96
    diagram:
      - {name: Fog and Zombies, centred: true, radius: 24}
      - {name: Warbands, edge: west, depth: 6, shows: first_side}
      - {name: Warbands, edge: east, depth: 6, shows: second_side}
      - {name: Cart, x: 48, y: 24}
    special_rules:
      - name: The fog
        text: Sight in it is 3". Henchmen there must stay within 12" of their leader, who tests
          Leadership in each recovery phase. If he fails, neither he nor they move that turn. Other
          heroes and hired swords are free.
      - name: Splinters
        text: One carrier moves at half speed, and two at full speed. Charging or being charged
          drops it. A warrior who takes one off the table does not return.
      - name: The sword
        text: Picking it up costs no movement, and only then does the referee say what it does. It
          gives +1 Strength and +1 to hit. Its holder tests on his own Leadership in each recovery
          phase. If he fails, the referee uses him in the Zombies' turn, until he passes again.
      - name: Alliances
        text: Offer one aloud at the start of your turn. Allies are not enemies, and any who are
          fighting part by 1". Attacking an ally ends it. Allies who are the last on the table may
          share the win.
      - name: Three-way fights
        text: You may shoot into a combat that has none of your own warriors in it; each hit falls
          on a random fighter. A model fights in its own turn and in each opponent's, and in his
          turn strikes only his models.
    events:
      - slug: rising
        name: The dead rise
        text: In the Zombies' shooting phase, roll a D6 for each that is out of action. On a 4+ the
          referee places another in the fog, touching no enemy.
    creatures:
      - slug: zombie
        name: Zombie
        text: Causes fear, cannot run, is never stunned, and ignores psychology and poison.
        profile: {M: 4, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 1, A: 1, Ld: 5}
        number: 4
        per_warband: true
        counts_as_enemy: false
        bonus_xp: 1
        most_bonus_xp: 1
    objectives:
      - {slug: splinter, name: Splinters carried off, scored: count_for_warband, shards: 3}
      - {slug: sword, name: The sword is carried off}
    endings:
      - name: All carried off
        text: It also ends once every splinter and the sword are gone. Each splinter then scores 1
          and the sword 3. The highest score wins, and the sword breaks a tie.
    rewards:
      - name: The sword
        text: The warband hands it to its masters for 100 gc. Possessed, Undead, Beastmen and Skaven
          may keep it instead.
        to: everyone
        objective: sword
        effects:
          - kind: choose
            prompt: What becomes of the Sword of the Herald?
            options:
              - {label: Hand it over, effects: [{kind: gain, amount: 100}]}
              - label: Keep it
                when: &when
                  - kind: any_of
                    guards:
                      - {kind: warband, warbands: [cult-of-the-possessed]}
                      - {kind: tagged, whose: warband, tags: [undead, beastmen, skaven]}
                effects: [{kind: gain_item, item: sword-of-the-herald, value: 100}]

item:
  - slug: sword-of-the-herald
    name: Sword of the Herald
    source: Town Cryer 13 (Jeff Hogg, Games Workshop)
    text: +1 Strength and +1 to hit. Its wielder tests on his own Leadership in each recovery phase,
      and the daemon in it controls him until he passes. He never hands it over, but drops it if he
      goes out of action.
    tags: [artefact]
    category: melee
    hands: 1
    strength: user+1
    heroes_only: true
    bound: true
    requires: *when
    perks:
      - kind: option
        slug: yield-the-heralds-sword
        name: Give up the Sword of the Herald
        text: For when its wielder fell and an enemy picked it up.
        rival: true
        when: [{kind: battle, what: out_of_action}]
        effects: [{kind: use_up, to_rival: true, why: picked up by the enemy}]
      - kind: option
        slug: drop-the-heralds-sword
        name: Stash the Sword of the Herald
        text: For when its wielder fell and a comrade picked it up.
        when: [{kind: battle, what: out_of_action}]
        effects: [{kind: lose_gear, what: this_item, kept: true}]
