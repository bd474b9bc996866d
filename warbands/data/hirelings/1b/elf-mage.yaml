hireling:
  - slug: elf-mage
    name: Elf Mage
    text: A strong caster who stays for one battle. The club is a staff.
    source: Fanatic Magazine 5
    grade: 1b
    tags: [wizard]
    cost: 45
    upkeep: 0
    rating: 23
    hired_by_tags: [mercenary]
    race: elf
    profile: {M: 5, WS: 4, BS: 3, S: 3, T: 3, W: 2, I: 6, A: 1, Ld: 8}
    gains_xp: false
    equipment: [club, elven-cloak]
    starting_skills: [fey, sorcery]
    spell_list: spells-of-the-djedhi
    starting_spells: 3
    one_battle: true
    returns: after_a_battle
    special_rules:
      - name: Wanderer
        text: Service lasts one battle, and the same warband has to fight a battle unaided before
          hiring him again.
