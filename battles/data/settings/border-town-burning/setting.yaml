setting:
  - slug: border-town-burning
    name: Border Town Burning
    text: The Silk Road, between Cathay and the Northern Wastes.
    source: Border Town Burning
    treasure: {name: treasure, one: treasure, many: treasures}
    points_counter: campaign-points
    bounties: [cabals-price]
    lists: [battle-monks-of-cathay, black-dwarfs, maneaters, marauders-of-chaos, marauders-kurgan, marauders-hung,
      merchant-caravans, norse-explorers, restless-dead]
    hirelings: [bone-goliath, cathayan-merchant, chaos-centaur, coachman, grave-robber, hobgoblin-scout, ninja,
      pyromaniac, swordsmith, belandysh, ippan-shu, maglah-khan]
    campaign_rules:
      - border-objectives
      - border-progress
      - get-in-the-ring
      - border-weather
      - border-territories
      - bitter-cold
      - border-fires
      - border-monsters
      - beasts-of-the-east
      - perilous-phenomena
      - wilderness-ground
      - wilderness-water
      - mounted-warriors
      - border-mounts
      - wagons
    not_sold: [mordheim-map, gromril-weapon, ithilmar-weapon]
    price_chart:
      - {item: barding, cost: 30, rarity: 8}
      - {item: pike, cost: 12, rarity: 9}
      - {item: brazier-iron}
      - {item: cathayan-longsword}
      - {item: dwarf-axe}
      - {item: obsidian-weapon}
      - {item: rapier}
      - {item: cathayan-candles}
      - {item: double-barrelled-hunting-rifle}
      - {item: double-barrelled-pistol}
      - {item: hand-held-mortar}
      - {item: chaos-armour}
      - {item: lamellar-armour}
      - {item: pavise}
      - {item: toughened-leathers}
      - {item: banner}
      - {item: book-of-the-dead}
      - {item: caltrops}
      - {item: chest}
      - {item: familiar}
      - {item: fire-arrows}
      - {item: firecrackers}
      - {item: fire-bomb}
      - {item: flash-powder}
      - {item: small-ladder}
      - {item: large-ladder}
      - {item: manticore-spoor}
      - {item: map-of-cathay}
      - {item: powder-keg}
      - {item: rabbits-foot}
      - {item: rain-coat}
      - {item: rosary}
      - {item: smoke-bomb}
      - {item: spider-spittle}
      - {item: tarot-cards}
      - {item: telescope}
      - {item: torch}
      - {item: victuals}
      - {item: war-horn}
      - {item: wheelbarrow}
      - {item: winter-furs}
      - {item: wolfcloak}
      - {item: wyrdstone-pendulum}
      - {item: cold-one}
      - {item: chaos-steed}
      - {item: elven-steed}
      - {item: giant-wolf}
      - {item: giant-spider}
      - {item: gnoblar-fighter}
      - {item: rhinox}
      - {item: horse}
      - {item: rickshaw}
      - {item: stagecoach}
      - {item: wagon}
      - {item: temple-dog}
      - {item: mule}
      - {item: nightmare}
      - {item: opulent-coach}
      - {item: war-boar}
      - {item: warhorse}
    henchman_injuries: henchman-injuries
    animal_injuries: animal-injuries
    sawbones_save: sawbones-save
    hero_advances: hero-advances
    henchman_advances: henchman-advances
    hero_experience: hero-experience
    henchman_experience: henchman-experience
    underdog: underdog
    shards_found: exploration-shards
    prices: wyrdstone-prices
    doubles: border-doubles
    triples: border-triples
    four_of_a_kind: border-four-of-a-kind
    five_of_a_kind: border-five-of-a-kind
    six_of_a_kind: border-six-of-a-kind
