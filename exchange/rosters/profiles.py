"""Works back from the characteristics in a file, so that no cause is applied a second time."""

from collections.abc import Iterator
from dataclasses import dataclass

from exchange.rosters.listing import ListingLine
from exchange.rosters.queries import Queries
from rules.core.roster import Advance, Condition, Group
from rules.core.values import STAT_NAMES, STATS, Stat, Stats, derive_id
from rules.core.words import listed
from rules.perks.profile import StatBonus
from rules.running.subject import Subject

# What changes a characteristic, by its name, and by how much.
Causes = list[tuple[str, int]]


@dataclass(frozen=True)
class ProfileReckoner:
    line: ListingLine
    group_id: str
    # The injuries that all of the line's members have.
    conditions: list[Condition]
    queries: Queries
    warnings: list[str]

    def profiled(self, subject: Subject, usual: Stats, ids: Iterator[str]) -> Group:
        """The subject's group, with a base and advances that come to what the file shows."""
        line, group = self.line, subject.group
        base: Stats = {}
        advances: list[Advance] = []
        for stat in STATS:
            value, start = line.stats.get(stat, usual.get(stat, "-")), usual.get(stat)
            gained = 0 if stat in line.stats else line.advances.get(stat, 0)
            if stat in line.stats and isinstance(value, int):
                value = self._less_its_causes(subject, stat, value, start)
                if isinstance(start, int) and value > start:
                    value, gained = start, value - start
            if value != "-":
                base[stat] = value
            if gained:
                advances.append(Advance(id=next(ids), stat=stat, by=gained, earned=False))
        members = tuple(
            member.but(conditions=tuple(_within(c, base) for c in member.conditions))
            for member in group.members
        )
        return group.but(base=base, advances=tuple(advances), members=members)

    def _less_its_causes(self, subject: Subject, stat: Stat, value: int, start: object) -> int:
        line, bonuses = self.line, subject.perks(StatBonus)
        causes = [(bonus.name, bonus.perk.by) for bonus in bonuses if bonus.perk.stat == stat]
        harm = [(c.name, c.stats[stat]) for c in self.conditions if stat in c.stats]
        asked = line.before_injuries and 0 < value + sum(by for _, by in harm) < value
        if not asked or self._is_taken_off(stat, value, start, harm):
            causes += harm
        if not asked and value == start and len(causes) == 1 and causes[0][1] < 0:
            self.warnings.append(
                f"{line.name} keeps {STAT_NAMES[stat]} {value} as written, which is "
                f"taken to include the {causes[0][1]} for {causes[0][0]}."
            )
        return min(max(value - sum(by for _, by in causes), 0), 99)

    def _is_taken_off(self, stat: Stat, value: int, start: object, harm: Causes) -> bool:
        """Whether the player has lowered it himself, as a value below his type's suggests."""
        lowered = value + sum(by for _, by in harm)
        options = {"lower": f"No, lower it to {lowered}", "keep": f"Yes, keep {value}"}
        if isinstance(start, int) and value < start:
            options = dict(reversed(options.items()))
        injuries = listed(name for name, _ in harm)
        text = f"Does {self.line.name}'s {STAT_NAMES[stat]} {value} already allow for {injuries}?"
        return self.queries.ask(derive_id(self.group_id, "injured", stat), text, options) == "keep"


def _within(condition: Condition, base: Stats) -> Condition:
    stats = {s: by for s, by in condition.stats.items() if isinstance(base.get(s), int)}
    return condition.but(stats=stats)
