from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Effects, Guards, Perk, clauses, guard_words
from rules.core.values import Count, FactName, ItemSlug, Name, Stats, Text, UnitSlug
from rules.core.words import listed


class FightsOnlyWith(Perk):
    kind: Literal["fights_only_with"] = "fights_only_with"
    title = "Fight only beside another warrior"
    says = "he sits out any battle without a {units}"

    units: tuple[UnitSlug, ...] = Field(title="Any of")


class Reported(Perk):
    """A guard can then look for the fact."""

    kind: Literal["reported"] = "reported"
    title = "Have the battle report ask about him"
    says = "the battle report asks “{label}”"

    fact: FactName = Field(title="Noted as")
    label: Name = Field(title="What the report asks")
    counted: bool = Field(False, title="It takes a number")


class Companion(Perk):
    """It is on no roster and earns nothing. If it dies, the skill or item that gave it is lost."""

    kind: Literal["companion"] = "companion"
    title = "Bring a companion to every battle"
    says = "his {called} fights beside him"

    called: Name
    profile: Stats = {}
    equipment: tuple[ItemSlug, ...] = ()
    casualty_percent: Count = Field(100, title="Counts toward a Rout test as, in percent")


class Hazard(Perk):
    """The battle's record keeps a copy, since its victims may be of any warband."""

    kind: Literal["hazard"] = "hazard"
    title = "Have the battle report ask whom it struck"

    fact: FactName = Field(title="Noted as")
    label: Name = Field(title="What the report asks")
    victims: Guards = Field((), title="Who can suffer it")
    spares: bool = Field(False, title="A victim makes no injury roll")
    effects: Effects = Field((), title="After injuries, for each victim")

    def words(self, rules: Rules) -> str:
        results = ["he makes no injury roll"] if self.spares else []
        results += [clauses(self.effects, rules)] if self.effects or not results else []
        who = f"warrior ({guard_words(self.victims, rules)})" if self.victims else "warrior"
        return f"for each {who} whom the battle report notes as “{self.label}”, {listed(results)}"


class RoutReroll(Perk):
    """One that the app cannot be sure of is offered after a failure, and is not in the odds."""

    kind: Literal["rout_reroll"] = "rout_reroll"
    title = "Re-roll Rout tests"

    once: bool = Field(False, title="Only once in a battle")
    comrades: bool = Field(False, title="Also for a test on a comrade's Leadership")
    passes: bool = Field(False, title="The test passes with no second roll")
    bonus: Count = Field(0, title="Added to Leadership for the re-roll")
    up_to: Count = Field(
        0, title="The bonus raises Leadership to at most", description="0 for any."
    )
    provided: Text = Field(
        "",
        max_length=200,
        title="Only if, at the table",
        description="Such as “the banner is within 12 inches”. The players judge it.",
    )

    @property
    def certain(self) -> bool:
        return not (self.passes or self.provided)

    def bonus_at(self, leadership: int) -> int:
        return max(0, min(self.bonus, self.up_to - leadership)) if self.up_to else self.bonus

    def words(self, rules: Rules) -> str:
        words = f"he {'passes' if self.passes else 're-rolls'} a failed Rout test"
        if self.comrades:
            words += " of his own or a comrade's"
        if self.bonus:
            words += f" at +{self.bonus} Leadership"
        if self.up_to:
            words += f" (up to {self.up_to})"
        if self.once:
            words += " once in each battle"
        return f"{words}, if {self.provided}" if self.provided else words


class SureTest(Perk):
    kind: Literal["sure_test"] = "sure_test"
    title = "Pass the first Leadership test"

    for_side: bool = Field(False, title="It is his side's first Rout test, whoever takes it")
    every: bool = Field(False, title="He passes every later test too")

    def words(self, rules: Rules) -> str:
        if self.every:
            return "he passes every Leadership test without a roll"
        if self.for_side:
            return "while he is on the table, his side passes its first Rout test without a roll"
        return "he passes his first Leadership test of each battle without a roll"


class PicksScenario(Perk):
    kind: Literal["picks_scenario"] = "picks_scenario"
    title = "Pick the scenario in place of the roll"

    opponent: bool = Field(False, title="It is the opponent who picks")

    def words(self, rules: Rules) -> str:
        return f"{'its opponent' if self.opponent else 'the warband'} picks the scenario"


class Afflicts(Perk):
    """On a warband list. After a battle against it, each enemy is asked who was afflicted."""

    kind: Literal["afflicts"] = "afflicts"
    title = "Leave enemies with a lasting affliction"

    question: Name
    victims: Guards = Field((), title="Who can suffer it")
    effects: Effects = Field((), title="What happens to each")

    def words(self, rules: Rules) -> str:
        return f"for each enemy it afflicts, {clauses(self.effects, rules)}"
