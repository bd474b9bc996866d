"""Scenarios that a campaign's rules keep for the warbands that have earned them."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.campaign_rules import SpecialScenario, rules_in_force
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.running.battle import Battle
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject


def special_scenarios(rules: Rules) -> list[SpecialScenario]:
    return [way for rule in rules_in_force(rules) for way in rule.special_scenarios]


def ways_open_to(
    roster: Roster, warbands: Sequence[Roster], rules: Rules
) -> Iterator[SpecialScenario]:
    """`warbands` are all those that the campaign has had."""
    for way in special_scenarios(rules):
        if all_hold(way.open_to, Subject(roster, rules)) and not (
            way.closed_by and any(all_hold(way.closed_by, Subject(w, rules)) for w in warbands)
        ):
            yield way


def require_earned(sequence: RuleSequence, battle: Battle) -> None:
    fighting, warbands = sequence.rosters.values(), sequence.inputs.warbands
    for reason in why_not_played(battle, fighting, warbands, sequence.rules):
        sequence.forbid(reason)


def why_not_played(
    battle: Battle, fighting: Iterable[Roster], warbands: Sequence[Roster], rules: Rules
) -> Iterator[str]:
    earned = [(r, way) for r in fighting for way in ways_open_to(r, warbands, rules)]
    for roster, way in earned:
        if way.binding and way.scenario != battle.scenario:
            yield f"{roster.name} must play {rules.name_of('scenario', way.scenario)} next."
    ways = [way for way in special_scenarios(rules) if way.scenario == battle.scenario]
    if ways and not any(
        way in ways and _has_its_enemy(way, roster, battle, warbands, rules)
        for roster, way in earned
    ):
        terms = " ".join(way.terms(rules) for way in ways)
        name = rules.name_of("scenario", battle.scenario)
        yield f"{name} is a special scenario, and is not open to this battle. {terms}"


def _has_its_enemy(
    way: SpecialScenario, roster: Roster, battle: Battle, warbands: Sequence[Roster], rules: Rules
) -> bool:
    if not way.against:
        return True
    rivals = (w for w in warbands if w.id != roster.id and w.phase != "retired")
    wanted = {rival.id for rival in rivals if way.against in Subject(rival, rules).tags}
    if not wanted:
        return way.or_anyone
    return any(enemy.warband in wanted for enemy in battle.enemies(roster.id))
