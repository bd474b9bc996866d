"""Goods that are used up or put on offer."""

from math import ceil
from typing import Literal

from pydantic import Field

from rules.core.catalogue import Item
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Offer
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Trait
from rules.core.values import Count, ItemSlug, Text
from rules.core.words import listed
from rules.market.offers import plain_weapons, put_on_offer
from rules.running.fates import split_off
from rules.running.gear import holdings, remove_gear
from rules.running.scope import Scope
from rules.warband.quotes import quote


class UseUp(Effect):
    """It works on an item in the stash too. A hireling replaces his own."""

    kind: Literal["use_up"] = "use_up"
    title = "Use up the item that has this effect"
    says = "this item is gone"

    along_with: tuple[ItemSlug, ...] = Field((), title="Its holder also loses")
    why: Text = Field("", max_length=100, title="The history says")

    def run(self, scope: Scope) -> None:
        gear_id = self._own(scope)
        for holder, gear in holdings(scope.sequence.roster):
            if gear.id == gear_id and not (gear.fixed and holder and holder.hired):
                others = [g for g in holder.gear if g.item in self.along_with] if holder else []
                for lost in (gear, *others):
                    remove_gear(scope.sequence, holder, lost, self.why)

    def _own(self, scope: Scope) -> str:
        """A henchman's mount is his alone, so he leaves his group to lose it."""
        item = scope.trait
        if not (isinstance(item, Item) and item.slot == "mount" and scope.warrior_id):
            return scope.gear_id
        if scope.group.role != "henchman":
            return scope.gear_id
        split_off(scope)
        return next((gear.id for gear in scope.group.gear if gear.item == item.slug), "")


class OfferItem(Effect):
    kind: Literal["offer_item"] = "offer_item"
    title = "Put an item on offer in the market"

    item: ItemSlug
    price: Count = Field(description="For a material, a percentage of the plain weapon's price.")
    count: Amount = Field("1", title="How many")
    traits: tuple[Trait, ...] = Field((), title="What is special about these goods")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        item, material, price = sequence.rules.get(Item, self.item), "", self.price
        if item.multiplier:
            prices = {
                weapon.slug: ceil(quote(scope.subject, weapon).fixed_part * self.price / 100)
                for weapon in plain_weapons(scope.subject)
            }
            options = [
                Option(slug, sequence.rules.name_of("item", slug), f"{gold} gc")
                for slug, gold in prices.items()
            ]
            if not (weapon := scope.at("weapon").choose(f"{item.name}: which kind?", options)):
                return
            item, material, price = sequence.rules.get(Item, weapon), item.slug, prices[weapon]
        count = min(scope.roll(self.count, f"{item.name}: how many"), 20)
        if count > 0:
            offer = Offer(
                finder=scope.warrior_id,
                item=item.slug,
                material=material,
                price=price,
                count=count,
                traits=self.traits,
            )
            put_on_offer(sequence, offer)

    def words(self, rules: Rules) -> str:
        item = rules.find(Item, self.item)
        name = rules.name_of("item", self.item)
        what = name if self.count == "1" else f"{self.count} x {name}"
        unit = "% of the plain weapon's price" if item and item.multiplier else " gc"
        special = f" ({listed(trait.name for trait in self.traits)})" if self.traits else ""
        return f"{what} is on offer for {self.price}{unit}{special}"
