spell_list:
  - slug: lesser-magic
    name: Lesser Magic
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: fires-of-uzhul
        name: Fires of U'Zhul
        difficulty: 7
        text: One Strength 4 hit on the first model along an 18" line.

      - slug: flight-of-zimmeran
        name: Flight of Zimmeran
        difficulty: 7
        text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing
          one takes an automatic hit and flees again).

      - slug: dread-of-aramar
        name: Dread of Aramar
        difficulty: 7
        text: A model within 12" that is neither Undead nor immune to fear tests Leadership or flees
          2D6", and keeps fleeing each turn until it passes.

      - slug: silver-arrows-of-arha
        name: Silver Arrows of Arha
        difficulty: 7
        text: 'Only outside melee: D6+2 Strength 3 shots at one enemy within 24", using his BS with
          no movement, range or cover penalty.'

      - slug: luck-of-shemtek
        name: Luck of Shemtek
        difficulty: 6
        text: Until his next turn, each of his failed rolls can be retried once.

      - slug: sword-of-rezhebel
        name: Sword of Rezhebel
        difficulty: 8
        text: +2 WS, +2 Strength and +1 Attack, kept for as long as he passes a Leadership test at
          the start of each of his turns.

  - slug: prayers-of-sigmar
    name: Prayers of Sigmar
    source: Mordheim rulebook, with the 2005 Rules Review
    prayers: true
    spells:
      - slug: the-hammer-of-sigmar
        name: The Hammer of Sigmar
        difficulty: 7
        text: +2 Strength in melee and each wound he deals counts as two; it has to be prayed for
          anew each shooting phase.

      - slug: hearts-of-steel
        name: Hearts of Steel
        difficulty: 8
        text: Until he is knocked down, stunned or out of action, friends within 8" skip fear and
          all-alone tests and Rout tests get +1 (never more).
        perks: [{kind: modifier, of: rout_bonus, stacks: best}]

      - slug: soulfire
        name: Soulfire
        difficulty: 9
        text: Each enemy within 4" takes a Strength 3 hit that ignores armour, or Strength 5 if Undead
          or Possessed.

      - slug: shield-of-faith
        name: Shield of Faith
        difficulty: 6
        text: Spells cannot affect him until a 1 or 2 comes up on a D6 rolled each recovery phase.

      - slug: healing-hand
        name: Healing Hand
        difficulty: 5
        text: One model within 2" (himself included) regains all Wounds, and stunned or knocked-down
          friends within 2" get up at once.

      - slug: armour-of-righteousness
        name: Armour of Righteousness
        difficulty: 9
        text: Until his next shooting phase he causes fear and has a 2+ save in place of his own.

  - slug: chaos-rituals
    name: Chaos Rituals
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: vision-of-torment
        name: Vision of Torment
        difficulty: 10
        text: The nearest enemy within 6" (one in base contact if he is in melee) is stunned, or knocked
          down if it cannot be stunned.

      - slug: eye-of-god
        name: Eye of God
        difficulty: 7
        text: 'Works once a battle on any model within 6", by D6: 1 puts it out of action, 2-5 gives
          +1 to one characteristic the caster picks, 6 gives +1 to all, for this battle only. A model
          put out of action by the 1 makes no serious injury roll afterwards.'
        perks:
          - {kind: hazard, fact: eye-of-god, label: Struck down by the Eye of God, spares: true}

      - slug: dark-blood
        name: Dark Blood
        difficulty: 8
        text: D3 Strength 5 hits on the first model along an 8" line, after which the caster takes
          an injury roll himself with out of action read as stunned.

      - slug: lure-of-chaos
        name: Lure of Chaos
        difficulty: 9
        text: By beating the nearest enemy within 12" on D6 + Leadership, each using his own, he
          controls it (no suicide, no attacking his side) until it passes a Leadership test in its
          recovery phase.

      - slug: wings-of-darkness
        name: Wings of Darkness
        difficulty: 7
        text: The caster relocates up to 12", counting as a charge if he reaches an enemy (a fleeing
          one takes an automatic hit and flees again).

      - slug: word-of-pain
        name: Word of Pain
        difficulty: 7
        text: Everyone else within 3", on either side, takes a Strength 3 hit that ignores armour.

  - slug: necromancy
    name: Necromancy
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: lifestealer
        name: Lifestealer
        difficulty: 10
        text: A model within 6" that is not Undead or Possessed loses a Wound with no save, and the
          caster has one more Wound for the battle, even above his normal total.

      - slug: re-animation
        name: Re-Animation
        difficulty: 5
        text: A Zombie that went out of action in the latest shooting or melee phase comes back within
          6" of him, clear of enemies.

      - slug: death-vision
        name: Death Vision
        difficulty: 6
        text: Enemies fear him from then until the battle ends.

      - slug: spell-of-doom
        name: Spell of Doom
        difficulty: 9
        text: An enemy within 12" that rolls over its Strength on a D6 takes an injury roll.

      - slug: call-of-vanhel
        name: Call of Vanhel
        difficulty: 6
        text: A Zombie or Dire Wolf within 6" takes an extra move of up to its Movement, charging
          if it reaches an enemy.

      - slug: spell-of-awakening
        name: Spell of Awakening
        text: After the battle, an enemy hero who rolled Dead joins the Undead as a Zombie in a
          group of one. He keeps his profile, weapons and armour, and his experience counts for the
          rating. He uses no skills or other equipment, cannot run or earn experience, and follows
          the Zombie rules.
        perks:
          - kind: option
            slug: awaken
            name: Raise him
            at: corpse
            text: He can join it with his old profile, weapons and armour.
            victims: [{kind: is, what: [hero]}]
            done: raised from the grave
            effects: [{kind: gain_warrior, unit: zombie, keeps: [profile, experience, arms]}]

  - slug: magic-of-the-horned-rat
    name: Magic of the Horned Rat
    source: Mordheim rulebook, with the 2005 Rules Review
    spells:
      - slug: warpfire
        name: Warpfire
        difficulty: 8
        text: D3 Strength 4 hits on the first model along an 8" line, plus a Strength 3 hit on everyone
          within 2" of it.

      - slug: children-of-the-horned-rat
        name: Children of the Horned Rat
        text: 'Used once, before the battle: D3 Giant Rats appear within 6" of him. The rats are gone
          after the battle and never count against warband size, so they do not go on the roster.'

      - slug: gnawdoom
        name: Gnawdoom
        difficulty: 7
        text: 2D6 Strength 1 hits on one model within 8".

      - slug: black-fury
        name: Black Fury
        difficulty: 8
        text: He charges any enemy within 12" regardless of terrain or models between, with +2 Attacks
          and +1 Strength for that round.

      - slug: eye-of-the-warp
        name: Eye of the Warp
        difficulty: 8
        text: Standing models touching him test Leadership, and those who fail take a Strength 3 hit
          and flee 2D6".

      - slug: sorcerers-curse
        name: Sorcerer's Curse
        difficulty: 6
        text: A model within 12" has to re-roll its hits and passed armour saves through the Skaven
          melee phase and its own next shooting and melee phases.

  - slug: nurgle-rituals
    name: Nurgle Rituals
    source: Empire in Flames
    spells:
      - slug: daemonic-vigour
        name: Daemonic Vigour
        difficulty: 8
        text: Until their next turn, the aura save of Plague Bearers and Nurglings within 8" is 4+.

      - slug: buboes
        name: Buboes
        difficulty: 7
        text: An enemy within 8" that fails a Toughness test loses a Wound, ignoring armour.

      - slug: stench-of-nurgle
        name: Stench of Nurgle
        difficulty: 8
        text: Living warriors within 6" that fail a Toughness test have one Attack fewer until their
          next turn.

      - slug: pestilence
        name: Pestilence
        difficulty: 10
        text: Each enemy within 12" takes a Strength 3 hit that ignores armour.

      - slug: scabrous-hide
        name: Scabrous Hide
        difficulty: 8
        text: Until his next shooting phase he has a 2+ save in place of his own.

      - slug: nurgles-rot
        name: Nurgle's Rot
        difficulty: 9
        text: Enemies touching him catch the Rot unless they pass a Toughness test.

  - slug: waaagh-magic
    name: Waaagh! Magic
    source: Mordheim Annual 2002
    spells:
      - slug: ledz-go
        name: Led'z Go
        difficulty: 9
        text: Orcs and Goblins within 4" of him always strike first until he is knocked down, stunned
          or out of action.

      - slug: oi-gerroff
        name: Oi! Gerroff!
        difficulty: 7
        text: An unengaged enemy within 8" is pushed D6" straight back, and a collision with a model
          or building gives both a Strength 3 hit.

      - slug: zzap
        name: Zzap!
        difficulty: 9
        text: D3 Strength 4 hits that ignore armour on the nearest enemy within 12".

      - slug: fooled-ya
        name: Fooled Ya!
        difficulty: 6
        text: He cannot be charged in the next enemy turn and can step 4" out of a melee at once.

      - slug: clubba
        name: Clubba
        difficulty: 7
        text: Until he is wounded he has a club with +2 Strength and +1 Attack.

      - slug: fire-of-gork
        name: Fire of Gork
        difficulty: 8
        text: Two bolts of D3 Strength 3 hits each, range 12", both at the nearest enemy or one each
          at the nearest two.

  - slug: prayers-of-taal
    name: Prayers of Taal
    source: Mordheim Annual 2002
    prayers: true
    spells:
      - slug: stags-leap
        name: Stag's Leap
        difficulty: 7
        text: He relocates up to 9", counting as a charge with +1 Strength in the first round if he
          reaches an enemy (a fleeing one takes an automatic hit and flees again).

      - slug: blessed-ale
        name: Blessed Ale
        difficulty: 5
        text: One model within 2" (himself included) regains all Wounds, and living enemies within
          2" have one Attack fewer in the next round.

      - slug: bears-paw
        name: Bear's Paw
        difficulty: 7
        text: He or a friend within 6" has +2 Strength until his next turn.

      - slug: earthshudder
        name: Earthshudder
        difficulty: 9
        text: 'A building within 4" is removed from play: enemies touching it take a Strength 3 hit
          and anyone on it falls.'

      - slug: tanglefoot
        name: Tanglefoot
        difficulty: 8
        text: Until the next shooting phase everyone within 12" except Ostlander Jaegers moves at
          half rate.

      - slug: summon-squirrels
        name: Summon Squirrels
        difficulty: 7
        text: 2D6 Strength 1 hits that ignore armour on one enemy within 12".
