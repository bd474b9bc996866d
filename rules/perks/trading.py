from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Effects, Perk, clauses
from rules.core.values import Count, UnitSlug
from rules.core.words import listed


class Upkeep(Perk):
    """On a hireling it replaces his usual upkeep, and the last that holds applies."""

    kind: Literal["upkeep"] = "upkeep"
    title = "Cost upkeep after each battle"

    gold: Count = 0
    or_eats: Count = Field(0, title="Warriors he may be fed when the gold is lacking")
    eats: tuple[UnitSlug, ...] = Field((), title="Types he may be fed")
    or_gold: Count = Field(0, title="A lower price when the gold is lacking")
    then: Effects = Field((), title="If he is kept in one of those ways")

    def words(self, rules: Rules) -> str:
        food = listed((rules.name_of("unit", unit) for unit in self.eats), "or")
        instead = f", or {self.or_eats} warriors ({food})" if self.or_eats else ""
        if self.or_gold:
            instead += f"{' and' if instead else ', or'} {self.or_gold} gc if that is lacking"
        if self.then:
            instead += f" (then {clauses(self.then, rules)})"
        return f"his upkeep is {self.gold} gc{instead}"
