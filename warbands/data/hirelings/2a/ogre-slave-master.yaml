hireling:
  - slug: ogre-slave-master
    name: Ogre Slave Master
    text: An Ogre who drags one enemy hero off in chains.
    source: Fanatic Online 89
    grade: 2a
    tags: [evil]
    cost: 90
    upkeep: 35
    rating: 40
    hired_by: [cult-of-the-possessed, carnival-of-chaos, beastmen-raiders]
    hired_by_tags: [beastmen]
    race: ogre
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 4, A: 2, Ld: 7}
    large: true
    equipment: [axe, club, light-armour]
    skill_lists: [combat, strength]
    special_rules:
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Large Target
        text: Shooters get +1 to hit, and can pick this model even when another enemy is nearer.
      - name: Slave Master
        text: He picks an enemy hero as his mark before each battle, and hits him at +1. A mark whom
          he fells is captured with no injury roll. If the Ogre lives and his side wins, he also
          gains D3 experience.
        perks:
          - kind: hazard
            fact: taken-in-chains
            label: Felled as the Slave Master's mark
            victims: [{kind: is, what: [hero]}]
            spares: true
            effects:
              - {kind: capture}
              - kind: condition
                name: The Slave Master's mark
                harmful: false
                marks: [slave-masters-mark]
                triggers: [{at: released, effects: [{kind: end_condition}]}]
          - {kind: reported, fact: felled-his-mark, label: Felled his mark}
        triggers:
          - at: after_injuries
            effects:
              - kind: gain
                what: xp
                amount: D3
                when: [{kind: fact, fact: felled-his-mark}, {kind: battle, what: won}]
      - name: Chained Mark
        text: A mark who is kept captive fights for him within 8", and the chain takes one of the
          Ogre's hands. If the Ogre falls, the mark charges any of the warband within 8", or else
          runs. Within 8" of his old comrades he is theirs again.
        perks:
          - kind: option
            slug: chain-the-mark
            name: Put him on the chain
            text: His equipment goes to the stash. Set him free if he gets back to his comrades.
            at: captive
            victims:
              - {kind: has, mark: slave-masters-mark}
              - {kind: has, mark: on-the-chain, negate: true}
            fate: held
            done: put on the Slave Master's chain
            effects:
              - {kind: take_gear}
              - kind: for_the_enemy
                effects:
                  - {kind: lose_gear}
                  - kind: condition
                    name: On the chain
                    text: He fights for the Slave Master's warband.
                    harmful: false
                    marks: [on-the-chain]
                    triggers: [{at: released, effects: [{kind: end_condition}]}]
          - kind: option
            slug: mark-ran-off
            name: He ran off the table
            text: Neither warband sees him again.
            at: captive
            victims: [{kind: has, mark: on-the-chain}]
            fate: lost
            done: allowed to run off
