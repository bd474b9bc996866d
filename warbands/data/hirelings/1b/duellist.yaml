hireling:
  - slug: duellist
    name: Duellist
    aliases: [Duelist]
    text: A swordsman who parries almost anything. The buckler is his cloak.
    source: Town Cryer 13
    grade: 1b
    tags: [human]
    cost: 35
    upkeep: 15
    rating: 18
    hired_by_anyone: true
    never_by_tags: [skaven, undead]
    race: human
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [duelling-pistol, sword, dagger, buckler]
    skill_lists: [combat, shooting]
    special_rules:
      - name: Darting Steel
        text: His parry works on a roll under his Weapon Skill, whatever the enemy rolled to hit.
