hireling:
  - slug: heinrich-schmidt
    name: Heinrich 'Altdorf' Schmidt
    aliases: [Altdorf Schmidt, Heinrich Schmidt]
    text: A relic hunter with a whip, whose upkeep is a shard.
    source: Town Cryer 21 (Khemri)
    grade: 1b
    tags: [human]
    persona: true
    gains_xp: false
    cost: 75
    upkeep: 0
    rating: 75
    upkeep_shards: 1
    hired_by_tags: [human]
    never_by: [mootlanders]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 2, I: 6, A: 2, Ld: 8}
    equipment: [drovers-whip, sword, duelling-pistol, light-armour, lantern, rope-and-hook]
    starting_skills: [dodge, lightning-reflexes, luck, mule-skinner-whip-master, step-aside,
      streetwise, tomb-raider]
    special_rules:
      - name: I'll Take That
        text: He takes one shard or other treasure after each battle, and no gold.
      - name: Not Snakes
        text: He fears snakes and serpents.
      - name: Whip Swing
        text: With something overhead, an Initiative test swings him over a gap of 4" or down a
          level at no cost in movement, or saves him from a pit.
      - name: No Time for You
        text: He may fire his pistol at a henchman who blocks his charge. If the man goes down the
          charge goes on, and otherwise it fails.
