import json
from fractions import Fraction
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.core.tables import Table
from tests.scripting import built_in


def run(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def rolled(table, dice):
    results = json.loads(run("roll", table, "--dice", dice, "--json"))["results"]
    return [(each["roll"], each["name"]) for each in results]


@pytest.mark.parametrize(
    ("table", "dice", "rows"),
    [
        (
            "hero-injuries",
            "21,2,13,22,34",
            [(21, "Multiple Injuries"), (22, "Leg Wound"), (34, "Hand Injury")],
        ),
        ("hero-injuries", "35, 2", [(35, "Deep Wound")]),
        ("hero-injuries", "56,6", [(56, "Bitter Enmity")]),
        ("hero-injuries", "65", [(65, "Sold to the Pits")]),
        ("sawbones-save", "5,4", [(5, "Saved"), (4, "Poisoned")]),
        ("limb-surgery", "4", [(4, "Something's Off")]),
        (
            "adventurers-chart",
            "21,2,12,44,34,32",
            [(21, "Multiple Injuries"), (34, "Old Battle Wound"), (32, "Shell Shock")],
        ),
    ],
)
def test_roll_lists_the_rows_that_apply(table, dice, rows):
    assert rolled(table, dice) == rows


@pytest.mark.parametrize(
    ("table", "dice", "message"),
    [
        ("hero-injuries", "17", "A D66 cannot roll 17"),
        ("hero-injuries", "21,2,22", "A roll is missing: a D66"),
        ("hero-injuries", "", "A roll is missing"),
        ("hero-injuries", "22,3", "nothing asks for 3"),
        ("hero-injuries", "two", "“two” is not a roll"),
        ("heroes", "22", "no built-in table “heroes”.*hero-injuries"),
    ],
)
def test_roll_refuses_with_the_cause(table, dice, message):
    with pytest.raises(CommandError, match=message):
        rolled(table, dice)


@pytest.mark.parametrize("table", built_in().all(Table), ids=lambda table: table.slug)
def test_every_table_can_be_rolled_and_its_chances_add_up(table):
    first = json.loads(run("roll", table.slug, "--json"))["results"][0]
    rows = json.loads(run("odds", table.slug, "--json"))["rows"]

    assert first["name"] == table.row_for(first["roll"]).name
    assert sum(Fraction(row["chance"]) for row in rows) == 1


def test_odds_gives_exact_fractions():
    rows = json.loads(run("odds", "hero-injuries", "--json"))["rows"]

    assert rows[0] == {"roll": "11-15", "name": "Dead", "chance": "5/36"}
    assert "11-15    5/36   13.9%  Dead" in run("odds", "hero-injuries")
