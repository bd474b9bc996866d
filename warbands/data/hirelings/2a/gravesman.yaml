x-handed-over: &handed_over {kind: lose_gear, kept: true}

x-for-his-upkeep: &for_his_upkeep
  - kind: cases
    cases:
      - when: [{kind: any_warrior, who: [{kind: has, mark: gravesman-paid}]}]
        effects: [*handed_over]
      - when: [{kind: count, of: [{what: gold}], at_least: 15}]
        effects:
          - kind: pay
            gold: 15
            optional: true
            then:
              - *handed_over
              - kind: for_a_hero
                among: warriors
                picked: each
                who: [{kind: unit, units: [gravesman]}]
                effects:
                  - {kind: waive_upkeep}
                  - kind: condition
                    name: Already paid
                    harmful: false
                    lasts: market
                    marks: [gravesman-paid]
      - effects:
          - kind: choose
            prompt: Will the Gravesman's upkeep be paid in the market?
            options:
              - label: It will be paid
                effects:
                  - *handed_over
                  - kind: for_a_hero
                    among: warriors
                    picked: each
                    who: [{kind: unit, units: [gravesman]}]
                    effects:
                      - kind: condition
                        name: Promised his upkeep
                        harmful: false
                        lasts: market
                        marks: [gravesman-paid]
                        perks: [{kind: barred, what: [leaving_unpaid]}]
              - {label: He keeps the equipment}

hireling:
  - slug: gravesman
    name: Gravesman
    text: Often saves a dead hero's equipment. The halberd is a shovel, and the club a pry bar.
    source: Letters of the Damned 5
    grade: 2a
    tags: [human]
    cost: 25
    upkeep: 15
    rating: 15
    hired_by_anyone: true
    never_by: [carnival-of-chaos]
    never_by_tags: [undead]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [halberd, club, dagger]
    skill_lists: [combat, strength]
    special_rules:
      - name: He's O'er Dere
        text: When a hero dies of his injuries, a D6 of 4+ saves his equipment. He hands it over
          only for his upkeep, which is paid on the spot if the warband has the gold. Otherwise he
          cannot be let go until it is paid.
        triggers:
          - at: before_battle
            effects:
              - kind: condition
                name: Gravesman at hand
                text: A dead hero's equipment is saved on a 4+.
                on_warband: true
                harmful: false
                once: true
                lasts: battle
                triggers:
                  - at: dying
                    effects:
                      - kind: roll
                        prompt: Does the Gravesman save his equipment?
                        when: [{kind: is, what: [hero]}, {kind: battle, what: out_of_action}]
                        bands:
                          - low: 4
                            high: 6
                            text: It is saved, if he is paid.
                            effects: *for_his_upkeep
