hireling:
  - slug: ungor-trapper
    name: Ungor Trapper
    text: A cheap archer and trap layer for the followers of Chaos.
    source: Mordheim Facebook group
    grade: 2a
    tags: [beastmen, chaos, evil]
    cost: 20
    upkeep: 10
    rating: 12
    hired_by: [cult-of-the-possessed, beastmen-raiders, marauders-of-chaos]
    hired_by_tags: [beastmen, norse]
    race: ungor
    profile: {M: 5, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    equipment: [bow, dagger, club, rope-and-hook]
    skill_lists: [shooting, speed]
    special_rules:
      - name: Set Traps
        text: He can spend a turn laying a trap beside him. The next other model within 2" uses it
          up, and takes a Strength 4 hit on a 3+.
      - name: Hunter's Eye
        text: His shots add 1 to injury rolls.
      - name: Excellent Sight
        text: Notices hidden enemies at double his Initiative in inches.
      - name: Beastman
        text: He can also learn Mutant, Fearless and Manhater.
        perks:
          - kind: option
            slug: beastman
            name: Learn a Beastman skill
            at: skill
            effects: [{kind: gain_skill, skills: [mutant, fearless, manhater]}]
      - name: Just a Twit
        text: Unless he is Fearless, an injury roll of 1-3 after a battle means that he runs off
          with 10 gc.
        perks:
          - kind: injury_table
            table: ungor-trapper-injuries
            when: [{kind: knows, skills: [fearless], negate: true}]

table:
  - slug: ungor-trapper-injuries
    name: Ungor Trapper's Injuries
    text: Rolled in place of the henchmen's injury roll for an Ungor Trapper who is not Fearless.
    source: Mordheim Facebook group
    topic: injuries
    rows:
      - slug: runs-off
        low: 1
        high: 3
        name: Runs Off
        text: He takes his upkeep and goes.
        effects: [{kind: gain, amount: -10}, {kind: leave, fate: left}]
      - {slug: unharmed, low: 4, high: 6, name: Unharmed, text: He fights on as before.}
