"""Shorthand for the tests of the knightly and courtly lists."""

from rules.core.catalogue import Item
from rules.running.profile import score
from rules.running.subject import Subject
from rules.warband.carrying import why_not_hold
from tests.scripting import built_in, group, warband


def maker(of, leader):
    """Two functions: one makes a line of the list, and one a warband led by "chief"."""

    def line(id, unit, **fields):
        return group(id, unit, of=of, **fields)

    def band(*lines, gear=(), **fields):
        return warband(line("chief", leader, gear=gear), *lines, of=of, **fields)

    return line, band


def may_hold(roster, warrior, item):
    return not why_not_hold(Subject(roster, built_in(), warrior), built_in().get(Item, item))


def stat(roster, warrior, name):
    return score(Subject(roster, built_in(), warrior), name)
