x-source: &source Mordheim rulebook, with the 2005 Rules Review

scale:
  - slug: hero-experience
    name: Heroes' experience
    text: By a hero's experience, how many advances he has earned in all.
    source: *source
    steps:
      - {reached: 2, gives: 1}
      - {reached: 4, gives: 2}
      - {reached: 6, gives: 3}
      - {reached: 8, gives: 4}
      - {reached: 11, gives: 5}
      - {reached: 14, gives: 6}
      - {reached: 17, gives: 7}
      - {reached: 20, gives: 8}
      - {reached: 24, gives: 9}
      - {reached: 28, gives: 10}
      - {reached: 32, gives: 11}
      - {reached: 36, gives: 12}
      - {reached: 41, gives: 13}
      - {reached: 46, gives: 14}
      - {reached: 51, gives: 15}
      - {reached: 57, gives: 16}
      - {reached: 63, gives: 17}
      - {reached: 69, gives: 18}
      - {reached: 76, gives: 19}
      - {reached: 83, gives: 20}
      - {reached: 90, gives: 21}

  - slug: henchman-experience
    name: Henchmen's experience
    text: By a group's or hired sword's experience, how many advances it has earned in all.
    source: *source
    steps:
      - {reached: 2, gives: 1}
      - {reached: 5, gives: 2}
      - {reached: 9, gives: 3}
      - {reached: 14, gives: 4}

  - slug: underdog
    name: Underdog bonus
    text: By how much higher the enemy's rating is, the extra experience for each survivor.
    source: *source
    steps:
      - {reached: 51, gives: 1}
      - {reached: 76, gives: 2}
      - {reached: 101, gives: 3}
      - {reached: 151, gives: 4}
      - {reached: 301, gives: 5}

  - slug: exploration-shards
    name: Exploration shards
    text: By the total of the exploration dice kept, the shards of wyrdstone found.
    source: *source
    steps:
      - {reached: 1, gives: 1}
      - {reached: 6, gives: 2}
      - {reached: 12, gives: 3}
      - {reached: 18, gives: 4}
      - {reached: 25, gives: 5}
      - {reached: 31, gives: 6}
      - {reached: 36, gives: 7}

  - slug: wyrdstone-prices
    name: Price of wyrdstone
    text: By the shards sold, the gold for the whole lot. A larger warband makes less.
    source: *source
    steps:
      - {reached: 1, gives: 45}
      - {reached: 2, gives: 60}
      - {reached: 3, gives: 75}
      - {reached: 4, gives: 90}
      - {reached: 5, gives: 110}
      - {reached: 6, gives: 120}
      - {reached: 7, gives: 145}
      - {reached: 8, gives: 155}
    columns:
      - warriors: 4
        steps:
          - {reached: 1, gives: 40}
          - {reached: 2, gives: 55}
          - {reached: 3, gives: 70}
          - {reached: 4, gives: 80}
          - {reached: 5, gives: 100}
          - {reached: 6, gives: 110}
          - {reached: 7, gives: 130}
          - {reached: 8, gives: 140}
      - warriors: 7
        steps:
          - {reached: 1, gives: 35}
          - {reached: 2, gives: 50}
          - {reached: 3, gives: 65}
          - {reached: 4, gives: 70}
          - {reached: 5, gives: 90}
          - {reached: 6, gives: 100}
          - {reached: 7, gives: 120}
          - {reached: 8, gives: 130}
      - warriors: 10
        steps:
          - {reached: 1, gives: 30}
          - {reached: 2, gives: 45}
          - {reached: 3, gives: 60}
          - {reached: 4, gives: 65}
          - {reached: 5, gives: 80}
          - {reached: 6, gives: 90}
          - {reached: 7, gives: 110}
          - {reached: 8, gives: 120}
      - warriors: 13
        steps:
          - {reached: 1, gives: 30}
          - {reached: 2, gives: 40}
          - {reached: 3, gives: 55}
          - {reached: 4, gives: 60}
          - {reached: 5, gives: 70}
          - {reached: 6, gives: 80}
          - {reached: 7, gives: 100}
          - {reached: 8, gives: 110}
      - warriors: 16
        steps:
          - {reached: 1, gives: 25}
          - {reached: 2, gives: 35}
          - {reached: 3, gives: 50}
          - {reached: 4, gives: 55}
          - {reached: 5, gives: 65}
          - {reached: 6, gives: 70}
          - {reached: 7, gives: 90}
          - {reached: 8, gives: 100}
