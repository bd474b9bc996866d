hireling:
  - slug: foole
    name: The Foole
    aliases: [Schleige, The Foole (Schleige)]
    text: A mad toymaker who fights one battle, and may then tinker with a weapon.
    source: Fanatic Online 89
    grade: 2a
    tags: [human, evil]
    persona: true
    gains_xp: false
    cost: 40
    upkeep: 0
    rating: 30
    # Mercenaries, and any warband that is not good.
    hired_by_tags: [evil, mercenary, norse, lizardmen, ogre]
    race: human
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    one_battle: true
    returns: after_a_battle
    equipment: [sword, dagger]
    starting_skills: [acrobat, lightning-reflexes]
    special_rules:
      - name: Bored Now
        text: Service lasts one battle, and the same warband has to fight a battle unaided before
          hiring him again.
      - name: Unhinged
        text: Psychology and all-alone tests never apply to him. Witch Hunters, Sisters of Sigmar
          and Bretonnians hate him.
      - name: Poison Ring
        text: Once a battle he can swap his attacks for an automatic Strength 2 hit with +1 on the
          injury roll. A hero whom it fells also gains a Nervous Condition, unless he dies or
          recovers fully.
        perks:
          - kind: hazard
            fact: giggle-juice
            label: Felled by the Foole's poison
            effects:
              - kind: choose
                prompt: Was his injury roll a Full Recovery?
                when: [{kind: is, what: [hero, persona]}]
                options:
                  - {label: A full recovery}
                  - label: Some other result
                    effects:
                      - kind: condition
                        name: Nervous Condition
                        changes: [{stat: I}]
                        surgery: brain-surgery
      - name: Sadist
        text: He claims and kills any captive from his battle. The warband keeps the equipment.
        triggers:
          - at: after_injuries
            effects:
              - kind: condition
                when: [{kind: battle, what: fought}]
                name: The Foole's claim
                text: Any captive from this battle must be given to him.
                on_warband: true
                harmful: false
                lasts: market
                perks:
                  - {kind: barred, what: [selling_captives, freeing_captives]}
                  - kind: option
                    slug: foole
                    name: Give him to the Foole
                    text: He dies, and the warband keeps his equipment.
                    at: captive
                    done: given to the Foole
      - name: Master Craftsman
        text: After the battle one warrior may hand him a weapon. On a D6 of 2-5 it comes back
          improved, and on a 6 he attacks.
        triggers:
          - at: after_exploration
            effects:
              - kind: for_a_hero
                prompt: Who hands the Foole a weapon?
                when: [{kind: battle, what: fought}]
                optional: true
                effects:
                  - kind: roll
                    bands:
                      - {low: 1, text: He only giggles.}
                      - low: 2
                        high: 5
                        text: He sets to work.
                        effects:
                          - kind: roll
                            bands:
                              - low: 1
                                high: 2
                                effects:
                                  - kind: mark_gear
                                    trait: {name: Foole's edge, text: It strikes at +1 Strength.}
                              - low: 3
                                high: 4
                                effects:
                                  - kind: mark_gear
                                    trait:
                                      name: Foole's balance
                                      text: Its wielder has +1 Initiative.
                              - low: 5
                                high: 6
                                effects: [{kind: gain_item, item: giggle-juice, count: 2}]
                      - low: 6
                        text: He attacks. Fight a single combat, in which the warrior lacks that
                          weapon.
                        effects:
                          - kind: choose
                            prompt: How did the fight end?
                            options:
                              - {label: The warrior won}
                              - label: He was put out of action
                                effects: [{kind: roll_on, table: hero-injuries}]

item:
  - slug: giggle-juice
    name: Giggle Juice
    text: For one battle, a weapon has +1 Strength and adds 1 to injury rolls; not for sale.
    source: Fanatic Online 89
    tags: [poison]
    used_up: when_used
