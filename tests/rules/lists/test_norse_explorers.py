import pytest

from rules.core.refusal import Refusal
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.scenarios.forces import force_of
from tests.rules.lists.raiding import hires
from tests.scripting import built_in, group, play, warband


def norse(*units):
    lines = (group(unit, unit, of="norse-explorers") for unit in ("jarl", *units))
    return warband(*lines, of="norse-explorers")


def test_a_bondsman_leads_before_the_wulfen():
    assert play(Dismiss(warrior="jarl"), norse("wulfen", "bondsman")).roster.leader == "bondsman"


@pytest.mark.parametrize(("units", "fights"), [(["wolf"], False), (["wolf", "wulfen"], True)])
def test_wolves_fight_only_beside_the_wulfen(units, fights):
    fighters = force_of(norse(*units), built_in(), 0).fighters

    assert ("wolf-1" in [fighter.id for fighter in fighters]) == fights


@pytest.mark.parametrize(("unit", "item"), [("berserker", "light-armour"), ("wulfen", "axe")])
def test_berserkers_wear_no_armour_and_the_wulfen_is_unarmed(unit, item):
    with pytest.raises(Refusal, match=r"cannot use|no weapons"):
        play(Buy(group=unit, item=item), norse(unit))


def test_it_hires_those_who_work_for_almost_anyone():
    wanted = ["pit-fighter", "ogre-bodyguard", "warlock"]

    assert hires("norse-explorers", *wanted) == wanted
