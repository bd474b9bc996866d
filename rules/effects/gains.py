"""Gold, shards, experience, points and healing effects."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.growth import XpChanged
from rules.changes.warband import GoldChanged, PointsAwarded, ShardsChanged
from rules.core.counters import CounterRule
from rules.core.dice import Amount
from rules.core.measures import Measures, measure_words, times_words
from rules.core.refusal import Refusal
from rules.core.roster import count_in
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.core.traits import Effect
from rules.core.values import CounterSlug, HealingEffectSlug, OnlyIf
from rules.growth.experience import experience_kept
from rules.injuries.healing_effects import gain_healing_effect
from rules.running.counting import count_on, room_in
from rules.running.measuring import measured, multiplied
from rules.running.scope import Scope

_UNITS = {"gold": "gc", "xp": "experience", "points": "campaign points"}


class Gain(Effect):
    """A loss takes no more than there is. Experience with no warrior meant goes to the leader."""

    kind: Literal["gain"] = "gain"
    title = "Gain or lose gold, shards, experience, points or a counter"

    what: Literal["gold", "shards", "xp", "points", "counter"] = "gold"
    counter: Annotated[CounterSlug, OnlyIf("what", "counter")] = ""
    amount: Amount = Field("1", description="Negative for a loss.")
    per: Measures = Field((), title="Times")
    plus: Measures = Field((), title="Then added")
    fills: Annotated[bool, OnlyIf("what", "counter")] = Field(
        False, title="In place of an amount, as much as the warband can hold"
    )

    def run(self, scope: Scope) -> None:
        sequence, why = scope.sequence, scope.source
        roster, times = sequence.roster, multiplied(1, self.per, scope.subject)
        unit = "gold" if self.what == "gold" else self._unit(sequence.rules)
        roll = scope.roll_for_finds if self.what == "gold" else scope.roll
        by = times and times * roll(self.amount, f"{why}: {unit}")
        by += measured(self.plus, scope.subject)
        if self.what == "gold" and (by := max(by, min(0, -roster.gold))):
            sequence.apply(GoldChanged(by=by, why=why))
        elif self.what == "shards" and (by := max(by, min(0, -roster.shards))):
            sequence.apply(ShardsChanged(by=by, why=why))
        elif self.what == "points" and by:
            if kept_in := setting_of(sequence.rules).points_counter:
                count_on(scope, sequence.rules.get(CounterRule, kept_in), by)
            else:
                sequence.apply(PointsAwarded(by=by, why=why))
        elif self.what == "counter":
            counter = sequence.rules.get(CounterRule, self.counter)
            if self.fills:
                by = room_in(counter, sequence.subject()) or 0
            count_on(scope, counter, by)
        elif self.what == "xp" and (warrior := scope.warrior_id or roster.leader):
            subject = sequence.subject(warrior)
            group = subject.group
            if by := experience_kept(subject, max(by, -group.xp)):
                sequence.apply(XpChanged(group=group.id, name=group.name, by=by, why=why))

    def _unit(self, rules: Rules) -> str:
        if self.what == "shards":
            return rules.treasure.name
        return _UNITS.get(self.what) or rules.name_of("counter", self.counter)

    def words(self, rules: Rules) -> str:
        verb = "loses" if self.amount.startswith("-") else "gains"
        counter = rules.find(CounterRule, self.counter) if self.what == "counter" else None
        who = (
            "he"
            if self.what == "xp" or (counter and counter.kept_by == "warrior")
            else "the warband"
        )
        amount = f"{self.amount.lstrip('-')} {self._unit(rules)}"
        if self.fills:
            return f"{who} gains as much {self._unit(rules)} as can be held"
        plus = f", and gains {measure_words(self.plus, rules)}" if self.plus else ""
        return f"{who} {verb} {amount}{times_words(self.per, rules)}{plus}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.what == "counter" and not self.counter:
            yield "Choose the counter."


class Trade(Effect):
    """In an option for which the player names a number. A sale fetches half, rounded down."""

    kind: Literal["trade"] = "trade"
    title = "Buy or sell the number named of a warband's counter"

    counter: CounterSlug
    price: Measures = Field((), title="Price of each in gc")
    selling: bool = Field(False, title="The warband sells")

    def run(self, scope: Scope) -> None:
        sequence, number = scope.sequence, scope.rolled
        roster, counter = sequence.roster, sequence.rules.get(CounterRule, self.counter)
        gold = number * max(0, measured(self.price, scope.subject))
        if self.selling:
            if number > (held := count_in(roster.counters, counter.slug)):
                raise Refusal(f"{roster.name} has {held} {counter.name}, so cannot sell {number}.")
            sequence.apply(GoldChanged(by=gold // 2, why=counter.name))
        else:
            if (room := room_in(counter, sequence.subject())) is not None and number > room:
                sequence.forbid(f"{roster.name} has room for {room} more {counter.name}.")
            sequence.pay(gold, counter.name)
        count_on(scope, counter, -number if self.selling else number)

    def words(self, rules: Rules) -> str:
        verb, share = ("sells", "half of ") if self.selling else ("buys", "")
        goods, price = rules.name_of("counter", self.counter), measure_words(self.price, rules)
        return f"the warband {verb} that much {goods}, each for {share}{price or '0'} in gc"


class GainHealingEffect(Effect):
    kind: Literal["gain_healing_effect"] = "gain_healing_effect"
    title = "Gain a healing effect"
    says = "the warband gains {healing_effect}"

    healing_effect: HealingEffectSlug = "standard"
    gift: bool = Field(False, title="It is a favour, and so does not end Medical Support")

    def run(self, scope: Scope) -> None:
        gain_healing_effect(scope.sequence, scope.key, self.healing_effect, earned=not self.gift)
