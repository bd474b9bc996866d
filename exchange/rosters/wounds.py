"""The lasting injuries in a campaign's tables, as conditions to give an imported warrior."""

import re
from collections.abc import Iterator

from rules.core.roster import Condition
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import Trait
from rules.core.values import STATS, Frozen, Stat
from rules.effects.harm import ChangeStat, GainCondition

_SHARED = Condition.model_fields.keys() & GainCondition.model_fields.keys() - {"amount"}


def known_injuries(rules: Rules) -> Iterator[Condition]:
    """The chart that the campaign uses comes first."""
    tables = [table for table in rules.all(Table) if table.wounds]
    tables.sort(key=lambda table: table.slug != rules.options.hero_injury_chart)
    for table in tables:
        for row in table.rows:
            lasting = [each for each in _gains(row, row) if each.lasts == "always"]
            for gain in lasting:
                condition = Condition(
                    id="",
                    origin=f"{table.slug}/{row.slug}",
                    stats=_stats(gain),
                    **{field: getattr(gain, field) for field in _SHARED},
                )
                yield condition


def _gains(part: object, row: Row) -> Iterator[GainCondition]:
    if isinstance(part, GainCondition):
        if not part.on_warband:
            yield part
    elif isinstance(part, ChangeStat):
        if part.by.startswith("-"):
            yield GainCondition(name=row.name, changes=(part,))
    elif isinstance(part, tuple):
        for each in part:
            yield from _gains(each, row)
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
