"""What a later battle would also have done to a corrected roster, with nothing to decide."""

from collections.abc import Iterator

from rules.changes.base import Change
from rules.changes.conditions import one_battle_endings
from rules.changes.market import Tallied
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.market.wyrdstone import head_count


def expiries(then: Roster, before: Roster, after: Roster) -> Iterator[Change]:
    """A one-battle condition that the correction added lasts one battle too."""
    added = {ending.id for ending in one_battle_endings(before)}
    added -= {ending.id for ending in one_battle_endings(then)}
    return (ending for ending in one_battle_endings(after) if ending.id in added)


def counted_again(change: Change, roster: Roster, rules: Rules) -> Change:
    """The head count that prices a market's wyrdstone is that of the corrected roster."""
    if isinstance(change, Tallied) and change.name == "mouths":
        return change.but(by=head_count(roster, rules))
    return change
