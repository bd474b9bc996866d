"""Shorthand for the tests of lists that take captives or act after a battle."""

from rules.aftermath.captives import SettleCaptive, fates_for
from rules.changes.warriors import Captured
from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Captor
from rules.core.tables import Table
from rules.market.hiring import works_for
from rules.running.moments import fire
from rules.running.rolling import apply_row
from rules.running.scope import Scope
from rules.running.subject import Subject
from tests.scripting import built_in, group, play, warband


def holding(unit="champion", of="reikland", **fields):
    """An enemy whose Kurt, with a sword, is a captive of ours."""
    kurt = group("kurt", unit, of=of, gear=["sword"], **fields)
    leader = next(unit for unit in built_in().get(WarbandList, of).units if unit.leader)
    theirs = warband(group("chief", leader.slug, of=of), kurt, of=of, id="theirs")
    captor = Captor(warband="ours", name="Ours")
    return Captured(warrior=kurt.members[0].id, name="Kurt", captor=captor).apply(theirs)


def captive_of(theirs):
    return next(warrior for _, warrior in theirs.warriors() if warrior.captor)


def fates(ours, theirs):
    captive = Subject(theirs, built_in(), captive_of(theirs).id)
    return [found.perk.slug for found in fates_for(captive, ours)]


def settle(fate, ours, theirs, *script):
    """Returns both warbands."""
    deal = SettleCaptive(
        owner="theirs", captor="ours", warrior=captive_of(theirs).id, name="Kurt", fate=fate
    )
    rosters = play(deal, ours, *script, others=(theirs,)).rosters
    return rosters["ours"], rosters["theirs"]


def at(moment, roster, *script, **inputs):
    return play(lambda sequence: fire(sequence, moment), roster, *script, **inputs).roster


def result(table, row, roster, *script, warrior=""):
    """Applies one row of a table."""
    table = built_in().get(Table, table)
    row = next(each for each in table.rows if each.slug == row)

    def run(sequence):
        apply_row(Scope(sequence, "row", warrior), table, row)

    return play(run, roster, *script).roster


def headcount(roster, unit):
    return sum(len(line.members) for line in roster.groups if line.unit == unit)


def hires(slug, *hirelings):
    """Those of the hirelings named who work for the list."""
    rules = built_in()
    band = rules.get(WarbandList, slug)
    return [name for name in hirelings if works_for(rules.get(Hireling, name), band, rules)]
