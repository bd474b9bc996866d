"""One hero of any built-in list, in a market."""

from rules.core.catalogue import Item
from rules.running.subject import Subject
from rules.warband.carrying import why_never
from rules.warband.quotes import quote, why_not_sold
from tests.scripting import built_in, group, warband


def led_by(who="reikland/mercenary-captain", *gear, gold=500, **fields):
    """His id is "hans", and the ids of his gear are "hans-gear-0" and so on."""
    of, unit = who.split("/")
    return warband(group("hans", unit, of=of, gear=gear, **fields), of=of, gold=gold)


def captain_with(*gear, **fields):
    return led_by("reikland/mercenary-captain", *gear, **fields)


def hans(roster, rules=None):
    return Subject(roster, rules or built_in(), "hans")


def is_sold(who, slug, rules=None):
    return not why_not_sold(hans(led_by(who), rules), built_in().get(Item, slug))


def may_hold(who, slug):
    return not why_never(hans(led_by(who)), built_in().get(Item, slug))


def terms(who, slug, **fields):
    quoted = quote(hans(led_by(who, **fields)), built_in().get(Item, slug))
    return quoted.cost, quoted.rarity
