format: mordheim-rule-pack
version: 1
name: Harbour Club
options:
  starting_gold: 600
  sawbones: false
  adv_healing_offset: 'off'
rules:
  table:
  - slug: dockside-mishaps
    name: Dockside Mishaps
    text: For a warrior who falls off the quay.
    rows:
    - low: 1
      slug: drowned
      name: Drowned
      effects:
      - kind: leave
    - low: 2
      high: 6
      slug: half-drowned
      name: Half Drowned
      effects:
      - kind: miss_games
        games: D3
        when:
        - kind: holds
          items:
          - heavy-armour
  item:
  - slug: cutlass
    name: Cutlass
    text: Händler's favourite.
    category: melee
    cost: 10+D6
    rarity: 7
    hands: 1
  race:
  - slug: merfolk
    name: Merfolk
    maximum:
      M: 4
      WS: 6
      Ld: 9
removed:
  scenario:
  - skirmish
