"""Odds of a table's rows, and of what they would do to a given warrior.

What depends on play or on a choice, such as a pit fight, is left out. Each of several rolls is
judged against the warrior as he is now.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import get_args

from rules.core.dice import Dice, parse_dice
from rules.core.tables import Row, Table
from rules.core.traits import Effect, Effects, all_hold
from rules.effects.choices import Cases, Later
from rules.effects.cures import Cure, MakeIncurable
from rules.effects.fate import Leave
from rules.effects.harm import ChangeStat, GainCondition, StatChange
from rules.effects.reach import Figure, estimated
from rules.effects.rolls import Again, Roll, RollOn, RollSide, TestCharacteristic
from rules.perks.injuries import ReplaceResult
from rules.running.measuring import measured
from rules.running.profile import floor, natural, score
from rules.running.rolling import modified
from rules.running.subject import Subject

# A table that leads back to itself is followed this far.
MAX_NESTING = 3
# The sums of fractions that one table's odds may take. No built-in table needs a tenth of them.
MOST_STEPS = 50_000

# The chance of each combination of "death", "harm", "cure", "gone" and "again".
Spread = dict[frozenset[str], Fraction]
NOTHING: Spread = {frozenset(): Fraction(1)}


@cache
def roll_chances(dice: str) -> dict[int, Fraction]:
    """The chance of each amount that a dice expression can give."""
    import icepool

    parsed: Dice = parse_dice(dice)
    if not parsed.count:
        return {parsed.plus: Fraction(1)}
    die = (
        10 * icepool.d6 + icepool.d6
        if parsed.sides == 66
        else parsed.count @ icepool.d(parsed.sides)
    )
    die = die.map(parsed.amount)
    return {amount: die.probability(amount) for amount in die.outcomes()}


def row_chances(table: Table) -> list[tuple[Row, Fraction]]:
    chances = roll_chances(table.dice).items()
    return [(row, sum((p for r, p in chances if row.covers(r)), Fraction())) for row in table.rows]


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def show(chance: Fraction) -> str:
    """As "5/36 (13.9%)", or the percentage alone where the fraction would say nothing."""
    return f"{chance} ({percent(chance)})" if 1 < chance.denominator < 10_000 else percent(chance)


@dataclass(frozen=True)
class Prospects:
    death: Fraction
    # He lives, with a lasting injury or into retirement.
    harm: Fraction
    cure: Fraction
    estimated: frozenset[Figure] = frozenset()

    def shown(self, figure: Figure) -> str:
        chance = {"death": self.death, "harm": self.harm, "cure": self.cure}[figure]
        return f"about {float(chance):.0%}" if figure in self.estimated else show(chance)

    def __str__(self) -> str:
        death, harm, cure = (self.shown(figure) for figure in get_args(Figure))
        return f"Death {death}, lasting harm {harm}, cure {cure}."


def prospects(
    table: Table,
    subject: Subject,
    *,
    exclude: tuple[str, ...] = (),
    modifier: int = 0,
    rolls: int = 1,
) -> Prospects | None:
    """A table's prospects, or None where working them out would keep a page waiting."""
    reckoner = _Reckoner()
    try:
        spread = reckoner.repeats(reckoner.table(table, subject, exclude, modifier, 0), rolls)[-1]
    except _TooIntricate:
        return None

    def chance(flag: str) -> Fraction:
        chances = (
            p for f, p in spread.items() if flag in f and (flag == "death" or "death" not in f)
        )
        return sum(chances, Fraction())

    unsure = estimated(table, subject.rules, exclude=exclude, rolls=rolls, deepest=MAX_NESTING)
    return Prospects(chance("death"), chance("harm"), chance("cure"), unsure)


def in_words(odds: Prospects | None) -> str:
    return str(odds) if odds else "The odds are too intricate to work out."


def _certain(*flags: str) -> Spread:
    return {frozenset(flags): Fraction(1)}


def _rounded(spread: Spread) -> Spread:
    """Nested repeats would otherwise raise the denominators to ever higher powers."""
    rounded = {flags: chance.limit_denominator(10**12) for flags, chance in spread.items()}
    likeliest = max(rounded, key=rounded.__getitem__)
    rounded[likeliest] += 1 - sum(rounded.values())
    return rounded


class _TooIntricate(Exception):
    pass


