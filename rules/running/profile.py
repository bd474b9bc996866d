"""A warrior's characteristics today, derived from their causes."""

import re
from dataclasses import dataclass

from rules.core.catalogue import Race
from rules.core.values import STAT_NAMES, STATS, Stat
from rules.perks.profile import RaiseMaximum, StatBonus
from rules.running.subject import Found, Subject


@dataclass(frozen=True)
class Characteristic:
    stat: Stat
    value: int | str | None
    base: int | str | None
    # Each cause of a difference from the profile he was hired with: ("Leg Wound", -1).
    causes: tuple[tuple[str, int], ...] = ()

    @property
    def name(self) -> str:
        return STAT_NAMES[self.stat]


def floor(stat: Stat) -> int:
    return 1 if stat == "W" else 0


def natural(subject: Subject, stat: Stat) -> int | None:
    """The value that racial maximums and injuries measure: no gear or mutations in it."""
    value = _characteristic(subject, stat, []).value
    return value if isinstance(value, int) else None


def maximum(subject: Subject, stat: Stat) -> int | None:
    """His racial maximum, or None where his race is not known."""
    changes = [held.perk for held in subject.perks(RaiseMaximum)]
    usual = (subject.unit or subject.group).race
    race = subject.rules.find(Race, next((perk.race for perk in changes if perk.race), usual))
    limit = race.maximum.get(stat) if race else None
    if not isinstance(limit, int):
        return None
    return limit + sum(perk.by for perk in changes if perk.stat == stat)


def can_rise(subject: Subject, stat: Stat) -> bool:
    value, limit = natural(subject, stat), maximum(subject, stat)
    if value is None or any(stat in c.fixed_stats for c in subject.warrior.open_conditions):
        return False
    return value < (10 if limit is None else limit)


def characteristics(subject: Subject) -> list[Characteristic]:
    bonuses = subject.perks(StatBonus)
    return [_characteristic(subject, stat, bonuses) for stat in STATS]


def profile(subject: Subject) -> dict[Stat, int | str | None]:
    return {
        characteristic.stat: characteristic.value for characteristic in characteristics(subject)
    }


def score(subject: Subject, stat: Stat) -> int:
    """The number to test against; 0 where he has none."""
    value = _characteristic(subject, stat, subject.perks(StatBonus)).value
    return value if isinstance(value, int) else 0


def _characteristic(
    subject: Subject, stat: Stat, bonuses: list[Found[StatBonus]]
) -> Characteristic:
    base = subject.group.base.get(stat)
    if not isinstance(base, int):
        return Characteristic(stat, base, base)
    conditions = subject.warrior.conditions
    causes = [
        *((a.text or "Advance", a.by) for a in subject.group.advances if a.stat == stat),
        *((c.name, c.stats[stat]) for c in conditions if c.stats.get(stat)),
        *((bonus.name, bonus.perk.by) for bonus in bonuses if bonus.perk.stat == stat),
    ]
    value = max(min(base, floor(stat)), base + sum(by for _, by in causes))
    for condition in conditions:
        if not condition.cured:
            value = condition.fixed_stats.get(stat, value)
    return Characteristic(stat, value, base, tuple(causes))


def rolled_on(subject: Subject, stat: Stat) -> str | None:
    """The dice for a characteristic that is rolled whenever it is needed."""
    base = subject.group.base.get(stat)
    return base if isinstance(base, str) and re.fullmatch(r"[0-9]?D[36](\+[0-9])?", base) else None
