import pytest

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.running.subject import Subject
from rules.warband.quotes import quote
from tests.rules.lists.chivalry import maker, may_hold
from tests.rules.lists.raiding import at, headcount, hires
from tests.rules.warband.building import hire
from tests.scripting import built_in

line, band = maker("bretonnian-knights", "questing-knight")


def test_each_squire_needs_a_knight():
    served = hire(band(), "squire")

    with pytest.raises(Refusal):
        hire(served, "squire")
    assert headcount(hire(hire(served, "knight-errant"), "squire"), "squire") == 2


@pytest.mark.parametrize(("gear", "rides"), [([], False), (["warhorse"], True)])
def test_nobody_rides_before_his_betters(gear, rides):
    assert may_hold(band(line("guy", "knight-errant"), gear=gear), "guy", "warhorse") == rides
    assert may_hold(band(line("odo", "squire"), gear=gear), "odo", "horse") == rides


@pytest.mark.parametrize(("roll", "held"), [(8, ["Blessed by the Lady"]), (9, [])])
def test_the_blessing_takes_a_leadership_test(roll, held):
    assert [c.name for c in at("before_battle", band(), roll).conditions] == held


def test_barding_costs_30():
    assert quote(Subject(band(), built_in(), "chief"), built_in().get(Item, "barding")).cost == "30"


def test_it_hires_an_ogre_but_no_freelancer():
    assert hires("bretonnian-knights", "ogre-bodyguard", "freelancer") == ["ogre-bodyguard"]
