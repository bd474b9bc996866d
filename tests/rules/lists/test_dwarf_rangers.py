import pytest

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.exploration.search import explore
from rules.growth.skills import own_lists
from rules.market.recruiting import Hire
from rules.market.studying import why_not_study
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save, armour_stops_spells
from tests.rules.lists.mustering import (
    Band,
    at,
    conditions_of,
    employs,
    him,
    learns,
    may_hold,
    skills_of,
)
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, built_in, play, stats_of

band = Band("dwarf-rangers")
line = band.line


def smith(*lines, easier_by=0):
    rune = KnownSpell(
        slug="rune-of-stone", name="Rune of Stone", list="minor-runes", easier_by=easier_by
    )
    roster = band(*lines, gear=["light-armour"])
    return roster.with_group(roster.group("chief").but(spells=(rune,)))


@pytest.mark.parametrize("roll, save", [(8, 5), (7, 6), (2, None)])
def test_a_rune_of_stone_holds_on_8_and_destroys_the_armour_on_2(roll, save):
    assert armour_save(him(at("before_battle", smith(), "Rune of Stone", roll))) == save


@pytest.mark.parametrize("roll, save", [(7, 5), (6, 6), (2, None)])
def test_a_rune_of_stone_learnt_twice_holds_on_7_and_is_still_fumbled_on_2(roll, save):
    assert armour_save(him(at("before_battle", smith(easier_by=1), "Rune of Stone", roll))) == save


def test_a_runesmith_learns_no_spells():
    assert why_not_study(him(smith()), built_in().get(Item, "tome-of-magic"))
    with pytest.raises(Refusal):
        learns(smith(), "chief", "Arcane Lore")


def test_an_apprentice_has_no_shooting_skills():
    lists = own_lists(him(smith(line("boy", "apprentice-runesmith")), "boy"))

    assert set(lists) == {"combat", "academic", "strength", "dwarf-rangers-special"}


def test_an_apprentice_allows_a_second_item():
    roster = smith(line("boy", "apprentice-runesmith"))

    after = at("before_battle", roster, "Rune of Stone", "Chief", 9, "Rune of Stone", "Boy", 9)

    assert conditions_of(after, "chief") == conditions_of(after, "boy") == ["Rune of Stone"]


def test_armour_neither_stops_runes_nor_slows_a_dwarf():
    assert not armour_stops_spells(him(smith()))
    assert stats_of(band(gear=["heavy-armour", "shield"]), "chief")["M"] == 3


def test_miners_find_one_more_shard():
    assert play(explore, band(), [3], battle=battle(band())).roster.shards == 2


def test_gromril_is_cheap_at_founding():
    hire = Hire(unit="longbeard", items=("axe:gromril-weapon", "gromril-armour"))

    assert play(hire, band(phase="founding", gold=200)).roster.gold == 200 - 50 - 15 - 75


def test_a_slayer_has_his_own_skills_and_no_armour():
    roster = band(line("slayer", "troll-slayer"))

    assert skills_of(learns(roster, "slayer", "Berserker"), "slayer") == ["berserker"]
    assert not may_hold(roster, "slayer", "helmet")


def test_they_hire_no_elves():
    assert employs(band(), "elf-ranger", "pit-fighter") == ["pit-fighter"]


def test_a_ranger_can_learn_the_dwarfs_own_combat_master():
    after = learns(band(), "chief", "Dwarf Combat Master")

    assert skills_of(after, "chief") == ["dwarf-combat-master"]


def test_a_longbeard_re_rolls_only_his_own_rout_test():
    game = stage("skirmish", band(line("old", "longbeard")), B)

    assert not nerve_of(game, "ours").may_reroll
    assert nerve_of(fell(game, "b-1", "chief"), "ours").may_reroll


@pytest.mark.parametrize(
    "rune, needs",
    [("Sharpness", 6), ("Speed", 7), ("Warding", 8), ("Accuracy", 9), ("Striding", 8)],
)
def test_each_rune_holds_on_its_own_difficulty(rune, needs):
    name = f"Rune of {rune}"
    known = KnownSpell(slug=f"rune-of-{rune.lower()}", name=name, list="minor-runes")
    roster = band().with_group(band().group("chief").but(spells=(known,)))

    held, failed = (at("before_battle", roster, name, roll) for roll in (needs, needs - 1))

    assert (conditions_of(held, "chief"), conditions_of(failed, "chief")) == ([name], [])
    assert stats_of(held, "chief")["M"] == (4 if rune == "Striding" else 3)
