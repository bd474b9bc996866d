from fractions import Fraction

import pytest

from rules.core.tables import Table
from rules.effects.odds import prospects, row_chances, show
from rules.running.subject import Subject
from tests.rules.wounding import hero
from tests.scripting import built_in


def table(slug):
    return built_in().get(Table, slug)


def chances(slug, wounds=1, *, exclude=(), rolls=1, **options):
    subject = Subject(hero(stats={"W": wounds}), built_in(**options), "hans")
    return prospects(table(slug), subject, exclude=exclude, rolls=rolls)


@pytest.mark.parametrize(
    ("slug", "in_36"),
    [
        ("hero-injuries", [5, 2, *[1] * 11, 11, 1, 1, 2, 1, 1, 1]),
        ("adventurers-chart", [6, *[1] * 9, 3, 11, 1, 3, 1, 1, 1]),
        ("henchman-injuries", [12, 24]),
        ("sawbones-save", [24, 12]),
        ("patched-up", [6] * 6),
        ("limb-surgery", [3, 3, 9, 11, 7, 3]),
        ("brain-surgery", [3, 3, 9, 11, 7, 3]),
    ],
)
def test_each_rows_chance(slug, in_36):
    assert [chance * 36 for _, chance in row_chances(table(slug))] == in_36


def test_multiple_injuries_adds_nothing_to_a_heros_chance_of_death():
    death = chances("hero-injuries").death

    assert (death, death**2) == (Fraction(5, 36), Fraction(25, 1296))


def test_death_inside_multiple_injuries_and_after_a_lost_pit_fight():
    above_35 = tuple(row.slug for row in table("hero-injuries").rows if row.low > 35)

    assert chances("hero-injuries", exclude=("dead", "captured", "multiple-injuries")).death == 0
    assert chances("hero-injuries", exclude=above_35).death == Fraction(5, 17)


def test_a_henchmans_survival():
    dying, save = chances("henchman-injuries").death, chances("sawbones-save")

    assert 1 - dying == Fraction(2, 3)
    assert 1 - dying * dying == Fraction(8, 9)
    assert (dying * save.death, dying * save.harm) == (Fraction(2, 9), Fraction(1, 9))


@pytest.mark.parametrize(("slug", "harm"), [("limb-surgery", "1/12"), ("brain-surgery", "1/3")])
def test_surgery(slug, harm):
    odds = chances(slug)

    assert (odds.death, odds.harm, odds.cure) == (Fraction(1, 12), Fraction(harm), Fraction(5, 18))


@pytest.mark.parametrize(
    ("recover", "wounds", "rolls", "death"),
    [
        ("keep_last_wound", 1, 1, "1/6"),
        ("keep_last_wound", 3, 1, "1/6"),
        ("keep_last_wound", 1, 2, "11/36"),
        ("keep_last_wound", 1, 3, "91/216"),
        ("as_written", 1, 1, "17/36"),
        ("as_written", 2, 1, "10/27"),
        ("as_written", 3, 1, "29/108"),
    ],
)
def test_death_on_the_adventurers_chart(recover, wounds, rolls, death):
    odds = chances("adventurers-chart", wounds, rolls=rolls, adv_recover=recover)

    assert odds.death == Fraction(death)


def test_a_chance_is_shown_as_a_fraction_and_a_percentage():
    assert [show(Fraction(each)) for each in ("5/36", "1/4", "0", "1")] == [
        "5/36 (13.9%)", "1/4 (25%)", "0%", "100%",
    ]  # fmt: skip
