"""What the rules ask of a player, and the record of what was answered."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Literal

from rules.core.dice import MAX_DICE, parse_dice
from rules.core.refusal import Refusal
from rules.core.values import Frozen, Text
from rules.core.words import counted

Value = int | str | tuple[int, ...] | tuple[str, ...]
MOST_AS_PLAYED = 24


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    help: str = ""
    # Why it cannot be taken now. It is shown, and refused.
    barred: str = ""
    # A heading shared by neighbouring options.
    heading: str = ""
    # Replaces its question's `basis`.
    basis: str = ""


@dataclass(frozen=True)
class Question:
    """A roll (one whole total), a pool (separate D6), a choice (one) or picks (several)."""

    key: str
    kind: Literal["roll", "pool", "choice", "picks"]
    prompt: str
    # Whom it is about, and the part of the sequence it belongs to.
    about: str = ""
    stage: str = ""
    help: str = ""
    dice: str = ""
    # How many dice in a pool, and how many picks at most.
    count: int = 1
    least: int = 1
    options: tuple[Option, ...] = ()
    # The table it is rolled on, if any.
    table: str = ""
    # The results that a choice is made in the light of. If they change, it is asked again.
    basis: str = ""
    # The rules can go on from more or fewer dice, so an arbiter may accept those.
    flexible: bool = False

    @property
    def is_dice(self) -> bool:
        return self.kind in ("roll", "pool")

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.barred]

    def fits(self, value: object, *, as_played: bool = False) -> bool:
        try:
            self.check(value, as_played=as_played)
        except Refusal:
            return False
        return True

    def check(self, value: object, *, as_played: bool = False) -> None:
        if as_played and self.flexible:
            self._check_as_played(value)
        elif self.kind == "roll":
            self._check_roll(value)
        elif self.kind == "choice":
            self._check_option(value)
        elif not isinstance(value, tuple):
            raise Refusal(f"“{self.prompt}” needs a list of answers.")
        elif self.kind == "pool":
            if len(value) != self.count:
                raise Refusal(f"Give {counted(self.count, 'die', 'dice')}, not {len(value)}.")
            for die in value:
                self._check_roll(die)
        else:
            if not self.least <= len(set(value)) == len(value) <= self.count:
                span = self.count if self.least == self.count else f"{self.least} to {self.count}"
                raise Refusal(f"Pick {span}, not {len(set(value))}.")
            for pick in value:
                self._check_option(pick)

    def _check_as_played(self, value: object) -> None:
        if self.kind == "roll":
            most = MAX_DICE * parse_dice(self.dice).sides
            if type(value) is not int or not 1 <= value <= most:
                raise Refusal(f"Even as it was played, this roll is from 1 to {most}.")
        elif not (isinstance(value, tuple) and 1 <= len(value) <= MOST_AS_PLAYED):
            raise Refusal(f"Even as it was played, this takes 1 to {MOST_AS_PLAYED} dice.")
        else:
            for die in value:
                self._check_roll(die)

    def _check_roll(self, value: object) -> None:
        rolls = parse_dice(self.dice).rolls
        if type(value) is not int or value not in rolls:
            shows = f"it shows {rolls[0]} to {rolls[-1]}"
            if self.dice == "D66":
                shows = "each of its two digits is 1 to 6"
            raise Refusal(f"A {self.dice} cannot roll {value}: {shows}.")

    def _check_option(self, value: object) -> None:
        option = next((option for option in self.options if option.value == value), None)
        if option is None:
            raise Refusal(f"That is not one of the choices for “{self.prompt}”.")
        if option.barred:
            raise Refusal(option.barred)

    def roll(self, random: Random) -> Value:
        dice = parse_dice(self.dice)
        if self.kind == "pool":
            return tuple(dice.roll(random) for _ in range(self.count))
        return dice.roll(random)

    def basis_of(self, value: Value) -> str:
        chosen = (option.basis for option in self.options if option.value == value)
        return next(chosen, "") or self.basis

    def shown(self, value: Value) -> str:
        labels = {option.value: option.label for option in self.options}
        values = value if isinstance(value, tuple) else (value,)
        return ", ".join(labels.get(str(pick), str(pick)) for pick in values) or "None"


class Purpose(Frozen):
    """What a roll was for, and the row that it gave."""

    prompt: str = "An earlier roll"
    about: str = ""
    dice: str = "dice"
    row: str = ""


class Answer(Frozen):
    value: Value
    # What the app rolled, if it did. It differs from `value` once someone has changed it.
    rolled: Value | None = None
    # Kept with the app's roll, for the record to show if the run stops asking for it.
    purpose: Purpose | None = None
    # That of its question, when the choice was made.
    basis: str = ""
    # An arbiter's reason for accepting other dice than the rules ask for.
    as_played: Text = ""

    @property
    def by_app(self) -> bool:
        return self.rolled == self.value

    @property
    def changed(self) -> bool:
        return self.rolled not in (None, self.value)


class Step(Answer):
    """An answered question as the history keeps it."""

    key: str
    prompt: str
    about: str = ""
    stage: str = ""
    dice: str = ""
    shown: str
    # The table row it led to, and any further words on what came of it.
    table: str = ""
    row: str = ""
    outcome: str = ""
    # It was rolled again, or re-rolled, and so has no effect.
    discarded: bool = False
    # The app rolled it, and then an answer that led to it was changed.
    set_aside: bool = False

    @property
    def answer(self) -> Answer:
        purpose = None
        if self.rolled is not None:
            row = self.row if self.by_app or self.set_aside else ""
            purpose = Purpose(prompt=self.prompt, about=self.about, dice=self.dice, row=row)
        return Answer(
            value=self.value,
            rolled=self.rolled,
            purpose=purpose,
            basis=self.basis,
            as_played=self.as_played,
        )

    @property
    def rolled_shown(self) -> str:
        return _faces(self.rolled)


def _faces(rolled: Value | None) -> str:
    return ", ".join(map(str, rolled)) if isinstance(rolled, tuple) else str(rolled)


def rolls_set_aside(answers: Mapping[str, Answer], used: Container[str]) -> Iterator[Step]:
    """The app's rolls that a run did not use. They have been read, so the record keeps them."""
    for key, answer in answers.items():
        if answer.rolled is not None and key not in used:
            yield Step(
                key=key,
                value=answer.value,
                rolled=answer.rolled,
                shown=_faces(answer.rolled),
                stage="Rolled and set aside",
                discarded=True,
                set_aside=True,
                **dict(answer.purpose or Purpose()),
            )
