hireling:
  - slug: slaver
    name: Slaver
    text: Takes everyone he fells alive, to be bought back.
    source: Fanatic Online 94
    grade: 2a
    tags: [human, evil]
    cost: 20
    upkeep: 10
    rating: 12
    hired_by_tags: [evil]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [spear, net, light-armour, helmet, dagger]
    skill_lists: [combat, strength]
    special_rules:
      - name: Slaver
        text: Any hero or henchman whom he fells is captured. A hero's warband must pay D6 x 10 gc
          for him, and a henchman's D6 x 3, or lose him to slavery.
        perks:
          - kind: hazard
            fact: felled-by-the-slaver
            label: Felled by the Slaver
            victims: [{kind: is, what: [hero, henchman]}]
            spares: true
            effects: [{kind: capture}]
          - kind: option
            slug: slavers-price
            name: Name the Slaver's price
            text: D6 x 10 gc from his warband, or he is sold.
            at: captive
            victims: [{kind: is, what: [hero]}]
            fate: lost
            done: put up for sale
            effects:
              - kind: roll
                prompt: The price
                bands:
                  - low: 1
                    high: 6
                    effects:
                      - kind: for_the_enemy
                        effects:
                          - kind: pay
                            gold: 10
                            per: [{what: roll}]
                            then:
                              - {kind: set_free}
                              - kind: for_the_enemy
                                effects: [{kind: gain, amount: 10, per: [{what: roll}]}]
          - kind: option
            slug: slavers-low-price
            name: Name the Slaver's price
            text: D6 x 3 gc from his warband, or he is sold.
            at: captive
            victims: [{kind: is, what: [henchman]}]
            fate: lost
            done: put up for sale
            effects:
              - kind: roll
                prompt: The price
                bands:
                  - low: 1
                    high: 6
                    effects:
                      - kind: for_the_enemy
                        effects:
                          - kind: pay
                            gold: 3
                            per: [{what: roll}]
                            then:
                              - {kind: set_free}
                              - kind: for_the_enemy
                                effects: [{kind: gain, amount: 3, per: [{what: roll}]}]
