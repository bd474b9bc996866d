x-parts:
  - &black-dwarfs {kind: warband, warbands: [black-dwarfs]}
  - &held {what: items, whose: warband}

campaign_rule:
  - slug: border-progress
    name: The Progress Table
    source: Border Town Burning
    optional: true
    text: The warband with most campaign points names an opponent and rolls a D6. On 1-2 the one with fewer points
      picks from the scenario table, on 3 that is rolled on, and on 4+ the one with more picks. A tie goes to the higher
      rating. Eight special scenarios need an achievement or a find. Whoever picks also assigns the roles.
    special_scenarios:
      - scenario: the-heist
        text: It takes the Silent Threat's Burglary, or a hired thief.
        open_to: [{kind: has, mark: opens-the-heist}]
      - scenario: lost-caravans
        text: It takes a Gnoblar guide, or 10 information in Traces to Emprise.
        open_to: [{kind: has, mark: opens-lost-caravans}]
      - scenario: chaos-dragon-hunt
        text: It takes a map of the lair, and the dragon must be alive.
        open_to: [{kind: has, mark: opens-the-lair}]
        closed_by: [{kind: has, mark: dragon-slain}]
      - scenario: the-horde-approaches
        text: It takes a Scion's Portents of Doom and a Seer or Shaman, and a Protectorate defends if there is one.
        open_to:
          - {kind: has, mark: portents-of-doom}
          - {kind: any_warrior, who: [{kind: unit, units: [seer, beastmen-shaman, norse-shaman]}]}
        against: celestial-protectorate
        or_anyone: true
      - scenario: siege
        text: A Scion who wins The Horde Approaches plays it next.
        open_to: [{kind: has, mark: must-lay-siege}]
        binding: true
      - scenario: siege
        text: One who loses plays it when he likes.
        open_to: [{kind: has, mark: may-lay-siege}]
      - scenario: hostile-embargo
        text: A warband that finds the trading post already restored plays it once, against the owner.
        open_to: [{kind: has, mark: opens-the-embargo}]
        against: restored-post
      - scenario: ghartoks-tomb
        text: It takes finding the tomb or a map of it, before anyone has had the skull.
        open_to: [{kind: has, mark: opens-the-tomb}]
        closed_by: [{kind: has, mark: found-the-skull}]
      - scenario: ghartoks-tomb
        text: A Protectorate's Buried and Forgotten opens it at any time.
        open_to: [{kind: has, mark: buries-artefacts}]
      - scenario: journey-home
        text: It takes that achievement, a wagon and 12 silks (for Black Dwarfs, an Engine of Chaos and 12 captives). A lesser
          artefact counts as 2, and a Chaos artefact as 3.
        open_to:
          - {kind: has, mark: homeward-bound}
          - kind: count
            at_least: 1
            of:
              - {<<: *held, items: [wagon, stagecoach, opulent-coach, trade-wagon], when: [{<<: *black-dwarfs, negate: true}]}
              - {<<: *held, items: [engine-of-chaos]}
          - kind: count
            at_least: 12
            of:
              - {<<: *held, items: [cathayan-silk-clothes, cathayan-silk-cloak], when: [{<<: *black-dwarfs, negate: true}]}
              - {what: counter, counter: engine-captives}
              - {what: counter, counter: engine-prisoners}
              - <<: *held
                times: 2
                items: [inferno-scroll, jade-scroll, blizzard-scroll, sunlight-scroll, amethyst-scroll, metal-scroll,
                  cloak-of-tranquillity, skinkskin-boots, fortune-ring, steelcloth, ice-gem, firefly]
              - {<<: *held, times: 3, items: [ghartoks-skull, dragon-scale-armour, broadsword-of-damnation, liber-chaotica]}
