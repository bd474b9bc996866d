# Those of the bestiary's creatures that a happening can bring, and who may keep them.
x-rules:
  - &ally {kind: gain_ally, rating: 25}
  - &mark {kind: condition, harmful: false}
  - &fought {kind: battle, what: fought}
  - &forfeit {kind: gain, what: points, amount: -D3}
  - &terms
    name: Ally
    text: It takes no place, share, upkeep or experience, and lends no Leadership to a Rout test.
    perks: [{kind: barred, what: [rout_tests]}]
  - &fickle
    name: Must be persuaded
    text: After each of its battles it leaves unless the leader passes a Leadership test. On a 2 it stays for good.
    triggers:
      - at: after_exploration
        effects:
          - kind: roll
            dice: 2D6
            prompt: The leader's Leadership test to keep this Ally
            when: [*fought]
            bands:
              - {low: 2, text: A pact until death., effects: [{kind: end_condition}]}
              - low: 3
                high: 12
                text: It stays if that is no more than his Leadership.
                effects:
                  - kind: leave
                    fate: left
                    cause: would not be persuaded
                    when: [{kind: count, at_least: 1, of: [{what: roll}, {what: characteristic, whose: leader, times: -1}]}]
  - &fear {name: Fear, marks: [fear]}
  - &large {name: Large Target}
  - &beastman {name: Beastman, marks: [beastmen]}
  - &hide {name: Tough Hide, text: It saves on 5+., perks: [{kind: natural_save, save: 5}]}
  - &regeneration {name: Regeneration, text: A 4+ cancels any wound., perks: [{kind: defence, does: ward, by: 4}]}
  - &gigantic {name: Gigantic, text: "It is shot at with +2, is never stunned, and loses an Attack for a turn in place of being knocked down."}
  - &daemonic
    name: Daemonic
    text: It causes fear, ignores poison and psychology, and saves on 5+ against all but magic.
    marks: [fear, daemon]
    perks: [{kind: natural_save, save: 5}]

