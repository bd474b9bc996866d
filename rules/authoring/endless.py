"""Finds rolls that can never end.

Tables that lead to tables are a branching process. It ends if the number of rolls expected is
finite, and that number is the limit of counting one more level of follow-up rolls at a time.
Where a guard, a test or a choice decides what follows, the longest way is counted.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rules.authoring.parts import values_in
from rules.authoring.slots import slots
from rules.core.catalogue import Item
from rules.core.ruleset import Rules
from rules.core.tables import Band, Table
from rules.core.traits import Effect, Effects, Trigger
from rules.core.values import Frozen
from rules.effects.choices import MOST_REPEATS, Cases, Choose, Repeat
from rules.effects.finds import GainItem
from rules.effects.loot import Loot
from rules.effects.odds import roll_chances
from rules.effects.paying import Pay
from rules.effects.rolls import Again, Roll, RollOn, TestCharacteristic

MOST_ROLLS_EXPECTED = 50
# From one table or item to another, among all that one of them can lead to.
MOST_LINKS = 300
_LEVELS = 300

# What can set off more of itself: a table with the rows it rolls again, or an item being gained.
Source = tuple[str, str, frozenset[str]]


def share(dice: str, band: Band) -> float:
    return _share(dice, band.low, band.top)


@lru_cache(maxsize=4096)
def _share(dice: str, low: int, top: int) -> float:
    return float(sum(chance for roll, chance in roll_chances(dice).items() if low <= roll <= top))


def _mean(amount: str) -> float:
    return float(sum(max(0, total) * chance for total, chance in roll_chances(amount).items()))


def branches(value: Frozen) -> Iterator[Effects]:
    """The lists of effects that it may run now. A trigger's wait for another day."""
    for slot in slots(type(value)).values():
        if slot.model is Effect:
            yield values_in(value, slot)
        elif slot.shape == "part" and slot.model is not Trigger:
            for part in values_in(value, slot):
                yield from branches(part)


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
        case Roll() if effect.is_plain:
            return sum(share(effect.dice, b) * again_chance(b.effects) for b in effect.bands)
        case Cases() if all(case.when for case in effect.cases):
            return 0
        case TestCharacteristic():
            return min(again_chance(effect.passed), again_chance(effect.failed))
    return min(map(again_chance, branches(effect)), default=0)


def _set_off(effects: Effects) -> Counter[Source]:
    """How many of each source these effects are expected to set off directly."""
    total: Any = Counter()
    for effect in effects:
        if isinstance(effect, RollOn):
            total["table", effect.table, frozenset(effect.exclude)] += _mean(effect.times)
        elif isinstance(effect, GainItem) and not effect.from_stash:
            for item in {effect.item, effect.or_item or effect.item}:
                total["item", item, frozenset()] += _mean(effect.count)
        elif isinstance(effect, Loot):
            for find in effect.finds:
                total += _set_off(find.gains)
        elif isinstance(effect, Repeat):
            times = min(_mean(effect.times) * (MOST_REPEATS if effect.per else 1), MOST_REPEATS)
            total += _scaled(_set_off(effect.effects), times)
        elif isinstance(effect, Roll) and effect.is_plain:
            for band in effect.bands:
                total += _scaled(_set_off(band.effects), share(effect.dice, band))
        else:
            either = isinstance(effect, Cases | Choose | TestCharacteristic | Roll | Pay)
            inner: Counter[Source] = Counter()
            for branch in branches(effect):
                inner = inner | _set_off(branch) if either else inner + _set_off(branch)
            total += inner
    return total


def _scaled(counts: Counter[Source], by: float) -> Any:
    return Counter({source: count * by for source, count in counts.items()})


@dataclass(frozen=True)
class _RowShare:
    slug: str
    chance: float
    # The chance that it is rolled, and is not rolled again.
    stands: float
    sets_off: Counter[Source]


class _Rolls:
    """What leads to what in one set of rules. Each table is read once, however many lead to it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rows = cache(self._rows)
        self.offspring = cache(self._offspring)
        self.never_ends = cache(self._never_ends)

    def _rows(self, slug: str) -> list[_RowShare]:
        table = self.rules.get(Table, slug)
        return [
            _RowShare(
                row.slug, chance, chance * (1 - again_chance(row.effects)), _set_off(row.effects)
            )
            for row in table.rows
            for chance in [share(table.dice, row)]
        ]

    def stand_chance(self, slug: str, exclude: frozenset[str]) -> float:
        return round(sum(row.stands for row in self.rows(slug) if row.slug not in exclude), 12)

    def _offspring(self, source: Source) -> Counter[Source]:
        kind, slug, exclude = source
        rule = self.rules.named(kind, slug)
        total: Any = Counter()
        if isinstance(rule, Item):
            total = _set_off(rule.on_gaining)
        if isinstance(rule, Table) and (stands := self.stand_chance(slug, exclude)):
            for row in self.rows(slug):
                if row.slug not in exclude:
                    total.update(_scaled(row.sets_off, row.chance / stands))
        # An item that sets nothing off is no roll, however many of it are gained.
        return Counter({child: n for child, n in total.items() if n > 0 and self._rolls(child)})

    def _rolls(self, source: Source) -> bool:
        kind, slug, _ = source
        return kind == "table" or bool(getattr(self.rules.named(kind, slug), "on_gaining", ()))

    def family(self, start: Source) -> dict[Source, Counter[Source]] | None:
        """Everything that it can lead to, or None if there are too many ways to follow."""
        offspring: dict[Source, Counter[Source]] = {}
        waiting, links = [start], 0
        while waiting:
            if (source := waiting.pop()) not in offspring:
                offspring[source] = self.offspring(source)
                links += len(offspring[source])
                if links > MOST_LINKS:
                    return None
                waiting += offspring[source]
        return offspring

    def _never_ends(self, start: Source) -> bool:
        offspring = self.family(start)
        if offspring is None:
            return True
        own = {
            source: float(source[0] == "table" or bool(offspring[source])) for source in offspring
        }
        expected = own
        for _ in range(_LEVELS):
            deeper = {
                source: own[source]
                + sum(count * expected[child] for child, count in children.items())
                for source, children in offspring.items()
            }
            if max(deeper.values()) > MOST_ROLLS_EXPECTED:
                return True
            if all(deeper[source] - expected[source] < 1e-6 for source in deeper):
                break
            expected = deeper
        return False


_rolls_in = lru_cache(maxsize=2)(_Rolls)


def stand_chance(table: Table, rules: Rules, exclude: frozenset[str] = frozenset()) -> float:
    """The chance that one roll on it, as one of these rules, is not rolled again."""
    return _rolls_in(rules).stand_chance(table.slug, exclude)


def too_tangled(kind: str, slug: str, rules: Rules) -> bool:
    """Whether this table or item leads on in too many ways for them to be checked."""
    return _rolls_in(rules).family((kind, slug, frozenset())) is None


def never_ends(kind: str, slug: str, rules: Rules) -> bool:
    """Whether one roll on this table, or gaining this item, is expected to pass the limit."""
    return _rolls_in(rules).never_ends((kind, slug, frozenset()))


def leads_on(effects: Effects, rules: Rules) -> bool:
    """Whether these effects set off something that never ends."""
    return any(never_ends(kind, slug, rules) for kind, slug, _ in _set_off(effects))
