# A threshold's first case stops it from paying again when lost points are won back.
x-parts:
  - &scion [{kind: tagged, whose: warband, tags: [scion-of-chaos]}]
  - &scourge [{kind: tagged, whose: warband, tags: [scourge-of-the-realm]}]
  - &protector [{kind: tagged, whose: warband, tags: [celestial-protectorate]}]
  - &trader [&a-trader {kind: tagged, whose: warband, tags: [lure-of-fortune]}]
  - &slaver [*a-trader, {kind: warband, warbands: [black-dwarfs]}]
  - &schemer [{kind: tagged, whose: warband, tags: [silent-threat]}]
  - &zealot [&a-zealot {kind: tagged, whose: warband, tags: [damned-shall-burn]}]
  - &tribe [*a-zealot, {kind: tagged, whose: warband, tags: [amazon, lizardmen]}]
  - &boon {kind: condition, on_warband: true, harmful: false}
  - &at5 {<<: *boon, marks: [achievement-5]}
  - &at10 {<<: *boon, marks: [achievement-10]}
  - &at15 {<<: *boon, marks: [achievement-15]}
  - &at20 {<<: *boon, marks: [achievement-20]}
  - &at25 {<<: *boon, marks: [achievement-25]}
  - &at35 {<<: *boon, marks: [achievement-35]}
  - &at40 {<<: *boon, marks: [achievement-40]}
  - &silk [cathayan-silk-clothes, cathayan-silk-cloak]
  - &riches
    - {what: items, whose: warband, items: *silk, when: [{kind: warband, warbands: [black-dwarfs], negate: true}]}
    - {what: counter, counter: engine-captives}
    - {what: counter, counter: engine-prisoners}
  - &clothes {what: items, whose: warband, items: [cathayan-silk-clothes]}
  - &cleansing {<<: *boon, name: Cleansing}
  - &poisons [black-lotus, dark-venom, spider-spittle, manticore-spoor]
  - &coachman {kind: unit, units: [coachman]}
  - &priest [{kind: unit, units: [warrior-priest-of-sigmar]}]
  - &vision {name: Vision, text: Re-roll one die in a battle or in the exploration after it., perks: [{kind: exploration_reroll}]}
  - &horde {name: Growing Horde, text: The warband may have 2 more warriors., perks: [{kind: modifier, of: size_limit, by: 2}]}
  - &leader [{kind: is, what: [leader]}]
  - &charge {kind: attack, does: to_hit, during: [combat, charging, first_round]}

