"""The exact chance of each end to one warrior's attacks, from the scores that they need."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Literal, NamedTuple

from rules.fighting.battle_rules import ResultLine
from rules.fighting.charts import NEVER

Outcome = Literal["unharmed", "wounded", "knocked_down", "stunned", "out"]
OUTCOMES: tuple[Outcome, ...] = ("unharmed", "wounded", "knocked_down", "stunned", "out")
_WOUNDED, _KNOCKED_DOWN, _STUNNED, _OUT = 1, 2, 3, 4
_FACES = range(1, 7)
_SIXTH = Fraction(1, 6)
_SURE = Fraction(1)
_PLAIN_WOUND = ResultLine(name="Wound")


@dataclass(frozen=True)
class Blow:
    """Some attacks that are alike. Each score is the least that the die itself must show."""

    weapon: str
    count: int
    strength: int
    # None where it hits without a roll.
    hit: int | None
    wound: int
    save: int = NEVER
    reroll_misses: bool = False
    can_be_parried: bool = True
    six_wounds: bool = False
    hits: int = 1
    dodges: tuple[int, ...] = ()
    critical_on: int = 6
    critical_roll: int = 0
    one_critical: bool = True
    wards: tuple[int, ...] = ()
    # The sides of the die that says how many wounds one becomes.
    wound_die: int = 1
    injury: int = 0
    stuns_on: int = 3
    out_on: int = 5
    finishes: bool = False


@dataclass(frozen=True)
class Stand:
    """What the target brings to the attacks as a whole."""

    wounds: int = 1
    parries: int = 0
    parry_reroll: bool = False
    parry_ties: bool = False
    first_hit: int = NEVER
    stun_save: int = NEVER
    no_knock_down: bool = False


class _Harm(NamedTuple):
    wounds: int
    # An index into OUTCOMES.
    worst: int = 0
    critical_spent: bool = False
    first_hit_spent: bool = False


_FELLED = _Harm(0, _OUT, True, True)
_Spread = dict[_Harm, Fraction]


def passes(score: int) -> Fraction:
    return _SIXTH * max(0, min(6, NEVER - score))


def _all_fail(scores: Sequence[int]) -> Fraction:
    return prod((1 - passes(score) for score in scores), start=_SURE)


def chances(
    blows: Sequence[Blow], stand: Stand, criticals: Sequence[ResultLine]
) -> dict[Outcome, Fraction]:
    worst = dict.fromkeys(OUTCOMES, Fraction(0))
    for harm, chance in _Reckoning(blows, stand, criticals).ends():
        worst[OUTCOMES[harm.worst]] += chance
    # In this order, since a warrior who ignores being knocked down still falls to a softened stun.
    if stand.no_knock_down:
        worst["wounded"] += worst["knocked_down"]
        worst["knocked_down"] = Fraction(0)
    softened = worst["stunned"] * passes(stand.stun_save)
    worst["stunned"] -= softened
    worst["knocked_down"] += softened
    return worst


class _Reckoning:
    def __init__(
        self, blows: Sequence[Blow], stand: Stand, criticals: Sequence[ResultLine]
    ) -> None:
        self.attacks = [blow for blow in blows for _ in range(blow.count)]
        self.stand, self.criticals = stand, criticals
        self._struck: dict[tuple[int, _Harm, bool], _Spread] = {}

    def ends(self) -> Iterator[tuple[_Harm, Fraction]]:
        """Parries meet the highest dice, which are known only once all are rolled.

        So each case is followed apart: the lowest face that he meets, and how many of that face.
        The last case is that too few blows hit to use all his parries.
        """
        parries = self.stand.parries
        for lowest in _FACES:
            for on_lowest in range(1, parries + 1):
                above = parries - on_lowest
                for (met, harm), chance in self._follow(lowest, above, on_lowest).items():
                    if met == (above, on_lowest):
                        yield harm, chance
        spare = self._follow(0, parries - 1, 0) if parries else self._follow(NEVER, 0, 0)
        yield from ((harm, chance) for (_, harm), chance in spare.items())

    def _follow(
        self, lowest: int, most_above: int, most_on: int
    ) -> dict[tuple[tuple[int, int], _Harm], Fraction]:
        """Each state counts the parries tried on faces above the lowest, and on it."""
        states = {((0, 0), _Harm(self.stand.wounds)): _SURE}
        for blow in self.attacks:
            faces = _faces_that_hit(blow)
            missed = 1 - sum(faces.values())
            after: dict[tuple[tuple[int, int], _Harm], Fraction] = defaultdict(Fraction)
            for ((above, on), harm), so_far in states.items():
                after[(above, on), harm] += so_far * missed
                landed: dict[tuple[tuple[int, int], bool], Fraction] = defaultdict(Fraction)
                for face, chance in faces.items():
                    met = (above, on)
                    if face and blow.can_be_parried and face > lowest:
                        met = (above + 1, on)
                    elif face and blow.can_be_parried and face == lowest and on < most_on:
                        met = (above, on + 1)
                    if met[0] > most_above:
                        continue
                    parried = chance * self._parry(face) if met != (above, on) else Fraction(0)
                    after[met, harm] += so_far * parried
                    landed[met, blow.six_wounds and face == 6] += chance - parried
                for (met, sure_wound), chance in landed.items():
                    for result, share in self._strike(blow, harm, sure_wound).items():
                        after[met, result] += so_far * chance * share
            states = {state: chance for state, chance in after.items() if chance}
        return states

    def _parry(self, face: int) -> Fraction:
        once = passes(face if self.stand.parry_ties else face + 1)
        return 1 - (1 - once) ** 2 if self.stand.parry_reroll else once

    def _strike(self, blow: Blow, harm: _Harm, sure_wound: bool) -> _Spread:
        key = (id(blow), harm, sure_wound)
        if key not in self._struck:
            spread = {harm: _SURE}
            for _ in range(blow.hits):
                after: _Spread = defaultdict(Fraction)
                for before, so_far in spread.items():
                    for result, chance in self._hit(blow, before, sure_wound):
                        after[_FELLED if result.worst == _OUT else result] += so_far * chance
                spread = {result: chance for result, chance in after.items() if chance}
            self._struck[key] = spread
        return self._struck[key]

    def _hit(self, blow: Blow, harm: _Harm, sure_wound: bool) -> Iterator[tuple[_Harm, Fraction]]:
        lands = _all_fail(blow.dodges)
        yield harm, 1 - lands
        if self.stand.first_hit < NEVER and not harm.first_hit_spent:
            harm = harm._replace(first_hit_spent=True)
            yield harm, lands * passes(self.stand.first_hit)
            lands *= 1 - passes(self.stand.first_hit)
        wounding = _SURE if sure_wound else passes(blow.wound)
        # The least roll that wounds is never critical.
        least = blow.critical_on if sure_wound else max(blow.critical_on, blow.wound + 1)
        critical = passes(least) if self.criticals and not harm.critical_spent else Fraction(0)
        yield harm, lands * (1 - wounding)
        for result, chance in _wound(blow, harm, _PLAIN_WOUND):
            yield result, lands * (wounding - critical) * chance
        spent = harm._replace(critical_spent=blow.one_critical)
        for face in _FACES if critical else ():
            roll = max(1, min(6, face + blow.critical_roll))
            line = next(line for line in self.criticals if line.low <= roll <= line.high)
            for result, chance in _wound(blow, spent, line):
                yield result, lands * critical * _SIXTH * chance


def _faces_that_hit(blow: Blow) -> dict[int, Fraction]:
    """The chance that it hits with each face. Face 0 is a hit that needs no roll."""
    if blow.hit is None:
        return {0: _SURE}
    rolls = 2 - passes(blow.hit) if blow.reroll_misses else _SURE
    return {face: _SIXTH * rolls for face in _FACES if face >= blow.hit}


def _wound(blow: Blow, harm: _Harm, line: ResultLine) -> Iterator[tuple[_Harm, Fraction]]:
    unsaved = _all_fail(blow.wards if line.no_armour else (blow.save, *blow.wards))
    yield harm, 1 - unsaved
    if blow.finishes:
        yield _FELLED, unsaved
        return
    bonus = blow.injury + line.injury
    no_worse_than = {
        _KNOCKED_DOWN: 1 - passes(min(blow.stuns_on, blow.out_on) - bonus),
        _STUNNED: 1 - passes(blow.out_on - bonus),
        _OUT: _SURE,
    }
    for rolled in range(1, blow.wound_die + 1):
        lost, chance = max(rolled, line.wounds), unsaved / blow.wound_die
        hurt = harm._replace(wounds=max(0, harm.wounds - lost), worst=max(harm.worst, _WOUNDED))
        injury_rolls = lost - max(0, harm.wounds - 1)
        if injury_rolls < 1:
            yield hurt, chance
            continue
        milder = Fraction(0)
        for injury, each_roll in no_worse_than.items():
            all_rolls = each_roll**injury_rolls
            yield hurt._replace(worst=max(hurt.worst, injury)), chance * (all_rolls - milder)
            milder = all_rolls
