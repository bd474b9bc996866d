# Items that no market sells.
x-source: &source Mordheim rulebook

item:
  - slug: gem
    name: Gem
    aliases: [gems]
    text: Good only for selling.
    source: *source

  - slug: jewellery
    name: Jewellery
    aliases: [quartz, amethyst, necklace, ruby]
    text: Sells for its full worth. A hero who wears any has +1 on his rolls to find rare items.
    source: *source
    heroes_only: true
    perks: [{kind: modifier, of: rarity, stacks: by_name}]

  - slug: alchemists-notebook
    name: Alchemist's Notebook
    text: The one hero who studies it may pick Academic skills from then on.
    source: *source
    heroes_only: true
    sellable: false
    on_study: [{kind: open_skill_list, skill_list: academic}]

  - slug: training-manual
    name: Training Manual
    text: >-
      Sells for 100 gc. If a hero studies it instead, he may pick Combat skills from then on and his
      maximum Weapon Skill rises by 1.
    source: *source
    heroes_only: true
    on_study:
      - {kind: open_skill_list, skill_list: combat}
      - kind: condition
        name: Arena Training
        text: His Weapon Skill may go 1 above his racial maximum.
        harmful: false
        once: true
        perks: [{kind: raise_maximum, stat: WS}]

  - slug: freetraders-symbol
    name: Symbol of the Order of Freetraders
    aliases: [freetraders symbol, symbol of the freetraders]
    text: The hero who holds it has the Haggle skill.
    source: *source
    heroes_only: true
    sellable: false
    perks:
      - {kind: modifier, of: haggle, by: 2D6, when: [{kind: knows, skills: [haggle], negate: true}]}
