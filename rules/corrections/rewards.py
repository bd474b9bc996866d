"""Later rewards that hang on a counter, a bounty or a toll which the correction has moved."""

from dataclasses import dataclass, field, replace
from random import Random

from rules.changes.base import Change, apply_all
from rules.changes.bounties import BountyEnded, BountyPaid
from rules.changes.counters import CounterChanged, ThresholdReached
from rules.changes.places import TollPaid
from rules.core.counters import CounterRule
from rules.core.roster import Roster, count_in
from rules.core.ruleset import Rules
from rules.corrections.acts import Act
from rules.corrections.fitting import ActPart
from rules.running.battle import Battle
from rules.running.bounties import Wanted, bounties_lost, bounties_won
from rules.running.counting import reward
from rules.running.scope import Scope
from rules.running.sequence import Inputs, RuleSequence
from rules.running.unattended import resolve_alone, run_or_owe


@dataclass
class Recount:
    """An act's changes, with its counters starting from where they now stand."""

    changes: list[Change] = field(default_factory=list)
    # Each threshold that is no longer reached, with its place in `changes`.
    missed: list[tuple[int, ThresholdReached]] = field(default_factory=list)
    due: list[ThresholdReached] = field(default_factory=list)

    def without(self, missed: list[tuple[int, ThresholdReached]]) -> tuple[Change, ...]:
        gone = {i for start, mark in missed for i in range(start, start + mark.changes + 1)}
        return tuple(change for index, change in enumerate(self.changes) if index not in gone)


def _count(roster: Roster, change: CounterChanged) -> int | None:
    if change.warrior and not roster.has(change.warrior):
        return None
    keeper = roster.find(change.warrior)[1] if change.warrior else roster
    return count_in(keeper.counters, change.counter.slug)


def recount(part: ActPart, now: Roster, rules: Rules) -> Recount | None:
    """None where every counter that the act changes stands as it did."""
    counted = [change for change in part.changes if isinstance(change, CounterChanged)]
    if all(_count(now, change) == _count(part.then(), change) for change in counted):
        return None
    counts: dict[tuple[str, str], int] = {}
    result, unearned_until = Recount(), 0
    for index, change in enumerate(part.changes):
        earned = index >= unearned_until
        if earned and isinstance(change, CounterChanged):
            if rule := rules.find(CounterRule, change.counter.slug):
                key = change.warrior, rule.slug
                before = counts.get(key, _count(now, change) or 0)
                after = counts[key] = rule.bounded(before + change.by)
                change = change.but(by=after - before)
                result.due += (
                    ThresholdReached(warrior=key[0], counter=key[1], threshold=number, value=value)
                    for number, threshold in enumerate(rule.thresholds)
                    for value in threshold.passed(before, after)
                )
        elif earned and isinstance(change, ThresholdReached):
            if change.but(changes=0) in result.due:
                result.due.remove(change.but(changes=0))
            else:
                result.missed.append((index, change))
                unearned_until = index + change.changes + 1
        result.changes.append(change)
    return result


def reward_now(mark: ThresholdReached, roster: Roster, act: Act) -> tuple[Change, ...]:
    """Any dice are seeded, so that the preview and the correction agree."""
    if mark.warrior and not roster.has(mark.warrior):
        return ()
    counter = act.rules.get(CounterRule, mark.counter)

    def run(sequence: RuleSequence) -> None:
        scope = Scope(sequence, f"{mark.counter}/{mark.warrior}", mark.warrior)
        reward(scope, counter, mark.threshold, mark.value, run_or_owe)

    inputs = Inputs(roster, act.rules, draft=f"reward-{act.id}", chapter=act.chapter)
    return resolve_alone(run, inputs, {}, Random(f"{act.id}/{mark.value}")).changes[roster.id]


def claims_in(part: ActPart) -> list[Change]:
    return [change for change in part.changes if isinstance(change, BountyEnded | BountyPaid)]


def claims_due(battle: Battle, wanted: Wanted, roster: Roster) -> list[Change]:
    return [*bounties_lost(battle, wanted, roster), *bounties_won(battle, wanted, roster.id)]


def tolls_for(battle: str, act: Act) -> list[Change]:
    """The tolls that the act collects from the warbands that went to that battle."""
    changes = (change for part in act.parts for change in part.changes)
    return [c for c in changes if isinstance(c, TollPaid) and c.battle == battle]


def without(part: ActPart, dropped: list[Change]) -> ActPart:
    others = tuple(change for change in part.changes if change not in dropped)
    return replace(part, changes=others, then=lambda: apply_all(part.then(), dropped))
