"""Lasting rules about what a warrior may carry, and what it costs at founding."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import CATEGORY_NAMES, Category
from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import Count, ItemSlug, Own, Slug, Text
from rules.core.words import listed


def _kinds(categories: tuple[Category, ...]) -> list[str]:
    return [CATEGORY_NAMES[category].lower() for category in categories]


class CannotUse(Perk):
    """No skill or equipment list overrides it."""

    kind: Literal["cannot_use"] = "cannot_use"
    title = "Forbid some equipment"

    categories: tuple[Category, ...] = Field((), title="Kinds of equipment")
    items: tuple[ItemSlug, ...] = Field((), description="With whatever counts as one of them.")

    def words(self, rules: Rules) -> str:
        names = [*_kinds(self.categories), *(rules.name_of("item", item) for item in self.items)]
        return f"he cannot use {listed(names, 'or')}"


class MayUse(Perk):
    """On a hireling, it lets the warband buy him these."""

    kind: Literal["may_use"] = "may_use"
    title = "Allow equipment that is not on his list"

    categories: tuple[Category, ...] = Field(title="Kinds of equipment")

    def words(self, rules: Rules) -> str:
        return f"he may use any {listed(_kinds(self.categories))}"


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


class SaveBonus(Perk):
    kind: Literal["save_bonus"] = "save_bonus"
    title = "Improve his armour save"
    says = "his armour save improves by {by}"

    by: int = Field(1, ge=1, le=6)


class FoundingMaterial(Perk):
    kind: Literal["founding_material"] = "founding_material"
    title = "Buy weapons of a rare material at founding"
    says = "at founding, a close combat weapon can be a {material} at {multiplier} times its price"

    material: ItemSlug
    multiplier: int = Field(3, ge=1, le=20, title="Times the list price")
    equipment_list: Annotated[Slug, Own("equipment_lists")] = Field(
        "", title="Only weapons of this equipment list"
    )


class Heirloom(Perk):
    kind: Literal["heirloom"] = "heirloom"
    title = "Start with an heirloom"
    says = (
        "at founding he may buy one item at {percent}% of its price, "
        "and must replace it at {replacement_percent}% if it is lost"
    )

    percent: int = Field(50, ge=0, le=100, title="Price at founding, in percent")
    replacement_percent: int = Field(150, ge=0, le=1000, title="Price to replace it, in percent")
    penalty: Text = Field("", title="While it is lost")


class Inherited(Perk):
    """Remembers an heirloom after it is lost. Only a purchase makes one."""

    kind: Literal["inherited"] = "inherited"
    title = ""
    says = "his {item} costs {cost} gc to replace"

    item: ItemSlug
    cost: Count
