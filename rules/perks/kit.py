"""Lasting rules about what a warrior may carry, and what it costs at founding."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import Item
from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import ItemSlug, Name, OnlyIf, Own, Slug, TableSlug, Text
from rules.core.wares import Wares


class CannotUse(Perk, Wares):
    """No skill or equipment list overrides it."""

    kind: Literal["cannot_use"] = "cannot_use"
    title = "Forbid some equipment"

    def words(self, rules: Rules) -> str:
        return f"he cannot use {self.wares(rules)}"


class MayUse(Perk, Wares):
    """On a hireling, it lets the warband buy him these."""

    kind: Literal["may_use"] = "may_use"
    title = "Allow equipment that is not on his list"

    one_group: bool = Field(False, title="One henchman group at a time may, if it is for heroes")

    def words(self, rules: Rules) -> str:
        who = "one henchman group at a time" if self.one_group else "he"
        return f"{who} may use any {self.wares(rules)}"


class CarriesNothingElse(Perk):
    kind: Literal["carries_nothing_else"] = "carries_nothing_else"
    title = "An item leaves no room for other weapons or armour"
    says = "he can carry no other weapons or armour"


class CastsInArmour(Perk):
    kind: Literal["casts_in_armour"] = "casts_in_armour"
    title = "Cast spells in armour"
    says = "armour does not stop him casting spells"


class NaturalSave(Perk):
    kind: Literal["natural_save"] = "natural_save"
    title = "Have an armour save without armour"
    says = "he has a {save}+ save"

    save: int = Field(6, ge=1, le=6)


class FoundingMaterial(Perk):
    kind: Literal["founding_material"] = "founding_material"
    title = "Buy weapons of a rare material at founding"
    says = "at founding, a close combat weapon can be a {material} at {multiplier} times its price"

    material: ItemSlug
    multiplier: int = Field(3, ge=1, le=20, title="Times the list price")
    equipment_list: Annotated[Slug, Own("equipment_lists")] = Field(
        "", title="Only weapons of this equipment list"
    )


class FoundingBargain(Perk, Wares):
    """Unless it is `shared`, he will not hand it over."""

    kind: Literal["founding_bargain"] = "founding_bargain"
    title = "Buy one item cheaply at founding"

    called: Name = Field("Heirloom", title="On the roster it is called his")
    percent: int = Field(50, ge=0, le=100, title="Price at founding, in percent")
    replacement_percent: int = Field(
        0, ge=0, le=1000, title="Price to replace it, in percent", description="0 if he need not."
    )
    penalty: Text = Field("", title="While it is lost")
    for_good: bool = Field(False, title="After the founding it cannot be sold or left behind")
    shared: bool = Field(False, title="He may hand it over")

    def words(self, rules: Rules) -> str:
        item = f"one item of {self.wares(rules)}"
        words = f"at founding he may buy {item} at {self.percent}% of its price"
        if self.replacement_percent:
            words += f", and must replace it at {self.replacement_percent}% if it is lost"
        if self.shared:
            words += ", and may hand it over"
        return f"{words}, and it stays his for good" if self.for_good else words


class OwnModel(Perk):
    """On an item such as a wardog, a mount or a wagon."""

    kind: Literal["own_model"] = "own_model"
    title = "Be a model that can be put out of action"

    takes_a_place: bool = Field(True, title="It counts towards the warband's size and Rout tests")
    counts_for_routs: Annotated[bool, OnlyIf("takes_a_place")] = Field(
        True, title="It counts for Rout tests"
    )
    table: TableSlug = Field(
        "", title="It rolls for injuries on", description="Leave empty for the table for animals."
    )

    def words(self, rules: Rules) -> str:
        place = ", and counts towards the warband's size limit" if self.takes_a_place else ""
        if self.takes_a_place and not self.counts_for_routs:
            place += ", but not for Rout tests"
        table = (
            f", rolling for injuries on {rules.name_of('table', self.table)}" if self.table else ""
        )
        return f"it is a model of its own{table}{place}"


def counts_for_routs(item: Item) -> bool:
    models = (perk for perk in item.perks if isinstance(perk, OwnModel))
    return any(model.takes_a_place and model.counts_for_routs for model in models)


def takes_a_place(item: Item) -> bool:
    return any(isinstance(perk, OwnModel) and perk.takes_a_place for perk in item.perks)
