from rules.core.catalogue import Skill
from rules.core.hirelings import Hireling
from rules.core.roster import Named
from rules.core.tables import Table
from rules.market.after_battle import settle
from rules.market.hiring import take_on
from rules.running.moments import fire
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.scenarios.muster import roll_before_battle
from tests.scripting import battle, built_in, group, play, warband


def company(*groups, **fields):
    return warband(group("captain", "mercenary-captain"), *groups, **fields)


def knows(*skills):
    return [Named(slug=slug, name=built_in().get(Skill, slug).name) for slug in skills]


def employing(roster, slug, *script):
    """The roster with this hireling last on it, at no cost."""
    hireling = built_in().get(Hireling, slug)
    return play(lambda sequence: take_on(sequence, slug, hireling), roster, *script).roster


def after(roster, *script, out=(), fought=None, **fields):
    """What a battle does to equipment and contracts, with no injury or exploration rolls."""

    def run(sequence):
        fire(sequence, "after_injuries")
        fire(sequence, "after_exploration")
        settle(sequence)

    return play(run, roster, *script, battle=fought or battle(roster, *out, **fields)).roster


def before(roster, *script, **setting):
    return play(roll_before_battle, roster, *script, **setting).roster


def hurt(roster, warrior, table, *dice):
    def run(sequence):
        roll_on(Scope(sequence, "injury", warrior), sequence.rules.get(Table, table))

    serial = str(len(roster.find(warrior)[1].conditions))
    return play(run, roster, *dice, draft=warrior + serial).roster


def kit(roster, group_id=""):
    return [gear.name for gear in (roster.group(group_id).gear if group_id else roster.stash)]
