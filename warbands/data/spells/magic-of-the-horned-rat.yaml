spell_list:
  - slug: magic-of-the-horned-rat
    name: Magic of the Horned Rat
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: warpfire
        name: Warpfire
        difficulty: 8
        text: D3 Strength 4 hits on the first model along an 8" line, plus a Strength 3 hit on everyone
          within 2" of it.

      - slug: children-of-the-horned-rat
        name: Children of the Horned Rat
        text: 'Used once, before the battle: D3 Giant Rats appear within 6" of him. The rats are gone
          after the battle and never count against warband size, so they do not go on the roster.'

      - slug: gnawdoom
        name: Gnawdoom
        difficulty: 7
        text: 2D6 Strength 1 hits on one model within 8".

      - slug: black-fury
        name: Black Fury
        difficulty: 8
        text: He charges any enemy within 12" regardless of terrain or models between, with +2 Attacks
          and +1 Strength for that round.

      - slug: eye-of-the-warp
        name: Eye of the Warp
        difficulty: 8
        text: Standing models touching him test Leadership, and those who fail take a Strength 3 hit
          and flee 2D6".

      - slug: sorcerers-curse
        name: Sorcerer's Curse
        difficulty: 6
        text: A model within 12" has to re-roll its hits and passed armour saves through the Skaven
          melee phase and its own next shooting and melee phases.
