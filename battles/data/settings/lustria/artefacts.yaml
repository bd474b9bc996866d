x-source: &source Lustria, Cities of Gold
x-artefact: &artefact {source: *source, heroes_only: true}
x-weapon: &weapon {<<: *artefact, category: melee, hands: 1, strength: user}
x-sword: &sword {<<: *weapon, same_as: [sword]}
x-greatsword: &greatsword {<<: *weapon, hands: 2, strength: user+2, same_as: [double-handed-weapon]}
x-helmet: &helmet {<<: *artefact, category: armour, slot: head, same_as: [helmet]}
x-heavy: &heavy
  <<: *artefact
  category: armour
  save: 5
  slot: body
  same_as: [heavy-armour]
  perks: [{kind: stat_bonus, stat: M, by: -1, when: [{kind: holds, items: [shield]}]}]
x-wizard: &wizard [{kind: is, what: [caster]}]
x-no-high-elves: &no_high_elves [{kind: tagged, whose: warband, tags: [high-elf], negate: true}]
x-arrows: &arrows {<<: *artefact, used_up: when_used}

table:
  - slug: minor-lustrian-artefacts
    name: Minor Lustrian Artefacts
    text: Four matching dice also give a roll for a major artefact.
    source: *source
    dice: 4D6
    rows:
      - {low: 4, slug: heart-cloth-of-chotec, name: Heart Cloth of Chotec, effects: [{kind: gain_item, item: heart-cloth-of-chotec}]}
      - {low: 5, slug: jaguar-mace, name: Jaguar Mace, effects: [{kind: gain_item, item: jaguar-mace}]}
      - low: 6
        high: 8
        slug: magic-arrows
        name: Magic Arrows
        effects:
          - kind: roll
            bands:
              - {low: 1, text: D3 Ice Arrows., effects: [{kind: gain_item, item: ice-arrow, count: D3}]}
              - {low: 2, text: D3 Explosive Arrows., effects: [{kind: gain_item, item: explosive-arrow, count: D3}]}
              - {low: 3, text: D6+1 Ice Arrows., effects: [{kind: gain_item, item: ice-arrow, count: D6+1}]}
              # Printed as Thunder Arrows, which have no rules.
              - {low: 4, text: D3+1 Lightning Arrows., effects: [{kind: gain_item, item: lightning-arrow, count: D3+1}]}
              - {low: 5, text: 2D6 Explosive Arrows., effects: [{kind: gain_item, item: explosive-arrow, count: 2D6}]}
              - {low: 6, text: 2D6 Lightning Arrows., effects: [{kind: gain_item, item: lightning-arrow, count: 2D6}]}
      - {low: 9, slug: shield-of-feather-iron, name: Shield of Feather Iron, effects: [{kind: gain_item, item: shield-of-feather-iron}]}
      - {low: 10, high: 11, slug: armour-of-the-swamp-drake, name: Armour of the Swamp Drake, effects: [{kind: gain_item, item: armour-of-the-swamp-drake}]}
      # Printed as 11-12, which overlaps the row above.
      - {low: 12, slug: chameleon-skink-skin, name: Chameleon Skink Skin, effects: [{kind: gain_item, item: chameleon-skink-skin}]}
      - {low: 13, slug: staff-of-sotek, name: Staff of Sotek, effects: [{kind: gain_item, item: staff-of-sotek}]}
      - {low: 14, high: 15, slug: water-of-eternal-youth, name: Water of Eternal Youth, effects: [{kind: gain_item, item: water-of-eternal-youth}]}
      - {low: 16, slug: statue-of-sotek, name: Statue of Sotek, effects: [{kind: gain_item, item: statue-of-sotek}]}
      - {low: 17, high: 18, slug: blood-blade, name: Blood Blade, effects: [{kind: gain_item, item: blood-blade}]}
      - {low: 19, slug: cold-one-armour, name: Cold One Armour, effects: [{kind: gain_item, item: cold-one-armour}]}
      - {low: 20, slug: stegadon-armour, name: Stegadon Armour, effects: [{kind: gain_item, item: stegadon-armour}]}
      - {low: 21, high: 23, slug: elven-greatsword, name: Elven Greatsword, effects: [{kind: gain_item, item: elven-greatsword}]}
      - {low: 24, slug: spider-amulet, name: Spider Amulet, effects: [{kind: gain_item, item: spider-amulet}]}

  - slug: major-lustrian-artefacts
    name: Major Lustrian Artefacts
    source: *source
    dice: 4D6
    rows:
      - {low: 4, slug: dagger-of-sotek, name: Dagger of Sotek, effects: [{kind: gain_item, item: dagger-of-sotek}]}
      - {low: 5, slug: ring-of-undeath, name: Ring of Undeath, effects: [{kind: gain_item, item: ring-of-undeath}]}
      - {low: 6, slug: boots-of-the-golden-terradon, name: Boots of the Golden Terradon, effects: [{kind: gain_item, item: boots-of-the-golden-terradon}]}
      - {low: 7, slug: star-tablet, name: Star Tablet, effects: [{kind: gain_item, item: star-tablet}]}
      - {low: 8, slug: helmet-of-the-anvil, name: Helmet of the Anvil, effects: [{kind: gain_item, item: helmet-of-the-anvil}]}
      - {low: 9, slug: plaque-of-xoloc, name: Plaque of Xoloc, effects: [{kind: gain_item, item: plaque-of-xoloc}]}
      - {low: 10, slug: plaque-of-tepec, name: Plaque of Tepec, effects: [{kind: gain_item, item: plaque-of-tepec}]}
      - {low: 11, slug: circlet-of-the-slann, name: Circlet of the Slann, effects: [{kind: gain_item, item: circlet-of-the-slann}]}
      - {low: 12, slug: plaque-of-fate, name: Plaque of Fate, effects: [{kind: gain_item, item: plaque-of-fate}]}
      - {low: 13, slug: cloak-of-feathers, name: Cloak of Feathers, effects: [{kind: gain_item, item: cloak-of-feathers}]}
      - {low: 14, slug: shield-of-teeth, name: Shield of Teeth, effects: [{kind: gain_item, item: shield-of-teeth}]}
      - {low: 15, slug: sword-of-rage, name: Sword of Rage, effects: [{kind: gain_item, item: sword-of-rage}]}
      - {low: 16, slug: star-ruby, name: Star Ruby, effects: [{kind: gain_item, item: star-ruby}]}
      - {low: 17, slug: pendant-of-the-old-ones, name: Pendant of the Old Ones, effects: [{kind: gain_item, item: pendant-of-the-old-ones}]}
      - {low: 18, slug: plaque-of-the-old-ones, name: Plaque of the Old Ones, effects: [{kind: gain_item, item: plaque-of-the-old-ones}]}
      - {low: 19, slug: spider-staff, name: Spider Staff, effects: [{kind: gain_item, item: spider-staff}]}
      - {low: 20, slug: emerald-of-the-moon, name: Emerald of the Moon, effects: [{kind: gain_item, item: emerald-of-the-moon}]}
      - {low: 21, slug: plague-sword, name: Plague Sword, effects: [{kind: gain_item, item: plague-sword}]}
      - {low: 22, slug: spell-crown-of-dusk, name: Spell Crown of Dusk, effects: [{kind: gain_item, item: spell-crown-of-dusk}]}
      - {low: 23, slug: berserker-helm, name: Berserker Helm, effects: [{kind: gain_item, item: berserker-helm}]}
      - {low: 24, slug: crimson-armour, name: Crimson Armour, effects: [{kind: gain_item, item: crimson-armour}]}

