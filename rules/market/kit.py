"""Buying, selling and moving equipment. An empty group means the stash."""

from typing import Literal

from rules.changes.gear import GearAdded, GearRemoved
from rules.changes.warband import GoldChanged
from rules.core.catalogue import Item
from rules.core.pricing import list_cost
from rules.core.refusal import Conflict, Refusal
from rules.core.roster import Gear, Group, Roster
from rules.core.ruleset import Rules
from rules.core.values import Slug, Uid
from rules.core.words import times
from rules.market.charging import charge, require_buying, sale_bonus, share_of_the_dice
from rules.running.gear import new_gear, on_gaining, stash, take_from_stash
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.bargains import (
    bargain_name,
    bargain_price,
    is_for_good,
    is_shared,
    renounce,
    strike,
)
from rules.warband.campaign_limits import why_over_limit
from rules.warband.carrying import listed_for, why_group_cannot_hold
from rules.warband.phases import require_trade
from rules.warband.prices import price_of, resale_price


def why_stuck(gear: Gear, holder: Group | None, *, founding: bool = False) -> str:
    """Why it can be neither sold nor moved. A bargain can always be returned at founding."""
    if gear.free:
        return f"A warrior's free {gear.name} cannot be sold or handed over."
    if gear.fixed and not (founding and gear.bargain):
        return f"{gear.name} cannot be sold or handed over."
    captor = next((m.captor for m in holder.members if m.captor), None) if holder else None
    return f"{gear.name} is with a captive of {captor.name}." if captor else ""


def why_unsellable(gear: Gear, roster: Roster, rules: Rules) -> str:
    item = rules.find(Item, gear.item)
    if rule := Subject(roster, rules).why_barred("selling"):
        return f"Nothing can be sold ({rule})."
    if item is None or item.sellable or roster.phase == "founding":
        return ""
    return f"{gear.name} cannot be sold."


def require_the_stash(sequence: RuleSequence) -> None:
    if rule := sequence.subject().why_barred("using_stash"):
        sequence.forbid(f"Nothing can leave the stash ({rule}).")


def draw_from_stash(sequence: RuleSequence, gear: Gear, most: int) -> list[Gear]:
    taken = take_from_stash(sequence, gear, most)
    if taken:
        require_the_stash(sequence)
    return taken


def _holder(roster: Roster, group_id: str) -> Group | None:
    return roster.group(group_id) if group_id else None


def _find(roster: Roster, group_id: str, gear_id: str) -> Gear:
    holder = _holder(roster, group_id)
    for gear in holder.gear if holder else roster.stash:
        if gear.id == gear_id:
            return gear
    raise Conflict(f"{holder.name if holder else 'The stash'} no longer has that item.")


def _check_receiver(sequence: RuleSequence, group: Group, gear: Gear) -> None:
    if captor := next((member.captor for member in group.members if member.captor), None):
        sequence.forbid(f"{group.name} is a captive of {captor.name}.")
    if why := why_group_cannot_hold(sequence.roster, sequence.rules, group, gear):
        sequence.forbid(why)
    item, count = sequence.rules.find(Item, gear.item), len(group.members)
    if item and (why := why_over_limit(sequence.roster, sequence.rules, item, count, stash=False)):
        sequence.forbid(why)


def _keeps(holder: Group | None, item: Item | None) -> bool:
    """A hireling never hands back what he is given."""
    return holder is not None and (holder.hired or bool(item and item.bound))


def _take_off(sequence: RuleSequence, holder: Group | None, gear: Gear, why: str = "") -> int:
    """Returns how many there were: one for each member."""
    if stuck := why_stuck(gear, holder, founding=sequence.roster.phase == "founding"):
        sequence.forbid(stuck)
    if holder is None:
        require_the_stash(sequence)
    where = {"group": holder.id, "holder": holder.name} if holder else {}
    sequence.apply(GearRemoved(**where, id=gear.id, name=gear.name, why=why, quiet=not why))
    return len(holder.members) if holder else 1


