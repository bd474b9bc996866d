spell_list:
  - slug: prayers-of-taal
    name: Prayers of Taal
    source: Mordheim Annual 2002
    prayers: true
    spells:
      - slug: stags-leap
        name: Stag's Leap
        difficulty: 7
        text: He relocates up to 9", counting as a charge with +1 Strength in the first round if he
          reaches an enemy (a fleeing one takes an automatic hit and flees again).

      - slug: blessed-ale
        name: Blessed Ale
        difficulty: 5
        text: One model within 2" (himself included) regains all Wounds, and living enemies within
          2" have one Attack fewer in the next round.

      - slug: bears-paw
        name: Bear's Paw
        difficulty: 7
        text: He or a friend within 6" has +2 Strength until his next turn.

      - slug: earthshudder
        name: Earthshudder
        difficulty: 9
        text: 'A building within 4" is removed from play: enemies touching it take a Strength 3 hit
          and anyone on it falls.'

      - slug: tanglefoot
        name: Tanglefoot
        difficulty: 8
        text: Until the next shooting phase everyone within 12" except Ostlander Jaegers moves at
          half rate.

      - slug: summon-squirrels
        name: Summon Squirrels
        difficulty: 7
        text: 2D6 Strength 1 hits that ignore armour on one enemy within 12".
