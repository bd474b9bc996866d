"""A plausible end for a battle that nobody played."""

from random import Random

from rules.battle import Battle, Score
from rules.ruleset import Rules
from rules.scenarios.consistency import casualty_of
from rules.scenarios.scenario import scenario_of


def random_result(record: Battle, rules: Rules, random: Random) -> Battle:
    winner = random.choice(list(record.teams))
    casualties = []
    for force in record.forces:
        enemies = [f.id for enemy in record.enemies(force.warband) for f in enemy.fighters]
        for fighter in force.fighters:
            if random.random() < (0.15 if force.team == winner else 0.3):
                casualties.append(casualty_of(record, fighter.id, random.choice(enemies or [""])))
    forces = [f.but(result="won" if f.team == winner else "lost") for f in record.forces]
    scores = [
        Score(objective=each.slug, warband=force.warband, count=random.choice(each.counts))
        for each in scenario_of(record, rules).objectives
        if each.scored == "count_for_warband" and 0 not in each.counts
        for force in record.forces
    ]
    return record.but(forces=tuple(forces), casualties=tuple(casualties), scores=tuple(scores))
