"""A chance that rests on a shortcut is shown as an estimate, and no other."""

import re

from rulebook.chances import outlook
from rules.authoring.sample import sample_warrior
from rules.core.tables import Table
from rules.effects.odds import prospects
from tests.scripting import built_in


def table(slug, *effects):
    rows = [{"low": 1, "high": 6, "slug": "all", "name": "All", "effects": effects}]
    return Table(slug=slug, name=slug, topic="injuries", rows=rows)


def shown(slug, rules=None):
    rules = rules or built_in()
    return dict(outlook(rules.get(Table, slug), rules))


def test_multiple_injuries_make_harm_an_estimate_and_leave_death_exact():
    heroes, adventurers = shown("hero-injuries"), shown("adventurers-chart")

    assert (heroes["Death"], adventurers["Death"]) == ("5/36 (13.9%)", "1/6 (16.7%)")
    assert all(re.fullmatch(r"about \d+%", odds["Lasting harm"]) for odds in (heroes, adventurers))


def test_one_roll_on_another_table_is_exact():
    assert shown("sawbones-save") == {"Death": "2/3 (66.7%)", "Lasting harm": "1/3 (33.3%)"}


def test_a_death_that_only_a_repeat_can_bring_is_not_ruled_out():
    """Poisoned three times, a human's Toughness reaches 0."""
    thrice = table("thrice", {"kind": "roll_on", "table": "patched-up", "times": 3})

    assert shown("thrice", built_in().amended(thrice))["Death"].startswith("about")


def test_a_death_deeper_than_tables_are_followed_is_not_ruled_out():
    chain = [table(f"t{n}", {"kind": "roll_on", "table": f"t{n + 1}"}) for n in range(4)]
    rules = built_in().amended(*chain, table("t4", {"kind": "leave"}))

    assert shown("t1", rules)["Death"] == "100%"
    assert shown("t0", rules)["Death"].startswith("about")


def test_an_aftermath_is_told_of_the_estimate_too():
    rules = built_in()
    odds = prospects(rules.get(Table, "hero-injuries"), sample_warrior(rules))

    assert re.fullmatch(r"Death 5/36 \(13.9%\), lasting harm about \d+%, cure 0%.", str(odds))
