"""Gold, shards, experience, points and healing effects."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.growth import XpChanged
from rules.changes.warband import GoldChanged, PointsAwarded, ShardsChanged
from rules.core.counters import CounterRule
from rules.core.dice import Amount
from rules.core.measures import Measures, times_words
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import CounterSlug, HealingEffectSlug, OnlyIf
from rules.growth.experience import experience_kept
from rules.injuries.healing_effects import gain_healing_effect
from rules.running.counting import count_on
from rules.running.measuring import multiplied
from rules.running.scope import Scope

_UNITS = {"gold": "gc", "shards": "wyrdstone", "xp": "experience", "points": "campaign points"}


class Gain(Effect):
    """A loss takes no more than there is. Experience with no warrior meant goes to the leader."""

    kind: Literal["gain"] = "gain"
    title = "Gain or lose gold, shards, experience, points or a counter"

    what: Literal["gold", "shards", "xp", "points", "counter"] = "gold"
    counter: Annotated[CounterSlug, OnlyIf("what", "counter")] = ""
    amount: Amount = Field("1", description="Negative for a loss.")
    per: Measures = Field((), title="Times")

    def run(self, scope: Scope) -> None:
        sequence, why = scope.sequence, scope.source
        roster, times = sequence.roster, multiplied(1, self.per, scope.subject)
        unit = "gold" if self.what == "gold" else self._unit(sequence.rules)
        by = times and times * scope.roll(self.amount, f"{why}: {unit}")
        if self.what == "gold" and (by := max(by, min(0, -roster.gold))):
            sequence.apply(GoldChanged(by=by, why=why))
        elif self.what == "shards" and (by := max(by, min(0, -roster.shards))):
            sequence.apply(ShardsChanged(by=by, why=why))
        elif self.what == "points" and by:
            sequence.apply(PointsAwarded(by=by, why=why))
        elif self.what == "counter":
            count_on(scope, sequence.rules.get(CounterRule, self.counter), by)
        elif self.what == "xp" and (warrior := scope.warrior_id or roster.leader):
            subject = sequence.subject(warrior)
            group = subject.group
            if by := experience_kept(subject, max(by, -group.xp)):
                sequence.apply(XpChanged(group=group.id, name=group.name, by=by, why=why))

    def _unit(self, rules: Rules) -> str:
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
        return f"{who} {verb} {amount}{times_words(self.per, rules)}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.what == "counter" and not self.counter:
            yield "Choose the counter."


class GainHealingEffect(Effect):
    kind: Literal["gain_healing_effect"] = "gain_healing_effect"
    title = "Gain a healing effect"
    says = "the warband gains {healing_effect}"

    healing_effect: HealingEffectSlug = "standard"

    def run(self, scope: Scope) -> None:
        gain_healing_effect(scope.sequence, scope.key, self.healing_effect, earned=True)
