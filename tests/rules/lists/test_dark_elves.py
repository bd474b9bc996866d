import pytest

from rules.core.refusal import BrokenLimit
from rules.market.kit import Sell
from rules.market.options import TakeOption
from rules.scenarios.forces import force_of
from tests.rules.lists.raiding import headcount, hires, result
from tests.rules.lists.shopping import hire, learnable, may_hold, of_list
from tests.rules.market.setups import after, kit, knows
from tests.scripting import built_in, play

line, band = of_list("dark-elves")


def raiders(*more, **fields):
    return band(line("lord", "high-born", **fields), line("fell", "fellblade"), *more)


def with_hounds():
    return raiders(line("master", "beastmaster"), line("hounds", "cold-one-beasthound", size=2))


def test_hounds_need_a_beastmaster():
    with pytest.raises(BrokenLimit, match="has a Beastmaster"):
        hire(raiders(), "cold-one-beasthound")


def test_hounds_escape_when_he_dies_and_not_before():
    bereft = result("hero-injuries", "dead", with_hounds(), warrior="master")

    assert headcount(after(bereft), "cold-one-beasthound") == 0
    assert headcount(after(with_hounds()), "cold-one-beasthound") == 2


def test_hounds_stay_behind_with_him():
    ours = force_of(with_hounds(), built_in(), 0, ["master"])

    assert [fighter.id for fighter in ours.fighters] == ["lord", "fell"]


def test_no_skill_gives_them_a_gun_or_a_fellblade_a_crossbow():
    ours = raiders(skills=knows("weapons-expert"))

    assert [may_hold(ours, "lord", item) for item in ("pistol", "bow")] == [False, True]
    assert not may_hold(ours, "fell", "repeater-crossbow")


def test_a_master_of_poisons_brews_doses_for_one_battle():
    brew = TakeOption(warrior="lord", option="brew-venom")

    ours = play(brew, raiders(skills=knows("master-of-poisons")), 3).roster

    assert kit(ours, "lord") == ["Fresh Dark Venom"] * 2
    with pytest.raises(BrokenLimit, match="cannot be sold"):
        play(Sell(group="lord", gear=ours.group("lord").gear[0].id), ours)
    assert kit(after(ours), "lord") == []


def test_powerful_build_opens_strength_skills_to_two_elves():
    built = knows("powerful-build")
    one = raiders(line("witch", "sorceress"), skills=built)
    two = raiders(line("second", "fellblade", skills=built), skills=built)

    assert "mighty-blow" in learnable(one, "lord") - learnable(one, "fell")
    assert "powerful-build" in learnable(one, "fell") - learnable(one, "witch")
    assert "powerful-build" not in learnable(two, "fell")


def test_they_hire_the_evil_and_not_the_good():
    wanted = ("dark-elf-assassin", "ogre-bodyguard", "elf-ranger", "shadow-warrior")

    assert hires("dark-elves", *wanted) == ["dark-elf-assassin", "ogre-bodyguard"]
