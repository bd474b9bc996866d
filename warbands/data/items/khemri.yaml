# Wares of the Khemri setting.

item:
  - slug: venom-ring
    name: Venom Ring
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 18 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: lamp-of-the-djinn
    name: Lamp of the Djinn
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: monkeys-paw
    name: Monkey's Paw
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: magic-carpet
    name: Magic Carpet
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    heroes_only: true

  - slug: tufenk
    name: Tufenk
    text: Sold through the Arabian Merchant. Its rules are in Town Cryer 17 (Khemri setting).
    source: Town Cryer 22
    category: missile
    hands: 2
    requires:
      - {kind: knows, skills: [weapons-expert]}

  - slug: katar
    name: Katar
    text: Worsens the armour save by a further 1.
    source: Town Cryer 18 (Khemri)
    category: melee
    hands: 1
    strength: user

  - slug: bota-bag
    name: Bota Bag
    text: He carries one more unit of water.
    source: Town Cryer 18 (Khemri)
    heroes_only: true

  - slug: magic-gourd
    name: Magic Gourd
    text: After a battle it yields D3 units of water, then breaks on a D6 of 6.
    source: Town Cryer 18 (Khemri)
    heroes_only: true

  - slug: nehekharan-map
    name: Nehekharan Map
    text: Works as a Mordheim Map.
    source: Town Cryer 18 (Khemri)
    heroes_only: true

  - slug: nomad-robes
    name: Nomad Robes
    text: They halve the penalties for heat and rain, but are no help in a dust storm.
    source: Town Cryer 18 (Khemri)
    heroes_only: true

  - slug: scorpion-ring
    name: Scorpion Ring
    text: If he passes a Leadership test as a battle starts, a Tomb Scorpion fights it for the
      warband.
    source: Town Cryer 18 (Khemri)
    heroes_only: true

  - slug: snake-charmers-flute
    name: Snake Charmer's Flute
    text: If he spends his turn playing, snakes within 6 inches lose theirs.
    source: Town Cryer 18 (Khemri)
    heroes_only: true
