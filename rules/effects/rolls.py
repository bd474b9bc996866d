"""The effects that decide which effects happen: rolls, tests, cases and choices."""

from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.core.dice import Amount, Throw
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.tables import Band, Table
from rules.core.traits import Effect, Effects, Guards, all_hold, clauses, guard_words, sentence
from rules.core.values import STAT_NAMES, Frozen, Name, OnlyIf, RowSlug, Stat, TableSlug, Text
from rules.core.words import listed
from rules.running.profile import score
from rules.running.rolling import roll_injury, roll_on
from rules.running.scope import RollAgain, Scope


class RollOn(Effect):
    kind: Literal["roll_on"] = "roll_on"
    title = "Roll on a table"

    table: TableSlug
    times: Amount = "1"
    exclude: tuple[RowSlug, ...] = Field((), title="Rows that are rolled again")

    def run(self, scope: Scope) -> None:
        table = scope.sequence.rules.get(Table, self.table)
        injury = scope.warrior_id and table.wounds
        for number in range(min(scope.roll(self.times, f"{scope.source}: how many rolls"), 36)):
            if not scope.gone:
                roll = roll_injury if injury else roll_on
                roll(
                    scope.at(number, side="") if injury else scope.at(number),
                    table,
                    exclude=self.exclude,
                )

    def words(self, rules: Rules) -> str:
        table = rules.find(Table, self.table)
        times = "" if self.times == "1" else f" {self.times} times"
        again = [row.name for row in table.rows if row.slug in self.exclude] if table else []
        but = f", rolling {listed(again)} again" if again else ""
        return f"roll{times} on {rules.name_of('table', self.table)}{but}"


class Roll(Effect):
    """A roll that no band covers does nothing."""

    kind: Literal["roll"] = "roll"
    title = "Make a follow-up roll"

    dice: Throw = "D6"
    prompt: Text = Field("", title="What it is for")
    bands: tuple[Band, ...] = Field((), title="Results")

    def run(self, scope: Scope) -> None:
        roll = scope.roll(self.dice, self.prompt or scope.source)
        band = next((band for band in self.bands if band.covers(roll)), None)
        scope.sequence.explain(scope.key, outcome=band.text if band else "No effect.")
        if band:
            scope.at(band.low).run(band.effects)

    def words(self, rules: Rules) -> str:
        bands = (f"on {band.span}, {clauses(band.effects, rules)}" for band in self.bands)
        return f"roll {self.dice} ({'; '.join(bands)})"


class RollSide(Effect):
    kind: Literal["roll_side"] = "roll_side"
    title = "Roll for left or right"
    personal = True

    effects: Effects = Field((), title="On that side")

    def run(self, scope: Scope) -> None:
        roll = scope.roll("D6", f"{scope.source}: which side", help="1-3 left, 4-6 right")
        side = "left" if roll <= 3 else "right"
        scope.sequence.explain(scope.key, outcome=f"The {side}.")
        scope.at(side, side=side).run(self.effects)

    def words(self, rules: Rules) -> str:
        return f"roll for left or right, and on that side: {clauses(self.effects, rules)}"


