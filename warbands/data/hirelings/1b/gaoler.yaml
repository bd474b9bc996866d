hireling:
  - slug: gaoler
    name: Gaoler
    aliases: [Jailer]
    text: The Witch Hunters' burly torturer, who pins enemies for others to hit.
    source: Mordheim Facebook group
    grade: 1b
    tags: [human]
    cost: 30
    upkeep: 15
    # The French edition rates him 22.
    rating: 18
    hired_by: [witch-hunters]
    race: human
    profile: {M: 4, WS: 3, BS: 2, S: 4, T: 4, W: 2, I: 3, A: 1, Ld: 7}
    kits:
      - {name: Chain of keys (a flail), items: [flail]}
      - {name: Two hammers, items: [hammer, hammer]}
    skill_lists: [combat, strength]
    special_rules:
      - name: Torturer's Grapple
        text: He can swap his attacks for one that holds. If it hits, the victim can do nothing
          until he rolls under his Strength less 1, tried at once and in each later melee phase, and
          the Gaoler only holds on. Large models and those who feel no pain are safe.
      - name: Inured to Pain
        text: In-battle injury rolls against him are at -1, and a 0 does nothing.
      - name: Hatred
        text: He hates Skaven, Undead, Beastmen, the Possessed and the Carnival of Chaos.
      - name: Devout
        text: While the warband has a Warrior Priest he stays even if unpaid, but does not fight
          until he has his money.
        triggers:
          - at: after_exploration
            effects:
              - kind: choose
                prompt: Is the Gaoler's upkeep put off?
                when:
                  - {kind: battle, what: fought}
                  - {kind: any_warrior, who: [{kind: unit, units: [witch-hunters/warrior-priest]}]}
                options:
                  - {label: Settle it in this market}
                  - label: Put it off
                    effects:
                      - {kind: waive_upkeep}
                      - kind: condition
                        name: Unpaid
                        text: He does not fight until he is paid 15 gc, and leaves if the warband
                          loses its priest.
                        harmful: false
                        perks:
                          - {kind: barred, what: [fighting]}
                          - kind: option
                            slug: tithe
                            name: Pay the Gaoler
                            gold: 15
                            effects: [{kind: end_condition}]
                        triggers:
                          - at: before_battle
                            effects:
                              - kind: leave
                                fate: left
                                cause: unpaid
                                when:
                                  - kind: any_warrior
                                    negate: true
                                    who: [{kind: unit, units: [witch-hunters/warrior-priest]}]
