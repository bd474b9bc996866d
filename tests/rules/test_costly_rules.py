"""No rule within the limits takes exponential work to check, read back or give odds for."""

import sys
from fractions import Fraction

import pytest

from rules.authoring.checking import problems
from rules.authoring.differences import differences
from rules.authoring.reading import Reader
from rules.authoring.sample import sample_warrior
from rules.core.tables import Table
from rules.effects.odds import in_words, prospects
from tests.scripting import built_in

DIES = {"kind": "leave", "fate": "dead"}
NESTINGS = {
    "roll": lambda inner: {
        "kind": "roll",
        "dice": "D66",
        "bands": [{"low": 11, "high": 56, "effects": [inner]}],
    },
    "test": lambda inner: {"kind": "test", "stat": "Ld", "passed": [inner], "on_six": [NOTE]},
    "side": lambda inner: {"kind": "roll_side", "effects": [inner]},
    "cases": lambda inner: {"kind": "cases", "cases": [{"effects": [inner]}]},
    "choice": lambda inner: {"kind": "choose", "options": [{"label": "A", "effects": [inner]}]},
    "later": lambda inner: {"kind": "later", "effects": [inner]},
}
NOTE = {"kind": "note", "text": "A six."}


def table_of(*effects, slug="deep"):
    row = {"low": 1, "high": 6, "slug": "all", "name": "All", "effects": effects}
    return Table.model_validate({"slug": slug, "name": "Deep", "dice": "D6", "rows": [row]})


def nested(nesting, depth, innermost=DIES):
    effect = innermost
    for _ in range(depth):
        effect = NESTINGS[nesting](effect)
    return table_of(effect)


def odds_of(table, *others):
    return prospects(table, sample_warrior(built_in().amended(table, *others)))


def calls_made_by(work):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event == "call"
        assert calls < 2_000_000

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    ("nesting", "depth", "death"),
    [
        # 30 of a D66's 36 rolls are 56 or less, and 21 of 2D6's are a human's 7 or less.
        ("roll", 7, Fraction(30, 36) ** 7),
        ("test", 14, Fraction(21, 36) ** 14),
        ("side", 14, 1),
    ],
)
def test_the_odds_of_the_deepest_nesting_are_exact(nesting, depth, death):
    assert odds_of(nested(nesting, depth)).death == death


@pytest.mark.parametrize("nesting", NESTINGS)
def test_twice_as_deep_is_not_many_times_the_work(nesting):
    def work(depth):
        table, other = nested(nesting, depth), nested(nesting, depth, NOTE)
        rules = built_in().amended(table)
        subject = sample_warrior(rules)
        return calls_made_by(
            lambda: (
                Table.model_validate(table.stored()),
                problems(table, rules),
                prospects(table, subject),
                Reader(rules, table).line(table),
                differences(table, other, rules, rules),
            )
        )

    work(1)

    assert work(6) < 4 * work(3)


def test_odds_that_would_keep_a_page_waiting_are_not_given():
    risk = nested("roll", 7).but(slug="risk")
    again_and_again = {"kind": "roll_on", "table": "risk", "times": "12D6"}

    odds = odds_of(table_of(*[again_and_again] * 200), risk)

    assert in_words(odds) == "The odds are too intricate to work out."


def test_tables_that_lead_on_in_too_many_ways_are_refused():
    def seldom(slug):
        onward = [{"kind": "roll_on", "table": f"table-{number}"} for number in range(20)]
        band = {"low": 66, "effects": onward}
        return table_of({"kind": "roll", "dice": "D66", "bands": [band]}, slug=slug)

    tables = [seldom(f"table-{number}") for number in range(20)]

    [problem] = problems(tables[0], built_in().amended(*tables))

    assert "more than the 300 ways that can be checked" in problem.text
