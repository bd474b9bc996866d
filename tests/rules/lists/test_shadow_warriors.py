import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.market.searching import SearchForItem
from tests.rules.lists.raiding import hires
from tests.rules.lists.shopping import founding, hire, learnable, may_hold, of_list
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
