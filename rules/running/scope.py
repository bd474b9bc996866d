"""Where an effect is running: for whom, because of what, and under which question key."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from rules.core.dice import parse_dice
from rules.core.questions import Option
from rules.core.roster import Group, Victim, Warrior
from rules.core.tables import Row, Table
from rules.core.traits import Effect, Effects, Trait, all_hold
from rules.core.values import Side
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject


class RollAgain(Exception):
    """The row cannot apply. The nearest table roll takes back its changes and rolls again."""


@dataclass(frozen=True)
class InjuryRoll:
    """A serious injury roll that has been made, and so might be re-rolled."""

    key: str
    name: str
    # The warrior as he was before it. An animal that is equipment has the warband, and no table.
    before: Subject
    table: Table | None
    row: Row
    # Rows that this roll, and so its re-roll, rolls again.
    exclude: tuple[str, ...] = ()
    # What the dice showed, before any modifier.
    roll: int = 0


@dataclass
class InjuryRound:
    """The injury rolls made together, among which a warband chooses what to re-roll."""

    # By the key of the roll replaced. Each is given its scope and the means to make the roll.
    rerolls: dict[str, Callable[["Scope", Callable[["Scope"], Row]], Row]] = field(
        default_factory=dict
    )
    rolls: list[InjuryRoll] = field(default_factory=list)
    # Effects that wait until the re-rolls are settled, such as a pit fight.
    later: list[tuple["Scope", Effects]] = field(default_factory=list)
    # By id, the deaths of henchmen and animals that wait in case the sawbones is called.
    dying: dict[str, Callable[[], None]] = field(default_factory=dict)


@dataclass(frozen=True)
class Scope:
    sequence: RuleSequence
    # A key says what a roll is for, so changing one die never reuses another row's follow-up.
    key: str
    # Empty where the effects are the warband's.
    warrior_id: str = ""
    # The name of the row, item or rule that is acting, and "table/row" if it is a row.
    source: str = ""
    origin: str = ""
    side: Side = ""
    # The item or condition that is acting, or being treated.
    gear_id: str = ""
    condition_id: str = ""
    # Instalments paid for the healing effect that is acting.
    instalments: int = 0
    injuries: InjuryRound | None = None
    # The trait whose trigger is acting.
    trait: Trait | None = None
    # The number last rolled or named.
    rolled: int = 0
    # What the dice show for the table about to be read, where a rule has set them.
    given_roll: int = 0
    # The other warband that an option concerns, and its warrior whose fate is being settled.
    enemy: tuple[str, str] = ("", "")
    victim: Victim | None = None
    # The rule by which gold and equipment are found in the greatest amounts, with no roll.
    richest: str = ""
    depth: int = 0
    # How many times over these effects are being run.
    repeats: int = 1

    def at(self, part: object, **changes: Any) -> "Scope":
        return replace(self, key=f"{self.key}/{part}", **changes)

    @property
    def subject(self) -> Subject:
        sequence = self.sequence
        if not any(
            (self.origin, self.side, self.gear_id, self.condition_id, self.rolled, self.victim)
        ):
            return sequence.subject(self.warrior_id)
        return Subject(
            sequence.roster,
            sequence.rules,
            self.warrior_id,
            sequence.battle,
            self.origin,
            self.side,
            self.gear_id,
            self.condition_id,
            self.rolled,
            self.victim,
        )

    @property
    def group(self) -> Group:
        return self.sequence.roster.find(self.warrior_id)[0]

    @property
    def warrior(self) -> Warrior:
        return self.sequence.roster.find(self.warrior_id)[1]

    @property
    def gone(self) -> bool:
        if self.injuries and self.warrior_id in self.injuries.dying:
            return True
        return bool(self.warrior_id) and not self.sequence.roster.has(self.warrior_id)

    @property
    def about(self) -> str:
        return self.warrior.name if self.warrior_id else ""

    def new_id(self) -> str:
        return self.sequence.new_id(self.key)

    def roll(self, dice: str, prompt: str, **details: Any) -> int:
        return self.sequence.roll(self.key, dice, prompt, about=self.about, **details)

    def roll_for_finds(self, dice: str, prompt: str) -> int:
        """For an amount of gold or equipment. A loss is rolled whatever the warband's luck."""
        parsed = parse_dice(dice)
        if self.richest and parsed.times > 0:
            return parsed.amount(parsed.rolls[-1])
        return self.roll(dice, prompt)

    def choose(self, prompt: str, options: list[Option], **details: Any) -> str:
        return self.sequence.choose(self.key, prompt, options, about=self.about, **details)

    def run(self, effects: Effects) -> None:
        """Runs each effect whose guards hold, and stops once the warrior has left the roster."""
        for index, effect in enumerate(effects):
            if self.gone:
                return
            if effect.personal and not self.warrior_id:
                self._run_for_a_hero(index, effect)
            elif all_hold(effect.when, self.subject):
                effect.run(self.at(index))

    def _run_for_a_hero(self, index: int, effect: Effect) -> None:
        """A club's table may aim an effect at "him" where no warrior is meant yet."""
        heroes = [Option(hero.id, hero.name) for hero in self.sequence.roster.heroes]
        if hero := self.at("who").choose(f"{self.source}: to whom does it happen?", heroes):
            self.at(index, warrior_id=hero).run((effect,))


# A way to run effects: `Scope.run`, or one that does not wait for a choice.
Runner = Callable[[Scope, Effects], None]