class _Reckoner:
    """Works out each table and each effect once, however many rolls lead to it."""

    def __init__(self) -> None:
        self._known: dict[object, Spread] = {}
        self.steps = 0

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise _TooIntricate

    def _mix(self, parts: Iterable[tuple[Fraction, Spread]]) -> Spread:
        mixed: Spread = defaultdict(Fraction)
        for weight, spread in parts:
            for flags, chance in spread.items():
                mixed[flags] += weight * chance
                # The time that a sum takes grows with the square of its length.
                self._spend(1 + (mixed[flags].denominator.bit_length() // 1000) ** 2)
        return mixed

    def _then(self, first: Spread, second: Spread) -> Spread:
        if second is NOTHING:
            return first
        return self._mix(
            (chance, _certain(*flags) if flags & {"gone", "again"} else self._adding(flags, second))
            for flags, chance in first.items()
        )

    def _adding(self, flags: frozenset[str], spread: Spread) -> Spread:
        return self._mix((chance, _certain(*flags, *more)) for more, chance in spread.items())

    def repeats(self, spread: Spread, most: int) -> list[Spread]:
        """What comes of it no times, once, twice and so on."""
        results = [NOTHING]
        for _ in range(most):
            results.append(self._then(results[-1], spread))
        return results

    def table(
        self, table: Table, subject: Subject, exclude: tuple[str, ...], modifier: int, depth: int
    ) -> Spread:
        key = (table.slug, exclude, modifier, depth, subject.side)
        if key not in self._known:
            self._known[key] = self._table(table, subject, exclude, modifier, depth)
        return self._known[key]

    def _table(
        self, table: Table, subject: Subject, exclude: tuple[str, ...], modifier: int, depth: int
    ) -> Spread:
        replacing = [held.perk for held in subject.perks(ReplaceResult)]
        chances = roll_chances(table.dice)
        parts = []
        self._spend(len(table.rows) * len(chances) // 4)
        for row in table.rows:
            reached = (p for r, p in chances.items() if row.covers(modified(table, r, modifier)))
            if row.slug not in exclude:
                here = replace(subject, origin=f"{table.slug}/{row.slug}")
                left = sum(reached, Fraction())
                for perk in (perk for perk in replacing if perk.covers(table, row)):
                    chance = left * Fraction(7 - perk.needs, 6)
                    parts.append((chance, self.effects(perk.effects, here, depth + 1)))
                    left -= chance
                parts.append((left, self.effects(row.effects, here, depth + 1)))
        stands = {flags: p for flags, p in self._mix(parts).items() if p and "again" not in flags}
        total = sum(stands.values())
        return {flags: p / total for flags, p in stands.items()} or NOTHING

    def effects(self, effects: Effects, subject: Subject, depth: int) -> Spread:
        spread = NOTHING
        for effect in effects:
            self._spend(1)
            key = (id(effect), subject.side, subject.origin, depth)
            if key not in self._known:
                holds = all_hold(effect.when, subject)
                self._known[key] = self._effect(effect, subject, depth) if holds else NOTHING
            spread = self._then(spread, self._known[key])
        return spread

    def _effect(self, effect: Effect, subject: Subject, depth: int) -> Spread:
        match effect:
            case Leave():
                return _certain("gone", "death" if effect.fate == "dead" else "harm")
            case GainCondition() if _harms(effect, subject):
                return _certain("harm")
            case ChangeStat() if _lowers(effect, subject):
                return _certain("harm")
            case MakeIncurable():
                return _certain("harm")
            case Cure():
                return _certain("cure")
            case Again():
                return _certain("again")
            case Later():
                return self.effects(effect.effects, subject, depth)
            case Cases():
                case = next((c for c in effect.cases if all_hold(c.when, subject)), None)
                return self.effects(case.effects if case else (), subject, depth)
            case RollSide():
                sides = (replace(subject, side="left"), replace(subject, side="right"))
                return self._mix(
                    (Fraction(1, 2), self.effects(effect.effects, s, depth)) for s in sides
                )
            case Roll() if not (effect.against or effect.on_double):
                plus = measured(effect.plus, subject)
                bands: dict[int, Fraction] = defaultdict(Fraction)
                for roll, p in roll_chances(effect.dice).items():
                    total = max(0, roll + plus)
                    covering = (n for n, band in enumerate(effect.bands) if band.covers(total))
                    bands[next(covering, -1)] += p
                self._spend(len(roll_chances(effect.dice)))
                return self._mix(
                    (
                        p,
                        self.effects(effect.bands[n].effects, subject, depth)
                        if n >= 0
                        else NOTHING,
                    )
                    for n, p in bands.items()
                )
            case TestCharacteristic():
                needs = score(subject, effect.stat) + measured(effect.plus, subject)
                return self._mix(
                    (p, self.effects(effect.following(roll, needs)[1], subject, depth))
                    for roll, p in roll_chances(effect.dice).items()
                )
            case RollOn() if depth <= MAX_NESTING and (
                table := subject.rules.find(Table, effect.table)
            ):
                plus = measured(effect.plus, subject)
                once = self.table(table, subject, effect.exclude, plus, depth)
                counts = [(max(0, min(n, 36)), p) for n, p in roll_chances(effect.times).items()]
                repeats = self.repeats(once, max(times for times, _ in counts))
                return _rounded(self._mix((p, repeats[times]) for times, p in counts))
        return NOTHING


def _lowers(change: StatChange, subject: Subject) -> bool:
    if change.how == "add" and not change.by.startswith("-"):
        return False
    if change.stat == "chosen" or change.stat == "all":
        return True
    return (natural(subject, change.stat) or 0) > floor(change.stat)


def _harms(effect: GainCondition, subject: Subject) -> bool:
    if not effect.harmful or effect.lasts != "always":
        return False
    if effect.once and any(
        c.name == effect.name_on(subject.side) for c in subject.warrior.open_conditions
    ):
        return False
    return not effect.is_only_a_change or any(_lowers(c, subject) for c in effect.changes)
