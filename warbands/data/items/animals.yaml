# Mounts and other animals.

item:
  - slug: horse
    name: Horse
    aliases: [riding horse, horses]
    text: Mount for a hero under the optional mounted rules. It improves his save by 1, and makes
      him a Large Target while he rides it.
    source: Mordheim rulebook
    category: animal
    cost: 40
    rarity: 8
    heroes_only: true
    profile: {M: 8, WS: 1, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 0, Ld: 5}
    requires:
      - {kind: race, races: [human]}
    perks: [{kind: modifier, of: rating, by: 3}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his horse live?
            when: [{kind: battle, what: out_of_action}]
            bands:
              - {low: 1, high: 2, text: The horse dies., effects: [{kind: use_up}]}
    save_bonus: 1
    slot: mount

  - slug: warhorse
    name: Warhorse
    aliases: [war horse, warhorses, destrier]
    text: A mount like the horse, whose rider is a Large Target too. It also fights, and may wear
      barding.
    source: Mordheim rulebook
    category: animal
    cost: 80
    rarity: 11
    heroes_only: true
    profile: {M: 8, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    requires:
      - {kind: race, races: [human]}
    perks: [{kind: modifier, of: rating, by: 5}]
    triggers:
      - at: after_injuries
        effects:
          - kind: roll
            prompt: Does his warhorse live?
            when: [{kind: battle, what: out_of_action}]
            bands:
              - {low: 1, text: The warhorse dies., effects: [{kind: use_up, along_with: [barding]}]}
              - low: 2
                text: The warhorse dies unless it has barding.
                effects: [{kind: use_up, when: [{kind: holds, items: [barding], negate: true}]}]
    save_bonus: 1
    slot: mount

  - slug: wardog
    name: Wardog
    aliases: [war dog, wardogs, dog]
    text: Fights as its own model but is recorded as the equipment of a hero.
    source: Mordheim rulebook
    category: animal
    cost: 25+2D6
    rarity: 10
    heroes_only: true
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    sold_when:
      - {kind: warband, warbands: [skaven], negate: true}
    perks: [{kind: own_model}]
