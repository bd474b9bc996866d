"""What a later battle would also have done to a corrected roster, with nothing to decide."""

from collections.abc import Iterator

from rules.changes.base import Change
from rules.changes.conditions import one_battle_endings
from rules.changes.growth import XpChanged
from rules.core.roster import Roster
from rules.corrections.fitting import Part


def after_aftermath(part: Part, before: Roster, after: Roster) -> list[Change]:
    return [*_expiries(part, before, after), *_shared_experience(part, before, after)]


def _expiries(part: Part, before: Roster, after: Roster) -> Iterator[Change]:
    """A one-battle condition that the correction added lasts one battle too."""
    brought = {ending.id for ending in one_battle_endings(before)}
    for ending in one_battle_endings(after):
        if ending.id in brought and all(e.id != ending.id for e in one_battle_endings(part.then())):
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
