"""Builds a small warband of one list, and asks what it may do."""

from rules.core.catalogue import Item, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Named
from rules.growth.skills import own_lists, skill_options
from rules.market.hiring import works_for
from rules.running.moments import fire
from rules.running.subject import Subject
from rules.warband.carrying import why_not_hold
from tests.scripting import built_in, group, play, warband


class Band:
    def __init__(self, slug):
        self.slug = slug

    @property
    def listed(self):
        return built_in().get(WarbandList, self.slug)

    def line(self, id, unit, *, knows=(), **fields):
        skills = [Named(slug=slug, name=built_in().name_of("skill", slug)) for slug in knows]
        return group(id, unit, of=self.slug, skills=skills, **fields)

    def __call__(self, *lines, boss=None, **fields):
        """Its leader is "boss", built with the fields in `boss`."""
        leader = next(unit.slug for unit in self.listed.units if unit.leader)
        return warband(self.line("boss", leader, **(boss or {})), *lines, of=self.slug, **fields)

    def founding(self):
        return warband(of=self.slug, phase="founding", battles=0, gold=500)

    def hires(self, *slugs):
        rules = built_in()
        return [s for s in slugs if works_for(rules.get(Hireling, s), self.listed, rules)]


def subject(roster, warrior=""):
    return Subject(roster, built_in(), warrior)


def may_hold(roster, warrior, slug):
    return not why_not_hold(subject(roster, warrior), built_in().get(Item, slug))


def may_learn(roster, warrior):
    hero = subject(roster, warrior)
    return {option.value for option in skill_options(hero, own_lists(hero)) if not option.barred}


def at(moment, roster, *script, **inputs):
    return play(lambda sequence: fire(sequence, moment), roster, *script, **inputs).roster


def stashed(roster):
    return [gear.item for gear in roster.stash]
