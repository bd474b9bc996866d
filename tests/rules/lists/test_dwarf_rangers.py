import pytest

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.exploration.search import explore
from rules.growth.skills import own_lists
from rules.market.recruiting import Hire
from rules.market.studying import why_not_study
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
