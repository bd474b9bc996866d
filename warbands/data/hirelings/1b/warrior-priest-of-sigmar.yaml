hireling:
  - slug: warrior-priest-of-sigmar
    name: Warrior Priest of Sigmar
    aliases: [Warrior-Priest, Priest of Sigmar]
    text: Brings the Prayers of Sigmar to warbands that have no priest.
    source: Town Cryer 28
    grade: 1b
    tags: [human, priest, sigmarite]
    cost: 40
    upkeep: 20
    rating: 16
    hired_by_anyone: true
    never_by: [witch-hunters, middenheim]
    never_by_tags: [evil]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [hammer, light-armour, shield]
    spell_list: prayers-of-sigmar
    skill_lists: [academic]
    special_rules:
      - name: Prayers
        text: He arrives with one random prayer, and can roll another in place of any new skill.