item:
  - <<: *artefact
    slug: heart-cloth-of-chotec
    name: Heart Cloth of Chotec
    text: A sling with +1 Strength.
    category: missile
    range: 18
    strength: '4'
    hands: 2
    same_as: [sling]

  - <<: *weapon
    slug: jaguar-mace
    name: Jaguar Mace
    text: A mace that can parry.
    same_as: [mace, club, hammer]

  - <<: *artefact
    slug: shield-of-feather-iron
    name: Shield of Feather Iron
    text: A buckler that also improves the save by 1, and is no weight in water.
    category: armour
    slot: shield
    hands: 1
    save: 6
    save_bonus: 1
    same_as: [buckler, shield]

  - <<: *heavy
    slug: armour-of-the-swamp-drake
    name: Armour of the Swamp Drake
    text: Heavy armour that floats, so its wearer never tests for drowning.

  - <<: *artefact
    slug: chameleon-skink-skin
    name: Chameleon Skink Skin
    text: A 6+ save that Strength does not worsen. He infiltrates, and is spotted in hiding at half
      the usual distance.

  - <<: *weapon
    slug: staff-of-sotek
    name: Staff of Sotek
    text: A wizard's club. It also shoots 6", hitting on 3+ at Strength 5, or 2 against those immune
      to poison.
    same_as: [club, mace, hammer]
    requires: *wizard

  - <<: *artefact
    slug: water-of-eternal-youth
    name: Water of Eternal Youth
    text: A fallen hero may drink it, once, in place of rolling for injuries.
    perks: [{kind: replace_result, unrolled: true, optional: true, effects: [{kind: use_up}]}]

  - <<: *artefact
    slug: statue-of-sotek
    name: Statue of Sotek
    text: Skinks strike last against him, aim no spell at him and hate his comrades. It is lost if a
      Skink fells him. Lizardmen may roll for another find.
    perks: [{kind: reported, fact: felled-by-a-skink, label: Felled by a Skink}]
    triggers: [{at: after_injuries, effects: [{kind: use_up, why: a Skink took it, when: [{kind: fact, fact: felled-by-a-skink}]}]}]

  - <<: *sword
    slug: blood-blade
    name: Blood Blade
    text: A sword that gives him a Wound for each that it takes, though only on a 4+ past his usual
      number.
    requires: *no_high_elves

  - <<: *heavy
    slug: cold-one-armour
    name: Cold One Armour
    text: Heavy armour whose save is never worse than 6+.

  - <<: *heavy
    slug: stegadon-armour
    name: Stegadon Armour
    text: For one of Strength 4 or more. It saves on 4+, and serves as a helmet.
    save: 4
    same_as: [heavy-armour, light-armour]
    requires: [{kind: stat_at_most, stat: S, value: 3, negate: true}]

  - <<: *greatsword
    slug: elven-greatsword
    name: Elven Greatsword
    text: A double-handed sword that can parry, for one of Strength 3 or more.
    requires: [{kind: stat_at_most, stat: S, value: 2, negate: true}]

  - <<: *artefact
    slug: spider-amulet
    name: Spider Amulet
    text: No poison affects him.

  - <<: *arrows
    slug: ice-arrow
    name: Ice Arrow
    text: One whom it wounds loses his next move.

  - <<: *arrows
    slug: explosive-arrow
    name: Explosive Arrow
    text: It hits at Strength 5, and all within 2" of the target at Strength 3.

  - <<: *arrows
    slug: lightning-arrow
    name: Lightning Arrow
    text: It hits at Strength 3 and again at 4. The second is +1 against a shield, buckler or light
      armour, and +2 against heavy armour.

  - <<: *artefact
    slug: ring-of-undeath
    name: Ring of Undeath
    text: He may roll his injury again, and must keep the second.
    requires: *no_high_elves
    perks: [{kind: injury_reroll}]

  - <<: *artefact
    slug: boots-of-the-golden-terradon
    name: Boots of the Golden Terradon
    text: No ground slows him, and he has the Leap skill.

  - <<: *artefact
    slug: star-tablet
    name: Star Tablet
    text: Unless he is the only hero to explore, he rolls no die and copies one that was rolled.
    perks: [{kind: exploration_dice, copies: true}]

  - <<: *helmet
    slug: helmet-of-the-anvil
    name: Helmet of the Anvil
    text: A helmet that also saves on 2+ against bludgeons.

  - <<: *artefact
    slug: plaque-of-xoloc
    name: Plaque of Xoloc
    text: Once in a battle, a wizard casts a spell with no roll.
    requires: *wizard

  - <<: *artefact
    slug: plaque-of-tepec
    name: Plaque of Tepec
    text: A wizard who carries it stops each enemy spell on a 5+.
    requires: *wizard

  - <<: *artefact
    slug: circlet-of-the-slann
    name: Circlet of the Slann
    text: He is aquatic, and twice as fast in water, where a 4+ is needed to charge or shoot him.
      Lizardmen may roll for another find.

  - <<: *artefact
    slug: plaque-of-fate
    name: Plaque of Fate
    text: He may re-roll one roll in each turn.

  - <<: *artefact
    slug: cloak-of-feathers
    name: Cloak of Feathers
    text: He can walk out of a melee, but not charge the same foe that turn. It improves his save
      against shooting by 1.

  - <<: *artefact
    slug: shield-of-teeth
    name: Shield of Teeth
    text: It improves the save by 2. On a save of 6 it attacks, and a hit destroys the foe's weapon
      for good.
    category: armour
    slot: shield
    hands: 1
    save: 5
    save_bonus: 2
    perks:
      - kind: hazard
        fact: weapon-eaten
        label: The Shield of Teeth ate his weapon
        effects: [{kind: lose_gear, what: one_weapon}]
    same_as: [shield]

  - <<: *sword
    slug: sword-of-rage
    name: Sword of Rage
    text: He is frenzied. Each 6 to hit gives another attack, and each 1 strikes him.

  - <<: *artefact
    slug: star-ruby
    name: Star Ruby
    text: He spots the hidden at twice the distance. For each battle he has one re-roll, then
      another on a 4+, another on a 5+, and so on.
    perks: [{kind: injury_reroll}, {kind: exploration_reroll, another_on: 4, when: [{kind: battle, what: standing}]}]

  - <<: *artefact
    slug: pendant-of-the-old-ones
    name: Pendant of the Old Ones
    text: Once in a battle he moves to anywhere on the table, which can be a charge.

  - <<: *artefact
    slug: plaque-of-the-old-ones
    name: Plaque of the Old Ones
    text: With Arcane Lore, he learns a Lizardmen spell from it, and casts such spells at +1
      difficulty.
    requires: [{kind: knows, skills: [arcane-lore]}]
    on_study:
      - {kind: gain_spell, spell_list: lizardmen-magic}
      - {kind: condition, name: Plaque of the Old Ones, text: His Lizardmen spells are at +1 difficulty., harmful: false, once: true}

  - <<: *weapon
    slug: spider-staff
    name: Spider Staff
    text: A club. Spiders never charge him and flee his charge, and he re-rolls failed climbs.
    same_as: [club, mace, hammer]

  - <<: *artefact
    slug: emerald-of-the-moon
    name: Emerald of the Moon
    text: Set for good in a dagger, axe, spear, sword, halberd or double-handed weapon, it works as
      Black Lotus.

  - <<: *greatsword
    slug: plague-sword
    name: Plague Sword
    text: A double-handed sword. One whom it wounds rolls for disease after the battle, at -1 for
      each further wound.
    requires: *no_high_elves

  - <<: *artefact
    slug: spell-crown-of-dusk
    name: Spell Crown of Dusk
    text: Once in a battle, a Leadership test casts a random High Elf spell.

  - <<: *helmet
    slug: berserker-helm
    name: Berserker Helm
    text: A helmet. He is frenzied and cannot be stunned, and his frenzy outlasts being knocked down
      by D6 turns.

  - <<: *heavy
    slug: crimson-armour
    name: Crimson Armour
    text: Heavy armour that never slows him, and in which he can cast spells.
    perks: [{kind: casts_in_armour}]
