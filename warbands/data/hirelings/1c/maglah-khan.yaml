hireling:
  - slug: maglah-khan
    name: Maglah Khan
    aliases: [Maglah Khan's Horde]
    text: A Hobgoblin chief who fights only with two to five Hobgoblin Scouts, hired separately.
    source: Border Town Burning
    grade: 1c
    tags: [greenskin, evil, mounted]
    persona: true
    gains_xp: false
    cost: 80
    upkeep: 25
    rating: 60
    hired_by: [cult-of-the-possessed, beastmen-raiders, orc-mob, marauders-of-chaos, maneaters]
    hired_by_tags: [greenskin, ogre, chaos-dwarf, norse, beastmen, mercenary]
    race: hobgoblin
    profile: {M: 4, WS: 5, BS: 5, S: 3, T: 3, W: 2, I: 4, A: 2, Ld: 7}
    equipment: [spear, sword, bow, shield, heavy-armour, helmet, giant-wolf]
    starting_skills: [eagle-eyes, horse-archer, quick-shot, ride, trick-shooter]
    special_rules:
      - name: Maglah's Boyz
        text: He does not fight unless the warband has at least two Hobgoblin Scouts. It may have
          five, whatever its type.
        perks:
          - kind: barred
            what: [fighting]
            when: [{kind: count, of: [{what: warriors, units: [hobgoblin-scout]}], at_most: 1}]
      - name: Hobgoblin Leader
        text: Hobgoblin Scouts within 6" can use his Leadership.
