# Five and six of a kind.
x-parts:
  - &table {topic: exploration, source: Border Town Burning}
  - &kindly [{kind: tagged, whose: warband, tags: [evil, chaos], negate: true}]
  - &cruel [{kind: tagged, whose: warband, tags: [good], negate: true}]
  - &chaotic [{kind: tagged, whose: warband, tags: [chaos, norse]}]
  - &boon {kind: condition, on_warband: true, harmful: false}
  - &fed {<<: *boon, name: Well Fed, lasts: market, perks: [{kind: modifier, of: income_column, by: -2}]}
  - &leader {kind: for_a_hero, who: [{kind: is, what: [leader]}]}
  - &everyone {kind: for_a_hero, among: warriors, who: [{kind: is, what: [hero, henchman]}], picked: each}
  - &artefact {kind: find_artefact, table: lesser-artefacts, lost_first: true}
  - &tomb {<<: *boon, once: true, name: Knows the way to Ghartok's Tomb, marks: [opens-the-tomb], text: When it picks the scenario it may pick Ghartok's Tomb.}
  - &first-post [{kind: tagged, whose: warband, tags: [lure-of-fortune]}, {kind: has, mark: post-rewarded, negate: true}]
  - &work-left [{what: counter, counter: trading-post-work}]

counter:
  - {slug: trading-post-work, name: Battles until the trading post opens, source: Border Town Burning}

