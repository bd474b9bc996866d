spell_list:
  - slug: lesser-magic
    name: Lesser Magic
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: fires-of-uzhul
        name: Fires of U'Zhul
        difficulty: 7
        text: One Strength 4 hit on the first model along an 18" line.

      - slug: flight-of-zimmeran
        name: Flight of Zimmeran
        difficulty: 7
        text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing
          one takes an automatic hit and flees again).

      - slug: dread-of-aramar
        name: Dread of Aramar
        difficulty: 7
        text: A model within 12" that is neither Undead nor immune to fear tests Leadership or flees
          2D6", and keeps fleeing each turn until it passes.

      - slug: silver-arrows-of-arha
        name: Silver Arrows of Arha
        difficulty: 7
        text: 'Only outside melee: D6+2 Strength 3 shots at one enemy within 24", using his BS with
          no movement, range or cover penalty.'

      - slug: luck-of-shemtek
        name: Luck of Shemtek
        difficulty: 6
        text: Until his next turn, each of his failed rolls can be retried once.

      - slug: sword-of-rezhebel
        name: Sword of Rezhebel
        difficulty: 8
        text: +2 WS, +2 Strength and +1 Attack, kept for as long as he passes a Leadership test at
          the start of each of his turns.
