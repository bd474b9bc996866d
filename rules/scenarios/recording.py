"""The ways into a battle's record. Each puts it in order and holds it to `consistency`."""

from collections.abc import Collection, Iterable

from rules.core.refusal import Refusal
from rules.running.battle import Battle, Casualty
from rules.scenarios.consistency import objections, objections_at_the_end
from rules.scenarios.deeds import deeds_without_their_kills
from rules.scenarios.muster import candidates_to_command
from rules.scenarios.presence import departures
from rules.scenarios.roles import with_creatures_on_their_sides
from rules.scenarios.scenario import Scenario
from rules.scenarios.scoring import recorded_winners, winning_teams, with_result


def casualty_of(battle: Battle, victim: str, by: str) -> Casualty:
    """`by` is a model, a warband whose warrior nobody remembers, or nobody."""
    if any(force.warband == by for force in battle.forces):
        return Casualty(warrior=victim, by_warband=by)
    if force := battle.force_of(by):
        return Casualty(warrior=victim, by_warrior=by, by_warband=force.warband)
    culprit = battle.fighter(by)
    if culprit:
        return Casualty(warrior=victim, by_creature=culprit.unit_name, creature=culprit.creature)
    if by:
        raise Refusal("A warrior who sat the battle out cannot have put anyone out of action.")
    return Casualty(warrior=victim)


def checked(battle: Battle, scenario: Scenario, *, before: Battle | None = None) -> Battle:
    """The record in its standard order. What was wrong `before` does not stop another change."""
    battle = _completed(battle, scenario)
    for objection in objections(battle, scenario):
        if before is None or objection not in objections(before, scenario):
            raise Refusal(objection)
    return _in_order(battle)


def reported(
    before: Battle, battle: Battle, scenario: Scenario, winners: Collection[int] | None
) -> Battle:
    """An ended battle as somebody tells it. `winners` are the teams that he names, if he does."""
    battle = _finished(battle, scenario)
    for score in deeds_without_their_kills(before, battle, scenario):
        deed = next(o.name for o in scenario.objectives if o.slug == score.objective)
        raise Refusal(
            f"{battle.force(score.warband).name} scored “{deed}” for casualties that this report "
            "takes back. Take back the deed as well."
        )
    gone = departures(battle, scenario)
    named = scenario.rout_loses and winning_teams(battle, scenario) is None
    for team in winners or () if named else ():
        models = [model for force in battle.teams.get(team, ()) for model in force.models]
        if models and all(gone.get(model.id) == "out" for model in models):
            raise Refusal(f"{battle.team_name(team)} has nobody standing, and so cannot have won.")
    return with_result(battle, scenario, winners)


def settled(battle: Battle, scenario: Scenario) -> Battle:
    """A checked record of an ended battle. A result that follows from it replaces the one given."""
    return rescored(_finished(battle, scenario), scenario)


def rescored(battle: Battle, scenario: Scenario) -> Battle:
    """An accepted record, with the result that follows once its line-ups have changed."""
    battle = _in_order(_completed(battle, scenario))
    derived = winning_teams(battle, scenario) is not None
    return with_result(battle, scenario, None if derived else recorded_winners(battle))


def refuse_any(reasons: Iterable[str]) -> None:
    for reason in reasons:
        raise Refusal(reason)


def with_markers_numbered(battle: Battle, scenario: Scenario) -> Battle:
    """A marker that is given no number is the first that nobody else carries."""
    scores = list(battle.scores)
    for index, score in enumerate(scores):
        objective = scenario.objective(score.objective)
        if objective and objective.scored == "marker" and not score.number:
            taken = {other.number for other in scores if other.objective == score.objective}
            scores[index] = score.but(number=min(set(range(1, len(scores) + 1)) - taken))
    return battle.but(scores=tuple(scores))


def _finished(battle: Battle, scenario: Scenario) -> Battle:
    battle = checked(battle, scenario)
    refuse_any(objections_at_the_end(battle, scenario))
    return battle


def _completed(battle: Battle, scenario: Scenario) -> Battle:
    """The record with what goes without saying: some sides rout as one, and have one commander."""
    battle = with_creatures_on_their_sides(with_markers_numbered(battle, scenario), scenario)
    if scenario.sides.as_one:
        routed = {force.team for force in battle.forces if force.routed}
        battle = battle.but(forces=tuple(f.but(routed=f.team in routed) for f in battle.forces))
    leaders = []
    for team in battle.teams if scenario.sides.commander else ():
        named = [uid for uid in battle.commanders if battle.team_of(uid) == team]
        leaders += (named or [captain.id for captain in candidates_to_command(battle, team)])[:1]
    return battle.but(commanders=tuple(leaders))


def _in_order(battle: Battle) -> Battle:
    """The same record however it was entered."""
    place = {model.id: index for index, (_, model) in enumerate(battle.models())}
    return battle.but(
        casualties=tuple(sorted(battle.casualties, key=lambda casualty: place[casualty.warrior])),
        facts=tuple(sorted(battle.facts, key=lambda fact: (place[fact.warrior], fact.name))),
        scores=tuple(sorted(battle.scores, key=lambda s: (s.objective, s.number, s.warband))),
        items_used=tuple(sorted(set(battle.items_used))),
    )
