scenario_table:
  - slug: border-town-burning
    name: Border Town Burning
    text: The Enemy of My Enemy needs a third warband.
    source: Border Town Burning
    setting: border-town-burning
    counter: campaign-points
    progress:
      - {low: 1, high: 2, chooser: lowest}
      - {low: 4, high: 6, chooser: highest, instead: [{kind: any_warrior, who: [{kind: has, mark: short-cut}]}]}
    rows:
      - {low: 3, scenarios: [wyrdstone-hunt]}
      - {low: 4, scenarios: [avalanche]}
      - {low: 5, scenarios: [horrors-of-the-underground]}
      - {low: 6, scenarios: [blockade]}
      - {low: 7, scenarios: [tainted-copse]}
      - {low: 8, scenarios: [man-hunt]}
      - {low: 9, scenarios: [traces-to-emprise]}
      - {low: 10, scenarios: [last-hope-inn]}
      - {low: 11, scenarios: [enemy-of-my-enemy]}
      - {low: 12, chooser: highest}
