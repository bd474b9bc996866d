"""What a set of exploration dice gives."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core.ruleset import Rules
from rules.core.scales import Scale
from rules.core.settings import Setting, setting_of
from rules.core.tables import Row, Table
from rules.core.treasure import Treasure
from rules.perks.exploration import ExplorationDice
from rules.running.sequence import RuleSequence


@dataclass(frozen=True)
class Haul:
    faces: tuple[int, ...]
    shards: int
    table: Table | None = None
    location: Row | None = None
    treasure: Treasure = field(default_factory=Treasure)

    @property
    def dice(self) -> str:
        return ", ".join(map(str, self.faces))

    @property
    def gives(self) -> str:
        place = f" and {self.location.name}" if self.location else ""
        return f"Total {sum(self.faces)}: {self.treasure.counted(self.shards)}{place}."


def shards_for(total: int, rules: Rules) -> int:
    return rules.get(Scale, setting_of(rules).shards_found).read(total)


def haul_of(sequence: RuleSequence, dice: Iterable[int]) -> Haul:
    """On the setting's chart, unless a rule of the warband names another's."""
    charts = (held.perk.chart for held in sequence.subject().perks(ExplorationDice))
    return haul(dice, sequence.rules, next(filter(None, charts), ""))


def haul(dice: Iterable[int], rules: Rules, chart: str = "") -> Haul:
    """The location is that of the largest set, and of the higher face between equal sets."""
    faces = tuple(sorted(dice, reverse=True))
    shards = shards_for(sum(faces), rules)
    size, face = max(((size, face) for face, size in Counter(faces).items()), default=(0, 0))
    setting = rules.get(Setting, chart) if chart else setting_of(rules)
    table = rules.find(Table, setting.locations.get(size, ""))
    rows = (row for row in table.rows if row.covers(face)) if table else iter(())
    return Haul(faces, shards, table, next(rows, None), rules.treasure)
