x-devout: &devout
  - kind: any_of
    guards:
      - {kind: warband, warbands: [sisters-of-sigmar, witch-hunters], or_treated_as: true}
      - {kind: tagged, whose: warband, tags: [sigmarite]}

table:
  - slug: exploration-four-of-a-kind
    name: "Exploration: four of a kind"
    topic: exploration
    source: Mordheim rulebook, with the 2005 Rules Review
    text: When four exploration dice match, their face gives the row. No further die is rolled.
    rows:
      - low: 1
        slug: gunsmith
        name: Gunsmith
        text: A D6 gives blackpowder weapons or powder.
        effects:
          - kind: roll
            bands:
              - low: 1
                text: A blunderbuss.
                effects: [{kind: gain_item, item: blunderbuss}]
              - low: 2
                text: A brace of pistols.
                effects: [{kind: gain_item, item: pistol, count: 2}]
              - low: 3
                text: A brace of duelling pistols.
                effects: [{kind: gain_item, item: duelling-pistol, count: 2}]
              - low: 4
                text: D3 handguns.
                effects: [{kind: gain_item, item: handgun, count: D3}]
              - low: 5
                text: D3 flasks of superior blackpowder.
                effects: [{kind: gain_item, item: superior-blackpowder, count: D3}]
              - low: 6
                text: A Hochland long rifle.
                effects: [{kind: gain_item, item: hunting-rifle}]

      - low: 2
        slug: shrine
        name: Shrine
        text: >-
          3D6 gc. Sisters of Sigmar and Witch Hunters also have one weapon blessed.
        effects:
          - {kind: gain, amount: 3D6}
          - kind: mark_gear
            when: *devout
            trait:
              name: Blessed
              text: >-
                Always wounds Undead and Possessed models on 2+, though not Necromancers or
                Dregs.

      - low: 3
        slug: townhouse
        name: Townhouse
        text: 3D6 gc.
        effects: [{kind: gain, amount: 3D6}]

      - low: 4
        slug: armourer
        name: Armourer
        text: A D6 gives shields, helmets or armour.
        effects:
          - kind: roll
            bands:
              - low: 1
                high: 2
                text: D3 shields or bucklers.
                effects: [{kind: gain_item, item: shield, or_item: buckler, count: D3}]
              - low: 3
                text: D3 helmets.
                effects: [{kind: gain_item, item: helmet, count: D3}]
              - low: 4
                text: D3 suits of light armour.
                effects: [{kind: gain_item, item: light-armour, count: D3}]
              - low: 5
                text: D3 suits of heavy armour.
                effects: [{kind: gain_item, item: heavy-armour, count: D3}]
              - low: 6
                text: Ithilmar armour.
                effects: [{kind: gain_item, item: ithilmar-armour}]

      - low: 5
        slug: graveyard
        name: Graveyard
        text: >-
          Sisters of Sigmar and Witch Hunters share D6 experience among their heroes.
          Others may loot D6x10 gc, and are then hated by the next of those two that
          they fight.
        effects:
          - kind: cases
            cases:
              - when: *devout
                effects: [{kind: share_xp, amount: D6}]
              - effects:
                  - kind: choose
                    prompt: Loot the graveyard?
                    options:
                      - label: Loot it
                        effects:
                          - {kind: gain, amount: D6x10}
                          - kind: condition
                            name: Grave Robbers
                            text: >-
                              In the next battle against Sisters of Sigmar or Witch Hunters, all their
                              models hate all of this warband's.
                            harmful: false
                            on_warband: true
                            once: true
                            triggers:
                              - at: after_injuries
                                effects:
                                  - kind: end_condition
                                    when: [{kind: tagged, whose: enemy, tags: [sigmarite]}]
                      - label: Leave it

      - low: 6
        slug: catacombs
        name: Catacombs
        text: >-
          In the next battle, up to three warriors may arrive through the tunnels.
        effects:
          - kind: condition
            name: Catacomb Tunnels
            text: >-
              In the next battle, up to three warriors (no Rat Ogres or Possessed) may be
              held back. Place them as their side's first turn ends, at ground level and
              not within 8" of an enemy.
            harmful: false
            on_warband: true
            lasts: battle
