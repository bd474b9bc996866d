"""How many warriors a warband has room for."""

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from math import ceil
from typing import TypeVar, cast

from rules.core.catalogue import WarbandList
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.perks.kit import OwnModel
from rules.running.quantities import exactly, figure
from rules.running.subject import Subject

MOST_IN_A_GROUP = 5

T = TypeVar("T")


def _once(work_out: Callable[[Roster, Rules], T]) -> Callable[[Roster, Rules], T]:
    """It goes through every warrior, and one page asks for it several times."""

    @wraps(work_out)
    def remembered(roster: Roster, rules: Rules) -> T:
        if (work_out, rules) not in roster.worked_out:
            roster.worked_out[work_out, rules] = work_out(roster, rules)
        return cast("T", roster.worked_out[work_out, rules])

    return remembered


@_once
def most_warriors(roster: Roster, rules: Rules) -> int | None:
    """None for a warband with no list, which has no known limit."""
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list is None:
        return None
    return figure(Subject(roster, rules), "size_limit", warband_list.most_models)


@_once
def places_taken(roster: Roster, rules: Rules) -> int:
    """Heroes, henchmen and the animals of theirs that count. Hirelings usually take no place."""
    taken: Fraction | int = 0
    for group, warrior in roster.warriors():
        subject = Subject(roster, rules, warrior.id)
        taken += exactly(subject, "places", 0 if group.hired else 1)
        models = filter(subject.holds, subject.own_traits.perks(OwnModel))
        animals = sum(model.perk.takes_a_place for model in models)
        if animals and not group.hired:
            taken += max(0, animals - figure(subject, "spare_places"))
    return ceil(taken)


def has_room(roster: Roster, rules: Rules, count: int = 1) -> bool:
    most = most_warriors(roster, rules)
    return most is None or places_taken(roster, rules) + count <= most


def why_too_large(roster: Roster, rules: Rules) -> str:
    if has_room(roster, rules, 0):
        return ""
    most, taken = most_warriors(roster, rules), places_taken(roster, rules)
    return f"{roster.name} may have {most} warriors, not {taken}."


def most_in_group(subject: Subject) -> int:
    return figure(subject, "group_size", MOST_IN_A_GROUP)


def most_heroes(roster: Roster, rules: Rules) -> int:
    return figure(Subject(roster, rules), "hero_limit", setting_of(rules).most_heroes)
