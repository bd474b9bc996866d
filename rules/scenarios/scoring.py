"""Victory points, and the result that follows from what was recorded."""

from collections.abc import Collection

from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.running.battle import Battle, Force, Result
from rules.scenarios.parts import Objective
from rules.scenarios.presence import departures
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
    """By team. A warband that routs gives up what it holds, and keeps its deeds."""
    return {
        team: sum(
            objective.points * scored(battle, force, objective)
            for force in forces
            for objective in scenario.objectives
            if objective.points and not (force.routed and objective.is_held)
        )
        for team, forces in battle.teams.items()
    }


def sudden_winners(battle: Battle, scenario: Scenario) -> list[int] | None:
    """The teams that have won by something that ends the battle at once. None if it goes on."""
    teams, leaderless = battle.teams, leaderless_teams(battle, scenario)
    left = [
        team
        for team, forces in teams.items()
        if team not in leaderless and not all(force.routed for force in forces)
    ]
    if len(left) < 2:
        return left
    won = [
        team
        for team in left
        if any(has_won_by(battle, scenario, team, objective) for objective in scenario.objectives)
    ]
    if won:
        return [] if len(won) == len(teams) else won
    return None


def leaderless_teams(battle: Battle, scenario: Scenario) -> set[int]:
    """Those that have lost the battle with their Horde Leader."""
    fallen = {battle.team_of(uid) for uid in battle.horde_leaders if battle.casualty(uid)}
    return {team for team in battle.teams if team in fallen and scenario.horde_leader_ends}


def has_won_by(battle: Battle, scenario: Scenario, team: int, objective: Objective) -> bool:
    """A warrior who has been put out of action no longer counts toward a win."""
    if not (objective.wins_at or objective.wins_with_all):
        return False
    forces, gone = battle.teams[team], departures(battle, scenario)
    remaining = [m.id for force in forces for m in force.models if gone.get(m.id) != "out"]
    if objective.scored == "each_warrior":
        total = sum(bool(battle.fact(uid, objective.slug)) for uid in remaining)
    else:
        total = sum(scored(battle, force, objective) for force in forces)
    if objective.wins_at and total >= objective.wins_at:
        return True
    # Being the first to leave is a way of leaving.
    ways = [objective.slug] + [
        other.slug
        for other in scenario.objectives
        if objective.leaves_table and other.leaves_table and other.scored == "first_warrior"
    ]
    done = {uid for uid in remaining if any(battle.fact(uid, way) for way in ways)}
    everyone = all(uid in done or gone.get(uid) == "left" for uid in remaining)
    return objective.wins_with_all and bool(done) and everyone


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
    everyone_routed = all(force.routed for force in battle.forces)

    def result(force: Force) -> Result:
        if force.routed and not everyone_routed:
            return "lost"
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
            raise Refusal(f"{battle.team_name(team)} routed, and so cannot have won.")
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


def result_words(battle: Battle, winners: Collection[int]) -> str:
    if not winners:
        return "A draw."
    victors = (force.name for force in battle.forces if force.team in winners and not force.routed)
    return f"Victory for {listed(victors)}."