x-victories:
  - &win [{<<: *boon, name: Winner of the campaign, marks: [campaign-won], once: true}]
  - &not-yet {kind: has, mark: campaign-won, negate: true}
  - &claim {kind: option, slug: claim-the-campaign, name: Claim the campaign, times: 0}
  - &outwitting
    kind: for_a_rival
    when: &cabal [*not-yet, {kind: tagged, whose: warband, tags: [silent-threat]}, {kind: has, mark: outwitted}]
    sorts:
      - {who: *scion, when: [{kind: has, negate: true, mark: outwitted-scion-of-chaos}]}
      - {who: *scourge, when: [{kind: has, negate: true, mark: outwitted-scourge-of-the-realm}]}
      - {who: *protector, when: [{kind: has, negate: true, mark: outwitted-celestial-protectorate}]}
      - {who: *trader, when: [{kind: has, negate: true, mark: outwitted-lure-of-fortune}]}
      - {who: *schemer, when: [{kind: has, negate: true, mark: outwitted-silent-threat}]}
      - {who: *zealot, when: [{kind: has, negate: true, mark: outwitted-damned-shall-burn}]}
    otherwise: *win
  - &eradicating
    kind: for_a_rival
    when: &crusade [*not-yet, *a-zealot]
    sorts:
      - who: [{kind: tagged, whose: warband, tags: [chaos, undead]}]
        when: [{kind: tagged, whose: warband, tags: [amazon, lizardmen], negate: true}]
      - who: [{kind: warband, warbands: [marauders-of-chaos, norse-explorers]}]
        when: [{kind: tagged, whose: warband, tags: [amazon]}]
      - who: [{kind: tagged, whose: warband, tags: [skaven, dark-elf]}]
        when: [{kind: tagged, whose: warband, tags: [lizardmen]}]
    otherwise: *win
  - &fell [{kind: fact, fact: fell-in-the-duel}]
  - &duelling
    kind: for_a_hero
    who: *leader
    effects:
      - kind: condition
        name: Duel to the Death
        text: Each time that he falls in the duel he rolls an injury at once, ignoring capture, the ring and missed games,
          and is then knocked down. He may yield, and rout, once he stands. Note the falls in the report, and type those
          rolls in his aftermath.
        harmful: false
        once: true
        lasts: battle
        perks:
          - {kind: reported, fact: fell-in-the-duel, label: Times that he fell in the duel}
          - {kind: modifier, of: injury_rolls, how: at_least, by: 1, per: [{what: fact, fact: fell-in-the-duel}]}
          - {kind: replace_result, rows: [captured, sold-to-the-pits], when: *fell}
          - {kind: barred, what: [missing_games], when: *fell}
        triggers: [{at: after_injuries, effects: [{kind: end_condition}]}]
  - &champion
    kind: for_a_hero
    who: *leader
    effects:
      - kind: condition
        name: A Champion of Chaos awaits
        text: If he ends this battle standing, he duels a Champion of Chaos (see Beasts of the East).
        harmful: false
        lasts: battle
        perks: [{kind: reported, fact: slew-the-champion, label: He slew the Champion of Chaos in their duel}]
        triggers:
          - at: after_injuries
            effects:
              - {kind: cases, cases: [{when: [{kind: battle, what: standing}, {kind: fact, fact: slew-the-champion}], effects: *win}]}

