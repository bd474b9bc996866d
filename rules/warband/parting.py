"""A henchman who has had to leave his group because he lost some of its equipment."""

from collections import Counter

from rules.changes.conditions import ConditionEnded
from rules.core.roster import Group
from rules.perks.injuries import Parted
from rules.running.subject import Subject


def equipped_alike(one: Group, other: Group) -> bool:
    return Counter(gear.name for gear in one.gear) == Counter(gear.name for gear in other.gear)


def old_group(subject: Subject) -> Group | None:
    left = {found.perk.group for found in subject.perks(Parted)}
    return next((group for group in subject.roster.henchmen if group.id in left), None)


def is_idle(subject: Subject) -> bool:
    if subject.group.role != "henchman" or not any(f.perk.idle for f in subject.perks(Parted)):
        return False
    old = old_group(subject)
    return old is not None and not equipped_alike(subject.group, old)


def partings_ended(subject: Subject) -> list[ConditionEnded]:
    """For one who has rejoined his group, or become a hero and so never will."""
    return [
        ConditionEnded(
            warrior=subject.warrior_id,
            name=subject.warrior.name,
            id=found.source.condition_id,
            condition_name=found.name,
        )
        for found in subject.perks(Parted)
    ]
