hireling:
  - slug: nicodemus
    name: Nicodemus
    aliases: ['Nicodemus, the Cursed Pilgrim']
    text: The Cursed Pilgrim, who knows all of Lesser Magic and is paid in wyrdstone.
    source: Mordheim Annual 2002
    grade: 1a
    tags: [human, wizard]
    persona: true
    gains_xp: false
    cost: 0
    upkeep: 0
    rating: 85
    hired_by: [reikland, middenheim, marienburg, sisters-of-sigmar, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [skaven, undead, chaos, sigmarite]
    race: human
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 1, Ld: 8}
    equipment: [club]
    starting_skills: [sorcery, fearsome]
    spell_list: lesser-magic
    starting_spells: 6
    shards: 1
    upkeep_shards: 1
    returns: never
    special_rules:
      - name: Cursed
        text: He costs one wyrdstone shard to hire and one after every battle; miss a payment and he
          never works for that warband again.
      - name: Wizard's Staff
        text: In two hands it is a club that parries like a buckler; in one hand it is a plain club
          used beside the Sword of Rezhebel, which cannot parry.
