race:
  - slug: human
    name: Human
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9}

  - slug: halfling
    name: Halfling
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 4, WS: 5, BS: 7, S: 3, T: 3, W: 3, I: 9, A: 4, Ld: 10}

  - slug: dwarf
    name: Dwarf
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 3, WS: 7, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 10}

  - slug: elf
    name: Elf
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 5, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 9, A: 4, Ld: 10}

  - slug: ogre
    name: Ogre
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 6, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 6, A: 5, Ld: 9}

  - slug: orc
    name: Orc
    source: Mordheim Annual 2002
    maximum: {M: 4, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 9}

  - slug: goblin
    name: Goblin
    source: Mordheim Annual 2002
    maximum: {M: 4, WS: 5, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 7}

  - slug: beastman
    name: Beastman
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 5, WS: 7, BS: 6, S: 4, T: 5, W: 4, I: 6, A: 4, Ld: 9}

  - slug: cult-beastman
    name: Beastman of the Cult
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 4, WS: 7, BS: 6, S: 4, T: 5, W: 4, I: 6, A: 4, Ld: 9}

  - slug: ungor
    name: Ungor
    source: Empire in Flames
    maximum: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 7}

  - slug: centigor
    name: Centigor
    source: Empire in Flames
    maximum: {M: 9, WS: 7, BS: 6, S: 4, T: 5, W: 4, I: 6, A: 4, Ld: 9}

  - slug: minotaur
    name: Minotaur
    source: Empire in Flames
    maximum: {M: 6, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 6, A: 5, Ld: 9}

  - slug: possessed
    name: Possessed
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 6, WS: 8, BS: 0, S: 6, T: 6, W: 4, I: 7, A: 5, Ld: 10}

  - slug: vampire
    name: Vampire
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 6, WS: 8, BS: 6, S: 7, T: 6, W: 4, I: 9, A: 4, Ld: 10}

  - slug: skaven
    name: Skaven
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 7}

  - slug: ghoul
    name: Ghoul
    source: Mordheim rulebook, with the 2005 Rules Review
    maximum: {M: 5, WS: 5, BS: 2, S: 4, T: 5, W: 3, I: 5, A: 5, Ld: 7}

  - slug: skink
    name: Skink
    source: Town Cryer 11
    maximum: {M: 6, WS: 5, BS: 6, S: 4, T: 3, W: 3, I: 7, A: 4, Ld: 8}

  - slug: saurus
    name: Saurus
    source: Town Cryer 11
    maximum: {M: 4, WS: 6, BS: 0, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 10}

  - slug: black-orc
    name: Black Orc
    source: Nemesis Crown
    maximum: {M: 4, WS: 7, BS: 6, S: 5, T: 6, W: 3, I: 5, A: 4, Ld: 9}

  - slug: pestilens-skaven
    name: Skaven of Clan Pestilens
    source: Town Cryer 29
    maximum: {M: 5, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 7, A: 4, Ld: 7}

  - slug: werecreature
    name: Norse Werecreature
    source: Town Cryer 13
    maximum: {M: 8, WS: 6, BS: 0, S: 6, T: 5, W: 4, I: 7, A: 4, Ld: 9}

  - slug: tomb-lord
    name: Tomb Lord
    source: Town Cryer 18
    maximum: {M: 4, WS: 6, BS: 6, S: 5, T: 5, W: 5, I: 5, A: 4, Ld: 9}

  - slug: liche-priest
    name: Liche Priest or Acolyte
    source: Town Cryer 18
    maximum: {M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9}

  - slug: hobgoblin
    name: Hobgoblin
    source: The Sons of Hashut, Troll magazine
    maximum: {M: 4, WS: 5, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 8}
