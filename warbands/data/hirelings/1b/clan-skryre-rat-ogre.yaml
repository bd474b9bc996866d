hireling:
  - slug: clan-skryre-rat-ogre
    name: Clan Skryre Rat Ogre
    aliases: [Skryre Rat Ogre]
    text: A half-mechanical brute with a flame thrower, fuelled by wyrdstone.
    source: Town Cryer 25
    grade: 1b
    tags: [skaven, construct, evil]
    cost: 100
    upkeep: 0
    rating: 25
    upkeep_shards: 1
    hired_by_tags: [skaven]
    profile: {M: 4, WS: 3, BS: 3, S: 5, T: 5, W: 3, I: 1, A: 3, Ld: 10}
    gains_xp: false
    large: true
    special_rules:
      - name: Wyrdstone Powered
        text: It takes no gold, but one shard for each battle.
      - name: Metal Body
        text: It has a 4+ save, fights with teeth and claws, and cannot run.
        perks: [{kind: natural_save, save: 4}]
      - name: Fear
        text: Causes fear.
        marks: [fear]
      - name: Large Target
        text: Shooters get +1 to hit, and can pick this model even when another enemy is nearer.
      - name: Bio Machinery
        text: Poison and psychology do nothing to it, and it never breaks off a melee.
      - name: Warpfire Thrower
        text: Everyone under a strip 6" by 2" is hit on a flat 4+, at Strength 4 and -1 to save, and
          may catch fire as from a brazier iron.
      - name: Unreliable
        text: 'Each turn a D6 of 1 is a fault, settled on another D6. 1: it blows up for good, with
          a Strength 5 hit on all within 6". 2: it runs wild for the battle and charges the nearest
          model. 3: it stops for the battle. 4: for a turn it moves at random and attacks whoever is
          in reach. 5-6: it stops for a turn. While stopped it is hit automatically.'
        perks:
          - {kind: reported, fact: exploded, label: Blew up}
          - kind: modifier
            of: injury_rolls
            how: set
            by: 0
            when: [{kind: fact, fact: exploded}]
        triggers:
          - at: after_injuries
            effects: [{kind: leave, cause: blew up, when: [{kind: fact, fact: exploded}]}]
