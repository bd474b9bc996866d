"""Rare goods that have been found, and can be bought until the market closes."""

from typing import Literal

from rules.changes.gear import GearAdded
from rules.changes.market import OfferMade, OffersWithdrawn
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import Offer, Roster
from rules.core.ruleset import Rules
from rules.core.values import Slug, Uid
from rules.core.words import times
from rules.market.charging import charge, require_buying
from rules.running.gear import new_gear, on_gaining
from rules.running.quantities import figure
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.carrying import why_group_cannot_hold
from rules.warband.phases import require_open_market
from rules.warband.quotes import why_not_sold
from rules.warband.settlement import why_absent


def offers(roster: Roster, rules: Rules) -> list[Offer]:
    """Less any whose item has since been taken out of the rules."""
    return [
        offer
        for offer in roster.offers
        if all(rules.find(Item, slug) for slug in (offer.item, offer.material) if slug)
    ]


def put_on_offer(sequence: RuleSequence, offer: Offer) -> None:
    text = f"{offer_name(offer, sequence.rules)} is on offer for {offer.price} gc."
    sequence.apply(OfferMade(offer=offer, text=text))


def plain_weapons(subject: Subject) -> list[Item]:
    """The weapons that can be had in a material such as gromril."""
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
        return f"Bought {name}{' (a brace)' if self.brace else ''} for {holder}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Buying {new_gear(rules, '', self.item, self.material).name}"

    def run(self, sequence: RuleSequence) -> None:
        require_open_market(sequence)
        rules = sequence.rules
        own = [offer for offer in offers(sequence.roster, rules) if offer.finder == self.finder]
        offer = next((o for o in own if (o.item, o.material) == (self.item, self.material)), None)
        if offer is None:
            raise Refusal("That is not on offer. A rare item must be found before each purchase.")
        if self.brace and not may_be_brace(offer, rules):
            raise Refusal(f"{offer_name(offer, rules)} is not sold as a brace.")
        members = sequence.roster.group(self.group).members if self.group else ()
        if len(members) > 1:
            raise Refusal("A group is equipped alike. Buy it for the stash until all can have one.")
        if members and members[0].captor:
            sequence.forbid(why_absent(members[0]))
        user, lots = members[0].id if members else "", 2 if self.brace else 1
        name = offer_name(offer, rules)
        require_buying(sequence, user, rules.get(Item, self.item), offer.count * lots)
        paid = charge(
            sequence,
            "offer",
            name,
            offer.price,
            warrior_id=user,
            count=lots,
            saving=brace_saving(offer, sequence.subject()) if self.brace else 0,
            haggle=rules.get(Item, self.item) if self.haggle else None,
        )
        sequence.apply(OffersWithdrawn(finder=self.finder))
        for number in range(count := offer.count * lots):
            self._deliver(Scope(sequence, f"offer/{number}", user), offer, paid // count)

    def _deliver(self, scope: Scope, offer: Offer, paid: int) -> None:
        sequence, rules = scope.sequence, scope.sequence.rules
        gear = new_gear(
            rules, scope.new_id(), self.item, self.material, price_paid=paid, traits=offer.traits
        )
        holder = sequence.roster.group(self.group) if self.group else None
        if holder and (why := why_group_cannot_hold(sequence.roster, rules, holder, gear)):
            sequence.forbid(why)
        gear = gear.but(fixed=bool(holder and (holder.hired or rules.get(Item, self.item).bound)))
        sequence.apply(GearAdded(group=self.group, holder=holder.name if holder else "", gear=gear))
        on_gaining(sequence, scope.key, gear, scope.warrior_id)


def offer_name(offer: Offer, rules: Rules) -> str:
    return times(offer.count, new_gear(rules, "", offer.item, offer.material).name)


def brace_saving(offer: Offer, warband: Subject) -> int:
    """What a brace costs less than two, which is at most the price of one."""
    two, item = 2 * offer.price, warband.rules.get(Item, offer.item)
    return min(offer.price, two - figure(warband, "brace_price", two, item))


def may_be_brace(offer: Offer, rules: Rules) -> bool:
    return offer.count == 1 and rules.get(Item, offer.item).brace
