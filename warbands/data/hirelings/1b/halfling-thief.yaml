hireling:
  - slug: halfling-thief
    name: Halfling Thief
    text: Brings in an extra shard each battle, until the day he robs you.
    source: Fanatic Magazine 7
    grade: 1b
    cost: 25
    upkeep: 15
    rating: 14
    hired_by: [kislevites]
    hired_by_tags: [mercenary, wood-elf, dwarf]
    race: halfling
    profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword, dagger, throwing-knives, rope-and-hook]
    skill_lists: [shooting, speed, halfling-thief-special]
    special_rules:
      - name: Infiltrator
        text: He deploys after the enemy, anywhere unseen and over 12" from them.
      - name: Pick Locks
        text: An Initiative test opens any locked door for him.
      - name: Cutpurse
        text: If he fought and was not put out of action, the warband finds one more shard.
        triggers:
          - at: after_exploration
            effects: [{kind: gain, what: shards, when: [{kind: battle, what: standing}]}]
      - name: Uneasy Ally
        text: After every battle he rolls a D6. On a 1 he makes off with the wyrdstone and valuables
          in the stash. On a 6 he asks no upkeep.
        triggers:
          - at: after_injuries
            effects:
              - kind: roll
                prompt: Is the Halfling Thief content?
                bands:
                  - low: 1
                    text: He robs the warband and is gone.
                    effects:
                      - {kind: gain, what: shards, amount: -1, per: [{what: shards}]}
                      - kind: repeat
                        per: [{what: items, whose: warband, items: [gem]}]
                        effects: [{kind: pay, item: gem}]
                      - kind: repeat
                        per: [{what: items, whose: warband, items: [jewellery]}]
                        effects: [{kind: pay, item: jewellery}]
                      - {kind: leave, fate: left, cause: made off with the stash}
                  - {low: 2, high: 5, text: He wants his usual upkeep.}
                  - {low: 6, text: He has already helped himself., effects: [{kind: waive_upkeep}]}

skill_list:
  - slug: halfling-thief-special
    name: Halfling Thief
    source: Fanatic Magazine 7

skill:
  - slug: halfling-thief-wily-thief
    name: Wily Thief
    text: The warband finds yet another shard if he felled an enemy and was not felled himself.
    triggers:
      - at: after_exploration
        effects:
          - kind: gain
            what: shards
            when: [{kind: battle, what: standing}, {kind: count, of: [{what: kills}], at_least: 1}]
    source: Fanatic Magazine 7
    lists: [halfling-thief-special]

  - slug: halfling-thief-stealthy
    name: Stealthy
    text: He can run and then hide, and can run within 8" of enemies if he is hidden before and
      after.
    source: Fanatic Magazine 7
    lists: [halfling-thief-special]
