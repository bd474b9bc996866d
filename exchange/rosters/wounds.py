"""The lasting injuries in a campaign's tables, as conditions to give an imported warrior."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.roster import Condition
from rules.core.ruleset import Rules, once_for_rules
from rules.core.tables import Row, Table
from rules.core.traits import Trait
from rules.core.values import STATS, Frozen, Stat, within
from rules.effects.fate import Hate
from rules.effects.harm import ChangeStat, GainCondition, MissGames

_SHARED = Condition.model_fields.keys() & GainCondition.model_fields.keys() - {"amount"}


@dataclass(frozen=True)
class Result:
    """A row of the campaign's chart, which a file may name without saying how it turned out."""

    name: str
    lasting: tuple[Condition, ...]
    # It may leave no mark.
    may_pass: bool


@once_for_rules
def known_injuries(rules: Rules) -> tuple[Condition, ...]:
    """The chart that the campaign uses comes first."""
    tables = [table for table in rules.all(Table) if table.wounds]
    tables.sort(key=lambda table: table.slug != rules.options.hero_injury_chart)
    return tuple(wound for table in tables for row in table.rows for wound in _lasting(table, row))


def is_of_own_chart(condition: Condition, rules: Rules) -> bool:
    return condition.origin.partition("/")[0] == rules.options.hero_injury_chart


@once_for_rules
def results(rules: Rules) -> tuple[Result, ...]:
    chart, lasting_results = rules.get(Table, rules.options.hero_injury_chart), []
    for row in chart.rows:
        lasting = {condition.name: condition for condition in _lasting(chart, row)}
        # Missed games may come on top of a mark that is certain, which is among its own effects.
        certain = any(isinstance(effect, GainCondition | ChangeStat) for effect in row.effects)
        may_pass = not lasting or (not certain and any(within(row, MissGames)))
        lasting_results.append(Result(row.name, tuple(lasting.values()), may_pass))
    return tuple(lasting_results)


def _lasting(table: Table, row: Row) -> Iterator[Condition]:
    for gain in _gains(row, row):
        if gain.lasts == "always":
            yield Condition(
                id="",
                origin=f"{table.slug}/{row.slug}",
                stats=_stats(gain),
                **{field: getattr(gain, field) for field in _SHARED},
            )


def _gains(part: object, row: Row) -> Iterator[GainCondition]:
    if isinstance(part, GainCondition):
        if not part.on_warband:
            yield part
    elif isinstance(part, ChangeStat):
        if part.by.startswith("-"):
            yield GainCondition(name=row.name, changes=(part,))
    elif isinstance(part, Hate):
        yield GainCondition(name=row.name, text="He hates an enemy.", harmful=False)
    elif isinstance(part, tuple):
        for child in part:
            yield from _gains(child, row)
    elif isinstance(part, Frozen) and not isinstance(part, Trait):
        yield from _gains(tuple(value for _, value in part), row)


def _stats(gain: GainCondition) -> dict[Stat, int]:
    """Only fixed amounts: what a roll or a halving took cannot be told afterwards."""
    return {
        stat: int(change.by)
        for change in gain.changes
        if change.how == "add" and re.fullmatch(r"[+-]?\d+", change.by)
        for stat in STATS
        if change.stat in (stat, "all")
    }