x-allies:
  - &bear
    <<: *ally
    name: Bear
    profile: {M: 6, WS: 3, BS: 0, S: 5, T: 5, W: 2, I: 2, A: 2, Ld: 6}
    special_rules:
      - *terms
      - *fear
      - {name: Animal, text: Woods do not slow it.}
  - &boar
    <<: *ally
    name: Wild Boar
    profile: {M: 7, WS: 3, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 3}
    special_rules:
      - *terms
      - {name: Animal, text: It saves on 6+ and has +1 Strength on the charge., perks: [{kind: natural_save}, {kind: attack, does: strength, during: [charging]}]}
  - &ymir
    <<: *ally
    name: Ymir
    profile: {M: 5, WS: 4, BS: 1, S: 4, T: 4, W: 1, I: 3, A: 2, Ld: 4}
    skills: [scale-sheer-surfaces]
    special_rules:
      - *terms
      - *fear
      - *hide
      - {name: Animal, marks: [beastmen], text: It ignores weather and difficult ground and spots the hidden at twice the range.}
  - &hydra
    <<: *ally
    name: Hydra
    profile: {M: 6, WS: 3, BS: 0, S: 5, T: 6, W: 5, I: 3, A: 5, Ld: 6}
    special_rules:
      - *terms
      - *fear
      - *gigantic
      - *regeneration
      - {name: Many Heads, text: It has an Attack for each Wound left.}
  - &marauder
    <<: *ally
    name: Chaos Marauder
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [axe, shield]
    special_rules: [*terms, *fickle]
  - &warrior
    <<: *ally
    name: Warrior of Chaos
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 1, I: 5, A: 2, Ld: 8}
    equipment: [sword, shield, helmet, chaos-armour]
    special_rules: [*terms, *fickle]
  - &gor
    <<: *ally
    name: Gor
    profile: {M: 5, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 6}
    equipment: [axe, shield]
    special_rules: [*terms, *fickle, *beastman]
  - &ungor
    <<: *ally
    name: Ungor
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    equipment: [spear, shield]
    special_rules: [*terms, *fickle, *beastman]
  - &orc
    <<: *ally
    name: Orc
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    equipment: [axe, shield, light-armour]
    special_rules: [*terms, *fickle]
  - &goblin
    <<: *ally
    name: Goblin
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    equipment: [spear, shield]
    special_rules: [*terms, *fickle]
  - &ogre
    <<: *ally
    name: Ogre
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 2, A: 3, Ld: 7}
    equipment: [ogre-club, light-armour]
    special_rules: [*terms, *fickle, *fear, *large]
  - &chaos-ogre
    <<: *ally
    name: Chaos Ogre
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 2, A: 4, Ld: 7}
    equipment: [sword, club, light-armour]
    special_rules: [*terms, *fickle, *fear, *large]
  - &dragon-ogre
    <<: *ally
    name: Dragon Ogre
    profile: {M: 7, WS: 4, BS: 2, S: 5, T: 4, W: 4, I: 2, A: 3, Ld: 8}
    equipment: [double-handed-weapon]
    special_rules:
      - *terms
      - *fickle
      - *fear
      - *large
      - *hide
      - {name: Storm Rage, text: Lightning does not harm him but sends him into a frenzy.}
  - &chaos-troll
    <<: *ally
    name: Chaos Troll
    profile: {M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4}
    equipment: [club]
    special_rules:
      - *terms
      - *fickle
      - *fear
      - *large
      - {name: Stupidity, marks: [stupidity]}
      - {<<: *regeneration, text: A 4+ cancels any wound that fire did not cause.}
      - {name: Vomit, text: In place of his attacks he may make one automatic Strength 5 hit with no save.}
  - &giant
    <<: *ally
    name: Giant
    profile: {M: 6, WS: 3, BS: 3, S: 7, T: 6, W: 6, I: 3, A: 1, Ld: 6}
    equipment: [club]
    special_rules:
      - *terms
      - *fickle
      - *fear
      - *gigantic
      - {name: Giant Attacks, text: "On a D6 of 1-2 he kills the nearest model unless it passes an Initiative test. Otherwise his one blow does D6 Wounds."}
  - &monkey
    <<: *ally
    name: Monkey Warrior
    profile: {M: 6, WS: 4, BS: 0, S: 3, T: 3, W: 1, I: 5, A: 2, Ld: 7}
    skills: [scale-sheer-surfaces]
    special_rules:
      - *terms
      - *fickle
      - {name: Lightning Speed, text: He runs and charges at triple speed even near enemies. He needs no weapon.}
  - &terracotta
    <<: *ally
    name: Terracotta Soldier
    profile: {M: 4, WS: 4, BS: 0, S: 4, T: 4, W: 2, I: 3, A: 1, Ld: 10}
    equipment: [sword, shield]
    special_rules:
      - *terms
      - *fickle
      - {name: Made of Clay, text: "It ignores psychology and poison, never runs, is never stunned and always saves on 5+. A hero who wounds it in melee and passes a Leadership test rolls its injury at once."}
  - &horror
    <<: *ally
    name: Horror
    profile: {M: 4, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    special_rules:
      - *terms
      - *fickle
      - *daemonic
      - {name: Fire of Tzeentch, text: 'A 2D6 of 6+ when shooting is a Strength 1 hit on the nearest model within 12".'}
  - &daemonette
    <<: *ally
    name: Daemonette
    profile: {M: 5, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 5, A: 2, Ld: 8}
    special_rules:
      - *terms
      - *fickle
      - *daemonic
      - {name: Aura of Slaanesh, text: Her opponent in melee has -1 Leadership.}
  - &plaguebearer
    <<: *ally
    name: Plaguebearer
    profile: {M: 4, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 10}
    special_rules:
      - *terms
      - *fickle
      - *daemonic
      - {name: Cloud of Flies, text: Melee opponents have -1 to hit it., perks: [{kind: defence, does: to_hit, by: -1, during: [combat]}]}
  - &bloodletter
    <<: *ally
    name: Bloodletter
    profile: {M: 4, WS: 5, BS: 0, S: 5, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [double-handed-weapon]
    special_rules:
      - *terms
      - *fickle
      - *daemonic
      - {name: Frenzy, marks: [frenzy]}
      - {name: Magical Resistance, text: It ignores magic on a 4+.}
  - &prince
    <<: *ally
    name: Daemon Prince
    profile: {M: 8, WS: 8, BS: 0, S: 5, T: 5, W: 4, I: 7, A: 5, Ld: 8}
    equipment: [axe, axe]
    then:
      - kind: roll
        prompt: Whose Mark does he bear?
        bands:
          - low: 1
            effects:
              - {<<: *mark, name: Mark of Tchar, text: He casts Tchar Rituals at -1., perks: [{kind: modifier, of: spell_difficulty, by: 1}]}
              - {kind: gain_spell, spell_list: tchar-rituals}
          - {low: 2, high: 3, effects: [{<<: *mark, name: Mark of Arkhar, text: He is frenzied and a spell aimed at him fails on a 4+.}]}
          - {low: 4, effects: [{<<: *mark, name: Mark of Onogal, perks: [{kind: stat_bonus, stat: T}, {kind: injury_reroll}]}]}
          - {low: 5, high: 6, effects: [{<<: *mark, name: Mark of Shornaal, text: As for a Marauders' leader.}]}
    special_rules:
      - *terms
      - *fickle
      - *daemonic
      - *large
      - {name: Flies, text: He runs at triple speed and ignores terrain.}
      - {name: The Prince's Price, text: Each battle of his costs D3 campaign points., triggers: [{at: after_injuries, effects: [{<<: *forfeit, when: [*fought]}]}]}

x-warbands:
  - &marauders {kind: warband, warbands: [marauders-of-chaos]}
  - &maneaters {kind: warband, warbands: [maneaters]}
  - &carnival {kind: warband, warbands: [carnival-of-chaos]}
  - &beastmen {kind: warband, warbands: [beastmen-raiders]}
  - &northmen {kind: warband, warbands: [marauders-of-chaos, norse-explorers]}
  - &cultists {kind: warband, warbands: [marauders-of-chaos, norse-explorers, carnival-of-chaos, cult-of-the-possessed]}
  - &slavers {kind: tagged, whose: warband, tags: [chaos-dwarf]}
  - &dark-elves {kind: tagged, whose: warband, tags: [dark-elf]}
  - &scion {kind: tagged, whose: warband, tags: [scion-of-chaos]}
  - &trader {kind: tagged, whose: warband, tags: [lure-of-fortune]}
  - &handler {kind: any_warrior, who: [{kind: knows, skills: [animal-handling]}]}
  - &beastmaster {kind: any_warrior, who: [{kind: knows, skills: [beastmaster]}]}
  - &leader {kind: is, what: [leader]}
  - &favoured {kind: has, mark: favoured}
  - &some {kind: repeat, times: 3, prompt: How many were left at the end?}

table:
  - slug: border-allies
    name: Allies
    source: Border Town Burning
    text: A monster that fought for a warband may join it.
    rows:
      - low: 1
        high: 6
        slug: ally
        name: An Ally
        text: The leader tests Leadership for each but an animal or a Hydra. One of a henchman type of the warband joins as
          that, if there is room. Any other is an Ally, rated 25.
        effects:
          - kind: choose
            prompt: What fought on its side?
            options:
              - {label: Nothing that it may keep}
              - label: Bears
                text: No test is needed.
                when:
                  - {kind: any_of, guards: [*northmen, {kind: tagged, whose: warband, tags: [mercenary]}]}
                  - *handler
                effects:
                  - {<<: *some, effects: [*bear]}
              - label: Wild Boars
                text: No test is needed.
                when:
                  - {kind: any_of, guards: [*maneaters, {kind: tagged, whose: warband, tags: [orc]}]}
                  - *handler
                effects:
                  - {<<: *some, effects: [*boar]}
              - label: Ymir
                text: No test is needed.
                when:
                  - {kind: any_of, guards: [*beastmen, *northmen]}
                  - {kind: any_of, guards: [*beastmen, *beastmaster]}
                effects:
                  - {<<: *some, times: 4, effects: [*ymir]}
              - label: A Hydra
                text: No test is needed.
                when:
                  - {kind: any_of, guards: [*slavers, *dark-elves, *marauders]}
                  - {kind: any_of, guards: [*beastmaster, {kind: any_warrior, who: [{kind: unit, units: [dark-elves/beastmaster, druchii/beastmaster]}]}]}
                effects:
                  - *hydra
              - label: Marauders
                text: The leader tests Leadership.
                when:
                  - *cultists
                effects:
                  - &raiders
                    kind: repeat
                    times: 6
                    prompt: How many Marauders were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [*marauders], effects: [{kind: gain_warrior, unit: chaos-marauder, items: [axe, shield]}]}
                              - {effects: [*marauder]}
              - label: A Warrior of Chaos and his Marauders
                text: The leader tests Leadership.
                when:
                  - *cultists
                effects:
                  - {kind: test, passed: [*warrior]}
                  - *raiders
              - label: Gors and Ungors
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [*beastmen, *northmen, {kind: warband, warbands: [cult-of-the-possessed]}]}
                effects:
                  - kind: repeat
                    times: 3
                    prompt: How many Gors were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [*beastmen], effects: [{kind: gain_warrior, unit: beastmen-raiders/gor, items: [axe, shield]}]}
                              - {effects: [*gor]}
                  - kind: repeat
                    times: 3
                    prompt: How many Ungors were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [*beastmen], effects: [{kind: gain_warrior, unit: beastmen-raiders/ungor, items: [spear, shield]}]}
                              - {effects: [*ungor]}
              - label: Orcs and Goblins
                text: The leader tests Leadership.
                when:
                  - {kind: tagged, whose: warband, tags: [chaos-dwarf, orc, goblin]}
                effects:
                  - kind: repeat
                    times: 3
                    prompt: How many Orcs were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [{kind: warband, warbands: [orc-mob, black-orcs]}], effects: [{kind: gain_warrior, unit: orc-boy, items: [axe, shield, light-armour]}]}
                              - {effects: [*orc]}
                  - kind: repeat
                    times: 3
                    prompt: How many Goblins were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [{kind: warband, warbands: [orc-mob]}], effects: [{kind: gain_warrior, unit: orc-mob/goblin-warrior, items: [spear, shield]}]}
                              - {effects: [*goblin]}
              - label: Ogres
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [*trader, *maneaters]}
                effects:
                  - {<<: *some, effects: [{kind: test, passed: [*ogre]}]}
              - label: A Chaos Ogre
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [*maneaters, *slavers, *cultists]}
                effects:
                  - {kind: test, passed: [*chaos-ogre]}
              - label: A Chaos Troll
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [*maneaters, *slavers, *dark-elves, *cultists]}
                effects:
                  - {kind: test, passed: [*chaos-troll]}
              - label: A Dragon Ogre
                text: The leader tests Leadership.
                when:
                  - *scion
                  - {kind: any_warrior, who: [*leader, *favoured]}
                effects:
                  - {kind: test, passed: [*dragon-ogre]}
              - label: A Giant
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [{kind: tagged, whose: warband, tags: [orc, goblin]}, *beastmen, *trader]}
                effects:
                  - {kind: test, passed: [*giant]}
              - label: Monkey Warriors
                text: The leader tests Leadership.
                when:
                  - {kind: tagged, whose: warband, tags: [silent-threat]}
                effects:
                  - {<<: *some, times: 4, effects: [{kind: test, passed: [*monkey]}]}
              - label: Terracotta Soldiers
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [{kind: tagged, whose: warband, tags: [damned-shall-burn]}, {kind: warband, warbands: [battle-monks-of-cathay]}]}
                effects:
                  - {<<: *some, times: 4, effects: [{kind: test, passed: [*terracotta]}]}
              - label: Horrors
                text: The leader tests Leadership.
                when:
                  - {kind: any_warrior, who: [*leader, *favoured, {kind: has, mark: mark-of-tchar}]}
                effects:
                  - {<<: *some, effects: [{kind: test, passed: [*horror]}]}
              - label: Daemonettes
                text: The leader tests Leadership.
                when:
                  - {kind: any_warrior, who: [*leader, *favoured, {kind: has, mark: mark-of-shornaal}]}
                effects:
                  - {<<: *some, effects: [{kind: test, passed: [*daemonette]}]}
              - label: Bloodletters
                text: The leader tests Leadership.
                when:
                  - {kind: any_warrior, who: [*leader, *favoured, {kind: has, mark: mark-of-arkhar}]}
                effects:
                  - {<<: *some, effects: [{kind: test, passed: [*bloodletter]}]}
              - label: Plaguebearers
                text: The leader tests Leadership.
                when:
                  - {kind: any_of, guards: [*carnival, {kind: any_warrior, who: [*leader, *favoured, {kind: has, mark: mark-of-onogal}]}]}
                effects:
                  - kind: repeat
                    times: 3
                    prompt: How many Plaguebearers were left at the end?
                    effects:
                      - kind: test
                        passed:
                          - kind: cases
                            cases:
                              - {when: [*carnival], effects: [{kind: gain_warrior, unit: carnival-of-chaos/plague-bearer}]}
                              - {effects: [*plaguebearer]}
              - label: A Daemon Prince
                text: His help costs D3 campaign points, and the leader tests Leadership.
                when:
                  - *scion
                effects:
                  - *forfeit
                  - {kind: test, passed: [*prince]}
              - label: A Spawn
                text: The leader tests Leadership.
                when:
                  - *marauders
                effects:
                  - {kind: test, passed: [{kind: gain_warrior, unit: spawn-of-chaos}]}
              - label: A Troll
                text: The leader tests Leadership.
                when:
                  - {kind: warband, warbands: [orc-mob, black-orcs, night-goblins, night-goblins-web]}
                effects:
                  - {kind: test, passed: [{kind: gain_warrior, unit: troll}]}
              - label: Sabretusks
                text: The leader tests Leadership.
                when:
                  - *maneaters
                effects:
                  - {<<: *some, effects: [{kind: test, passed: [{kind: gain_warrior, unit: maneaters/sabretusk}]}]}
