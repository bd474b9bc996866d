spell_list:
  - slug: waaagh-magic
    name: Waaagh! Magic
    source: Mordheim Annual 2002
    spells:
      - slug: ledz-go
        name: Led'z Go
        difficulty: 9
        text: Orcs and Goblins within 4" of him always strike first until he is knocked down, stunned
          or out of action.

      - slug: oi-gerroff
        name: Oi! Gerroff!
        difficulty: 7
        text: An unengaged enemy within 8" is pushed D6" straight back, and a collision with a model
          or building gives both a Strength 3 hit.

      - slug: zzap
        name: Zzap!
        difficulty: 9
        text: D3 Strength 4 hits that ignore armour on the nearest enemy within 12".

      - slug: fooled-ya
        name: Fooled Ya!
        difficulty: 6
        text: He cannot be charged in the next enemy turn and can step 4" out of a melee at once.

      - slug: clubba
        name: Clubba
        difficulty: 7
        text: Until he is wounded he has a club with +2 Strength and +1 Attack.

      - slug: fire-of-gork
        name: Fire of Gork
        difficulty: 8
        text: Two bolts of D3 Strength 3 hits each, range 12", both at the nearest enemy or one each
          at the nearest two.
