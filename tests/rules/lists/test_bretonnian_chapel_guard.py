import pytest

from rules.core.refusal import Refusal
from rules.growth.advances import take_advances
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy, Sell
from tests.rules.lists.chivalry import maker, may_hold
from tests.rules.warband.building import do, hire, last
from tests.scripting import group, play, warband

line, band = maker("bretonnian-chapel-guard", "questing-knight")


def test_a_new_knight_has_heavy_armour_for_25_and_keeps_it():
    after = hire(band(), "knight-errant", script=["Heavy armour (25 gc)"])

    armour = last(after).gear[-1]
    assert (after.gold, armour.item, armour.movable) == (100 - 35 - 25, "heavy-armour", False)


def test_the_knights_keep_their_vows():
    roster = band(line("guy", "knight-errant"), gear=["warhorse"])

    assert not any(may_hold(roster, "chief", item) for item in ("lance", "black-lotus"))
    assert may_hold(roster, "chief", "blessed-water") and not may_hold(roster, "guy", "helmet")


def test_a_squire_is_knighted_in_place_of_his_advance():
    roster = band(line("odo", "squire", xp=2, settled_xp=0))
    choice = "He is knighted, and gives up the advance"

    after = play(take_advances, roster, 11, ["Combat", "Speed"], choice).roster

    knight = last(after)
    assert (knight.unit, knight.role, knight.xp) == ("knighted-squire", "hero", 2)
    assert {"combat", "speed"} <= set(knight.skill_lists)
    assert may_hold(after, "odo-1", "heavy-armour") and not may_hold(after, "odo-1", "bow")


def test_of_the_henchmen_only_pilgrims_carry_relics():
    roster = band(line("zeal", "battle-pilgrim"), line("bows", "bowman"))

    assert may_hold(roster, "zeal-1", "holy-relic") and not may_hold(roster, "bows-1", "holy-relic")


def test_a_renowned_virtue_is_one_of_the_five():
    roster = band(line("guy", "knight-errant", xp=11, settled_xp=10))

    (question,) = play(take_advances, roster, 2, "Renowned Virtue", finished=False).questions

    assert [option.label.startswith("Virtue of") for option in question.options] == [True] * 5


def test_a_founding_boon_can_be_returned_but_never_sold_or_left_behind():
    founding = band(line("guy", "knight-errant"), phase="founding")
    armed = do(founding, Buy(group="guy", item="heavy-armour", bargain=True))
    sale, later = Sell(group="guy", gear=last(armed).gear[-1].id), armed.but(phase="market")

    assert (armed.gold, do(armed, sale).gold) == (75, 100)
    assert do(later, Dismiss(warrior="guy")).stash == ()
    with pytest.raises(Refusal, match="cannot be sold"):
        do(later, sale)


def test_a_squire_rides_only_behind_mounted_knights_and_within_the_citys_two_mounts():
    def squire_rides(*knights_gear):
        units = ("questing-knight", "knight-errant")
        knights = (
            group(unit, unit, of="bretonnian-chapel-guard", gear=gear)
            for unit, gear in zip(units, knights_gear, strict=False)
        )
        roster = warband(
            *knights,
            group("lad", "squire", of="bretonnian-chapel-guard"),
            of="bretonnian-chapel-guard",
        )
        return may_hold(roster, "lad-1", "horse")

    assert squire_rides(["warhorse"]) and not squire_rides(["horse"])
    assert not squire_rides(["warhorse"], ["warhorse"])