class Buy(Action):
    """One for each member of the group. With `use_stash`, only what the stash lacks is bought."""

    kind: Literal["buy"] = "buy"

    group: Uid = ""
    item: Slug
    material: Slug = ""
    use_stash: bool = False
    haggle: bool = False
    bargain: bool = False

    def title(self, roster: Roster, rules: Rules) -> str:
        holder, gear = _holder(roster, self.group), new_gear(rules, "", self.item, self.material)
        return f"Bought {gear.name} for {holder.name if holder else 'the stash'}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Buying {new_gear(rules, '', self.item, self.material).name}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        rules, holder = sequence.rules, _holder(sequence.roster, self.group)
        item, material = rules.get(Item, self.item), rules.find(Item, self.material)
        gear = new_gear(rules, sequence.new_id("gear"), self.item, self.material)
        buyer, count = (holder.members[0].id, len(holder.members)) if holder else ("", 1)
        if holder:
            _check_receiver(sequence, holder, gear)
        taken = draw_from_stash(sequence, gear, count) if holder and self.use_stash else []
        paid, bought = sum(piece.price_paid for piece in taken), count - len(taken)
        if bought:
            require_buying(sequence, buyer, item, bought)
            if self.bargain:
                price = self._bargain(sequence, buyer, item)
                owner = sequence.subject(buyer)
                gear = gear.but(bargain=bargain_name(owner), fixed=is_for_good(owner, item))
            else:
                price = price_of(sequence, "buy", sequence.subject(buyer), item, material)
            alone = buyer if count == 1 else ""
            what = times(bought, gear.name)
            paid += charge(
                sequence,
                "buy",
                what,
                price,
                warrior_id=alone,
                count=bought,
                haggle=item if self.haggle else None,
            )
        gear = gear.but(price_paid=paid // count, fixed=gear.fixed or _keeps(holder, item))
        where = {"group": holder.id, "holder": holder.name} if holder else {}
        why = f"{len(taken)} from the stash" if taken else ""
        sequence.apply(GearAdded(**where, gear=gear, why=why))
        if not taken:
            on_gaining(sequence, "buy", gear, buyer)

    def _bargain(self, sequence: RuleSequence, buyer: str, item: Item) -> int:
        subject = sequence.subject(buyer)
        line = listed_for(subject).get(self.item) if buyer and not self.material else None
        listed = list_cost(line, sequence.rules) if line else None
        price = bargain_price(subject, item, listed) if buyer else None
        if price is None or self.material:
            raise Refusal(f"{item.name} cannot be bought at that price now.")
        if listed is not None:
            strike(sequence, buyer, item, listed)
        return price


class Sell(Action):
    """A group sells one for each member. Before the first battle it is a full refund."""

    kind: Literal["sell"] = "sell"

    group: Uid = ""
    gear: Uid

    def title(self, roster: Roster, rules: Rules) -> str:
        verb = "Returned" if roster.phase == "founding" else "Sold"
        return f"{verb} {_find(roster, self.group, self.gear).name}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Selling {_find(roster, self.group, self.gear).name}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        roster, rules = sequence.roster, sequence.rules
        holder, gear = _holder(roster, self.group), _find(roster, self.group, self.gear)
        founding = roster.phase == "founding"
        if not why_stuck(gear, holder) and (why := why_unsellable(gear, roster, rules)):
            sequence.forbid(f"{why} It can be kept in the stash.")
        count = _take_off(sequence, holder, gear, "returned" if founding else "sold")
        price = resale_price(gear, sequence.subject())
        if price and not founding:
            price += sale_bonus(sequence, "sell", gear, price)
            price += share_of_the_dice(sequence, "sell", gear)
        elif founding and holder and gear.bargain:
            renounce(sequence, holder.members[0].id)
        if price:
            sequence.apply(GoldChanged(by=price * count, why=times(count, gear.name)))


class MoveGear(Action):
    """Between groups of different sizes, the stash takes what is over or makes up what is short."""

    kind: Literal["move_gear"] = "move_gear"

    gear: Uid
    source: Uid = ""
    to: Uid = ""

    def title(self, roster: Roster, rules: Rules) -> str:
        receiver, gear = _holder(roster, self.to), _find(roster, self.source, self.gear)
        return f"Moved {gear.name} to {receiver.name if receiver else 'the stash'}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        roster = sequence.roster
        giver, receiver = _holder(roster, self.source), _holder(roster, self.to)
        gear = _find(roster, self.source, self.gear)
        if self.source == self.to:
            raise Refusal(f"{gear.name} is already there. Choose where it goes.")
        if giver and gear.bargain and is_shared(sequence.subject(giver.members[0].id)):
            gear = gear.but(bargain="")
        elif giver and gear.bargain:
            sequence.forbid(f"{giver.name} will not hand over his {gear.bargain.lower()}.")
        spare = _take_off(sequence, giver, gear)
        why = f"from {giver.name if giver else 'the stash'}"
        if receiver is None:
            stash(sequence, gear, spare, "moved", why)
            return
        _check_receiver(sequence, receiver, gear)
        needed = len(receiver.members)
        taken = draw_from_stash(sequence, gear, max(0, needed - spare))
        if spare + len(taken) < needed:
            raise Refusal(
                f"{receiver.name} must be equipped alike, which takes {needed} x {gear.name}. "
                f"There {'is' if spare + len(taken) == 1 else 'are'} only {spare + len(taken)}."
            )
        paid = gear.price_paid * min(spare, needed) + sum(piece.price_paid for piece in taken)
        given = gear.but(
            price_paid=paid // needed, fixed=_keeps(receiver, sequence.rules.find(Item, gear.item))
        )
        sequence.apply(GearAdded(group=receiver.id, holder=receiver.name, gear=given, why=why))
        over = gear.but(id=sequence.new_id("over"))
        stash(sequence, over, max(0, spare - needed), "over", why)
