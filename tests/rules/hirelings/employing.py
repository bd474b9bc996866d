"""Takes on a hireling and plays what follows a battle for him."""

from rules.aftermath.resolver import treat_the_wounded
from rules.core.hirelings import Hireling
from rules.exploration.search import explore
from rules.market.after_battle import settle
from rules.market.hiring import TakeOnHireling, why_not_hire
from rules.market.options import TakeOption
from rules.market.upkeep import bills
from rules.running.battle import Fact
from rules.running.moments import fire
from rules.scenarios import payout
from rules.scenarios.forces import force_of
from tests.rules.market.setups import company, employing
from tests.scripting import battle, built_in, force, group, play, skaven, warband


def with_a(slug, *script, roster=None, **fields):
    """A warband with this hireling last on it, and his id."""
    roster = employing(roster or company(**fields), slug, *script)
    return roster, roster.groups[-1].id


def hire(roster, slug, *script):
    """He is paid for, and has been found if he must be."""
    roster = roster.but(tallies={**roster.tallies, "met": {slug: 1}})
    draft = f"{slug}-{len(roster.groups)}"
    return play(TakeOnHireling(hireling=slug), roster, *script, draft=draft).roster


def why_not(roster, slug):
    return why_not_hire(roster, built_in(), built_in().get(Hireling, slug))


def cult(*groups, **fields):
    of = "cult-of-the-possessed"
    return warband(group("magister", "magister", of=of, spells=[SPELL]), *groups, of=of, **fields)


SPELL = {"slug": "vision-of-torment", "name": "Vision of Torment", "list": "chaos-rituals"}


def noting(**facts):
    """Each keyword is a fact, with the warrior whom the report notes for it."""
    return [Fact(warrior=warrior, name=name.replace("_", "-")) for name, warrior in facts.items()]


def upkeep(roster):
    return sum(bill.gold for bill in bills(roster))


def take(roster, warrior, option, *script, **fields):
    return play(TakeOption(warrior=warrior, option=option, **fields), roster, *script).roster


def fought(roster, *script, out=(), explores=False, **fields):
    """An aftermath with no experience or rewards, and with no exploration unless asked."""

    def run(sequence):
        treat_the_wounded(sequence)
        payout.after_injuries(sequence)
        fire(sequence, "after_injuries")
        if explores:
            explore(sequence)
        fire(sequence, "after_exploration")
        settle(sequence)

    return play(run, roster, *script, battle=battle(roster, *out, **fields)).roster


def against(slug, *script, out=("hans",), hiring=(), **facts):
    """The aftermath of a warband whose enemy had this hireling."""
    roster = company(group("hans", gear=["sword"]), gold=0)
    theirs = force_of(employing(skaven(), slug, *hiring), built_in(), 1).but(result="won")
    forces = [force(roster, 0, result="lost"), theirs]
    return fought(roster, *script, out=out, facts=noting(**facts), forces=forces)


def conditions(roster, warrior):
    return [condition.name for condition in roster.find(warrior)[1].conditions]
