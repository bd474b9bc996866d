"""Tables that are read by a number and not rolled on, such as the shards for a total."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from rules.core.ruleset import Rule, Rules
from rules.core.values import Count, Frozen


class Rung(Frozen):
    noun: ClassVar[str] = "step"

    reached: Count = Field(title="From")
    gives: int = Field(ge=0, le=1000, title="Gives")

    def words(self, rules: Rules) -> str:
        return f"{self.reached} or more gives {self.gives}"


class Column(Frozen):
    warriors: int = Field(ge=1, le=60, title="From this many warriors")
    steps: tuple[Rung, ...] = ()

    def words(self, rules: Rules) -> str:
        steps = ", ".join(f"{step.reached} gives {step.gives}" for step in self.steps) or "nothing"
        return f"with {self.warriors} or more warriors: {steps}"

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from _faults(self.steps, f"The column for {self.warriors} warriors")


class Scale(Rule):
    kind: Literal["scale"] = "scale"
    noun = "scale"

    steps: tuple[Rung, ...] = Field(
        (), description="The highest step reached applies. Below the lowest, it gives 0."
    )
    columns: tuple[Column, ...] = Field(
        (), title="Columns for larger warbands", description="For the price of wyrdstone."
    )

    def read(self, number: int, warriors: int = 0) -> int:
        reached = [step for step in self.steps_for(warriors) if step.reached <= number]
        return reached[-1].gives if reached else 0

    def steps_for(self, warriors: int = 0) -> list[Rung]:
        columns = (column for column in self.columns if column.warriors <= warriors)
        column = max(columns, key=lambda column: column.warriors, default=None)
        return sorted(column.steps if column else self.steps, key=lambda step: step.reached)

    def rises(self) -> list[int]:
        """The number at which it first gives 1, then 2, and so on."""
        rises: list[int] = []
        for step in self.steps_for():
            rises += [step.reached] * (step.gives - len(rises))
        return rises

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from _faults(self.steps, "It")
        for warriors, times in Counter(column.warriors for column in self.columns).items():
            if times > 1:
                yield f"It has {times} columns for {warriors} warriors. Keep one."


def _faults(steps: tuple[Rung, ...], whose: str) -> Iterator[str]:
    if not steps:
        yield f"{whose} has no steps. Add one."
    for reached, times in Counter(step.reached for step in steps).items():
        if times > 1:
            yield f"{whose} has {times} steps from {reached}. Keep one."
