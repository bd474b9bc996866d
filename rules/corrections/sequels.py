"""What a later battle would also have done to a corrected roster, with nothing to decide."""

from collections.abc import Iterator

from rules.changes.base import Change
from rules.changes.conditions import ConditionEnded
from rules.changes.growth import XpChanged
from rules.corrections.fitting import Part
from rules.roster import Roster


def after_aftermath(part: Part, before: Roster, after: Roster) -> list[Change]:
    return [*_expiries(part, before, after), *_shared_experience(part, before, after)]


def _passing(roster: Roster) -> dict[str, ConditionEnded]:
    bearers = [("", roster.name, roster.conditions)]
    bearers += [(warrior.id, warrior.name, warrior.conditions) for _, warrior in roster.warriors()]
    return {
        each.id: ConditionEnded(warrior=bearer, name=name, id=each.id, condition_name=each.name)
        for bearer, name, conditions in bearers
        for each in conditions
        if each.lasts == "battle"
    }


def _expiries(part: Part, before: Roster, after: Roster) -> Iterator[Change]:
    """A one-battle condition that the correction added lasts one battle too."""
    brought = _passing(before)
    for condition_id, ending in _passing(after).items():
        if condition_id in brought and condition_id not in _passing(part.then()):
            yield ending


def _shared_experience(part: Part, before: Roster, after: Roster) -> Iterator[Change]:
    """A man whom the correction took out of his group still earns what he earned in it."""
    awards = [change for change in part.changes if isinstance(change, XpChanged)]
    rewarded, remaining = {award.group for award in awards}, {group.id for group in after.groups}
    for group in before.groups:
        man = group.members[0].id
        if group.id not in rewarded and group.id in remaining and part.then().has(man):
            old, _ = part.then().find(man)
            for award in awards:
                if award.group == old.id and award.by > 0:
                    yield award.but(group=group.id, name=group.name)
