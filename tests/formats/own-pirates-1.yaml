format: mordheim-rule-pack
version: 1
name: Sartosa
options:
  who_resolves: players
  chapters: 10
  chapter_mode: shared_rounds
  starting_gold: 500
  points_win: 3
  points_draw: 1
  points_loss: 0
  points_shard: 0
  healing_effects: true
  healing_hold_limit: 1
  medical_support: false
  sawbones: true
  sawbones_fee: 20
  cure_attempts: per_injury
  hero_injury_chart: hero-injuries
  adv_recover: keep_last_wound
  adv_rolls: once
  adv_healing_offset: 'off'
  adv_gold_percent: 100
rules:
  warband:
  - slug: pirates
    name: Pirates
    text: The club's own crew.
    extra_gold: 37
    most_models: 12
    special_rules:
    - name: Traders
      text: Every roll to find a rare item gets +1.
      perks:
      - kind: rarity_bonus
    - name: Wealth
      text: The warband starts a campaign with 100 extra gold crowns.
    equipment_lists:
    - slug: mercenary
      name: Mercenary equipment
      items:
      - item: dagger
        cost: 2
      - item: mace
        cost: 3
      - item: hammer
        cost: 3
      - item: axe
        cost: 5
      - item: sword
        cost: 10
      - item: morning-star
        cost: 15
      - item: double-handed-weapon
        cost: 15
      - item: spear
        cost: 10
      - item: halberd
        cost: 10
      - item: crossbow
        cost: 25
      - item: pistol
        cost: 15
      - item: duelling-pistol
        cost: 25
      - item: bow
        cost: 10
      - item: light-armour
        cost: 20
      - item: heavy-armour
        cost: 50
      - item: shield
        cost: 5
      - item: buckler
        cost: 5
      - item: helmet
        cost: 10
    - slug: marksman
      name: Marksman equipment
      items:
      - item: dagger
        cost: 2
      - item: mace
        cost: 3
      - item: hammer
        cost: 3
      - item: axe
        cost: 5
      - item: sword
        cost: 10
      - item: crossbow
        cost: 25
      - item: pistol
        cost: 15
      - item: bow
        cost: 10
      - item: long-bow
        cost: 15
      - item: blunderbuss
        cost: 30
      - item: handgun
        cost: 35
      - item: hunting-rifle
        cost: 200
      - item: light-armour
        cost: 20
      - item: shield
        cost: 5
      - item: helmet
        cost: 10
    units:
    - slug: mercenary-captain
      name: Mercenary Captain
      aliases:
      - Captain
      cost: 60
      race: human
      profile:
        M: 4
        WS: 4
        BS: 4
        S: 3
        T: 3
        W: 1
        I: 4
        A: 1
        Ld: 8
      starting_xp: 20
      skill_lists:
      - combat
      - shooting
      - academic
      - strength
      - speed
      special_rules:
      - name: Leader
        text: Friends within 6 inches may test on the Leadership of this model.
      hero: true
      leader: true
      most: 1
      equipment_list: mercenary
    - slug: champion
      name: Champion
      aliases:
      - Champions
      cost: 35
      race: human
      profile:
        M: 4
        WS: 4
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      starting_xp: 8
      skill_lists:
      - combat
      - shooting
      - speed
      hero: true
      most: 2
      equipment_list: mercenary
    - slug: youngblood
      name: Youngblood
      aliases:
      - Youngbloods
      - Young Blood
      cost: 15
      race: human
      profile:
        M: 4
        WS: 2
        BS: 2
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 6
      skill_lists:
      - combat
      - shooting
      - speed
      hero: true
      most: 2
      equipment_list: mercenary
    - slug: warrior
      name: Warrior
      aliases:
      - Warriors
      cost: 25
      race: human
      profile:
        M: 4
        WS: 3
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      equipment_list: mercenary
    - slug: marksman
      name: Marksman
      aliases:
      - Marksmen
      cost: 25
      race: human
      profile:
        M: 4
        WS: 3
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      most: 7
      equipment_list: marksman
    - slug: swordsman
      name: Swordsman
      aliases:
      - Swordsmen
      cost: 35
      race: human
      profile:
        M: 4
        WS: 4
        BS: 3
        S: 3
        T: 3
        W: 1
        I: 3
        A: 1
        Ld: 7
      special_rules:
      - name: Expert Swordsmen
        text: On the turn he charges, he re-rolls misses made with an ordinary sword (not a double-handed
          one).
      most: 5
      equipment_list: mercenary
    starter:
    - unit: mercenary-captain
      name: Joost van Daal
      items:
      - sword
      - duelling-pistol
      - duelling-pistol
      - light-armour
    - unit: champion
      name: Maarten
      items:
      - sword
      - hammer
    - unit: champion
      name: Saskia
      items:
      - sword
      - pistol
    - unit: youngblood
      name: Pieter
      items:
      - hammer
    - unit: youngblood
      name: Anneke
      items:
      - hammer
    - unit: warrior
      name: Dockhands
      count: 4
      items:
      - hammer
    - unit: swordsman
      name: The Bravo
      items:
      - sword
      - buckler
    - unit: marksman
      name: Harbour Guard
      count: 3
      items:
      - crossbow
  hireling:
  - slug: ogre-bodyguard
    name: Ogre Bodyguard
    aliases:
    - Ogre
    cost: 100
    race: ogre
    profile:
      M: 6
      WS: 3
      BS: 2
      S: 4
      T: 4
      W: 3
      I: 3
      A: 2
      Ld: 7
    large: true
    skill_lists:
    - combat
    - strength
    special_rules:
    - name: Fear
      text: Causes fear.
    - name: Large Target
      text: Shooters get +1 to hit him and can pick him even when another enemy is nearer.
    source: Mordheim rulebook
    upkeep: 30
    rating: 25
    hired_by:
    - reikland
    - middenheim
    - marienburg
    - cult-of-the-possessed
    - witch-hunters
    - sisters-of-sigmar
    - undead
    - averlanders
    - dwarf-treasure-hunters
    - kislevites
    - orc-mob
    - ostlanders
    equipment:
    - light-armour
    kits:
    - name: Two swords
      items:
      - sword
      - sword
    - name: Two axes
      items:
      - axe
      - axe
    - name: Two clubs
      items:
      - club
      - club
    - name: Sword and axe
      items:
      - sword
      - axe
    - name: Sword and club
      items:
      - sword
      - club
    - name: Axe and club
      items:
      - axe
      - club
    - name: Double-handed weapon
      items:
      - double-handed-weapon
  - slug: warlock
    name: Warlock
    cost: 30
    race: human
    profile:
      M: 4
      WS: 2
      BS: 2
      S: 3
      T: 3
      W: 1
      I: 4
      A: 1
      Ld: 8
    skill_lists:
    - academic
    spell_list: lesser-magic
    starting_spells: 2
    special_rules:
    - name: Wizard
      text: Arrives with two random Lesser Magic spells and can roll another in place of any new skill.
    text: The club is a staff.
    source: Mordheim rulebook
    upkeep: 15
    rating: 16
    hired_by:
    - reikland
    - middenheim
    - marienburg
    - cult-of-the-possessed
    - undead
    - skaven
    - averlanders
    - dwarf-treasure-hunters
    - kislevites
    - orc-mob
    - pirates
    equipment:
    - club
