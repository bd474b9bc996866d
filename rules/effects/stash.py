"""Effects on the items in the stash."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import Item
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, clauses
from rules.core.values import Labels
from rules.running.gear import listed_price
from rules.running.measuring import rare_in_stash
from rules.running.scope import Scope


class ForAnItem(Effect):
    """Inside it, "this item" is the one picked."""

    kind: Literal["for_an_item"] = "for_an_item"
    title = "Pick out one item in the stash, or each"

    among: Annotated[
        Literal["all", "rare_goods"], Labels(rare_goods="Rare items that can be sold")
    ] = "all"
    picked: Annotated[
        Literal["chosen", "each"], Labels(chosen="The player chooses one", each="Each of them")
    ] = "chosen"
    effects: Effects = Field((), title="Then")

    def run(self, scope: Scope) -> None:
        roster, rules = scope.sequence.roster, scope.sequence.rules
        goods = list(roster.stash)
        if self.among == "rare_goods":
            goods = [g for g in rare_in_stash(roster, rules) if rules.get(Item, g.item).sellable]
        if self.picked == "each":
            for gear in goods:
                scope.at(gear.id, gear_id=gear.id).run(self.effects)
            return
        options = [Option(g.id, g.name, f"{listed_price(g, rules)} gc") for g in goods]
        if chosen := scope.choose(f"{scope.source}: which item?", options):
            # The key leaves the item out, so that picking another earns no fresh roll.
            scope.at("item", gear_id=chosen).run(self.effects)

    def words(self, rules: Rules) -> str:
        how = "for each" if self.picked == "each" else "the player chooses one"
        noun = "rare item" if self.among == "rare_goods" else "item"
        return f"{how} {noun} in the stash: {clauses(self.effects, rules)}"
