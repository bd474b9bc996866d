"""Puts one warrior out of action and plays the injury and sawbones steps."""

from rules.aftermath.resolver import treat_the_wounded
from rules.core.roster import HeldEffect
from tests.scripting import battle, built_in, group, play, stats_of, warband

PLAIN = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}
STANDARD = HeldEffect(id="held", slug="standard", name="Standard Healing Effect")
RANALDI = HeldEffect(id="held", slug="ranaldi", name="Ranaldi")


def hero(gear=("sword", "light-armour"), stats=None, **fields):
    """A captain, and Hans, whom the tests hurt."""
    hans = group("hans", gear=gear, stats=PLAIN | (stats or {}))
    return warband(group("boss", "mercenary-captain"), hans, **fields)


def henchmen(size=1, stats=None, xp=0, gear=("sword",), **fields):
    """A captain, and Warriors of whom the tests hurt "lads-1"."""
    lads = group("lads", "warrior", size=size, gear=gear, stats=stats, xp=xp)
    return warband(group("boss", "mercenary-captain"), lads, **fields)


def wound(roster, *script, out=None, chapter=None, by="runner", facts=(), finished=True, **options):
    """Each call is a new battle, and by default a new chapter."""
    if out is None:
        out = ["hans" if roster.has("hans") else "lads-1"]
    roster = roster.but(battles=roster.battles + 1, tallies={})
    return play(
        treat_the_wounded,
        roster,
        *script,
        rules=built_in(**options),
        battle=battle(roster, *out, by=by, facts=facts),
        draft=f"battle-{roster.battles}",
        chapter=chapter or roster.battles,
        finished=finished,
    )


def differences(roster, warrior="hans", base=PLAIN):
    return {stat: now for stat, now in stats_of(roster, warrior).items() if now != base[stat]}


def conditions(roster, warrior="hans"):
    return [condition.name for condition in roster.find(warrior)[1].open_conditions]


def games(roster, warrior="hans"):
    return roster.find(warrior)[1].games_to_miss


def gear(roster, warrior="hans"):
    return [each.item for each in roster.find(warrior)[0].gear]


def stash(roster):
    return [each.item for each in roster.stash]


def fates(roster):
    return {fallen.id: fallen.fate for fallen in roster.fallen}


def bars(outcome):
    """Why each barred option of the open question is barred."""
    return [option.barred for option in outcome.questions[0].options if option.barred]
