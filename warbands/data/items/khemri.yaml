# Wares of the Khemri setting. Mordheim's traders lack them, but the Arabian Merchant brings some.

item:
  - slug: venom-ring
    name: Venom Ring
    text: The wearer is immune to poison.
    source: Town Cryer 18 (Khemri)
    # 20+2D6 in the French edition.
    cost: 20+D6
    rarity: 10
    listed_only: true
    heroes_only: true

  - slug: lamp-of-the-djinn
    name: Lamp of the Djinn
    text: In a market he may make three wishes. Each is a roll on its Light table, then one on its
      Dark table.
    source: Town Cryer 17 (Khemri)
    cost: 50+2D6
    rarity: 12
    listed_only: true
    heroes_only: true

  - slug: monkeys-paw
    name: Monkey's Paw
    text: In a market he may make three wishes on its Light table, then rolls once on its Dark
      table. Left unused for two battles, it brings a Dark roll anyway. He cannot be rid of it until
      its third use.
    source: Town Cryer 17 (Khemri)
    cost: 50+D6
    rarity: 10
    listed_only: true
    heroes_only: true

  - slug: magic-carpet
    name: Magic Carpet
    text: A mount that flies 16 inches over anything and cannot be destroyed. It bears a hero and
      two others, or a hero and one large creature.
    source: Town Cryer 17 (Khemri)
    cost: 50+4D6
    rarity: 12
    listed_only: true
    heroes_only: true
    tags: [mount]
    category: animal
    profile: {M: 16}
    save_bonus: 1
    slot: mount

  - slug: tufenk
    name: Tufenk
    text: Shoots every second turn, and a hit sets the target alight on a 4+. Against a Mummy it has
      Strength 3 and needs only a 2+.
    source: Town Cryer 17 (Khemri)
    cost: 15
    rarity: 10
    listed_only: true
    category: missile
    range: 8
    strength: '2'
    hands: 2
    requires:
      - {kind: knows, skills: [weapons-expert]}

  - slug: katar
    name: Katar
    text: Worsens the armour save by a further 1.
    source: Town Cryer 18 (Khemri)
    cost: 5
    rarity: 4
    listed_only: true
    category: melee
    hands: 1
    strength: user

  - slug: bota-bag
    name: Bota Bag
    text: He carries one more unit of water.
    source: Town Cryer 18 (Khemri)
    cost: 5
    listed_only: true
    heroes_only: true
    second_requires: [{kind: holds, items: [bota-bag], negate: true}]

  - slug: magic-gourd
    name: Magic Gourd
    text: After a battle it yields D3 units of water, then breaks on a D6 of 6.
    source: Town Cryer 18 (Khemri)
    cost: 10
    rarity: 7
    listed_only: true
    heroes_only: true
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does the gourd hold together?
            when: [{kind: battle, what: item_used}]
            bands:
              - {low: 6, text: It breaks., effects: [{kind: use_up}]}

  - slug: nomad-robes
    name: Nomad Robes
    text: They halve the penalties for heat and rain, but are no help in a dust storm.
    source: Town Cryer 18 (Khemri)
    cost: 25
    rarity: 8
    listed_only: true
    heroes_only: true

  - slug: scorpion-ring
    name: Scorpion Ring
    text: If he passes a Leadership test as a battle starts, a Tomb Scorpion fights it for the
      warband.
    source: Town Cryer 18 (Khemri)
    cost: 10+D6
    rarity: 11
    listed_only: true
    heroes_only: true
    triggers:
      - at: before_battle
        effects:
          - kind: test
            when: [{kind: fit}]
            passed:
              - kind: condition
                name: Summoned scorpion
                harmful: false
                once: true
                lasts: battle
                perks:
                  - kind: companion
                    called: Tomb Scorpion
                    profile: {M: 5, WS: 2, BS: 0, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 4}

  - slug: snake-charmers-flute
    name: Snake Charmer's Flute
    text: If he spends his turn playing, snakes within 6 inches lose theirs.
    source: Town Cryer 18 (Khemri)
    cost: 10+D6
    rarity: 9
    listed_only: true
    heroes_only: true
