# An objective is a condition of the warband, whose mark the rules here and the achievements look for.
x-objectives:
  - &scion [&a-scion {kind: tagged, whose: warband, tags: [scion-of-chaos]}]
  - &scourge [{kind: tagged, whose: warband, tags: [scourge-of-the-realm]}]
  - &protector [{kind: tagged, whose: warband, tags: [celestial-protectorate]}]
  - &trader [{kind: tagged, whose: warband, tags: [lure-of-fortune]}]
  - &schemer [{kind: tagged, whose: warband, tags: [silent-threat]}]
  - &zealot [{kind: tagged, whose: warband, tags: [damned-shall-burn]}]
x-parts:
  - &boon {kind: condition, on_warband: true, harmful: false, once: true}
  - &point {kind: gain, what: points}
  - &won {kind: battle, what: won}
  - &for-a-win {<<: *point, when: [*won]}
  - &rule {source: Border Town Burning, optional: true}
  - &leaders {what: kills, whose: warband, leaders: true}
  - &northmen [marauders-of-chaos, marauders-kurgan, marauders-hung, norse-explorers]
  - &chieftains [marauders-of-chaos, marauders-kurgan, marauders-hung, norse-explorers, beastmen-raiders]
  - &amazons {kind: tagged, whose: warband, tags: [amazon]}
  - &lizardmen {kind: tagged, whose: warband, tags: [lizardmen]}
  - &a-hero {kind: is, what: [hero]}
  - &heretics {kind: tagged, whose: warband, tags: [chaos, undead]}
  - &foiled {<<: *point, amount: -D3}
  - &feud {but_scenarios: [enemy-of-my-enemy, siege]}
  - &unnamed
    kind: any_of
    negate: true
    guards:
      - {kind: warband, warbands: *chieftains}
      - kind: warband
        warbands: [cult-of-the-possessed, carnival-of-chaos, maneaters, shadow-warriors, battle-monks-of-cathay,
          sisters-of-sigmar, witch-hunters, pit-fighters, merchant-caravans]
      - kind: tagged
        whose: warband
        tags: [greenskin, chaos-dwarf, dark-elf, undead, skaven, dwarf, mercenary, amazon, lizardmen]
  # Each of these is what the warband has now, less the most that it has been paid for.
  - &new-wagons
    - {what: items, whose: warband, items: [wagon, stagecoach, opulent-coach, trade-wagon, engine-of-chaos]}
    - {what: counter, counter: land-train, times: -1}
  - &new-riches
    - what: items
      whose: warband
      items: [cathayan-silk-clothes, cathayan-silk-cloak]
      every: 3
      most: 4
      when: [{kind: warband, warbands: [black-dwarfs], negate: true}]
    - when: [{kind: count, at_least: 3, of: &caged [{what: counter, counter: engine-captives}, {what: counter, counter: engine-prisoners}]}]
    - when: [{kind: count, at_least: 6, of: *caged}]
    - when: [{kind: count, at_least: 9, of: *caged}]
    - when: [{kind: count, at_least: 12, of: *caged}]
    - {what: counter, counter: riches-milestones, times: -1}
  - &new-fame
    - {what: experience, whose: leader, every: 15, most: 6}
    - {times: -1}
    - {what: counter, counter: leader-milestones, times: -1}
  - &more-wagons [{kind: count, of: *new-wagons, at_least: 1}]
  - &count-wagons {kind: gain, what: counter, counter: land-train, per: *new-wagons, when: *more-wagons}

