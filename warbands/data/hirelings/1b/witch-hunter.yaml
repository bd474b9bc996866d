hireling:
  - slug: witch-hunter
    name: Witch Hunter
    text: A pistol-armed zealot who will not work beside a wizard.
    source: Nemesis Crown
    grade: 1b
    tags: [human]
    cost: 30
    upkeep: 15
    rating: 15
    hired_by_tags: [human]
    never_by: [mootlanders]
    never_by_tags: [chaos]
    requires:
      - kind: any_warrior
        negate: true
        who: [{kind: is, what: [caster]}, {kind: tagged, tags: [priest], negate: true}]
    unmet: The Witch Hunter will not serve beside a wizard.
    # The only priests whom he accepts are those of the Empire's gods.
    never_with: [norse-shaman]
    never_with_tags: [wizard]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [sword, dagger, blessed-water, garlic]
    kits:
      - {name: Duelling pistol, items: [duelling-pistol]}
      - {name: Crossbow pistol, items: [crossbow-pistol]}
    skill_lists: [combat, shooting, academic, strength, speed]
    special_rules:
      - name: Burn the Witch
        text: He hates enemy casters, and will not serve with any caster but a priest.
        triggers:
          - at: before_battle
            effects:
              - kind: leave
                fate: left
                cause: the warband has a wizard
                when:
                  - kind: any_warrior
                    who: [{kind: is, what: [caster]}, {kind: tagged, tags: [priest], negate: true}]
      - name: In Sigmar's Name
        text: Failed fear tests can be rolled again.
      - name: Sigmar's Reward
        text: His upkeep is 5 gc after a battle in which the warband felled the leader of a Chaos or
          Undead warband.
        perks:
          - kind: reported
            fact: unholy-leader-felled
            label: His side felled a Chaos or Undead leader
          - kind: upkeep
            gold: 5
            when:
              - {kind: fact, fact: unholy-leader-felled}
              - {kind: tagged, whose: enemy, tags: [chaos, undead]}
      - name: His Own Reasons
        text: He stays with a warband of Witch Hunters for one battle only.
        triggers:
          - at: market_opens
            effects:
              - kind: leave
                fate: left
                cause: hired for one battle
                when: [{kind: battle, what: fought}, {kind: warband, warbands: [witch-hunters]}]
