setting:
  - slug: mordheim
    name: Mordheim
    text: The ruined city itself, with the rulebook's tables.
    source: Mordheim rulebook
    # Blazing Saddles, in the Mordheim Annual 2002. The rulebook has no limit.
    most_riders: 2
    riders_grade: 1b
    riders_limited_when: [{kind: tagged, whose: warband, tags: [horse-folk], negate: true}]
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
    doubles: exploration-doubles
    triples: exploration-triples
    four_of_a_kind: exploration-four-of-a-kind
    five_of_a_kind: exploration-five-of-a-kind
    six_of_a_kind: exploration-six-of-a-kind
