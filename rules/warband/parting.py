"""A henchman who has had to leave his group because he lost some of its equipment."""

from collections import Counter

from rules.changes.conditions import ConditionEnded
from rules.core.roster import Condition, Group
from rules.running.subject import Subject


def equipped_alike(one: Group, other: Group) -> bool:
    return Counter(gear.name for gear in one.gear) == Counter(gear.name for gear in other.gear)


def old_group(subject: Subject) -> Group | None:
    left = {condition.parting.group for condition in partings(subject) if condition.parting}
    return next((group for group in subject.roster.henchmen if group.id in left), None)


def is_idle(subject: Subject) -> bool:
    if subject.group.role != "henchman" or not any(
        c.parting and c.parting.idle for c in partings(subject)
    ):
        return False
    old = old_group(subject)
    return old is not None and not equipped_alike(subject.group, old)


def partings_ended(subject: Subject) -> list[ConditionEnded]:
    """For one who has rejoined his group, or become a hero and so never will."""
    return [
        ConditionEnded(
            warrior=subject.warrior_id,
            name=subject.warrior.name,
            id=parting.id,
            condition_name=parting.name,
        )
        for parting in partings(subject)
    ]


def partings(subject: Subject) -> list[Condition]:
    return [condition for condition in subject.warrior.open_conditions if condition.parting]
