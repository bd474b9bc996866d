scenario:
  - slug: skirmish
    name: Skirmish
    text: Two warbands meet in the ruins, and fight until one of them runs.
    source: Mordheim rulebook (Games Workshop)
    picked_on: [7]
