hireling:
  - slug: wood-elf-hunter
    name: Wood Elf Hunter
    text: A hidden sniper who singles out one enemy.
    source: Letters of the Damned 2
    grade: 2a
    tags: [wood-elf]
    cost: 50
    upkeep: 20
    rating: 22
    hired_by_tags: [good]
    never_by: [grave-robbers]
    race: elf
    profile: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
    equipment: [elf-bow, sword, light-armour, hunting-arrows]
    skill_lists: [shooting, speed]
    special_rules:
      - name: Stalk
        text: He stays hidden after a shot on a 4+.
      - name: Hunted
        text: He picks one enemy before the battle, and has +1 to hit him with any attack.
      - name: Keen Eyed
        text: Notices hidden enemies at double his Initiative in inches.
