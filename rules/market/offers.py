"""Rare goods that have been found, and can be bought until the market closes."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from pydantic import Field

from rules.changes.gear import GearAdded
from rules.changes.warband import Tallied
from rules.core.catalogue import Item
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import Count, ItemSlug, Slug, Uid
from rules.core.words import times
from rules.market.item_effects import SUSPECT
from rules.market.prices import charge, quote, why_not_sold, wins
from rules.market.settlement import why_absent
from rules.running.gear import new_gear, on_gaining
from rules.running.scope import Scope
from rules.running.sequence import Action, Sequence
from rules.running.subject import Subject
from rules.warband.carrying import why_group_cannot_hold
from rules.warband.phases import require_open_market


@dataclass(frozen=True)
class Offer:
    """One finder's offers are alternatives: buying one withdraws the rest."""

    finder: str
    item: str
    material: str = ""
    # For the whole lot of `count`.
    price: int = 0
    count: int = 1
    suspect: bool = False

    @property
    def about(self) -> str:
        return f"{self.finder}/{self.item}/{self.material}"

    def name(self, rules: Rules) -> str:
        return times(self.count, new_gear(rules, "", self.item, self.material).name)

    def may_be_brace(self, rules: Rules) -> bool:
        return self.count == 1 and rules.get(Item, self.item).brace


def offers(roster: Roster, rules: Rules) -> list[Offer]:
    found = []
    for key, count in roster.tallies.items():
        name, _, about = key.partition("/")
        if name == "offer" and count > 0:
            finder, item, material = about.split("/")
            price, suspect = roster.tally("offer-price", about), roster.tally("suspect", about)
            if rules.find(Item, item) and (not material or rules.find(Item, material)):
                found.append(Offer(finder, item, material, price, count, bool(suspect)))
    return found


def put_on_offer(sequence: Sequence, offer: Offer) -> None:
    text = f"{offer.name(sequence.rules)} is on offer for {offer.price} gc."
    wanted = {"offer": offer.count, "offer-price": offer.price, "suspect": int(offer.suspect)}
    for name, value in wanted.items():
        by = value - sequence.roster.tally(name, offer.about)
        if by or name == "offer":
            sequence.apply(Tallied(name=name, about=offer.about, by=by, text=text))
            text = ""


def plain_weapons(subject: Subject) -> list[Item]:
    """Those that can be had in a material such as gromril."""
    return [
        item
        for item in subject.rules.all(Item)
        if item.category == "melee" and item.cost and not why_not_sold(subject, item)
    ]


class BuyOffer(Action):
    kind: Literal["buy_offer"] = "buy_offer"

    finder: Uid = ""
    item: Slug
    material: Slug = ""
    # Empty for the stash.
    group: Uid = ""
    brace: bool = False
    haggle: bool = False

    def title(self, roster: Roster, rules: Rules) -> str:
        name = new_gear(rules, "", self.item, self.material).name
        holder = roster.group(self.group).name if self.group else "the stash"
        return f"Bought {name}{' (a brace)' * self.brace} for {holder}"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        rules = sequence.rules
        own = [offer for offer in offers(sequence.roster, rules) if offer.finder == self.finder]
        offer = next((o for o in own if (o.item, o.material) == (self.item, self.material)), None)
        if offer is None:
            raise Refusal("That is not on offer. A rare item must be found before each purchase.")
        if self.brace and not offer.may_be_brace(rules):
            raise Refusal(f"{offer.name(rules)} is not sold as a brace.")
        members = sequence.roster.group(self.group).members if self.group else ()
        if len(members) > 1:
            raise Refusal("A group is equipped alike. Buy it for the stash until all can have one.")
        if members and members[0].captor:
            sequence.forbid(why_absent(members[0]))
        user, lots = members[0].id if members else "", 2 if self.brace else 1
        name = offer.name(rules)
        paid = charge(
            sequence, "offer", name, offer.price, warrior_id=user, count=lots, haggle=self.haggle
        )
        sequence.apply(*(Tallied(name="offer", about=each.about, by=-each.count) for each in own))
        if wins(sequence, "offer", rules.get(Item, self.item), user):
            for number in range(count := offer.count * lots):
                self._deliver(Scope(sequence, f"offer/{number}", user), offer, paid // count)

    def _deliver(self, scope: Scope, offer: Offer, paid: int) -> None:
        sequence, rules = scope.sequence, scope.sequence.rules
        traits = (SUSPECT,) if offer.suspect else ()
        gear = new_gear(
            rules, scope.new_id(), self.item, self.material, price_paid=paid, traits=traits
        )
        holder = sequence.roster.group(self.group) if self.group else None
        if holder and (why := why_group_cannot_hold(sequence.roster, rules, holder, gear)):
            sequence.forbid(why)
        gear = gear.but(fixed=bool(holder and holder.hired))
        sequence.apply(GearAdded(group=self.group, holder=holder.name if holder else "", gear=gear))
        on_gaining(sequence, scope.key, gear, scope.warrior_id)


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
