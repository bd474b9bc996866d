"""Changes a counter, within its bounds and with what its thresholds bring."""

from dataclasses import replace

from rules.changes.counters import CounterChanged, ThresholdReached
from rules.core.counters import CounterRule
from rules.core.refusal import Refusal
from rules.core.roster import Named, count_in
from rules.core.settings import setting_of
from rules.running.burden import room_left
from rules.running.rolling import MAX_DEPTH
from rules.running.scope import Runner, Scope
from rules.running.subject import Subject

MOST_REWARDS = 20


def room_in(counter: CounterRule, subject: Subject) -> int | None:
    """How much more of it the warband can hold, where there is a limit."""
    if counter.slug == setting_of(subject.rules).water:
        return max(0, room_left(subject))
    held = count_in(subject.roster.counters, counter.slug)
    return None if counter.most is None else counter.most - held


def count_on(scope: Scope, counter: CounterRule, by: int) -> None:
    """A warrior's counter with no warrior meant is the leader's."""
    sequence, roster = scope.sequence, scope.sequence.roster
    if scope.depth > MAX_DEPTH:
        raise Refusal(f"The thresholds of {counter.name} set each other off without end.")
    warrior_id = (scope.warrior_id or roster.leader) if counter.kept_by == "warrior" else ""
    if counter.kept_by == "warrior" and not warrior_id:
        return
    keeper = roster.find(warrior_id)[1] if warrior_id else roster
    before = count_in(keeper.counters, counter.slug)
    after = counter.bounded(before + by)
    if after == before:
        return
    named = Named(slug=counter.slug, name=counter.name)
    sequence.apply(
        CounterChanged(
            warrior=warrior_id, name=keeper.name, counter=named, by=after - before, why=scope.source
        )
    )
    for index, threshold in enumerate(counter.thresholds):
        values = threshold.passed(before, after)
        if len(values) > MOST_REWARDS:
            raise Refusal(
                f"That would earn {len(values)} rewards of {counter.name} at once, "
                f"and {MOST_REWARDS} is the most."
            )
        for value in values:
            reward(replace(scope, warrior_id=warrior_id), counter, index, value)


def reward(
    scope: Scope, counter: CounterRule, index: int, value: int, run: Runner = Scope.run
) -> None:
    """Runs one threshold's effects, behind a mark that says how many changes they made."""
    sequence, threshold = scope.sequence, counter.thresholds[index]
    warband, start = sequence.roster.id, len(sequence.changes)
    key = f"threshold-{index}-{value}" if threshold.repeats else f"threshold-{index}"
    # With no origin, since a row that gave the points is not rolled again for what they earn.
    run(scope.at(key, source=counter.name, origin="", depth=scope.depth + 1), threshold.effects)
    mark = ThresholdReached(
        warrior=scope.warrior_id,
        counter=counter.slug,
        threshold=index,
        value=value,
        changes=sum(changed == warband for changed, _ in sequence.changes[start:]),
    )
    sequence.changes.insert(start, (warband, mark))