class TestCharacteristic(Effect):
    """Leadership is tested on 2D6 and the rest on a D6. With no warrior, the leader tests."""

    __test__ = False
    kind: Literal["test"] = "test"
    title = "Test a characteristic"

    stat: Stat = Field("Ld", title="Characteristic")
    passed: Effects = Field((), title="If passed")
    failed: Effects = Field((), title="If failed")
    six_fails: bool = Field(False, title="A 6 always fails")
    bad_margin: int = Field(0, ge=0, le=10, title="It is failed badly by this much")
    failed_badly: Annotated[Effects, OnlyIf("bad_margin")] = Field((), title="If failed badly")
    on_six: Effects = Field((), title="Also, on a 6")

    def run(self, scope: Scope) -> None:
        tester = scope.warrior_id or scope.sequence.roster.leader
        needs = score(scope.sequence.subject(tester), self.stat) if tester else 0
        prompt = f"{scope.source}: {STAT_NAMES[self.stat]} test"
        roll = scope.roll(self.dice, prompt, help=f"{needs} or less")
        result, effects = self.following(roll, needs)
        scope.sequence.explain(scope.key, outcome=f"{result.capitalize()}.")
        scope.at(result.replace(" ", "-")).run(effects)

    @property
    def dice(self) -> str:
        return "2D6" if self.stat == "Ld" else "D6"

    def following(self, roll: int, needs: int) -> tuple[str, Effects]:
        result, effects = "failed", self.failed
        if roll <= needs and not (self.six_fails and roll == 6):
            result, effects = "passed", self.passed
        elif self.bad_margin and roll - needs >= self.bad_margin:
            result, effects = "failed badly", self.failed_badly
        return (
            (f"{result} on a 6", self.on_six + effects)
            if roll == 6 and self.on_six
            else (result, effects)
        )

    def words(self, rules: Rules) -> str:
        cases = {
            "passed": self.passed,
            "failed": self.failed,
            f"failed by {self.bad_margin} or more": self.failed_badly,
            "on a 6": self.on_six,
        }
        parts = (f"{case}: {clauses(effects, rules)}" for case, effects in cases.items() if effects)
        return f"test {STAT_NAMES[self.stat]} ({'; '.join(parts)})"


class Again(Effect):
    kind: Literal["roll_again"] = "roll_again"
    title = "Roll again instead"
    says = "roll again"

    def run(self, scope: Scope) -> None:
        if scope.origin:
            raise RollAgain


class Case(Frozen):
    when: Guards = Field((), title="If")
    effects: Effects = Field((), title="Then")


class Cases(Effect):
    kind: Literal["cases"] = "cases"
    title = "Use the first case that fits"

    cases: tuple[Case, ...] = ()

    def run(self, scope: Scope) -> None:
        for index, case in enumerate(self.cases):
            if all_hold(case.when, scope.subject):
                scope.at(index).run(case.effects)
                return

    def words(self, rules: Rules) -> str:
        return "; ".join(
            f"{guard_words(case.when, rules) or 'otherwise'}, {clauses(case.effects, rules)}"
            for case in self.cases
        )


class Alternative(Case):
    label: Name


class Choose(Effect):
    kind: Literal["choose"] = "choose"
    title = "Let the player choose"

    prompt: Text = Field("", title="Question")
    options: tuple[Alternative, ...] = ()

    def run(self, scope: Scope) -> None:
        rules = scope.sequence.rules
        options = [
            Option(str(index), option.label, sentence(option.effects, rules))
            for index, option in enumerate(self.options)
            if all_hold(option.when, scope.subject)
        ]
        if chosen := scope.choose(self.prompt or scope.source, options):
            scope.at(chosen).run(self.options[int(chosen)].effects)

    def words(self, rules: Rules) -> str:
        options = (f"{option.label} ({clauses(option.effects, rules)})" for option in self.options)
        return f"choose: {listed(options, 'or')}"


class Later(Effect):
    """Waits until the warband has chosen which injuries to re-roll."""

    kind: Literal["later"] = "later"
    title = "Wait until all injuries are rolled"

    effects: Effects = Field((), title="Then")

    def run(self, scope: Scope) -> None:
        if scope.injuries:
            scope.injuries.later.append((scope, self.effects))
        else:
            scope.run(self.effects)

    def words(self, rules: Rules) -> str:
        return f"once all injuries are rolled, {clauses(self.effects, rules)}"


class Note(Effect):
    kind: Literal["note"] = "note"
    title = "Leave a note for the players to settle"

    text: Text = Field(title="Note")

    def run(self, scope: Scope) -> None:
        scope.sequence.apply(
            Noted(text=f"{scope.about}: {self.text}" if scope.about else self.text)
        )

    def words(self, rules: Rules) -> str:
        return f"note “{self.text}”"


class Together(Effect):
    kind: Literal["together"] = "together"
    title = "Roll for several things on one form"

    effects: Effects = Field((), title="Effects that do not depend on each other")

    def run(self, scope: Scope) -> None:
        scope.sequence.each(enumerate(self.effects), lambda each: scope.at(each[0]).run(each[1:]))

    def words(self, rules: Rules) -> str:
        return clauses(self.effects, rules)
