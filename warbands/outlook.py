"""The little of a roster that most rules need in order to say how one of its groups stands."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NoReturn

from pydantic_core import to_json

from rules.core.catalogue import Item
from rules.core.roster import Condition, Gear, Group, Phase, Roster, Standing, Tally, Warrior
from rules.core.ruleset import Rules


class OutOfSightError(Exception):
    """A rule has asked about something that an `Outlook` does not hold, such as a comrade."""


@dataclass(frozen=True)
class Outlook:
    """Stands in for a roster, and raises `OutOfSightError` when it is asked for anything more.

    So whatever is worked out on one holds for every roster that gives the same `digest`.
    """

    own: Group
    type: str
    phase: Phase
    battlefield: str
    conditions: tuple[Condition, ...]
    places: tuple[Standing, ...]
    # Only the items that the whole warband bears. A rule that counts the stash first asks whether
    # the roster `has` its bearer.
    stash: tuple[Gear, ...]
    leader: str
    newly_hired: dict[str, int]

    @property
    def digest(self) -> str:
        return sha256(to_json(vars(self))).hexdigest()

    def find(self, warrior_id: str) -> tuple[Group, Warrior]:
        for warrior in self.own.members:
            if warrior.id == warrior_id:
                return self.own, warrior
        raise OutOfSightError(warrior_id)

    def with_group(self, group: Group) -> "Outlook":
        if group.id != self.own.id:
            raise OutOfSightError(group.id)
        return replace(self, own=group)

    def tally(self, name: Tally, about: str = "") -> int:
        if name != "newly-hired" or about not in self.newly_hired:
            raise OutOfSightError(name)
        return self.newly_hired[about]

    def __getattr__(self, name: str) -> NoReturn:
        raise OutOfSightError(name)


def outlooks(roster: Roster, rules: Rules) -> list[Outlook]:
    """One for each group."""
    stashed = ((gear, rules.find(Item, gear.item)) for gear in roster.stash)
    communal = tuple(gear for gear, item in stashed if item and item.communal)
    return [
        Outlook(
            own=group,
            type=roster.type,
            phase=roster.phase,
            battlefield=roster.battlefield,
            conditions=roster.conditions,
            places=roster.places,
            stash=communal,
            leader=roster.leader,
            newly_hired={man.id: roster.tally("newly-hired", man.id) for man in group.members},
        )
        for group in roster.groups
    ]
