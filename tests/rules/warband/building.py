"""Builds rosters through the actions that a player uses."""

from itertools import count

from rules.core.catalogue import WarbandList
from rules.market.founding import new_roster
from rules.market.recruiting import Hire
from tests.scripting import built_in, play

_drafts = count()


def founded(of="reikland", **fields):
    return new_roster("ours", "Ours", built_in().get(WarbandList, of), built_in()).but(**fields)


def do(roster, action, *script, **setting):
    return play(action, roster, *script, draft=str(next(_drafts)), **setting).roster


def hire(roster, unit, *items, script=(), **fields):
    return do(roster, Hire(unit=unit, items=items, **fields), *script)


def last(roster):
    return roster.groups[-1]


def carried(line):
    return [gear.item for gear in line.gear]


def stashed(roster):
    return [gear.item for gear in roster.stash]
