"""How many warriors a warband has room for."""

from rules.core.catalogue import WarbandList
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.perks.hiring import GroupSize, SparePlaces
from rules.perks.trading import ExtraPlaces, TakesAPlace
from rules.running.subject import Subject

MOST_HEROES = 6
MOST_IN_A_GROUP = 5


def most_warriors(roster: Roster, rules: Rules) -> int | None:
    """None for a warband with no list, which has no known limit."""
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list is None:
        return None
    extras = {f.name: f.perk.by for f in Subject(roster, rules).perks_in_warband(ExtraPlaces)}
    return warband_list.most_models + sum(extras.values())


def places_taken(roster: Roster, rules: Rules) -> int:
    """Heroes, henchmen and the animals of theirs that count. Hirelings take no place."""
    taken = roster.size
    for group, warrior in roster.warriors():
        if group.hired:
            continue
        subject = Subject(roster, rules, warrior.id)
        if animals := len(subject.perks(TakesAPlace)):
            taken += max(0, animals - sum(f.perk.most for f in subject.perks(SparePlaces)))
    return taken


def has_room(roster: Roster, rules: Rules, count: int = 1) -> bool:
    most = most_warriors(roster, rules)
    return most is None or places_taken(roster, rules) + count <= most


def why_too_large(roster: Roster, rules: Rules) -> str:
    if has_room(roster, rules, 0):
        return ""
    most, taken = most_warriors(roster, rules), places_taken(roster, rules)
    return f"{roster.name} may have {most} warriors, not {taken}."


def most_in_group(subject: Subject) -> int:
    return max((found.perk.most for found in subject.perks(GroupSize)), default=MOST_IN_A_GROUP)
