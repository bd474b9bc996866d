"""A table's odds as its pages show them."""

from dataclasses import dataclass
from fractions import Fraction

from rules.authoring.sample import sample_warrior
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import sentence
from rules.effects.odds import percent, prospects, row_chances
from rules.effects.reach import Figure

_LABELS: dict[Figure, str] = {"death": "Death", "harm": "Lasting harm", "cure": "Cure"}


@dataclass(frozen=True)
class RowOdds:
    row: Row
    sentence: str
    chance: Fraction
    # The likeliest row's chance, which fills its bar.
    most: Fraction

    @property
    def percent(self) -> str:
        return percent(self.chance)

    @property
    def bar(self) -> int:
        return round(100 * self.chance / self.most) if self.most else 0


def row_odds(table: Table, rules: Rules) -> list[RowOdds]:
    chances = row_chances(table)
    most = max((chance for _, chance in chances), default=Fraction())
    return [RowOdds(row, sentence(row.effects, rules), chance, most) for row, chance in chances]


def outlook(table: Table, rules: Rules) -> list[tuple[str, str]]:
    """What one roll holds for an unhurt human, follow-up rolls included."""
    odds = prospects(table, sample_warrior(rules))
    if odds is None:
        return [("Death and lasting harm", "too intricate to work out")]
    return [
        (label, odds.shown(figure))
        for figure, label in _LABELS.items()
        if getattr(odds, figure) or (table.wounds and figure == "death")
    ]
