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
