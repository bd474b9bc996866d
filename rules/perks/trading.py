from typing import Literal

from rules.dice import Amount
from rules.roster import Gear
from rules.ruleset import Rules
from rules.traits import Perk
from rules.values import Count, Delta


class RarityBonus(Perk):
    """A warband's own applies to every hero."""

    kind: Literal["rarity_bonus"] = "rarity_bonus"
    title = "Find rare items more easily"
    says = "rolls to find rare items are at {by:+}"

    by: Delta = 1


class Haggle(Perk):
    kind: Literal["haggle"] = "haggle"
    title = "Haggle"
    says = "once in each market, one item is {discount} gc cheaper"

    discount: Amount = "2D6"


class ExtraPlaces(Perk):
    """Several from traits of one name count once."""

    kind: Literal["extra_places"] = "extra_places"
    title = "Raise the warband's size limit"
    says = "the warband's size limit is {by} higher"

    by: Count = 1


class TakesAPlace(Perk):
    """On an item, such as a wardog."""

    kind: Literal["takes_a_place"] = "takes_a_place"
    title = "Count towards the warband's size limit"
    says = "it counts towards the warband's size limit"


class Pawned(Perk):
    """Only an effect makes one, so the editor does not offer it."""

    kind: Literal["pawned"] = "pawned"
    title = ""

    gear: Gear
    cost: Count

    def words(self, rules: Rules) -> str:
        return f"{self.gear.name} can be bought back for {self.cost} gc"
