from fractions import Fraction

import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.market.searching import SearchForItem
from rules.scenarios.rout_taps import Rallied, RoutTested
from rules.scenarios.routs import nerve_of
from tests.rules.lists.raiding import hires
from tests.rules.lists.shopping import founding, hire, learnable, may_hold, of_list
from tests.rules.scenarios.staging import B, fell, stage, tap, to_turn
from tests.scripting import play

line, band = of_list("shadow-warriors")


def test_ithilmar_is_cheap_for_a_new_warbands_heroes():
    new, arms = founding("shadow-warriors"), ["sword:ithilmar-weapon", "ithilmar-armour"]

    assert hire(new, "shadow-master", items=arms).gold == 500 - 70 - 20 - 60
    for item in arms:
        with pytest.raises(BrokenLimit):
            hire(new, "novice", items=[item])


def test_the_standard_is_sold_only_to_a_new_warband():
    new = hire(founding("shadow-warriors"), "shadow-master", items=["standard-of-nagarythe"])

    assert new.gold == 500 - 70 - 75
    with pytest.raises(Refusal, match="has not fought yet"):
        search = SearchForItem(hero="master", item="standard-of-nagarythe")
        play(search, band(line("master", "shadow-master")))


def test_they_use_no_poison_and_only_the_weaver_uses_runes():
    ours = band(line("master", "shadow-master"), line("weaver", "shadow-weaver"))

    assert not may_hold(ours, "master", "dark-venom")
    assert [may_hold(ours, who, "elven-runestones") for who in ("master", "weaver")] == [
        False,
        True,
    ]
    assert "master-of-runes" in learnable(ours, "weaver") - learnable(ours, "master")


def test_they_hire_neither_the_evil_nor_assassins():
    wanted = (
        "elf-ranger",
        "dwarf-troll-slayer",
        "imperial-assassin",
        "dark-elf-assassin",
        "slaver",
    )

    assert hires("shadow-warriors", *wanted) == ["elf-ranger", "dwarf-troll-slayer"]


def shaken(item, fallen):
    """Of the master, a walker with the item, and two novices, one is out of action."""
    walker = line("walker", "shadow-walker", gear=[item])
    ours = band(line("master", "shadow-master"), walker, line("novices", "novice", size=2))
    return fell(to_turn(stage("skirmish", ours, B), 1), "b-1", fallen)


def taken(game, **fields):
    return tap(game, RoutTested(turn=1, warband="ours", **fields))


def test_a_comrades_standard_offers_a_reroll_that_is_not_in_the_odds():
    game = shaken("standard-of-nagarythe", "novices-1")
    assert nerve_of(game, "ours").chance == Fraction(30, 36)

    game = taken(game, roll=10)

    assert nerve_of(taken(game, roll=9, again=True), "ours").passed
    assert nerve_of(taken(game, roll=10, again=True), "ours").routed
    assert nerve_of(taken(taken(game, passed=True)), "ours").routed


def test_a_fallen_standard_gives_no_reroll_and_forbids_a_rout_by_choice():
    game = shaken("standard-of-nagarythe", "walker")

    assert nerve_of(taken(game, roll=10), "ours").routed
    with pytest.raises(Refusal, match="Standard of Nagarythe: no rout by choice"):
        taken(taken(game, roll=9))


@pytest.mark.parametrize("horn", ["war-horn", "war-horn-of-nagarythe"])
def test_a_war_horn_adds_1_to_a_rout_test(horn):
    game = shaken(horn, "novices-1")

    assert nerve_of(tap(game, Rallied(warrior="walker", active=True)), "ours").needs == 10
