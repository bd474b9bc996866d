skill_list:
  - slug: cavalry
    name: Cavalry
    source: Blazing Saddles, Mordheim Annual 2002
    open_when: [{kind: tagged, tags: [mounted]}]

skill:
  - slug: ride
    name: Ride
    text: He can ride one kind of animal in battle. Each further kind takes the skill again.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    aliases: [ride horse, ride warhorse]
    repeatable: true

  - slug: cavalry-commander
    name: Cavalry Commander
    text: While he is mounted, his Leader rule reaches 6" further.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: is, what: [leader]}
      - {kind: knows, skills: [ride]}

  - slug: trick-riding
    name: Trick Riding
    text: With free hands and no heavy armour, he may test Initiative before moving. Passing puts
      shots at him at -1 to hit, and failing loses control of the mount.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: combat-riding
    name: Combat Riding
    text: One more attack, at Strength 4, when he rides down an enemy on foot.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: evade
    name: Evade
    text: In the saddle, he strikes first against enemies on foot.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: running-dismount
    name: Running Dismount
    text: He can ride a normal move and leap off, which against an enemy is a 2" diving charge.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: athletic-mount
    name: Athletic Mount
    text: From up to half his move away, he can mount and then run or charge at once.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: horse-archer
    name: Horse Archer
    text: In the saddle he shoots all round, and at -1 to hit even after running.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}

  - slug: mounted-combat-master
    name: Mounted Combat Master
    text: A rider whom he wounds from the saddle adds 1 to his Whoa Boy! roll.
    source: Blazing Saddles, Mordheim Annual 2002
    grade: 1b
    lists: [cavalry]
    requires:
      - {kind: knows, skills: [ride]}