x-double-agent:
  - &turning
    kind: for_a_rival
    when: [{kind: has, mark: has-turned-a-hero, negate: true}]
    sorts: [{who: [{kind: any_warrior, who: [{kind: is, what: [hero]}, {kind: is, what: [leader], negate: true}]}]}]
    picked: at_random
    effects:
      - {<<: *boon, name: Has turned a rival's hero, marks: [has-turned-a-hero]}
      - kind: double_agent
        terms:
          name: Double agent
          text: He is a rival's hero in disguise, and is kept as that hero is. He costs nothing, and earns neither
            experience nor injuries here.
          marks: [double-agent]
          perks: [{kind: modifier, of: injury_rolls, how: at_most, by: 0}]
          triggers:
            - at: dying
              effects:
                - <<: *boon
                  name: Its double agent is dead
                  perks:
                    - kind: option
                      slug: send-word
                      name: Send word of the double agent's death
                      text: He is struck from his own warband's roster too.
                      compulsory: true
                      effects: [{kind: double_agent, step: die}, {kind: end_condition}]
  - &agent {kind: for_a_hero, among: warriors, picked: each, who: [{kind: has, mark: double-agent}]}

counter:
  - slug: campaign-points
    name: Campaign points
    source: Border Town Burning
    text: Progress towards the warband's objective. Losing points never takes an achievement away.
    in_standings: true
    thresholds:
      - reached: 5
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-5}]}
              - when: *scion
                effects: [{<<: *at5, name: I am the Scion, text: "The leader hates other Scions' leaders, and must charge them or cast at them."}]
              - when: *scourge
                effects: [{<<: *at5, name: I am the Scourge, text: "The leader hates Scions' leaders, and must charge them."}]
              - when: *protector
                effects: [{<<: *at5, name: Zealous Belief, text: "The leader hates Scions' and Scourges' leaders, and must charge them or cast at them."}]
              - when: *trader
                effects:
                  - <<: *at5
                    name: Land Train
                    text: A Coachman's upkeep is 1 gc less for each silk, or for each captive of Black Dwarfs.
                    perks: [{kind: modifier, of: upkeep, by: -1, per: *riches, when: [*coachman]}]
                  - kind: for_a_hero
                    prompt: Who becomes the driver?
                    when: [{kind: any_warrior, who: [*coachman], negate: true}]
                    effects: [{kind: gain_skill, skills: [driver]}]
              - when: *schemer
                effects:
                  - <<: *at5
                    name: Saboteurs
                    text: Four poisons are Rare 5. One henchman group at a time may use them, at a dose a model.
                    perks:
                      - {kind: modifier, of: item_rarity, how: at_most, by: 5, items: *poisons}
                      - {kind: may_use, items: *poisons, one_group: true}
              - {when: *zealot, effects: [{<<: [*at5, *vision]}]}
      - reached: 10
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-10}]}
              - {when: *scion, effects: [{<<: [*at10, *horde]}]}
              - when: *scourge
                effects:
                  - <<: *at10
                    name: Remarkable Duellist
                    text: The leader also parries by equalling the best roll to hit.
                    perks: [{kind: defence, does: parry_ties, when: *leader}]
              - when: *protector
                effects:
                  - <<: *at10
                    name: Conclave
                    text: After a battle in the borderlands the warband sells treasure as if one size smaller.
                    triggers:
                      - at: after_exploration
                        effects:
                          - <<: *boon
                            name: Fed by the peasants
                            lasts: market
                            when: [{kind: has, mark: beyond-the-borderlands, negate: true}, {kind: scenario, negate: true, scenarios: [lost-caravans, last-hope-inn]}]
                            perks: [{kind: modifier, of: income_column, by: -1}]
              - when: *slaver
                effects:
                  - <<: *at10
                    name: Slave Masters
                    perks:
                      - kind: option
                        slug: cage-a-gnoblar
                        name: Cage a Gnoblar
                        times: 0
                        effects: [{kind: pay, item: gnoblar-fighter, then: [{kind: gain, what: counter, counter: engine-prisoners}]}]
              - when: *trader
                effects:
                  - <<: *at10
                    name: Silk Trader
                    text: Silk is common, and has no rolled part to its price.
                    perks:
                      - {kind: modifier, of: item_rarity, how: set, by: 0, items: *silk}
                      - kind: option
                        slug: buy-silk
                        name: Buy Cathayan Silk Clothes at 50 gc
                        times: 0
                        effects:
                          - kind: pay
                            gold: 1
                            per:
                              - {times: 50}
                              - {<<: *clothes, most: 49, times: -1, when: [{kind: has, mark: volume-discount}]}
                            then: [{kind: gain_item, item: cathayan-silk-clothes}]
              - when: *schemer
                effects:
                  - {<<: *at10, name: Poisoners, text: Four poisons cost 20% less., perks: [{kind: modifier, of: price, how: share, by: 80, items: *poisons}]}
              - {when: *zealot, effects: [{<<: [*at10, *vision], name: Second Vision}]}
      - reached: 15
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-15}]}
              - {when: *scion, effects: [{<<: [*at15, *horde]}]}
              - when: *scourge
                effects:
                  - <<: *at15
                    name: Irrepressible Hunger
                    text: Against several foes the leader has +1 Attack for each who stands, and must strike at each.
                      He takes no All Alone test against Marauders or Beastmen.
              - when: *protector
                effects:
                  - <<: *at15
                    name: Reinforcements
                    text: A henchman killed by a Scion's warband is replaced by a raw one with the same arms.
                    triggers:
                      - at: dying
                        effects:
                          - kind: choose
                            prompt: Was it a Scion's warband that felled him?
                            when:
                              - {kind: is, what: [henchman]}
                              - {kind: is, what: [animal], negate: true}
                              - {kind: battle, what: out_of_action}
                              - {kind: tagged, whose: enemy, tags: [scion-of-chaos]}
                            options: [{label: "Yes", effects: [{kind: gain_warrior, replaces: true}]}, {label: "No"}]
              - when: *trader
                effects:
                  - <<: *at15
                    name: Famed Travellers
                    text: A hired sword joins for his upkeep in place of his fee.
                    perks: [{kind: privilege, what: [hired_for_upkeep]}]
              - when: *schemer
                effects: [{<<: *at15, name: Burglary, marks: [achievement-15, burglary, opens-the-heist], text: "When it picks the scenario it may pick The Heist, in either role."}]
              - when: *tribe
                effects: [{<<: *at15, name: Awesome Savagery, text: Its heroes have frenzy against their natural foes.}]
              - when: *zealot
                effects: [{<<: *at15, name: Fearless of the Supernatural, text: Its heroes ignore psychology against creatures of Chaos and the Undead.}]
      - reached: 20
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-20}]}
              - when: *scion
                effects: [{<<: *at20, name: Portents of Doom, marks: [achievement-20, portents-of-doom], text: "While it has a Seer or Shaman, it may play The Horde Approaches in place of a rolled scenario."}]
              - when: *scourge
                effects: [{<<: *at20, name: Furious Charge, text: The leader has +1 to hit in the turn that he charges., perks: [{<<: *charge, when: *leader}]}]
              - when: *protector
                effects:
                  - <<: *at20
                    name: Monastery Haven
                    perks:
                      - kind: option
                        slug: monastery-haven
                        name: Send a hero to the monks
                        text: One lasting injury is healed, and he misses D3+1 battles.
                        when:
                          - kind: any_of
                            guards:
                              - {kind: warband, warbands: [battle-monks-of-cathay]}
                              - {kind: any_warrior, who: [{kind: unit, units: [pyromaniac, cathayan-merchant, ippan-shu]}]}
                        effects: [{kind: for_a_hero, effects: [{kind: cure, what: one_chosen}, {kind: miss_games, games: D3+1}]}]
              - when: *trader
                effects:
                  - <<: *at20
                    name: Trading Post
                    text: Any five of a kind may be the Abandoned Trading Post.
                    perks:
                      - kind: replace_result
                        table: border-five-of-a-kind
                        rows: [border-patrol, fallen-priest, magnificent-totem, ghartoks-tomb, satchel-of-maps]
                        optional: true
                        effects: [{kind: roll_on, table: abandoned-trading-post}]
              - when: *schemer
                effects:
                  - <<: *at20
                    name: Wanted!
                    perks:
                      - kind: option
                        slug: price-on-a-head
                        name: Put a price on a hero's head
                        gold: 20
                        times: 0
                        rival: true
                        any_rival: true
                        effects: [{kind: for_the_enemy, effects: [{kind: for_a_hero, effects: [{kind: place_bounty, bounty: cabals-price}]}]}]
              - when: *tribe
                effects:
                  - {<<: *at20, name: Feral Revolt, text: D3+1 wild beasts have joined the warband.}
                  - {kind: gain_item, item: feral-beast, count: D3+1}
              - when: *zealot
                effects:
                  - <<: *at20
                    name: Power of the Church
                    text: It may hire up to three Warrior Priests of Sigmar, at 10 gc for fee and upkeep.
                    perks:
                      - {kind: may_hire, hirelings: [warrior-priest-of-sigmar]}
                      - {kind: modifier, of: hire_fee, how: set, by: 10, when: *priest}
                      - {kind: modifier, of: upkeep, how: set, by: 10, when: *priest}
                      - {kind: modifier, of: type_limit, how: set, by: 3, when: *priest}
      - reached: 25
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-25}]}
              - when: *scion
                effects: [{<<: *at25, name: Growing Horde, text: The warband may have 3 more warriors., perks: [{kind: modifier, of: size_limit, by: 3}]}]
              - when: *scourge
                effects:
                  - <<: *at25
                    name: Furious Assault
                    text: Its heroes have +1 to hit in the turn that they charge.
                    perks: [{<<: *charge, when: [{kind: is, what: [hero]}, {kind: is, what: [leader], negate: true}]}]
              - when: *protector
                effects: [{<<: *at25, name: Divine Retribution, text: "In Siege!, it has a Raging Peasant for every 3 campaign points."}]
              - when: *slaver
                effects:
                  - <<: *at25
                    name: Curse of Stone
                    text: The Sorcerer has -1 Movement. With a Chaos Engineer, a Mechanical Suit costs 125 gc.
                    perks:
                      - {kind: stat_bonus, stat: M, by: -1, when: [{kind: unit, units: [black-dwarfs/sorcerer]}]}
                      - {kind: modifier, of: price, how: set, by: 125, items: [mechanical-suit], when: [{kind: any_warrior, who: [{kind: knows, skills: [chaos-engineer]}]}]}
              - when: *trader
                effects:
                  - <<: *at25
                    name: Volume Discount
                    marks: [achievement-25, volume-discount]
                    text: Silk cloaks, and clothes from the Silk Trader, cost 1 gc less for each set of silk clothes held.
                    perks: [{kind: modifier, of: price, by: -1, per: [*clothes], items: [cathayan-silk-cloak]}]
              - when: *schemer
                effects:
                  - <<: *at25
                    name: Alter Ego
                    text: A random hero of a random warband, not its leader, also fights for this one, except against his
                      own.
                    triggers:
                      - {at: market_opens, effects: [*turning, {<<: *agent, effects: [{kind: double_agent, step: follow}]}]}
                      - {at: before_battle, effects: [*turning, {<<: *agent, effects: [{kind: double_agent, step: muster}]}]}
              - when: *zealot
                effects: [{<<: *at25, name: Third Vision, text: Change one die by 1 in a battle or in the exploration after it., perks: [{kind: exploration_shift}]}]
      - reached: 35
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-35}]}
              - when: *scion
                effects: [{<<: *at35, name: Call of Daemonhood, text: The leader becomes a Daemon Prince once he carries all four Chaos artefacts.}]
              - {when: *scourge, effects: [{<<: *at35, name: Infamy, text: Its heroes cause fear.}]}
              - when: *protector
                effects:
                  - <<: *at35
                    name: Ring of Impunity
                    marks: [achievement-35, ring-of-impunity]
                    text: Ippan Shu's whole fee is 1 campaign point.
                    perks: [{kind: modifier, of: hire_fee, how: set, by: 0, when: [{kind: unit, units: [ippan-shu]}]}]
              - when: *slaver
                effects:
                  - {<<: *at35, name: Spy Network, text: It has earned one turncoat.}
                  - <<: *boon
                    name: Turncoat
                    perks:
                      - kind: option
                        slug: turncoat
                        name: Hire away a rival's hired sword
                        text: He must be one who would serve this warband, if the rival has any.
                        rival: true
                        any_rival: true
                        effects: [{kind: gain_hireling, from_rival: true}, {kind: end_condition}]
              - when: *trader
                effects: [{<<: *at35, name: Trade Routes, text: "Where a scenario gives no order of deployment, it picks its place first."}]
              - when: *schemer
                effects:
                  - {<<: *at35, name: Master of the Cabal, text: "If it has Burglary, it has earned one assassination."}
                  - <<: *boon
                    when: [{kind: has, mark: burglary}]
                    name: Assassination
                    marks: [assassin-waiting]
                    perks:
                      - kind: option
                        slug: assassination
                        name: Have a rival's leader killed
                        rival: true
                        any_rival: true
                        effects:
                          - {kind: end_marked, mark: assassin-waiting}
                          - kind: for_the_enemy
                            effects: [{kind: for_a_hero, who: [{kind: is, what: [leader]}], effects: [{kind: leave, cause: assassinated}]}]
              - when: [*a-zealot, {kind: tagged, whose: warband, tags: [amazon]}]
                effects: [{<<: *cleansing, marks: [achievement-35, cleanses-northmen], text: Marauders and Norse whom it routs leave the campaign.}]
              - when: *tribe
                effects: [{<<: *cleansing, marks: [achievement-35, cleanses-ancient-foes], text: Skaven and Dark Elves whom it routs leave the campaign.}]
              - when: *zealot
                effects: [{<<: *cleansing, marks: [achievement-35, cleanses-heretics], text: Chaos and Undead warbands that it routs leave the campaign.}]
      - reached: 40
        effects:
          - kind: cases
            cases:
              - {when: [{kind: has, mark: achievement-40}]}
              - when: *scion
                effects: [{<<: *at40, name: Ascension, text: It wins the campaign once a Daemon Prince leads it.}]
              - when: *scourge
                effects:
                  - <<: *at40
                    name: Duel to the Death
                    text: When its leader touches that of the Scion with most points, clear the table and fight on. It wins the
                      campaign if the Scion dies. With no Scion in the campaign, a Champion of Chaos takes his place.
                    perks:
                      - kind: option
                        slug: slain-in-the-duel
                        name: Slain in the duel
                        text: The warband wins the campaign.
                        at: corpse
                        done: slain in a duel
                        when: &contending [*not-yet, {kind: tagged, whose: warband, tags: [scourge-of-the-realm]}]
                        victims: [{kind: fact, fact: fell-in-the-duel}, {kind: tagged, whose: warband, tags: [scion-of-chaos]}]
                        effects: *win
                    triggers:
                      - at: before_battle
                        effects:
                          - kind: for_a_rival
                            when: *contending
                            sorts: [{who: *scion}]
                            picked: highest
                            ranked_by: [{what: counter, counter: campaign-points}]
                            in_battle: true
                            effects: [*duelling, {kind: for_the_enemy, effects: [*duelling]}]
                            otherwise: [*duelling, *champion]
              - when: *protector
                effects:
                  - {<<: *at40, name: Buried and Forgotten, marks: [achievement-40, buries-artefacts], text: It may pick Ghartok's Tomb. Sealing all four Chaos artefacts there wins the campaign.}
                  - {kind: gain_artefact, item: liber-chaotica}
              - when: *trader
                effects:
                  - <<: *at40
                    name: Journey Home
                    marks: [achievement-40, homeward-bound]
                    text: With a wagon and 12 silks it may pick Journey Home, and wins the campaign by winning that. A lesser
                      artefact counts as 2 silks, and a Chaos artefact as 3. Black Dwarfs need an Engine of Chaos and 12 captives.
              - when: *schemer
                effects:
                  - <<: *at40
                    name: Triumphant Cabal
                    text: It wins the campaign once it has won The Heist as the defender against every objective of its rivals.
                    perks:
                      - <<: *claim
                        text: For when it has outwitted each objective of its rivals in The Heist.
                        when: *cabal
                        effects: [{<<: *outwitting, effects: [{kind: refuse, why: It has yet to outwit this rival's objective}]}]
                    triggers: [{at: market_opens, effects: [*outwitting]}]
              - when: *zealot
                effects:
                  - <<: *at40
                    name: Eradication
                    text: It wins the campaign once none of its heretics is left in it.
                    perks:
                      - <<: *claim
                        text: For when the last heretic has left the campaign.
                        when: *crusade
                        effects: [{<<: *eradicating, effects: [{kind: refuse, why: A heretic is still in the campaign}]}]
                    triggers: [{at: market_opens, effects: [*eradicating]}]

bounty:
  - {slug: cabals-price, name: The cabal's price, source: Border Town Burning, text: Posted by a warband of the Silent Threat., prize: 20}

item:
  - slug: feral-beast
    name: Feral Beast
    text: It fights as a wardog, and takes no place in the warband.
    source: Border Town Burning
    category: animal
    sellable: false
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    perks: [{kind: own_model, takes_a_place: false}]
