hireling:
  - slug: knight-of-the-white-wolf
    name: Knight of the White Wolf
    aliases: [White Wolf Knight]
    text: A hard-charging templar of Ulric, cheaper for Middenheimers.
    source: Mordheim Facebook group
    grade: 2a
    tags: [human]
    cost: 55
    upkeep: 20
    rating: 18
    hired_by_tags: [mercenary]
    requires:
      - kind: any_warrior
        negate: true
        who: [{kind: unit, units: [witch-hunters/warrior-priest, warrior-priest-of-sigmar]}]
    unmet: The Knight will not serve beside a Warrior Priest.
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 9}
    equipment: [heavy-armour, wolfcloak, horsemans-hammer]
    starting_skills: [ride, unstoppable-charge]
    skill_lists: [combat, strength, cavalry]
    special_rules:
      - name: Pride of Ar-Ulric
        text: Friends can use his Leadership as they would a leader's, except for Rout tests.
      - name: Cavalryman
        text: The warband can give him a warhorse, which adds 5 to its rating.
        perks:
          - {kind: may_use, items: [warhorse]}
          - {kind: modifier, of: warband_rating, by: 5, when: [{kind: holds, items: [warhorse]}]}
      - name: Among Wolves
        text: Middenheimers pay half his upkeep.
        perks: [{kind: upkeep, gold: 10, when: [{kind: warband, warbands: [middenheim]}]}]
      - name: Rival Cult
        text: He will not join or stay in a warband that has a Warrior Priest.
        triggers:
          - at: before_battle
            effects:
              - kind: leave
                fate: left
                cause: the warband has a Warrior Priest
                when:
                  - kind: any_warrior
                    who:
                      - kind: unit
                        units: [witch-hunters/warrior-priest, warrior-priest-of-sigmar]
