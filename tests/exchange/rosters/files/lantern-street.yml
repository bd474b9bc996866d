warband: Lantern Street Irregulars (Mercenaries of Reikland)
gc: 62
shards: 3
equipment: 2x Dagger, Mordheim Map (vague, one re-roll)
objective: Find the bell
notes:
  - Owes the ferryman

heros:
  - hero: Zoë d'Arnaud, the Elder (Mercenary Captain) [27XP]
    stats: M3, WS5, BS4, S3, T3, W1, I4, A1, Ld8, Sv6+
    weapons: Dagger, Sword, Brace of Pistols
    armour: Light Armor, Rabbits Foot
    rules: Leader, Leg Wound, Step Asside
    skilllists: Combat, Shooting, Academic, Strength, Speed
    # Next: Quick Shot

  - hero: Пётр (Champion) [9XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7, Sv-
    weapons: Dagger, Boathook of the Drowned
    armour:
    rules: Hates Ferrymen

  - hero: Wren (Marksman) [6XP]
    stats: M4, WS3, BS4, S3, T3, W1, I4, A1, Ld7, Sv-
    weapons: Dagger, Bow
    skilllists: Shooting, Speed

  - hero: Grubb (Ogre Bodyguard) [7XP]
    stats: M6, WS3, BS2, S4, T4, W3, I3, A2, Ld7, Sv6+
    weapons: Two Handed Weapon
    armour: Light Armour
    large: true
    hiredsword: true

henchmen:
  - group: The Wicks (3x Warriors) [2XP]
    stats: M4, WS3, BS3, S4, T3, W1, I3, A1, Ld7, Sv-
    weapons: Dagger, Spear