x-choose: &choose
  kind: choose
  prompt: Which objective does the warband pursue?
  options:
    - label: The Scion of Chaos
      text: Gather the four Chaos artefacts and become a Daemon Prince. Points come from wins, artefacts and felling rival leaders.
      when:
        - kind: any_of
          guards: [{kind: warband, warbands: *chieftains}, {kind: warband, warbands: [cult-of-the-possessed]}, *unnamed]
      effects:
        - <<: *boon
          name: The Scion of Chaos
          marks: [objective, scion-of-chaos]
          text: Gather the four Chaos artefacts and become a Daemon Prince. No alliance with a Scourge or a Protectorate.
    - label: The Scourge of the Realm
      text: Kill the Scion of Chaos in a duel. Points come from wins, your leader's experience and felling Scions.
      when:
        - kind: any_of
          guards:
            - {kind: warband, warbands: [maneaters]}
            - {kind: tagged, whose: warband, tags: [greenskin, chaos-dwarf, dark-elf, undead, skaven]}
            - *unnamed
      effects:
        - <<: *boon
          name: The Scourge of the Realm
          marks: [objective, scourge-of-the-realm]
          text: Kill the Scion of Chaos in a duel. No alliance with a Scion.
    - label: The Celestial Protectorate
      text: Bury the four Chaos artefacts for good. Points come from reports to the town, artefacts and slaying servants of Chaos.
      when:
        - kind: any_of
          guards:
            - kind: warband
              warbands: [shadow-warriors, battle-monks-of-cathay, sisters-of-sigmar, witch-hunters, maneaters, pit-fighters]
            - {kind: tagged, whose: warband, tags: [dwarf, mercenary]}
            - *unnamed
      effects:
        - <<: *boon
          name: The Celestial Protectorate
          marks: [objective, celestial-protectorate]
          text: Bury the four Chaos artefacts in Ghartok's tomb. No alliance with a Scion.
    - label: The Lure of Fortune
      text: Take a wagon and 12 silks home. Points come from wins, new wagons, silks and artefacts.
      when:
        - kind: any_of
          guards:
            - {kind: warband, warbands: [merchant-caravans, maneaters, shadow-warriors]}
            - {kind: tagged, whose: warband, tags: [chaos-dwarf, norse, dwarf, mercenary]}
            - *unnamed
      effects:
        - <<: *boon
          name: The Lure of Fortune
          marks: [objective, lure-of-fortune]
          text: Take a wagon and 12 silks home. Black Dwarfs gather captives instead.
        - *count-wagons
    - label: The Silent Threat
      text: Outwit every rival in The Heist. Points come from wins, and from felling heroes alone or by poison.
      when:
        - kind: any_of
          guards:
            - {kind: warband, warbands: [carnival-of-chaos, cult-of-the-possessed]}
            - {kind: tagged, whose: warband, tags: [dark-elf, skaven, undead, mercenary]}
            - *unnamed
      effects:
        - <<: *boon
          name: The Silent Threat
          marks: [objective, silent-threat]
          text: Win The Heist against every objective. No alliance with a Protectorate or The Damned Shall Burn.
    - label: The Damned Shall Burn
      text: Drive every heretic from the campaign. Points come from wins and from slaying Chaos and Undead heroes.
      when:
        - kind: any_of
          guards: [{kind: warband, warbands: [witch-hunters, sisters-of-sigmar]}, *amazons, *lizardmen, *unnamed]
      effects:
        - <<: *boon
          name: The Damned Shall Burn
          marks: [objective, damned-shall-burn]
          text: Drive every heretic from the campaign. No alliance with Chaos or the Undead.

x-found: &found
  kind: cases
  cases:
    - {when: *scion, effects: [{<<: *point, amount: D6}]}
    - {when: *protector, effects: [{<<: *point, amount: D6}]}
    - {when: *trader, effects: [{<<: *point, amount: D3}]}

x-wrested: &wrested
  kind: for_a_rival
  when: *zealot
  among: ever
  effects:
    - kind: choose
      prompt: Was the Chaos artefact taken from a Scion of Chaos?
      options: [{label: "No"}, {label: "Yes", effects: [*point]}]

x-starting-over: &starting-over
  kind: for_a_rival
  among: departed
  sorts: &pursuers [{who: [{kind: has, mark: objective}]}]
  effects:
    - kind: for_a_rival
      sorts: *pursuers
      picked: lowest
      ranked_by: [{what: counter, counter: campaign-points}]
      effects:
        - kind: choose
          prompt: Does this warband replace one of its player's that has left the campaign?
          when: [{kind: count, of: [{what: roll}], at_least: 2}]
          options:
            - label: "Yes"
              text: It starts with the lowest rival's campaign points, less D3.
              effects: [{<<: *point, amount: -D3, plus: [{what: roll}]}]
            - {label: "No"}

