"""Victory points, and the result that follows from what was recorded."""

from collections import Counter
from collections.abc import Collection, Mapping

from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.scoring import lines_of
from rules.core.words import listed
from rules.running.battle import Battle, Force, Result
from rules.scenarios.parts import Creature, Objective
from rules.scenarios.presence import departures
from rules.scenarios.roles import has_role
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
    """Each team's points."""
    return {
        team: sum(_points(battle, scenario, force) for force in forces)
        for team, forces in battle.teams.items()
    }


def _points(battle: Battle, scenario: Scenario, force: Force) -> int:
    """A warband that loses by routing gives up what it holds, and keeps its deeds."""
    gave_up = force.routed and scenario.rout_loses
    points = sum(
        objective.points * scored(battle, force, objective)
        for objective in scenario.objectives
        if objective.points and not (gave_up and objective.is_held)
    )
    kinds = {model.id: scenario.creature(model.creature) for model in battle.creatures}
    for casualty in battle.casualties:
        if casualty.by_warband == force.warband:
            creature = kinds.get(casualty.warrior)
            points += creature.points if creature else scenario.points_per_enemy
    return points


def _in_the_running(battle: Battle, scenario: Scenario) -> list[int]:
    """The teams that have not lost by routing."""
    return [
        team
        for team, forces in battle.teams.items()
        if not (scenario.rout_loses and all(force.routed for force in forces))
    ]


def _won_by_a_fall(battle: Battle, scenario: Scenario, creature: Creature) -> list[int]:
    models = [model for model in battle.creatures if model.creature == creature.slug]
    falls = [fall for model in models if (fall := battle.casualty(model.id))]
    if not falls or len(falls) < len(models):
        return []
    if creature.fall_wins_for != "slayer":
        return [t for t in battle.teams if has_role(battle, scenario, t, creature.fall_wins_for)]
    kills = Counter(battle.force(fall.by_warband).team for fall in falls if fall.by_warband)
    return [team for team, count in kills.items() if count == max(kills.values())]


def sudden_winners(battle: Battle, scenario: Scenario) -> list[int] | None:
    """The teams that have won by something that ends the battle at once. None if it goes on."""
    teams, leaderless = battle.teams, leaderless_teams(battle, scenario)
    left = [team for team in _in_the_running(battle, scenario) if team not in leaderless]
    if len(left) < 2:
        return left
    quarry = (creature for creature in scenario.creatures if creature.fall_wins_for)
    victors = {team for creature in quarry for team in _won_by_a_fall(battle, scenario, creature)}
    won = [
        team
        for team in left
        if team in victors
        or any(has_won_by(battle, scenario, team, objective) for objective in scenario.objectives)
    ]
    if won:
        return [] if len(won) == len(teams) else won
    return None


def leaderless_teams(battle: Battle, scenario: Scenario) -> set[int]:
    """The teams that have lost the battle with their commander."""
    fallen = {battle.team_of(uid) for uid in battle.commanders if battle.casualty(uid)}
    return {team for team in battle.teams if team in fallen and scenario.sides.commander_ends}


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
    best = _level_teams(battle, scenario)
    return best if len(best) == 1 else []


def with_result(battle: Battle, scenario: Scenario, winners: Collection[int] | None) -> Battle:
    """Gives every force its result. `winners` are the teams that the players name, if they do."""
    derived = winning_teams(battle, scenario)
    if derived is None:
        derived = _named(battle, scenario, winners)
    elif winners is not None and set(winners) != set(derived):
        raise Refusal(
            f"What is recorded gives another result: {result_words(battle, derived)} "
            "Change the result, or the routs and scores that decide it."
        )
    drawing = _level_teams(battle, scenario)
    everyone_routed = all(force.routed for force in battle.forces)

    def result(force: Force) -> Result:
        if force.routed and scenario.rout_loses and not everyone_routed:
            return "lost"
        if derived:
            return "won" if force.team in derived else "lost"
        return "draw" if force.team in drawing else "lost"

    forces = [force.but(result=result(force)) for force in battle.forces]
    for force in forces:
        if force.result == "lost" and force.place == 1:
            raise Refusal(f"{force.name} lost, and so cannot have come first.")
    return battle.but(forces=tuple(f if f.result == "lost" else f.but(place=0) for f in forces))


def _named(battle: Battle, scenario: Scenario, winners: Collection[int] | None) -> list[int]:
    teams = battle.teams
    if winners is None:
        raise Refusal("Say who won, or that it was a draw.")
    if set(winners) >= set(teams):
        raise Refusal("Not every side can win. If nobody lost, it was a draw.")
    for team in winners:
        if team not in teams:
            raise Refusal("That side is not in this battle.")
        if team not in _in_the_running(battle, scenario):
            raise Refusal(f"{battle.team_name(team)} routed, and so cannot have won.")
    return list(winners)


def _level_teams(battle: Battle, scenario: Scenario) -> list[int]:
    """Who shares a draw: those who did not rout and, on points, are level at the top."""
    teams, left = battle.teams, _in_the_running(battle, scenario)
    if not (left and scenario.most_points_wins):
        return left or list(teams)
    points = victory_points(battle, scenario)
    # Where a rout does not lose the battle, it still breaks a tie.
    ranks = {team: (points[team], not all(f.routed for f in teams[team])) for team in left}
    return [team for team in left if ranks[team] == max(ranks.values())]


def recorded_winners(battle: Battle) -> list[int] | None:
    if not all(force.result for force in battle.forces):
        return None
    return list(dict.fromkeys(force.team for force in battle.forces if force.result == "won"))


def result_words(battle: Battle, winners: Collection[int]) -> str:
    if not winners:
        return "A draw."
    forces = [force for force in battle.forces if force.team in winners]
    victors = [force for force in forces if not force.routed] or forces
    return f"Victory for {listed(force.name for force in victors)}."


def without_result(battle: Battle) -> Battle:
    return battle.but(forces=tuple(force.but(result="", place=0) for force in battle.forces))


def asks_places(battle: Battle, rules: Rules) -> bool:
    """Whether the campaign scores where each side came."""
    return len(battle.teams) > 2 and any(line.what == "places" for line in lines_of(rules))


def with_places(battle: Battle, places: Mapping[int, int]) -> Battle:
    """`places` are by team."""
    for team, place in places.items():
        if not 1 <= place <= len(battle.teams):
            raise Refusal(
                f"Place of {battle.team_name(team)}: type a number from 1 to {len(battle.teams)}."
            )
    return battle.but(forces=tuple(f.but(place=places.get(f.team, f.place)) for f in battle.forces))
