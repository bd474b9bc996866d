"""An item bought cheaply at founding, whose loss its owner must make good."""

from math import ceil

from rules.changes.conditions import ConditionEnded, ConditionGained
from rules.core.roster import Condition, Gear
from rules.core.traits import Trait
from rules.perks.kit import Heirloom, Inherited
from rules.running.sequence import Sequence
from rules.running.subject import Found, Subject

HEIRLOOM = Trait(name="Heirloom")


def _share(price: int, percent: int) -> int:
    return ceil(price * percent / 100)


def lost_heirloom(subject: Subject) -> Found[Inherited] | None:
    if any(HEIRLOOM in gear.traits for gear in subject.group.gear):
        return None
    return next(iter(subject.perks(Inherited)), None)


def unclaimed_heirloom(subject: Subject) -> Heirloom | None:
    if subject.roster.phase != "founding" or subject.perks(Inherited):
        return None
    return next((found.perk for found in subject.perks(Heirloom)), None)


def heirloom_price(subject: Subject, item: str, list_price: int | None) -> int | None:
    """What this costs him as his heirloom, first or replacement. None if it cannot be one."""
    if lost := lost_heirloom(subject):
        return lost.perk.cost if lost.perk.item == item else None
    right = unclaimed_heirloom(subject)
    return _share(list_price, right.percent) if right and list_price is not None else None


def inherit(sequence: Sequence, warrior_id: str, gear: Gear, list_price: int) -> None:
    subject = sequence.subject(warrior_id)
    if right := unclaimed_heirloom(subject):
        cost = _share(list_price, right.replacement_percent)
        condition = Condition(
            id=sequence.new_id("heirloom"),
            name=f"Heirloom: {gear.name}"[:100],
            text=f"{right.penalty} A replacement costs {cost} gc.".strip(),
            harmful=False,
            perks=(Inherited(item=gear.item, cost=cost),),
        )
        name = subject.warrior.name
        sequence.apply(ConditionGained(warrior=warrior_id, name=name, condition=condition))


def renounce(sequence: Sequence, warrior_id: str) -> None:
    """Returning it before the first battle frees him to choose another."""
    subject = sequence.subject(warrior_id)
    for found in subject.perks(Inherited):
        sequence.apply(
            ConditionEnded(
                warrior=warrior_id,
                name=subject.warrior.name,
                id=found.source.condition_id,
                condition_name=found.name,
            )
        )
