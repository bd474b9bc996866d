"""The little of a roster that most rules need in order to say how one of its groups stands."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, NoReturn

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
    newly_hired: dict[str, int]
    type: str
    phase: Phase
    battlefield: str
    conditions: tuple[Condition, ...]
    places: tuple[Standing, ...]
    # Only the items that the whole warband bears. A rule that counts the stash first asks whether
    # the roster `has` its bearer.
    stash: tuple[Gear, ...]
    leader: str
    # Of the fields from `type` on, which all of a roster's outlooks have alike.
    shared_digest: bytes

    @property
    def digest(self) -> str:
        own = to_json([self.own, self.newly_hired])
        return sha256(self.shared_digest + own).hexdigest()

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
    shared: dict[str, Any] = {
        "type": roster.type,
        "phase": roster.phase,
        "battlefield": roster.battlefield,
        "conditions": roster.conditions,
        "places": roster.places,
        "stash": tuple(gear for gear, item in stashed if item and item.communal),
        "leader": roster.leader,
    }
    shared["shared_digest"] = sha256(to_json(shared)).digest()
    return [
        Outlook(group, {m.id: roster.tally("newly-hired", m.id) for m in group.members}, **shared)
        for group in roster.groups
    ]
