"""How many advances a warrior's experience has earned, and the scope in which one is rolled."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from rules.core.ruleset import Rules, once_for_rules
from rules.core.scales import Scale
from rules.core.settings import setting_of
from rules.perks.growth import AdvancesOn
from rules.running.quantities import exactly
from rules.running.scope import RollAgain, Scope
from rules.running.subject import Subject


def thresholds(subject: Subject) -> tuple[int, ...]:
    """The experience at which he earns each advance. Empty if he never does."""
    role = subject.group.role
    if role == "persona" or not (subject.unit or subject.group).gains_xp:
        return ()
    times = exactly(subject, "advance_cost", 1)
    setting = setting_of(subject.rules)
    usual = setting.hero_experience if role == "hero" else setting.henchman_experience
    scales = (held.perk.scale for held in subject.perks(AdvancesOn))
    return _track(subject.rules, next(filter(None, scales), usual), times)


@once_for_rules
def _track(rules: Rules, scale: str, times: Fraction | int) -> tuple[int, ...]:
    return tuple(ceil(times * xp) for xp in rules.get(Scale, scale).rises())


def experience_kept(subject: Subject, xp: int) -> int:
    """How much of a gain he keeps: only a hero's experience goes on past his last advance."""
    scale = thresholds(subject)
    if not scale or (xp > 0 and subject.why_barred("experience")):
        return 0
    return xp if subject.group.role == "hero" else min(xp, max(0, scale[-1] - subject.group.xp))


def next_threshold(subject: Subject) -> int | None:
    passed = max(subject.group.xp, subject.group.settled_xp)
    return next((xp for xp in thresholds(subject) if xp > passed), None)


def advances_owed(subject: Subject) -> int:
    group = subject.group
    passed = sum(group.settled_xp < xp <= group.xp for xp in thresholds(subject))
    return max(0, passed + group.extra_advances - sum(advance.earned for advance in group.advances))


@dataclass(frozen=True)
class AdvanceScope(Scope):
    """One advance being rolled. A henchman group's is run for its first member."""

    # How many were owed before this one was spent.
    owed: int = 0
    # The group has already lost a member to this advance.
    promoted: bool = False
    # Another row of the table could apply, so rolling again leads somewhere.
    other_rows: bool = True

    @property
    def about(self) -> str:
        return self.group.name


def spends_advance(scope: Scope) -> bool:
    """Whether a gain made now is the one that the advance being rolled pays for."""
    return isinstance(scope, AdvanceScope) and advances_owed(scope.subject) == scope.owed


def nothing_to_gain(scope: Scope) -> None:
    """An advance is rolled again; a gift from any other table is simply lost."""
    if isinstance(scope, AdvanceScope):
        raise RollAgain