x-stocktaking: &stocktaking
  - kind: cases
    cases:
      - when:
          - {kind: count, of: [{what: items, whose: warband, items: [ghartoks-skull]}], at_least: 1}
          - {kind: has, mark: found-the-skull, negate: true}
        effects: [{<<: *boon, name: Has held Ghartok's Skull, marks: [found-the-skull]}, *found,
          {<<: *wrested, sorts: [{who: [*a-scion, {kind: has, mark: found-the-skull}]}]}]
  - kind: cases
    cases:
      - when:
          - {kind: count, of: [{what: items, whose: warband, items: [dragon-scale-armour]}], at_least: 1}
          - {kind: has, mark: found-the-scales, negate: true}
        effects: [{<<: *boon, name: Has held the Dragon Scale Armour, marks: [found-the-scales]}, *found,
          {<<: *wrested, sorts: [{who: [*a-scion, {kind: has, mark: found-the-scales}]}]}]
  - kind: cases
    cases:
      - when:
          - kind: count
            at_least: 1
            of:
              - {what: items, whose: warband, items: [broadsword-of-damnation]}
              - {what: warriors, units: [belandysh], times: -1}
          - {kind: has, mark: found-the-broadsword, negate: true}
        effects: [{<<: *boon, name: Has held the Broadsword of Damnation, marks: [found-the-broadsword]}, *found,
          {<<: *wrested, sorts: [{who: [*a-scion, {kind: has, mark: found-the-broadsword}]}]}]
  - kind: cases
    cases:
      - when:
          - {kind: count, of: [{what: items, whose: warband, items: [liber-chaotica]}], at_least: 1}
          - {kind: has, mark: found-the-book, negate: true}
        effects: [{<<: *boon, name: Has held the Liber Chaotica, marks: [found-the-book]}, *found,
          {<<: *wrested, sorts: [{who: [*a-scion, {kind: has, mark: found-the-book}]}]}]
  - kind: cases
    cases:
      - when: *trader
        effects:
          - {kind: repeat, per: *new-wagons, when: *more-wagons, effects: [{<<: *point, amount: D6}]}
          - *count-wagons
          - {<<: *point, per: *new-riches, when: &richer [{kind: count, of: *new-riches, at_least: 1}]}
          - {kind: gain, what: counter, counter: riches-milestones, per: *new-riches, when: *richer}
      - when: *scourge
        effects:
          - {<<: *point, per: *new-fame, when: &famed [{kind: count, of: *new-fame, at_least: 1}]}
          - {kind: gain, what: counter, counter: leader-milestones, per: *new-fame, when: *famed}
      - when: *scion
        effects:
          - kind: for_a_hero
            when: [{kind: has, mark: achievement-35}]
            who:
              - {kind: is, what: [leader]}
              - {kind: has, mark: daemon-prince, negate: true}
              - kind: count
                at_least: 4
                of: [{what: items, items: [ghartoks-skull, dragon-scale-armour, broadsword-of-damnation, liber-chaotica]}]
            effects:
              - {kind: cure, what: everything}
              - kind: condition
                name: Daemon Prince
                harmful: false
                marks: [daemon-prince, fear]
                text: He flies, causes fear, ignores poison and psychology, and has a 5+ save against all but magic.
                  He drops no artefact unless he dies. As a dramatis persona he takes no place or share, and neither learns,
                  explores, searches nor buys.
                changes: [{stat: M, how: set, by: 8, past_maximum: true}]
                perks:
                  - {kind: stat_bonus, stat: W}
                  - {kind: barred, what: [experience, exploring, searching, buying]}
                  - {kind: modifier, of: places, how: set, by: 0}
                  - {kind: modifier, of: mouths, how: set, by: 0}
                  - {kind: modifier, of: hero_limit, by: 1}
                  - {kind: natural_save, save: 5}
                  - {kind: sure_test, every: true}
          - <<: *boon
            name: Winner of the campaign
            marks: [campaign-won]
            when:
              - {kind: has, mark: achievement-40}
              - {kind: any_warrior, who: [{kind: is, what: [leader]}, {kind: has, mark: daemon-prince}]}

counter:
  - {slug: land-train, name: Largest land train, source: Border Town Burning, text: The most wagons that the warband has had.}
  - {slug: riches-milestones, name: Milestones in silk, source: Border Town Burning, text: "Reached at 3, 6, 9 and 12 silks."}
  - {slug: leader-milestones, name: Leader's milestones, source: Border Town Burning, text: "Reached at 30, 45, 60, 75 and 90 experience."}

campaign_rule:
  - <<: *rule
    slug: border-objectives
    name: Objectives
    text: Each warband picks one of six objectives as its first battle here begins. It earns campaign points for
      every battle and for the deeds of its objective, and these bring achievements. A change of objective costs D6.
    feuds:
      - {<<: *feud, tag: scion-of-chaos, never_with: [scourge-of-the-realm, celestial-protectorate]}
      - {<<: *feud, tag: silent-threat, never_with: [celestial-protectorate, damned-shall-burn]}
      - {<<: *feud, tag: damned-shall-burn, never_with: [chaos, undead]}
    perks:
      - kind: option
        slug: change-objective
        name: Change objective
        text: It costs D6 campaign points. Achievements already reached stay.
        when: [{kind: has, mark: objective}]
        effects: [{kind: end_marked, mark: objective}, {<<: *point, amount: -D6}, *choose]
      - kind: option
        slug: raise-a-price
        name: Raise the price on a hero's head
        text: Add any number of gold crowns to a price that a warband of the Silent Threat has posted.
        times: 0
        names_a_number: true
        rival: true
        any_rival: true
        when: [{kind: has, mark: objective}]
        effects:
          - kind: pay
            gold: 1
            per: [{what: roll}]
            then: [{kind: for_the_enemy, effects: [{kind: place_bounty, bounty: cabals-price, raises: true}]}]
            otherwise: [{kind: note, text: The warband does not have that much gold.}]
      - kind: option
        slug: dead-servant-of-chaos
        name: Dead servant of Chaos
        text: He is worth D3 campaign points.
        at: corpse
        own_kills: true
        done: counted among the slain
        when: [{kind: tagged, whose: warband, tags: [celestial-protectorate]}]
        victims: [*a-hero, {kind: tagged, whose: warband, tags: [chaos, norse]}]
        effects: [{<<: *point, amount: D3}]
      - kind: option
        slug: death-by-poison
        name: Death by poison
        text: He is worth D3 campaign points, in place of the 1 already paid.
        at: corpse
        singled_out: true
        own_kills: true
        done: poisoned
        when: [{kind: tagged, whose: warband, tags: [silent-threat]}]
        victims: [*a-hero]
        effects: [{<<: *point, amount: D3-1}]
      - &heretic
        kind: option
        slug: slain-heretic
        name: Slain heretic
        text: He is worth 1 campaign point.
        at: corpse
        own_kills: true
        done: counted among the slain
        when:
          - &a-zealot {kind: tagged, whose: warband, tags: [damned-shall-burn]}
          - {kind: tagged, whose: warband, tags: [amazon, lizardmen], negate: true}
        victims: [*a-hero, *heretics]
        effects: [*point]
      - <<: *heretic
        slug: slain-northman
        name: Slain northman
        when: [*a-zealot, *amazons]
        victims: [*a-hero, {kind: warband, warbands: *northmen}]
      - <<: *heretic
        slug: slain-ancient-foe
        name: Slain ancient foe
        when: [*a-zealot, *lizardmen]
        victims: [*a-hero, {kind: tagged, whose: warband, tags: [skaven, dark-elf]}]
    triggers:
      - at: before_battle
        effects:
          - {kind: cases, cases: [{when: [{kind: has, mark: objective, negate: true}], effects: [*choose, *starting-over]}]}
          - kind: roll
            prompt: Traces of Chaos
            when: [{kind: tagged, whose: warband, tags: [scourge-of-the-realm]}, {kind: enemy, warbands: *chieftains}]
            bands:
              - low: 4
                high: 5
                effects:
                  - kind: for_a_hero
                    who: [{kind: is, what: [leader]}]
                    effects: [{kind: condition, name: Frenzied by the scent of Chaos, marks: [frenzy], harmful: false, lasts: battle}]
              - low: 6
                effects:
                  - <<: *boon
                    name: On the trail of Chaos
                    lasts: battle
                    triggers: [{at: after_exploration, effects: [*point]}]
      - {at: before_battle, effects: *stocktaking}
      - at: after_injuries
        effects:
          - kind: cases
            when:
              - {kind: battle, what: routed}
              - kind: any_of
                guards:
                  - {kind: count, at_least: 1, of: [{when: [*heretics, {kind: tagged, whose: enemy, tags: [cleanses-heretics]}]}]}
                  - {kind: count, at_least: 1, of: [{when: [{kind: warband, warbands: *northmen}, {kind: tagged, whose: enemy, tags: [cleanses-northmen]}]}]}
                  - kind: count
                    at_least: 1
                    of: [{when: [{kind: tagged, whose: warband, tags: [skaven, dark-elf]}, {kind: tagged, whose: enemy, tags: [cleanses-ancient-foes]}]}]
            cases:
              - when: [{kind: count, of: [{what: warbands}], at_most: 2}]
                effects: &cleansed [{kind: note, text: A warband with Cleansing has routed it.}, {kind: disband}]
              - effects:
                  - kind: choose
                    prompt: Was it the warband with Cleansing that routed this one?
                    options: [{label: "No"}, {label: "Yes", effects: *cleansed}]
      - at: after_exploration
        effects:
          - {<<: *point, when: [{kind: has, mark: objective}]}
          - kind: cases
            cases:
              - when: *scion
                effects: [*for-a-win, {<<: *point, per: [{<<: *leaders, enemy_tags: [scion-of-chaos, scourge-of-the-realm]}]}]
              - when: *scourge
                effects: [*for-a-win, {<<: *point, per: [{<<: *leaders, enemy_tags: [scion-of-chaos]}]}]
              - when: *protector
                effects:
                  - {<<: *point, per: [{<<: *leaders, enemy_lists: *chieftains}]}
                  - kind: for_a_hero
                    prompt: Does the leader miss a battle to report to the border town, for D3 campaign points?
                    when: [*won]
                    who: [{kind: is, what: [leader]}]
                    explorer: true
                    optional: true
                    effects:
                      - {kind: miss_games}
                      - {kind: condition, name: Away to report, harmful: false, lasts: market, perks: [{kind: barred, what: [searching]}]}
                      - {<<: *point, amount: D3}
              - {when: *trader, effects: [*for-a-win]}
              - when: *schemer
                effects:
                  - {<<: *point, when: [*won, {kind: scenario, scenarios: [the-heist], negate: true}]}
                  - {<<: *point, amount: D3, when: [*won, {kind: scenario, scenarios: [the-heist]}]}
                  - kind: for_the_felled
                    prompt: Which enemy heroes fell with no ally within 6"?
                    roles: [hero]
                    effects: [{<<: *point, amount: D3}]
                  - {kind: for_the_felled, prompt: Which enemy heroes fell to a poisoned weapon?, roles: [hero], singles_out: true, effects: [*point]}
              - when: [*a-zealot, *amazons]
                effects: [*for-a-win, {<<: *point, per: [{<<: *leaders, enemy_lists: *northmen}]}]
              - when: [*a-zealot, *lizardmen]
                effects: [*for-a-win, {<<: *point, per: [{<<: *leaders, enemy_tags: [skaven, dark-elf]}]}]
              - when: *zealot
                effects: [*for-a-win, {<<: *point, per: [{<<: *leaders, enemy_tags: [chaos, undead]}]}]
      - {at: market_opens, effects: *stocktaking}
      - at: market_opens
        effects:
          - kind: if_rival_holds
            item: ghartoks-skull
            when: [*a-scion, {kind: has, mark: foiled-skull, negate: true}]
            effects: [{<<: *boon, name: "Prophecy foiled: the skull", marks: [foiled-skull]}, *foiled]
          - kind: if_rival_holds
            item: dragon-scale-armour
            when: [*a-scion, {kind: has, mark: foiled-scales, negate: true}]
            effects: [{<<: *boon, name: "Prophecy foiled: the armour", marks: [foiled-scales]}, *foiled]
          - kind: if_rival_holds
            item: broadsword-of-damnation
            when: [*a-scion, {kind: has, mark: foiled-broadsword, negate: true}]
            effects: [{<<: *boon, name: "Prophecy foiled: the broadsword", marks: [foiled-broadsword]}, *foiled]
          - kind: if_rival_holds
            item: liber-chaotica
            when: [*a-scion, {kind: has, mark: foiled-book, negate: true}]
            effects: [{<<: *boon, name: "Prophecy foiled: the book", marks: [foiled-book]}, *foiled]
