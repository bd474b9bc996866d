import pytest

from rules.core.refusal import Refusal
from rules.warband.size import places_taken
from tests.rules.lists.chivalry import maker, may_hold
from tests.rules.lists.raiding import headcount, hires, holding, settle
from tests.rules.warband.building import hire, last
from tests.scripting import built_in

line, band = maker("cursed-cavalcade", "aristocrat")


@pytest.mark.parametrize(("roll", "thralls", "xp"), [(2, 0, 20), (3, 1, 20), (6, 0, 21)])
def test_the_throne_of_worms(roll, thralls, xp):
    ours, theirs = settle("throne-of-worms", band(), holding(), roll)

    assert (headcount(ours, "captured-thrall"), ours.group("chief").xp) == (thralls, xp)
    assert not theirs.has("kurt")


def test_a_captured_thrall_takes_no_place_and_is_never_hired():
    assert places_taken(band(line("husks", "captured-thrall", size=5)), built_in()) == 1
    with pytest.raises(Refusal):
        hire(band(), "captured-thrall")


def test_a_scholar_is_a_wizard_for_10_more():
    after = hire(band(), "twisted-scholar", script=["Lesser Magic (10 gc)", 1])

    assert (after.gold, last(after).spells[0].list) == (65, "lesser-magic")


def test_one_mask_each_and_one_blunderbuss_in_all():
    roster = band(line("baron", "companion"), gear=["faceless-mask", "blunderbuss"])

    assert may_hold(roster, "baron", "fish-head-mask")
    assert not may_hold(roster, "chief", "fish-head-mask")
    assert not may_hold(roster, "baron", "blunderbuss")


def test_it_hires_only_the_crow_master():
    assert hires("cursed-cavalcade", "crow-master", "warlock", "ogre-bodyguard") == ["crow-master"]
