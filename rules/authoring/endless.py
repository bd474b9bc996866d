"""Finds rolls that can never end.

Tables that lead to tables are a branching process. It ends if the number of rolls expected is
finite, and that number is the limit of counting one more level of follow-up rolls at a time.
Where a guard, a test or a choice decides what follows, the longest way is counted.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rules.authoring.parts import values_in
from rules.authoring.slots import slots
from rules.core.catalogue import Item
from rules.core.ruleset import Rules
from rules.core.tables import Band, Table
from rules.core.traits import Effect, Effects, Trigger
from rules.core.values import Frozen
from rules.effects.finds import GainEitherItem, GainItem
from rules.effects.odds import roll_chances
from rules.effects.rolls import Again, Cases, Choose, Roll, RollOn, TestCharacteristic

MOST_ROLLS_EXPECTED = 50
_LEVELS = 300

# What can set off more of itself: a table with the rows it rolls again, or an item being gained.
Source = tuple[str, str, frozenset[str]]


def share(dice: str, band: Band) -> float:
    return _share(dice, band.low, band.top)


@lru_cache(maxsize=4096)
def _share(dice: str, low: int, top: int) -> float:
    return float(sum(chance for roll, chance in roll_chances(dice).items() if low <= roll <= top))


def _mean(amount: str) -> float:
    return float(sum(max(0, each) * chance for each, chance in roll_chances(amount).items()))


def _branches(value: Frozen) -> Iterator[Effects]:
    """The lists of effects that it may run now. A trigger's wait for another day."""
    for slot in slots(type(value)).values():
        if slot.model is Effect:
            yield values_in(value, slot)
        elif slot.shape == "part" and slot.model is not Trigger:
            for part in values_in(value, slot):
                yield from _branches(part)


def again_chance(effects: Effects) -> float:
    """The chance that these effects have their row rolled again, whoever the warrior is."""
    stands = 1.0
    for effect in effects:
        if not effect.when:
            stands *= 1 - _again_chance(effect)
    return 1 - stands


def _again_chance(effect: Effect) -> float:
    match effect:
        case Again():
            return 1
        case Roll():
            return sum(share(effect.dice, b) * again_chance(b.effects) for b in effect.bands)
        case Cases() if all(case.when for case in effect.cases):
            return 0
        case TestCharacteristic():
            return min(again_chance(effect.passed), again_chance(effect.failed))
    return min(map(again_chance, _branches(effect)), default=0)


def stand_chance(table: Table, exclude: frozenset[str] = frozenset()) -> float:
    """The chance that one roll on it is not rolled again."""
    chance = sum(
        share(table.dice, row) * (1 - again_chance(row.effects))
        for row in table.rows
        if row.slug not in exclude
    )
    return round(chance, 12)


def _set_off(effects: Effects) -> Counter[Source]:
    """How many of each source these effects are expected to set off directly."""
    total: Any = Counter()
    for effect in effects:
        if isinstance(effect, RollOn):
            total["table", effect.table, frozenset(effect.exclude)] += _mean(effect.times)
        elif isinstance(effect, GainItem | GainEitherItem):
            for item in {effect.item, getattr(effect, "other", effect.item)}:
                total["item", item, frozenset()] += _mean(effect.count)
        elif isinstance(effect, Roll):
            for band in effect.bands:
                total += _scaled(_set_off(band.effects), share(effect.dice, band))
        else:
            either = isinstance(effect, Cases | Choose | TestCharacteristic)
            inner: Counter[Source] = Counter()
            for branch in _branches(effect):
                inner = inner | _set_off(branch) if either else inner + _set_off(branch)
            total += inner
    return total


def _scaled(counts: Counter[Source], by: float) -> Any:
    return Counter({source: count * by for source, count in counts.items()})


def _offspring(source: Source, rules: Rules) -> Counter[Source]:
    kind, slug, exclude = source
    rule = rules.named(kind, slug)
    total: Counter[Source] = Counter()
    if isinstance(rule, Item):
        return _set_off(rule.on_gaining)
    if isinstance(rule, Table) and (stands := stand_chance(rule, exclude)):
        for row in rule.rows:
            if row.slug not in exclude:
                total += _scaled(_set_off(row.effects), share(rule.dice, row) / stands)
    return total


def never_ends(kind: str, slug: str, rules: Rules) -> bool:
    """Whether one roll on this table, or gaining this item, is expected to pass the limit."""
    start: Source = (kind, slug, frozenset())
    offspring: dict[Source, Counter[Source]] = {}
    waiting = [start]
    while waiting:
        if (source := waiting.pop()) not in offspring:
            offspring[source] = _offspring(source, rules)
            waiting += offspring[source]
    # An item that sets nothing off is no roll, however many of it are gained.
    own = {source: float(source[0] == "table" or bool(offspring[source])) for source in offspring}
    expected = own
    for _ in range(_LEVELS):
        deeper = {
            source: own[source] + sum(count * expected[child] for child, count in children.items())
            for source, children in offspring.items()
        }
        if max(deeper.values()) > MOST_ROLLS_EXPECTED:
            return True
        if all(deeper[source] - expected[source] < 1e-6 for source in deeper):
            break
        expected = deeper
    return False


def leads_on(effects: Effects, rules: Rules) -> bool:
    """Whether these effects set off something that never ends."""
    return any(never_ends(kind, slug, rules) for kind, slug, _ in _set_off(effects))
