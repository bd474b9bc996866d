"""A plausible end for a battle that nobody played."""

from collections.abc import Iterator
from random import Random

from rules.core.ruleset import Rules
from rules.running.battle import Battle, Casualty, Fact, Fighter, Force, Score
from rules.scenarios.consistency import known_attacker, why_not_score
from rules.scenarios.facts import fact_kinds
from rules.scenarios.parts import Objective
from rules.scenarios.recording import casualty_of, settled
from rules.scenarios.routs import threshold
from rules.scenarios.scenario import Scenario, scenario_of
from rules.scenarios.scoring import winning_teams


def random_result(record: Battle, rules: Rules, random: Random) -> Battle:
    """One side has the better of it, but the routs and scores decide where they can."""
    scenario, favoured = scenario_of(record, rules), random.choice(list(record.teams))
    if any(step.how == "pick_attacker" for step in scenario.setup):
        record = record.but(attacker=random.choice(list(record.teams)))
    if known_attacker(record, scenario) not in (None, favoured):
        open_to_both = (each for each in scenario.objectives if not each.attacker_only)
        scenario = scenario.but(objectives=tuple(open_to_both))
    record = record.but(casualties=tuple(_casualties(record, favoured, random)))
    scores = [s for each in scenario.objectives for s in _scores(record, each, favoured, random)]
    usable = [gear.slug for _, model in record.models() for gear in model.usable]
    record = record.but(
        scores=tuple(scores),
        facts=tuple(_facts(record, scenario, rules, favoured, random)),
        items_used=tuple(gear for gear in usable if random.random() < 0.5),
    )
    undecided = winning_teams(record, scenario) is None
    forces = tuple(
        force.but(
            result="won" if force.team == favoured else "lost",
            routed=undecided and force.team != favoured and _is_shaken(record, force),
        )
        for force in record.forces
    )
    return settled(record.but(forces=forces), scenario)


def _casualties(record: Battle, favoured: int, random: Random) -> Iterator[Casualty]:
    teams = {model.id: force.team if force else model.team for force, model in record.models()}
    for victim, team in teams.items():
        if random.random() < (0.15 if team == favoured else 0.3):
            enemies = [uid for uid in teams if teams[uid] != team]
            yield casualty_of(record, victim, random.choice(enemies or [""]))


def _is_shaken(record: Battle, force: Force) -> bool:
    losses = sum(not record.standing(model.id) for model in force.models)
    return losses >= threshold(len(force.models))


def _able(record: Battle, objective: Objective) -> list[tuple[Force, Fighter]]:
    return [
        (force, model)
        for force, model in record.models()
        if force and record.standing(model.id) and not why_not_score(model, objective)
    ]


def _scores(record: Battle, objective: Objective, favoured: int, random: Random) -> Iterator[Score]:
    slug = objective.slug
    if objective.scored == "deed" and random.random() < 0.5:
        forces = record.teams[favoured] if objective.wins_at else record.forces
        yield Score(objective=slug, warband=random.choice(forces).warband)
    if objective.scored == "marker" and (able := _able(record, objective)):
        for number in objective.markers:
            if random.random() < 0.7:
                force, model = random.choice(able)
                yield Score(objective=slug, warband=force.warband, warrior=model.id, number=number)
    if objective.scored == "count_for_warband":
        left = objective.counts[-1]
        for force in sorted(record.forces, key=lambda force: force.team != favoured):
            standing = sum(record.standing(model.id) for model in force.models)
            if objective.rolled:
                count = random.choice(objective.counts)
            else:
                count = random.randint(0, min(left, standing))
            left -= count
            if count:
                yield Score(objective=slug, warband=force.warband, count=count)


def _facts(
    record: Battle, scenario: Scenario, rules: Rules, favoured: int, random: Random
) -> Iterator[Fact]:
    for kind in fact_kinds(record, scenario, rules):
        objective = scenario.objective(kind.slug)
        models = [model for _, model in record.models() if kind.applies_to(model)]
        if objective:
            wins = objective.wins_at or objective.wins_with_all
            models = [m for f, m in _able(record, objective) if not wins or f.team == favoured]
        chosen = [model for model in models if random.random() < (0.03 if kind.rare else 0.2)]
        for model in chosen[:1] if kind.only_one else chosen:
            yield Fact(warrior=model.id, name=kind.slug)
