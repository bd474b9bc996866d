hireling:
  - slug: thief
    name: Thief
    text: Steals one item from each market, at the risk of his neck.
    source: Town Cryer 19 (Khemri)
    grade: 1b
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 22
    hired_by_anyone: true
    never_by_tags: [undead]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [dagger, dagger]
    skill_lists: [combat, speed]
    special_rules:
      - name: Thief's Cloak
        text: Shots at him have -1 to hit, and he is twice as hard to notice when hiding.
      - name: Tea-Leaf
        text: He can try for one item in each market. A common one takes a 2+, and a rare one a 2D6
          roll above its rarity. If he fails, he hangs on a D6 of 6.
        perks:
          - kind: option
            slug: steal
            name: Steal an item
            text: Say how rare it is, roll, and then name it. If he fails, he hangs on a 6.
            effects:
              - kind: choose
                prompt: How rare is the item?
                options:
                  - label: Common
                    effects:
                      - kind: roll
                        bands:
                          - low: 1
                            text: He is seen.
                            effects: &seen
                              - kind: roll
                                prompt: Is he caught?
                                bands:
                                  - low: 6
                                    text: He hangs.
                                    effects: [{kind: leave, cause: hanged for theft}]
                          - {low: 2, high: 6, effects: [{kind: gain_item}]}
                  - label: Rare 5
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 5
                            text: He is seen.
                            effects: *seen
                          - {low: 6, high: 12, effects: [{kind: gain_item, rarest: 5}]}
                  - label: Rare 6
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 6
                            text: He is seen.
                            effects: *seen
                          - {low: 7, high: 12, effects: [{kind: gain_item, rarest: 6}]}
                  - label: Rare 7
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 7
                            text: He is seen.
                            effects: *seen
                          - {low: 8, high: 12, effects: [{kind: gain_item, rarest: 7}]}
                  - label: Rare 8
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 8
                            text: He is seen.
                            effects: *seen
                          - {low: 9, high: 12, effects: [{kind: gain_item, rarest: 8}]}
                  - label: Rare 9
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 9
                            text: He is seen.
                            effects: *seen
                          - {low: 10, high: 12, effects: [{kind: gain_item, rarest: 9}]}
                  - label: Rare 10
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 10
                            text: He is seen.
                            effects: *seen
                          - {low: 11, high: 12, effects: [{kind: gain_item, rarest: 10}]}
                  - label: Rare 11
                    effects:
                      - kind: roll
                        dice: 2D6
                        bands:
                          - low: 2
                            high: 11
                            text: He is seen.
                            effects: *seen
                          - {low: 12, high: 12, effects: [{kind: gain_item, rarest: 11}]}
