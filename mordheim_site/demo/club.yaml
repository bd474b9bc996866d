format: mordheim-rule-pack
version: 1
name: The demo club's house rules
rules:
  item:
    - slug: boathook
      name: Boathook
      text: A long pole that strikes first in the first round.
      category: melee
      cost: 8
      hands: 2
      strength: user
    - slug: river-chart
      name: River Chart
      text: If its bearer was not put out of action, one exploration die may be re-rolled.
      cost: 20+2D6
      rarity: 7
      heroes_only: true
      perks: [{kind: exploration_reroll, when: [{kind: battle, what: standing}]}]
  healing_effect:
    - slug: leech-wife
      name: The Leech Wife
      text: Re-roll one serious injury roll and keep either result. A survivor rolls for her cure.
      price: 5
      reroll: keep_either
      afterwards: [{kind: roll_on, table: leech-wifes-cure}]
  table:
    - slug: leech-wifes-cure
      name: The Leech Wife's Cure
      topic: healing
      rows:
        - {low: 1, slug: bled-white, name: Bled White, effects: [{kind: miss_games}]}
        - {low: 2, high: 5, slug: no-worse, name: No Worse}
        - {low: 6, slug: born-anew, name: Born Anew, effects: [{kind: cure, what: one_chosen}]}
  scenario:
    - slug: the-grounded-barge
      name: The Grounded Barge
      text: A barge has run aground on the Stir, with its cargo and a grateful passenger aboard.
      setup:
        - {name: Terrain, text: Put a barge in the middle of the table and take turns to add ruins.}
        - {name: Deployment, how: roll_off, text: The highest roll deploys first and starts.}
      turn_limit: 6
      objectives:
        - {slug: crate, name: Crate, scored: marker, number: 3, who: no_animals, xp: 1, shards: 1}
      rewards:
        - name: The passenger's thanks
          effects:
            - {kind: gain_healing_effect, healing_effect: leech-wife}
            - {kind: gain_item, item: river-chart}
