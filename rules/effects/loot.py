"""A hoard in which each thing is rolled for by itself."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.core.dice import Amount, Throw, parse_dice
from rules.core.ruleset import Rules
from rules.core.tables import Band
from rules.core.traits import Effect, Effects, clauses
from rules.core.values import Frozen, ItemSlug, OnlyIf
from rules.effects.choices import Together
from rules.effects.finds import GainItem
from rules.effects.gains import Gain
from rules.effects.rolls import Roll
from rules.running.scope import Scope


class Find(Frozen):
    needs: int = Field(0, ge=0, le=72, title="Least roll needed", description="0 is automatic.")
    gold: Amount | None = None
    shards: Amount | None = None
    item: ItemSlug = ""
    count: Annotated[Amount, OnlyIf("item")] = Field("1", title="How many")
    value: Annotated[Amount | None, OnlyIf("item")] = Field(
        None, title="Each sells for", description="Leave empty for half its price."
    )
    effects: Effects = Field((), title="Anything else")

    @property
    def gains(self) -> Effects:
        gains: list[Effect] = []
        if self.gold:
            gains.append(Gain(what="gold", amount=self.gold))
        if self.shards:
            gains.append(Gain(what="shards", amount=self.shards))
        if self.item:
            gains.append(GainItem(item=self.item, count=self.count, value=self.value))
        return (*gains, *self.effects)

    def words(self, rules: Rules) -> str:
        what = clauses(self.gains, rules).replace("the warband gains ", "")
        return f"{what} on {self.needs}+" if self.needs else what


class Loot(Effect):
    kind: Literal["loot"] = "loot"
    title = "Roll for each thing in a hoard"

    dice: Throw = "D6"
    finds: tuple[Find, ...] = Field((), max_length=30)

    def run(self, scope: Scope) -> None:
        Together(effects=tuple(self._chance(find, scope) for find in self.finds)).run(scope)

    def _chance(self, find: Find, scope: Scope) -> Effect:
        if not find.needs:
            return Together(effects=find.gains)
        success = Band(low=find.needs, high=999, text="Found.", effects=find.gains)
        prompt = f"{scope.source}: {find.words(scope.sequence.rules)}"[:200]
        return Roll(dice=self.dice, prompt=prompt, bands=(success,))

    def words(self, rules: Rules) -> str:
        finds = "; ".join(find.words(rules) for find in self.finds)
        if any(find.needs for find in self.finds):
            return f"the warband gains, rolling {self.dice} for each: {finds}"
        return f"the warband gains {finds or 'nothing'}"

    def faults(self, rules: Rules) -> Iterator[str]:
        for find in self.finds:
            if find.needs > parse_dice(self.dice).rolls[-1]:
                yield f"A {self.dice} cannot roll {find.needs}."
