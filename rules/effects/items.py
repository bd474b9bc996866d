"""Effects and guards that equipment and afflictions need between battles."""

from math import ceil
from typing import Literal

from pydantic import Field

from rules.changes.conditions import ConditionGained
from rules.core.catalogue import Item
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Guards, all_hold
from rules.core.values import Count, ItemSlug
from rules.market.offers import Offer, plain_weapons, put_on_offer
from rules.running.fates import leave
from rules.running.gear import holdings, remove_gear
from rules.running.scope import Scope
from rules.warband.quotes import quote
from rules.warband.succession import succeed


class UseUp(Effect):
    """It works on an item in the stash too. A hireling replaces his own."""

    kind: Literal["use_up"] = "use_up"
    title = "Use up the item that has this effect"
    says = "this item is gone"

    along_with: tuple[ItemSlug, ...] = Field((), title="Its holder also loses")

    def run(self, scope: Scope) -> None:
        for holder, gear in holdings(scope.sequence.roster):
            if gear.id == scope.gear_id and not gear.fixed:
                others = [g for g in holder.gear if g.item in self.along_with] if holder else []
                for lost in (gear, *others):
                    remove_gear(scope.sequence, holder, lost, "")


class NeedsDose(Effect):
    """The dose is taken from his own equipment, or else the stash."""

    kind: Literal["needs_dose"] = "needs_dose"
    title = "Take a dose or leave"
    says = "he uses up one {item}, and leaves the warband if there is none"
    personal = True

    item: ItemSlug

    def run(self, scope: Scope) -> None:
        doses = [
            (holder, gear)
            for holder, gear in reversed(holdings(scope.sequence.roster))
            if gear.item == self.item and (holder is None or holder.id == scope.group.id)
        ]
        if doses:
            remove_gear(scope.sequence, *doses[0], f"taken by {scope.about}")
        else:
            leave(scope, "left", keep_gear=False)
            succeed(scope.sequence)


class Spread(Effect):
    kind: Literal["spread"] = "spread"
    title = "Pass this condition to a random comrade"
    says = "a random member of the warband catches it"
    personal = True

    victims: Guards = Field((), title="Who can catch it")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        carried = next((c for c in scope.warrior.conditions if c.id == scope.condition_id), None)
        if carried is None:
            return
        comrades = [
            warrior
            for _, warrior in sequence.roster.warriors()
            if warrior.captor is None
            and all(condition.name != carried.name for condition in warrior.open_conditions)
            and all_hold(self.victims, sequence.subject(warrior.id))
        ]
        if comrades:
            victim = comrades[_at_random(scope, [each.name for each in comrades])]
            caught = carried.but(id=scope.new_id())
            sequence.apply(ConditionGained(warrior=victim.id, name=victim.name, condition=caught))


def _at_random(scope: Scope, names: list[str]) -> int:
    """A fair pick with D6s alone: all roll, and those who tie for lowest roll again."""
    left, attempt = list(range(len(names))), 0
    while len(left) > 1:
        order = ", ".join(names[index] for index in left)
        dice = scope.sequence.pool(
            f"{scope.key}/{attempt}",
            len(left),
            f"{scope.source}: who catches it?",
            help=f"One die each for {order}. The lowest catches it.",
        )
        left = [index for index, die in zip(left, dice, strict=True) if die == min(dice)]
        attempt += 1
    return left[0]


class OfferItem(Effect):
    kind: Literal["offer_item"] = "offer_item"
    title = "Put an item on offer in the market"

    item: ItemSlug
    price: Count = Field(description="For a material, a percentage of the plain weapon's price.")
    count: Amount = Field("1", title="How many")
    suspect: bool = Field(False, title="It may prove to be a fake")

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
            offer = Offer(scope.warrior_id, item.slug, material, price, count, self.suspect)
            put_on_offer(sequence, offer)

    def words(self, rules: Rules) -> str:
        item = rules.find(Item, self.item)
        name = rules.name_of("item", self.item)
        what = name if self.count == "1" else f"{self.count} x {name}"
        unit = "% of the plain weapon's price" if item and item.multiplier else " gc"
        return f"{what} is on offer for {self.price}{unit}{', and may be a fake' * self.suspect}"
