"""The dice of a battle in progress. Each part of the scenario says which it wants next."""

from dataclasses import dataclass, field
from random import Random

from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.scenarios.play import Die, Game


@dataclass(frozen=True)
class Ask:
    key: str
    label: str
    dice: str = ""
    # In place of dice: the equally likely results, and how to type one.
    faces: tuple[int, ...] = ()
    help: str = ""
    die: Die | None = None
    # A figure that only the players know, which the app never rolls.
    told: bool = False

    def check(self, value: int) -> None:
        possible = self.faces or parse_dice(self.dice).rolls
        if self.told and value not in possible:
            raise Refusal(f"{self.label}: type a number from {min(possible)} to {max(possible)}.")
        if value not in possible:
            raise Refusal(
                f"{self.label}: {'a ' + self.dice if self.dice else 'that'} cannot roll {value}. "
                f"It shows {min(possible)} to {max(possible)}."
            )

    def roll(self, random: Random) -> int:
        return random.choice(self.faces) if self.faces else parse_dice(self.dice).roll(random)


@dataclass
class Prompt:
    """A set-up step or turn event, with its dice so far and what has come of them."""

    game: Game
    key: str
    name: str
    text: str = ""
    asks: list[Ask] = field(default_factory=list)
    results: list[str] = field(default_factory=list)

    @property
    def due(self) -> list[Ask]:
        return [ask for ask in self.asks if ask.die is None]

    @property
    def made(self) -> list[Ask]:
        return [ask for ask in self.asks if ask.die is not None]

    def draw(
        self, part: object, label: str, faces: tuple[int, ...] = (), help: str = "", dice: str = ""
    ) -> int | None:
        """What was rolled, or None while it is due."""
        key = f"{self.key}/{part}"
        self.asks.append(Ask(key, label, dice, faces, help, self.game.play.rolls.get(key)))
        return self.game.rolled(key)

    def ask(self, part: object, label: str, values: range, help: str = "") -> int | None:
        """A figure that the players give, or None while it is due."""
        key = f"{self.key}/{part}"
        given = self.game.play.rolls.get(key)
        self.asks.append(Ask(key, label, faces=tuple(values), help=help, die=given, told=True))
        return self.game.rolled(key)

    def roll(self, part: object, label: str, amount: str = "D6", help: str = "") -> int | None:
        """What the expression gives, or None while its dice are due."""
        dice = parse_dice(amount)
        if not dice.count:
            return dice.plus
        label = label if amount == dice.thrown else f"{label} ({amount})"
        roll = self.draw(part, label, help=help, dice=dice.thrown)
        return None if roll is None else dice.amount(roll)
