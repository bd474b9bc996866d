spell_list:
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
            victims: [{kind: is, what: [hero]}, {kind: fact, fact: sanctified, negate: true}]
            done: raised from the grave
            effects: [{kind: gain_warrior, unit: zombie, keeps: [profile, experience, arms]}]
