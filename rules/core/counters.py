"""A number that a warband or a warrior keeps from battle to battle, such as its prisoners."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rule, Rules
from rules.core.traits import Effects, clauses
from rules.core.values import Count, Delta, Frozen


class Threshold(Frozen):
    reached: Delta = Field(1, title="On reaching")
    effects: Effects = ()

    def clause(self, rules: Rules) -> str:
        return f"on reaching {self.reached}, {clauses(self.effects, rules)}"


class CounterRule(Rule):
    kind: Literal["counter"] = "counter"
    noun = "counter"

    kept_by: Literal["warband", "warrior"] = "warband"
    least: Delta = Field(0, title="It never falls below")
    most: Count | None = Field(None, title="It never rises above")
    thresholds: tuple[Threshold, ...] = Field(
        (), description="Each has its effect whenever the counter rises to it or past it."
    )

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.least > 0:
            yield "A counter starts at 0, so its lowest value cannot be above that."
