"""Every roll of a table's dice, marked by what it does to a warrior."""

from dataclasses import dataclass

from rules.core.dice import parse_dice
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.effects.fate import Leave
from rules.effects.reach import could_bring

# From worst to best, and then a draft's faults.
TONES = {
    "death": "Death",
    "harm": "Harm, or a risk of it",
    "other": "Something else",
    "none": "No effect",
    "cure": "Cure",
    "gap": "No row",
    "overlap": "Several rows",
}


@dataclass(frozen=True)
class Cell:
    roll: int
    tone: str
    rows: list[Row]

    @property
    def label(self) -> str:
        return ", ".join(row.name for row in self.rows) or TONES["gap"]


@dataclass(frozen=True)
class DiceMap:
    cells: list[Cell]
    # By the row's slug.
    tones: dict[str, str]

    @property
    def legend(self) -> list[tuple[str, str]]:
        used = {cell.tone for cell in self.cells}
        return [(tone, words) for tone, words in TONES.items() if tone in used]


def tone_of(row: Row, rules: Rules) -> str:
    if any(isinstance(e, Leave) and e.fate == "dead" and not e.when for e in row.effects):
        return "death"
    figures = could_bring(row.effects, rules)
    if figures:
        return "cure" if figures == {"cure"} else "harm"
    return "other" if row.effects else "none"


def dice_map(table: Table, rules: Rules) -> DiceMap:
    tones = {row.slug: tone_of(row, rules) for row in table.rows}
    cells = []
    for roll in parse_dice(table.dice).rolls:
        rows = [row for row in table.rows if row.covers(roll)]
        tone = tones[rows[0].slug] if len(rows) == 1 else "overlap" if rows else "gap"
        cells.append(Cell(roll, tone, rows))
    return DiceMap(cells, tones)
