"""Victory points, and the result that follows from what was recorded."""

from collections.abc import Collection

from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.running.battle import Battle, Force, Result
from rules.scenarios.parts import Objective
from rules.scenarios.scenario import Scenario


def scored(battle: Battle, force: Force, objective: Objective) -> int:
    """How many times the warband has scored the objective."""
    if objective.by_warrior:
        own = {model.id for model in force.models}
        return sum(f.count for f in battle.facts if f.name == objective.slug and f.warrior in own)
    return sum(
        score.count
        for score in battle.scores
        if score.objective == objective.slug and score.warband == force.warband
    )


def victory_points(battle: Battle, scenario: Scenario) -> dict[int, int]:
    """By team. A warband that routs has nothing for its markers, and keeps its deeds."""
    return {
        team: sum(
            objective.points * scored(battle, force, objective)
            for force in forces
            for objective in scenario.objectives
            if objective.points and not (force.routed and objective.scored == "marker")
        )
        for team, forces in battle.teams.items()
    }


def sudden_winners(battle: Battle, scenario: Scenario) -> list[int] | None:
    """The teams that have won by something that ends the battle at once. None if it goes on."""
    teams = battle.teams
    left = [team for team, forces in teams.items() if not all(force.routed for force in forces)]
    if len(left) < 2:
        return left
    if scenario.horde_leader_ends:
        fallen = {battle.team_of(each) for each in battle.horde_leaders if battle.casualty(each)}
        if fallen:
            return [team for team in left if team not in fallen]
    won = [t for t in left if any(_wins(battle, teams[t], each) for each in scenario.objectives)]
    if won:
        return [] if len(won) == len(teams) else won
    return None


def _wins(battle: Battle, forces: list[Force], objective: Objective) -> bool:
    if objective.wins_at and sum(scored(battle, f, objective) for f in forces) >= objective.wins_at:
        return True
    if not objective.wins_with_all:
        return False
    remaining = [m for force in forces for m in force.models if not battle.casualty(m.id)]
    return bool(remaining) and all(battle.fact(model.id, objective.slug) for model in remaining)


def winning_teams(battle: Battle, scenario: Scenario) -> list[int] | None:
    """Empty for a draw, and None where only the players can say."""
    sudden = sudden_winners(battle, scenario)
    if sudden is not None or not scenario.most_points_wins:
        return sudden
    points = {
        team: total
        for team, total in victory_points(battle, scenario).items()
        if not all(force.routed for force in battle.teams[team])
    }
    best = [team for team, total in points.items() if total == max(points.values())]
    return best if len(best) == 1 else []


def with_result(battle: Battle, scenario: Scenario, winners: Collection[int] | None) -> Battle:
    """Gives every force its result. `winners` are the teams that the players name, if they do."""
    derived = winning_teams(battle, scenario)
    if derived is None:
        derived = _named(battle, winners)
    elif winners is not None and set(winners) != set(derived):
        raise Refusal(
            f"What is recorded gives another result: {result_words(battle, derived)} "
            "Change the result, or the routs and scores that decide it."
        )
    drawing = _level_teams(battle, scenario)

    def result(force: Force) -> Result:
        if derived:
            return "won" if force.team in derived else "lost"
        return "draw" if force.team in drawing else "lost"

    return battle.but(forces=tuple(force.but(result=result(force)) for force in battle.forces))


def _named(battle: Battle, winners: Collection[int] | None) -> list[int]:
    teams = battle.teams
    if winners is None:
        raise Refusal("Say who won, or that it was a draw.")
    if set(winners) >= set(teams):
        raise Refusal("Not every side can win. If nobody lost, it was a draw.")
    for team in winners:
        if team not in teams:
            raise Refusal("That side is not in this battle.")
        if all(force.routed for force in teams[team]):
            raise Refusal(f"{team_name(battle, team)} routed, and so cannot have won.")
    return list(winners)


def _level_teams(battle: Battle, scenario: Scenario) -> list[int]:
    """Who shares a draw: those who did not rout and, on points, are level at the top."""
    teams = battle.teams
    left = [team for team in teams if not all(force.routed for force in teams[team])]
    if not (left and scenario.most_points_wins):
        return left or list(teams)
    points = victory_points(battle, scenario)
    return [team for team in left if points[team] == max(points[each] for each in left)]


def recorded_winners(battle: Battle) -> list[int] | None:
    if not all(force.result for force in battle.forces):
        return None
    return list(dict.fromkeys(force.team for force in battle.forces if force.result == "won"))


def team_name(battle: Battle, team: int) -> str:
    return listed(force.name for force in battle.teams[team])


def result_words(battle: Battle, winners: Collection[int]) -> str:
    if not winners:
        return "A draw."
    return f"Victory for {listed(f.name for f in battle.forces if f.team in winners)}."
