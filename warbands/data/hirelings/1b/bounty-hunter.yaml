hireling:
  - slug: bounty-hunter
    name: Bounty Hunter
    text: Heavily equipped, and paid extra for the one enemy hero he is after.
    source: Town Cryer 13
    grade: 1b
    tags: [human]
    cost: 40
    upkeep: 15
    rating: 20
    hired_by_anyone: true
    never_by: [cult-of-the-possessed]
    never_by_tags: [undead, skaven, greenskin]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [sword, dagger, pistol, crossbow, heavy-armour, helmet, rope-and-hook, lantern]
    skill_lists: [combat, shooting, strength, speed]
    special_rules:
      - name: Capture
        text: He picks an enemy hero as his mark before each battle, hits him at +1, and must close
          with or shoot at him when he can. A mark whom he fells is captured with no injury roll,
          and the warband gets half of that hero's worth in gold. If the Hunter lives and his side
          wins, he also gains D3 experience.
        perks:
          - kind: hazard
            fact: taken-for-a-bounty
            label: Felled as the Bounty Hunter's mark
            victims: [{kind: is, what: [hero]}]
            spares: true
            effects: [{kind: capture}]
          - {kind: reported, fact: felled-his-mark, label: Felled his mark}
        triggers:
          - at: after_injuries
            effects:
              - kind: gain
                what: xp
                amount: D3
                when: [{kind: fact, fact: felled-his-mark}, {kind: battle, what: won}]
              - kind: condition
                when: [{kind: fact, fact: felled-his-mark}]
                name: Bounty due
                on_warband: true
                harmful: false
                lasts: market
                perks:
                  - kind: option
                    slug: bounty
                    name: Collect the bounty
                    text: Give the mark's worth in gold. The warband gets half.
                    names_a_number: true
                    effects: [{kind: gain, per: [{what: roll, every: 2}]}]
