"""Shorthand for the tests of what a list may hire, buy and learn."""

from functools import partial

from rules.core.catalogue import Item, WarbandList
from rules.growth.skills import own_lists, skill_options
from rules.market.founding import new_roster
from rules.market.recruiting import Hire
from rules.running.subject import Subject
from rules.warband.carrying import why_not_hold
from rules.warband.prices import offer
from tests.scripting import built_in, group, play, warband


def of_list(slug):
    """`group` and `warband` for one list."""
    return partial(group, of=slug), partial(warband, of=slug)


def founding(slug):
    return new_roster("ours", "Ours", built_in().get(WarbandList, slug), built_in())


def hire(roster, unit, *script, **fields):
    draft = f"{unit}-{roster.size}-{len(roster.fallen)}"
    return play(Hire(unit=unit, **fields), roster, *script, draft=draft).roster


def he(roster, warrior=""):
    return Subject(roster, built_in(), warrior)


def price(roster, warrior, item):
    """What he pays with no search, or None if he cannot."""
    terms = offer(he(roster, warrior), built_in().get(Item, item))
    return None if terms.barred else terms.cost


def may_hold(roster, warrior, item):
    return not why_not_hold(he(roster, warrior), built_in().get(Item, item))


def learnable(roster, warrior):
    subject = he(roster, warrior)
    options = skill_options(subject, own_lists(subject))
    return {option.value for option in options if not option.barred}
