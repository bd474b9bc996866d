"""The effects that decide which effects happen without dice: cases, choices and order."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.core.dice import Amount
from rules.core.measures import Measures, times_words
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, Guards, all_hold, clauses, guard_words, sentence
from rules.core.values import Frozen, Name, Text
from rules.core.words import listed
from rules.running.measuring import multiplied
from rules.running.scope import Scope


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
    text: Text = Field("", title="Description", description="Leave empty to say its effects.")

    def help(self, rules: Rules) -> str:
        return rules.treasure.reworded(self.text) or sentence(self.effects, rules)


class Choose(Effect):
    kind: Literal["choose"] = "choose"
    title = "Let the player choose"

    prompt: Text = Field("", title="Question")
    options: tuple[Alternative, ...] = ()

    def run(self, scope: Scope) -> None:
        rules = scope.sequence.rules
        options = [
            Option(
                str(index),
                rules.treasure.reworded(option.label),
                option.text or option.help(rules),
            )
            for index, option in enumerate(self.options)
            if all_hold(option.when, scope.subject)
        ]
        if chosen := scope.choose(rules.treasure.reworded(self.prompt) or scope.source, options):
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
        scope.sequence.each(
            enumerate(self.effects), lambda numbered: scope.at(numbered[0]).run(numbered[1:])
        )

    def words(self, rules: Rules) -> str:
        return clauses(self.effects, rules)


# Far above any printed rule: it keeps a mistyped house rule from asking for dice without end.
MOST_REPEATS = 36


class Repeat(Effect):
    kind: Literal["repeat"] = "repeat"
    title = "Do something several times"

    times: Amount = "1"
    per: Measures = Field((), title="For each")
    prompt: Text = Field(
        "", title="Question", description="With one, the player says how often, up to that many."
    )
    effects: Effects = Field((), title="Each time")

    def run(self, scope: Scope) -> None:
        count = multiplied(1, self.per, scope.subject)
        times = count and count * scope.roll(self.times, f"{scope.source}: how many")
        if times > 1 and scope.repeats * times > MOST_REPEATS:
            times = MOST_REPEATS // scope.repeats
        if self.prompt and times > 0:
            numbers = [Option(str(number), str(number)) for number in range(times + 1)]
            times = int(scope.at("times").choose(self.prompt, numbers))
        for number in range(times):
            scope.at(number, repeats=scope.repeats * times).run(self.effects)

    def words(self, rules: Rules) -> str:
        times = f"{self.times}{times_words(self.per, rules)}"
        if self.prompt:
            times = f"as the player says (“{self.prompt}”), up to {times}"
        return f"this many times: {times} ({clauses(self.effects, rules)})"
