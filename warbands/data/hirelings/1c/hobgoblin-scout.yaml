hireling:
  - slug: hobgoblin-scout
    name: Hobgoblin Scout
    text: A wolf-riding archer whom other greenskins will not work with.
    source: Border Town Burning
    grade: 1c
    tags: [greenskin, evil, mounted]
    cost: 45
    upkeep: 20
    rating: 19
    hired_by: [maneaters]
    hired_by_tags: [chaos-dwarf, ogre]
    hired_beside: [maglah-khan]
    never_with_tags: [orc, goblin, gnoblar]
    race: hobgoblin
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6}
    equipment: [dagger, short-bow, shield, giant-wolf]
    starting_skills: [ride]
    skill_lists: [shooting, cavalry, hobgoblin-scout-special]
    special_rules:
      - name: Loner
        text: He never tests for being all alone, and cannot use the leader's Leadership.
      - name: Traitor
        text: Orcs, Black Orcs and Goblins hate him, and none can be hired beside him.
      - name: Maglah's Boyz
        text: Up to five can serve while Maglah Khan does. When he goes, all but one follow.
        perks:
          - kind: modifier
            of: type_limit
            how: set
            by: 5
            when: [{kind: any_warrior, who: [{kind: unit, units: [maglah-khan]}]}]
        triggers:
          - at: market_opens
            effects: &follow
              - kind: leave
                fate: left
                cause: followed Maglah Khan
                when:
                  - {kind: any_warrior, negate: true, who: [{kind: unit, units: [maglah-khan]}]}
                  - {kind: count, of: [{what: warriors, units: [hobgoblin-scout]}], at_least: 2}
          - at: before_battle
            effects: *follow

skill_list:
  - slug: hobgoblin-scout-special
    name: Hobgoblin Scout
    source: Border Town Burning

skill:
  - slug: hobgoblin-scout-spy
    name: Spy
    text: After deployment his player sets up D3 other models again, or else places the Scout
      anywhere 18" or more from the enemy.
    source: Border Town Burning
    lists: [hobgoblin-scout-special]

  - slug: hobgoblin-scout-potshot
    name: Potshot
    text: He can run and still shoot a bow, at -2 to hit.
    source: Border Town Burning
    lists: [hobgoblin-scout-special]
