hireling:
  - slug: luthor-the-looter
    name: Luthor the Looter
    text: Luthor Wolfenbaum as a guide to the ruins, who shares his finds only when made to.
    source: Tuomas Pirinen, for Mordheim's 25th anniversary
    grade: 1c
    tags: [human, luthor]
    persona: true
    gains_xp: false
    cost: 60
    upkeep: 25
    rating: 35
    hired_by_anyone: true
    never_with_tags: [luthor]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 8}
    equipment: [sword, heavy-armour, pistol]
    starting_skills: [dodge, expert-swordsman, jump-up, pistolier, sprint, step-aside]
    special_rules:
      - name: Light Fingers
        text: After each battle a D6 of 1 costs the warband a shard. Two enemy warbands can each
          have a Luthor.
        triggers:
          - at: after_exploration
            effects:
              - kind: roll
                prompt: Does Luthor mislay a shard?
                when: [{kind: battle, what: fought}]
                bands: [{low: 1, text: He does., effects: [{kind: gain, what: shards, amount: -1}]}]
      - name: No Time for You
        text: He always gets away from a melee when he tries.
      - name: Looter
        text: He finds D6 gc in each building that he enters standing and unengaged. The warband
          gets half if its leader passes a Leadership test.
        perks:
          - kind: option
            slug: loot
            name: Claim a share of Luthor's loot
            text: Give the gold that he found in the battle. The warband gets half if its leader
              passes a Leadership test.
            names_a_number: true
            effects:
              - kind: for_a_hero
                among: warriors
                who: [{kind: is, what: [leader]}]
                effects: [{kind: test, passed: [{kind: gain, per: [{what: roll, every: 2}]}]}]
      - name: Mordheim Guide
        text: If he is consulted, the warband explores with an extra die and can turn one die to
          match another. Unless its leader passes a Leadership test, Luthor strips any place that is
          found.
        triggers:
          - at: after_injuries
            effects:
              - kind: choose
                prompt: Is Luthor consulted for the exploration?
                options:
                  - {label: Explore without him}
                  - label: Consult him
                    effects:
                      - kind: condition
                        name: Guiding the warband
                        harmful: false
                        lasts: market
                        perks: [{kind: exploration_dice}, {kind: exploration_shift, to_match: true}]
                      - kind: for_a_hero
                        among: warriors
                        who: [{kind: is, what: [leader]}]
                        effects:
                          - kind: test
                            failed:
                              - kind: condition
                                name: Luthor gets there first
                                on_warband: true
                                lasts: market
                                perks: [{kind: barred, what: [locations]}]
