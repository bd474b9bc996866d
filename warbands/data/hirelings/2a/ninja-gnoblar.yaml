hireling:
  - slug: ninja-gnoblar
    name: Ninja Gnoblar
    text: A roof-hopping star thrower, scared of anything frightening. The knives are shurikens.
    source: Mordheimer's Information Centre
    grade: 2a
    tags: [gnoblar, greenskin]
    cost: 35
    upkeep: 10
    rating: 8
    hired_by: [maneaters]
    # The French edition bars Ogres too. Here they are the one exception to his fear.
    hired_by_anyone: true
    requires:
      - kind: any_of
        guards:
          - {kind: tagged, whose: warband, tags: [ogre]}
          - kind: any_warrior
            negate: true
            who:
              - kind: any_of
                guards:
                  - {kind: tagged, tags: [fear, ogre, vampire, possessed, undead, daemon]}
                  - {kind: is, what: [large]}
                  - {kind: knows, skills: [fearsome]}
    unmet: The Ninja Gnoblar will not serve beside anyone who causes fear.
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6}
    equipment: [toughened-leathers, throwing-knives]
    skill_lists: [shooting, speed, ninja-gnoblar-special]
    special_rules:
      - name: Bo
        text: His staff takes both hands, parries, and gives an extra attack.
      - name: Stealthy
        text: He stays hidden when he throws, unless the target passes an Initiative test.
      - name: Rooftop to Rooftop
        text: A jump over a gap costs him no movement.
      - name: Easily Scared
        text: Except among Ogres, he will not join or stay in a warband with anyone who causes fear.
        triggers:
          - at: before_battle
            effects:
              - kind: leave
                fate: left
                cause: scared off
                when:
                  - {kind: tagged, whose: warband, tags: [ogre], negate: true}
                  - kind: any_warrior
                    who:
                      - kind: any_of
                        guards:
                          - {kind: tagged, tags: [fear, ogre, vampire, possessed, undead, daemon]}
                          - {kind: is, what: [large]}
                          - {kind: knows, skills: [fearsome]}

skill_list:
  - slug: ninja-gnoblar-special
    name: Ninja Gnoblar
    source: Mordheimer's Information Centre

skill:
  - slug: ninja-gnoblar-expert-rooftop-jumper
    name: Expert Rooftop Jumper
    text: He jumps 4", and gets a second try at the test for a jump or diving charge.
    source: Mordheimer's Information Centre
    lists: [ninja-gnoblar-special]
