"""Short ways to set up a warband of a list, and to ask what its rules allow."""

from rules.aftermath.injuries import rolls_due
from rules.changes.warriors import WarriorLeft
from rules.core.catalogue import Item, Skill, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Named
from rules.effects.learning import GainSkill
from rules.exploration.pool import gather
from rules.market.hiring import why_not_hire
from rules.running.battle import Fact
from rules.running.fates import leave
from rules.running.moments import fire
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.warband.carrying import why_not_hold
from rules.warband.succession import succeed
from tests.scripting import battle, built_in, group, play, warband


class Band:
    """Builds lines and warbands of one list. Its leader is "chief"."""

    def __init__(self, slug):
        self.slug = slug

    def line(self, id, unit, *skills, **fields):
        starting = built_in().get(WarbandList, self.slug).unit(unit).starting_skills
        known = [Named(slug=s, name=built_in().get(Skill, s).name) for s in (*starting, *skills)]
        return group(id, unit, of=self.slug, skills=known, **fields)

    def __call__(self, *lines, skills=(), gear=(), **fields):
        leader = next(u for u in built_in().get(WarbandList, self.slug).units if u.leader)
        chief = self.line("chief", leader.slug, *skills, gear=gear)
        return warband(chief, *lines, of=self.slug, **fields)


def him(roster, warrior="chief", record=None):
    return Subject(roster, built_in(), warrior, record)


def may_hold(roster, warrior, item):
    return not why_not_hold(him(roster, warrior), built_in().get(Item, item))


def employs(roster, *hirelings):
    rules = built_in()
    return [s for s in hirelings if not why_not_hire(roster, rules, rules.get(Hireling, s))]


def skills_of(roster, warrior):
    return [skill.slug for skill in roster.find(warrior)[0].skills]


def conditions_of(roster, warrior=""):
    return [c.name for c in (roster.find(warrior)[1] if warrior else roster).conditions]


def noted(record, *facts):
    """Each fact is a warrior's id and what the report notes of him."""
    return record.but(facts=tuple(Fact(warrior=who, name=name) for who, name in facts))


def injury_rolls(roster, warrior, *facts):
    record = noted(battle(roster, warrior), *((warrior, fact) for fact in facts))
    return rolls_due(him(roster, warrior, record))


def exploration_dice(roster, record):
    pools = []
    play(lambda sequence: pools.append(gather(sequence)), roster, battle=record)
    return sum(pool.count for pool in pools[-1])


def at(moment, roster, *script, **inputs):
    return play(lambda sequence: fire(sequence, moment), roster, *script, **inputs).roster


def learns(roster, warrior, *script):
    """The script starts with the skill that he picks from his own lists."""
    return play(lambda s: GainSkill().run(Scope(s, "skill", warrior)), roster, *script).roster


def dies(roster, warrior, *script):
    def run(sequence):
        leave(Scope(sequence, "death", warrior, "a test"), "dead", keep_gear=False)
        succeed(sequence)

    return play(run, roster, *script).roster


def without(roster, warrior):
    return WarriorLeft(warrior=warrior, name=warrior, fate="dead").apply(roster)
