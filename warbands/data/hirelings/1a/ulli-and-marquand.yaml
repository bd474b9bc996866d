hireling:
  - slug: ulli-and-marquand
    name: Ulli & Marquand
    text: Two rogues for one low fee, whom the enemy can bribe.
    source: Town Cryer 13
    grade: 1a
    tags: [human]
    persona: true
    gains_xp: false
    cost: 30
    upkeep: 0
    rating: 60
    hired_by: [reikland, middenheim, marienburg, cult-of-the-possessed, undead, skaven, averlanders,
      dwarf-treasure-hunters, kislevites]
    hired_by_tags: [good, evil, human, ogre, lizardmen]
    never_by_tags: [sigmarite]
    race: human
    own_name: Marquand Volker
    profile: {M: 4, WS: 5, BS: 4, S: 3, T: 3, W: 2, I: 5, A: 2, Ld: 8}
    equipment: [sword, light-armour, throwing-knives]
    starting_skills: [step-aside, knife-fighter, lightning-reflexes]
    partners:
      - name: Ulli Leitpold
        profile: {M: 4, WS: 4, BS: 4, S: 4, T: 3, W: 2, I: 4, A: 2, Ld: 7}
        equipment: [double-handed-weapon, light-armour]
        skills: [strongman, unstoppable-charge, combat-master]
    one_battle: true
    returns: after_a_battle
    special_rules:
      - name: Wanderer
        text: Service lasts one battle, and the same warband has to fight a battle unaided before
          searching again.
      - name: Inseparable
        text: Fee and rating cover both; they keep within 4" of each other, and if one goes out of
          action the other tries to drag him off the table.
      - name: A Fistful of Crowns
        text: Before the battle opponents note secret bribes and the employer a secret counter-bid;
          a bribe revealed at the start of the briber's turn wins the pair over if it beats the hire
          fee plus the counter-bid, and only whoever ends up with them pays his bid.
        perks:
          - kind: option
            slug: bid
            name: Pay the bid
            at: market
            text: >-
              If a hireling whom you bid for ended the battle on your side, give the gold you bid.
            names_a_number: true
            open_to_battle: true
            effects:
              - kind: pay
                gold: 1
                per: [{what: roll}]
                seize: true
                otherwise:
                  - kind: for_a_hero
                    among: warriors
                    who: [{kind: is, what: [leader]}]
                    effects:
                      - kind: choose
                        prompt: >-
                          The debt is unpaid, so the leader fights them alone to the death. How did
                          it end?
                        options:
                          - {label: He won, effects: [{kind: note, text: He fights off the debt.}]}
                          - {label: He died, effects: [{kind: leave, cause: killed over a debt}]}
      - name: Where's the Money?
        text: A bid that gold and sold wyrdstone cannot cover is taken in equipment at market price,
          and failing that the leader fights both of them alone to the death.
