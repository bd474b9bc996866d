hireling:
  - slug: swordsmith
    name: Swordsmith
    text: Tracks down fine Cathayan blades, and learns to hone swords and shoe horses.
    source: Border Town Burning
    grade: 1c
    tags: [human]
    cost: 60
    upkeep: 15
    rating: 10
    # The French edition lets any warband with Humans or Elves hire him.
    hired_by: [witch-hunters, sisters-of-sigmar, battle-monks-of-cathay, merchant-caravans]
    hired_by_tags: [mercenary]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [hammer, toughened-leathers]
    skill_lists: [academic, strength, swordsmith-special]
    special_rules:
      - name: Master Craftsman
        text: Rolls to find a Cathayan longsword or a dragon sword get +1 for every 2 of his
          experience.
        perks:
          - kind: modifier
            of: rarity
            for_all: true
            items: [cathayan-longsword, dragon-sword]
            per: [{what: experience, every: 2}]

skill_list:
  - slug: swordsmith-special
    name: Swordsmith
    source: Border Town Burning

skill:
  - slug: swordsmith-honing
    name: Honing
    text: Unless he went out of action, up to three swords or like blades have Cutting Edge in the
      next battle.
    triggers:
      - at: after_injuries
        effects:
          - kind: condition
            when: [{kind: battle, what: out_of_action, negate: true}]
            name: Honed blades
            text: Up to three swords have a further -1 to enemy saves.
            on_warband: true
            harmful: false
            lasts: battle
    source: Border Town Burning
    lists: [swordsmith-special]

  - slug: swordsmith-farrier
    name: Farrier
    text: The warband's horses, warhorses, mules, Elven steeds and Chaos Centaur are lost only on a
      1.
    source: Border Town Burning
    lists: [swordsmith-special]