table:
  - <<: *table
    slug: border-five-of-a-kind
    name: "Border Town Burning: five of a kind"
    rows:
      - low: 1
        slug: trading-post
        name: Abandoned Trading Post
        text: Old stock, and a post that traders can restore.
        effects: &post
          - kind: loot
            finds:
              - {item: sword, count: D3}
              - {item: helmet, count: D3}
              - {item: light-armour, count: D3}
              - {item: cathayan-silk-cloak, count: D3}
              - {item: crossbow-pistol, count: D3}
          - <<: *boon
            once: true
            name: Has found the trading post
            text: A trading warband can restore it, unless another has.
            perks:
              - kind: option
                slug: restore-the-trading-post
                name: Restore the trading post
                text: It costs 150+D6x25 gc. A hero and two henchmen miss four battles, or one fewer for each further
                  hero or pair of henchmen. Only one warband can restore it.
                when:
                  - {kind: has, mark: trading-post, negate: true}
                  - kind: any_of
                    guards:
                      - {kind: warband, warbands: [merchant-caravans, shadow-warriors]}
                      - {kind: tagged, whose: warband, tags: [chaos-dwarf, norse, dwarf, mercenary]}
                effects:
                  - kind: for_a_rival
                    sorts: [{who: [{kind: has, mark: trading-post}]}]
                    effects: [{kind: refuse, why: Another warband has taken over the trading post}]
                  - kind: pay
                    gold: 150+D6x25
                    then:
                      - kind: choose
                        prompt: Who does the work?
                        options:
                          - {label: A hero and two henchmen, effects: [{kind: gain, what: counter, counter: trading-post-work, amount: 4}]}
                          - {label: With one more hero or pair, effects: [{kind: gain, what: counter, counter: trading-post-work, amount: 3}]}
                          - {label: With two more, effects: [{kind: gain, what: counter, counter: trading-post-work, amount: 2}]}
                          - {label: With three more, effects: [{kind: gain, what: counter, counter: trading-post-work}]}
                      - kind: for_a_hero
                        among: warriors
                        picked: several
                        prompt: Which warriors stay to rebuild it?
                        effects: [{kind: repeat, per: *work-left, effects: [{kind: miss_games}]}]
                      - <<: *boon
                        name: Rebuilding the trading post
                        marks: [trading-post]
                        triggers:
                          - at: after_exploration
                            effects:
                              - {kind: gain, what: counter, counter: trading-post-work, amount: -1}
                              - kind: cases
                                cases:
                                  - when: [{kind: count, of: *work-left, at_most: 0}]
                                    effects:
                                      - {kind: end_condition}
                                      - <<: *boon
                                        name: Trading post
                                        text: +3 to find rare items, and 3D6 for the experience of recruits.
                                        marks: [trading-post, restored-post]
                                        perks: [{kind: modifier, of: rarity, by: 3}, {kind: modifier, of: veterans_dice, how: at_least, by: 3}]
                                      - {kind: gain, what: points, amount: D6, when: *first-post}
                                      - {<<: *boon, name: Has had its points for the trading post, marks: [post-rewarded], when: *first-post}
          - kind: for_a_rival
            sorts: [{who: [{kind: has, mark: restored-post}]}]
            effects:
              - <<: *boon
                once: true
                name: Covets the trading post
                text: Once, it may play Hostile Embargo against the post's owner.
                marks: [opens-the-embargo]
                triggers: [{at: after_exploration, effects: [{kind: end_condition, when: [{kind: scenario, scenarios: [hostile-embargo]}]}]}]
      - low: 2
        slug: border-patrol
        name: Border Patrol
        text: The riders feed the good and attack the wicked.
        effects:
          - kind: choose
            prompt: How is the patrol met?
            options:
              - {label: Share their rations, when: *kindly, effects: [*fed]}
              - label: Fight
                when: *cruel
                effects:
                  - {kind: loot, finds: [{gold: D6}, {item: spear, count: D6}, {item: dagger, count: D6}]}
                  - {kind: share_xp, amount: D3}
                  - *fed
                  - <<: *everyone
                    effects: [{kind: roll, prompt: Is he ridden down?, bands: [{low: 1, high: 2, effects: [{kind: injure}]}]}]
      - low: 3
        slug: fallen-priest
        name: Fallen Priest
        text: He can be killed, or asked for a dark blessing.
        effects:
          - kind: choose
            prompt: What is done with the priest?
            options:
              - {label: Kill him, effects: [{<<: *leader, effects: [{kind: gain, what: xp}]}, {kind: gain_item, item: holy-relic}]}
              - label: Seek his blessing
                when: [{kind: tagged, whose: warband, tags: [undead, chaos, norse]}]
                effects: [{kind: end_marked, mark: curse}]
          - kind: roll
            prompt: Has he a tome?
            bands: [{low: 4, high: 6, effects: [{kind: for_a_hero, effects: [{kind: open_skill_list, skill_list: academic}]}]}]
      - low: 4
        slug: magnificent-totem
        name: Magnificent Totem
        text: A hero touches it, and is mutated or blessed.
        effects:
          - kind: for_a_hero
            prompt: Who touches the totem?
            effects:
              - kind: roll
                bands:
                  - {low: 1, high: 3, effects: [{kind: roll_on, table: border-mutations}]}
                  - low: 4
                    high: 6
                    effects:
                      - kind: roll
                        dice: D3
                        prompt: How many re-rolls?
                        bands:
                          - {low: 1, effects: [&blessed {kind: condition, harmful: false, lasts: battle, name: One re-roll from the totem}]}
                          - {low: 2, effects: [{<<: *blessed, name: Two re-rolls from the totem}]}
                          - {low: 3, effects: [{<<: *blessed, name: Three re-rolls from the totem}]}
      - {low: 5, slug: ghartoks-tomb, name: Ghartok's Tomb, text: The warband may pick that scenario from now on., effects: [*tomb]}
      - low: 6
        slug: satchel-of-maps
        name: Satchel of Maps
        text: They help the leader to explore. A second satchel adds nothing.
        effects:
          - <<: *boon
            once: true
            name: Satchel of Maps
            text: If the leader is not put out of action and passes a Leadership test, one exploration die may change by 1.
            triggers:
              - at: after_injuries
                effects:
                  - <<: *leader
                    explorer: true
                    effects:
                      - {kind: test, passed: [{<<: *boon, name: The maps are read, lasts: market, perks: [{kind: exploration_shift}]}]}

  - slug: abandoned-trading-post
    name: Abandoned Trading Post
    source: Border Town Burning
    rows: [{low: 1, high: 6, slug: trading-post, name: Abandoned Trading Post, effects: *post}]

  - <<: *table
    slug: border-six-of-a-kind
    name: "Border Town Burning: six of a kind"
    rows:
      - low: 1
        slug: khans-retinue
        name: Khan's Retinue
        text: Maglah Khan and two Hobgoblin Scouts will fight the next battle for nothing.
        effects:
          - {kind: gain_hireling, hirelings: [maglah-khan]}
          - {kind: gain_hireling, hirelings: [hobgoblin-scout]}
          - {kind: gain_hireling, hirelings: [hobgoblin-scout]}
      - low: 2
        slug: slaughtered-convoy
        name: Slaughtered Convoy
        text: Each thing in the wreckage is rolled for.
        effects:
          - kind: loot
            finds:
              - {gold: 3D6x5}
              - {item: dagger, count: D6}
              - {needs: 2, item: helmet, count: D3}
              - {needs: 2, item: shield, count: D3}
              - {needs: 3, item: sword, count: D3}
              - {needs: 4, item: bow, count: D3}
              - {needs: 4, item: map-of-cathay}
              - {needs: 4, item: light-armour, count: D3}
              - {needs: 5, item: heavy-armour}
              - {needs: 5, item: halberd, count: D3}
              - {needs: 5, effects: [*artefact]}
      - low: 3
        slug: herdstone
        name: Herdstone
        text: Followers of Chaos may offer 10 gc. Others may deface it.
        effects:
          - kind: choose
            prompt: What is done at the herdstone?
            options:
              - label: Deface it
                when: [{kind: tagged, whose: warband, tags: [chaos, norse], negate: true}]
                effects: [{<<: *leader, effects: [{kind: gain, what: xp, amount: 2}]}, {kind: gain, what: shards, amount: D6}]
              - label: Ask for a curse to be lifted
                when: *chaotic
                effects: [{kind: pay, gold: 10, then: [{kind: end_marked, mark: curse, only_one: true}]}]
              - label: Ask for knowledge
                when: *chaotic
                effects:
                  - kind: pay
                    gold: 10
                    then:
                      - kind: roll
                        bands:
                          - low: 1
                            high: 3
                            effects: [{kind: for_a_hero, picked: at_random, effects: [{kind: injure}, {kind: gain_skill, skill_list: academic}]}]
                          - low: 4
                            high: 6
                            effects:
                              - {kind: repeat, times: D3, effects: [{kind: for_a_hero, among: groups, picked: at_random, effects: [{kind: gain, what: xp}]}]}
                              - {kind: gain, what: points, amount: D3}
              - {label: Leave it alone}
      - low: 4
        slug: giants-carcass
        name: Giant's Carcass
        text: D3+2 treasures, and a lesser artefact on a 5+. The Restless Dead save its bones.
        effects:
          - {kind: loot, finds: [{shards: D3+2}, {needs: 5, effects: [*artefact]}]}
          - <<: *boon
            name: Giant's bones
            text: The next Bone Goliath costs 100 gc less.
            when: [{kind: warband, warbands: [restless-dead]}]
            perks: [{kind: modifier, of: hire_fee, by: -100, when: &goliath [{kind: unit, units: [bone-goliath]}]}]
            triggers: [{at: hired, effects: [{kind: end_condition, when: *goliath}]}]
      - low: 5
        slug: chaos-champion
        name: Chaos Champion
        text: He kills each warrior on a 1 or 2. The survivors share D6 experience, and take his map.
        effects:
          - <<: *everyone
            effects:
              - {kind: roll, prompt: Does the champion kill him?, bands: [{low: 1, high: 2, effects: [{kind: leave, cause: killed by a Chaos Champion}]}]}
          - {kind: repeat, times: D6, effects: [{kind: for_a_hero, among: groups, prompt: Who gains 1 experience?, effects: [{kind: gain, what: xp}]}]}
          - kind: roll
            prompt: What does his map show?
            bands:
              - low: 1
                effects:
                  - {<<: *boon, once: true, name: Knows where Belandysh hides, text: "When it brings on a random happening it may call Belandysh, by entering 42."}
              - {low: 2, high: 3, effects: [*tomb]}
              - low: 4
                high: 6
                effects:
                  - {<<: *boon, once: true, name: Knows the way to the dragon's lair, marks: [opens-the-lair], text: When it picks the scenario it may pick Chaos Dragon Hunt.}
      - low: 6
        slug: tainted-ones
        name: Tainted Ones
        text: Chaos Dwarf slavers take each warrior on a 1, and the rest gain experience. Their own kind may win recruits.
        effects:
          - kind: cases
            cases:
              - when: [{kind: warband, warbands: [black-dwarfs]}]
                effects:
                  - kind: test
                    passed: [{kind: gain_warrior, unit: informer, count: D3}, {kind: gain_warrior, unit: chaos-dwarf}]
              - effects:
                  - <<: *everyone
                    effects:
                      - {kind: roll, prompt: Is he taken?, bands: [{low: 1, effects: [{kind: leave, fate: lost, cause: enslaved by Chaos Dwarfs}]}]}
                  - {kind: for_a_hero, picked: each, effects: [{kind: gain, what: xp, amount: D3}]}
                  - {kind: for_a_hero, among: groups, who: [{kind: is, what: [henchman]}], picked: each, effects: [{kind: gain, what: xp}]}

  - slug: border-mutations
    name: A random mutation
    source: Border Town Burning
    text: Each of the rulebook's nine mutations is as likely as another.
    dice: D66
    rows:
      - {low: 11, high: 14, slug: daemon-soul, name: Daemon Soul, effects: [{kind: gain_mutation, mutation: daemon-soul}]}
      - {low: 15, high: 22, slug: great-claw, name: Great Claw, effects: [{kind: gain_mutation, mutation: great-claw}]}
      - {low: 23, high: 26, slug: cloven-hoofs, name: Cloven Hoofs, effects: [{kind: gain_mutation, mutation: cloven-hoofs}]}
      - {low: 31, high: 34, slug: tentacle, name: Tentacle, effects: [{kind: gain_mutation, mutation: tentacle}]}
      - {low: 35, high: 42, slug: blackblood, name: Blackblood, effects: [{kind: gain_mutation, mutation: blackblood}]}
      - {low: 43, high: 46, slug: spines, name: Spines, effects: [{kind: gain_mutation, mutation: spines}]}
      - {low: 51, high: 54, slug: scorpion-tail, name: Scorpion Tail, effects: [{kind: gain_mutation, mutation: scorpion-tail}]}
      - {low: 55, high: 62, slug: extra-arm, name: Extra Arm, effects: [{kind: gain_mutation, mutation: extra-arm}]}
      - {low: 63, high: 66, slug: hideous, name: Hideous, effects: [{kind: gain_mutation, mutation: hideous}]}
