import pytest

from rules.core.refusal import BrokenLimit
from rules.growth.experience import next_threshold
from rules.market.hiring import TakeOnHireling
from rules.market.recruiting import Hire
from rules.market.wyrdstone import income
from rules.warband.armour import armour_save
from tests.rules.lists.muster_roll import Band, at, may_hold, subject
from tests.scripting import battle, built_in, play

village = Band("halflings")


def test_only_the_ogre_draws_a_long_bow():
    roster = village(village.line("big", "village-ogre"), boss={"knows": ["weapons-expert"]})
    assert [may_hold(roster, w, "long-bow") for w in ("boss", "big-1")] == [False, True]
    assert may_hold(roster, "boss", "crossbow")


def test_a_cookbook_is_no_use():
    assert not may_hold(village(), "boss", "halfling-cookbook")


@pytest.mark.parametrize(("roll", "gold"), [(4, 40), (5, 45)])
def test_the_cook_may_make_five_mouths_sell_as_three(roll, gold):
    roster = village(
        village.line("cook", "halfling-cook"),
        village.line("lads", "halfling-scout", size=3),
        shards=1,
    )
    assert income(at("market_opens", roster, roll), built_in(), 1) == gold


@pytest.mark.parametrize(("out", "shards"), [((), 1), (("fingers",), 0)])
def test_a_thief_left_standing_brings_a_shard(out, shards):
    roster = village(village.line("fingers", "halfling-thief"))
    assert at("after_exploration", roster, battle=battle(roster, *out)).shards == shards


def test_the_village_ogre_drives_off_a_bodyguard_and_keeps_him_away():
    bodyguard = TakeOnHireling(hireling="ogre-bodyguard")
    guarded = play(bodyguard, village(gold=500), "Two swords").roster
    after = play(Hire(unit="village-ogre"), guarded).roster
    assert not after.hirelings
    with pytest.raises(BrokenLimit, match="Village Ogre"):
        play(bodyguard, after, finished=False)


def test_the_ogre_advances_at_half_the_rate():
    assert next_threshold(subject(village(village.line("big", "village-ogre")), "big-1")) == 4


@pytest.mark.parametrize(("gear", "save"), [([], 6), (["light-armour"], 5)])
def test_layers_of_fat_add_to_armour(gear, save):
    assert (
        armour_save(subject(village(boss={"knows": ["layers-of-fat"], "gear": gear}), "boss"))
        == save
    )
