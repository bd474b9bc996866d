"""An item bought cheaply at founding, such as an heirloom, whose loss may have to be made good."""

from math import ceil

from rules.changes.conditions import ConditionEnded, ConditionGained
from rules.core.catalogue import Item
from rules.core.roster import Bargain, Condition
from rules.perks.kit import FoundingBargain
from rules.running.sequence import RuleSequence
from rules.running.subject import Found, Subject


def _share(price: int, percent: int) -> int:
    return ceil(price * percent / 100)


def _struck(subject: Subject) -> list[Condition]:
    return [condition for condition in subject.warrior.open_conditions if condition.bargain]


def lost_bargain(subject: Subject) -> Condition | None:
    """The record of one that he has lost and must replace."""
    if any(gear.bargain for gear in subject.group.gear):
        return None
    owed = (c for c in _struck(subject) if c.bargain and c.bargain.replacement is not None)
    return next(owed, None)


def open_bargain(subject: Subject, item: Item) -> Found[FoundingBargain] | None:
    if subject.roster.phase != "founding" or _struck(subject):
        return None
    return next((f for f in subject.perks(FoundingBargain) if f.perk.covers(item)), None)


def bargain_price(subject: Subject, item: Item, list_price: int | None) -> int | None:
    """What this costs him as his bargain or its replacement. None if it can be neither."""
    if (lost := lost_bargain(subject)) and lost.bargain:
        return lost.bargain.replacement if lost.bargain.item == item.slug else None
    right = open_bargain(subject, item)
    return _share(list_price, right.perk.percent) if right and list_price is not None else None


def strike(sequence: RuleSequence, warrior_id: str, item: Item, list_price: int) -> None:
    subject = sequence.subject(warrior_id)
    if right := open_bargain(subject, item):
        perk = right.perk
        cost = _share(list_price, perk.replacement_percent) if perk.replacement_percent else None
        condition = Condition(
            id=sequence.new_id("heirloom"),
            name=f"{perk.called}: {item.name}"[:100],
            text=f"{perk.penalty} A replacement costs {cost} gc.".strip() if cost else "",
            harmful=False,
            bargain=Bargain(item=item.slug, replacement=cost),
        )
        name = subject.warrior.name
        sequence.apply(ConditionGained(warrior=warrior_id, name=name, condition=condition))


def renounce(sequence: RuleSequence, warrior_id: str) -> None:
    """Returning it before the first battle frees him to choose another."""
    subject = sequence.subject(warrior_id)
    for record in _struck(subject):
        sequence.apply(
            ConditionEnded(
                warrior=warrior_id,
                name=subject.warrior.name,
                id=record.id,
                condition_name=record.name,
            )
        )


def is_for_good(subject: Subject, item: Item) -> bool:
    bargains = (bargain.perk for bargain in subject.perks(FoundingBargain))
    return any(bargain.for_good and bargain.covers(item) for bargain in bargains)


def is_shared(subject: Subject) -> bool:
    return any(bargain.perk.shared for bargain in subject.perks(FoundingBargain))


def bargain_name(subject: Subject) -> str:
    return next((bargain.perk.called for bargain in subject.perks(FoundingBargain)), "His own")
