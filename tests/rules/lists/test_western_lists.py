"""Small rules that the Imperial, Bretonnian and Tilean lists have in common."""

import pytest

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.market.recruiting import Hire
from rules.perks.battles import RoutReroll
from rules.perks.growth import WhenPromoted
from rules.running.quantities import figure
from rules.warband.carrying import why_not_hold
from tests.rules.lists.muster_roll import Band, subject
from tests.scripting import built_in, play, warband


def one(of, unit, **fields):
    line = Band(of).line("him", unit, **fields)
    return subject(warband(line, of=of), line.members[0].id)


@pytest.mark.parametrize(
    ("of", "unit", "item", "rule"),
    [
        ("imperial-outriders", "hussar", "double-handed-weapon", "from the Saddle"),
        ("bretonnian-grail-companions", "knight-of-the-realm", "bow", "Knight's Vow"),
        ("court-of-the-profane-pleasures", "danseuse", "light-armour", "Unarmoured"),
    ],
)
def test_no_training_lifts_a_ban(of, unit, item, rule):
    warrior = one(of, unit, knows=["weapons-training", "weapons-expert"])
    assert rule in why_not_hold(warrior, built_in().get(Item, item))


@pytest.mark.parametrize(
    ("of", "unit"),
    [
        ("order-of-the-mare", "pilgrim"),
        ("bretonnian-chapel-guard", "battle-pilgrim"),
        ("bretonnian-grail-companions", "battle-pilgrim"),
    ],
)
def test_a_peasant_is_never_promoted(of, unit):
    assert [found.perk for found in one(of, unit).perks(WhenPromoted)] == [WhenPromoted()]


@pytest.mark.parametrize(
    ("of", "unit"),
    [("bretonnian-chapel-guard", "knighted-squire"), ("sorcerous-society", "harnessed-wizard")],
)
def test_a_rank_that_is_earned_cannot_be_hired(of, unit):
    with pytest.raises(Refusal, match=r"Dubbed|Harnessed"):
        play(Hire(unit=unit), Band(of)(gold=500))


def test_a_swabbie_is_no_loss_in_a_rout_test():
    assert figure(one("pirates", "swabbie"), "casualty", 100) == 0


def test_a_wizened_halfling_rerolls_rout_tests():
    elder = subject(Band("halflings")(boss={"knows": ["wizened-halfling"]}), "boss")
    assert [found.perk.certain for found in elder.perks(RoutReroll)] == [True]
