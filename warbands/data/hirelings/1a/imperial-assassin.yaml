hireling:
  - slug: imperial-assassin
    name: Imperial Assassin
    aliases: [Assassin]
    text: A quick poisoner who can be bought almost any weapon.
    source: Mordheim Annual 2002
    grade: 1a
    tags: [human, assassin]
    cost: 40
    upkeep: 20
    rating: 22
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [sigmarite, greenskin, skaven]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 2, Ld: 8}
    equipment: [sword, dagger, throwing-knives, crossbow-pistol]
    skill_lists: [combat, shooting, speed, imperial-assassin-special]
    special_rules:
      - name: Weapons Master
        text: Unlike other hired swords he can be bought any weapon except blackpowder ones, but he
          never hands one back.
        perks: [{kind: may_use, categories: [melee, missile]}]
      - name: Poisoner
        text: Before each battle he picks Black Lotus or Dark Venom, free, for his own weapons only.

skill_list:
  - {slug: imperial-assassin-special, name: Imperial Assassin, source: Mordheim Annual 2002}

skill:
  - slug: backstabber
    name: Backstabber
    text: He can charge an unseen enemy in reach, and then has +1 to hit and +1 on injury rolls for
      the first round.
    source: Mordheim Annual 2002
    lists: [imperial-assassin-special]

  - slug: hide-in-shadows
    name: Hide in Shadows
    text: While he is within 1" of a wall or similar, enemies need an Initiative test to charge or
      shoot him.
    source: Mordheim Annual 2002
    lists: [imperial-assassin-special]
