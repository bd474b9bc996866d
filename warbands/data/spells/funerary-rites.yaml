spell_list:
  - slug: funerary-rites
    name: Funerary Rites
    source: Town Cryer 12
    prayers: true
    spells:
      - slug: morrs-protection
        name: Morr's Protection
        difficulty: 6
        text: Cancels magic aimed at him by a Necromancer, a Magister or a Daemon.

      - slug: death-holds-no-fear
        name: Death Holds No Fear
        difficulty: 0
        text: He ignores fear for the rest of the battle.

      - slug: sanctity-of-the-fallen
        name: Sanctity of the Fallen
        difficulty: 7
        text: A model put out of action within 6" cannot be raised by a Necromancer.
        perks:
          - {kind: hazard, fact: sanctified, label: Sanctified by a priest of Morr}

      - slug: hand-of-morr
        name: Hand of Morr
        difficulty: 9
        text: Before blows, a Zombie, Dire Wolf or Vampire touching him goes out of action. A Ghoul
          or Possessed flees instead.

      - slug: do-you-know-who-i-am
        name: Do You Know Who I Am?
        difficulty: 7
        text: Stuns a model within 6", or knocks down one that cannot be stunned. The nearest Undead
          must be picked first, then their living servants.

      - slug: i-am-death
        name: I Am Death!
        difficulty: 8
        text: He gains a 6+ save, and +1 WS to no less than 4.
