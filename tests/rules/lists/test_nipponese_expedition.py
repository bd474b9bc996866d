import pytest

from rules.core.refusal import Refusal
from rules.market.options import TakeOption
from rules.perks.injuries import InjuryReroll
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.warband.succession import succeed
from tests.rules.lists.raiding import hires, result
from tests.rules.lists.shopping import founding, he, hire, may_hold, of_list
from tests.rules.market.setups import kit, knows
from tests.rules.scenarios.staging import B, fell, stage, tap, to_turn
from tests.scripting import play

line, band = of_list("nipponese-expedition")


def expedition(*more, **fields):
    return band(line("lord", "hatamoto", **fields), line("mage", "vim-to-mage"), *more)


def test_nine_can_rout_by_choice_at_two_casualties_and_test_at_three():
    levy = (line("spears", "ashigaru", size=5), line("bows", "ashigaru", size=2))
    game = fell(to_turn(stage("skirmish", expedition(*levy), B), 1), "b-1", "spears-1")
    withdraw = RoutTested(turn=1, warband="ours")

    with pytest.raises(Refusal, match="until 2 are out of action"):
        tap(game, withdraw)
    game = fell(game, "b-1", "spears-2")
    assert not nerve_of(game, "ours").must_test
    assert nerve_of(tap(game, withdraw), "ours").routed


def test_the_shinobi_never_leads():
    ours = expedition(line("ninja", "shinobi"))

    bereft = result("hero-injuries", "dead", ours, warrior="lord")

    assert play(succeed, bereft).roster.leader == "mage"


def test_the_mage_owns_only_a_staff_and_a_dagger():
    ours = hire(founding("nipponese-expedition"), "vim-to-mage", 1)
    [mage] = ours.heroes

    assert (ours.gold, kit(ours, mage.id)) == (455, ["Club", "Dagger"])
    assert not may_hold(ours, mage.id, "lucky-charm")


@pytest.mark.parametrize(("roll", "xp"), [(2, 8), (3, 9)])
def test_a_tea_ceremony_teaches_another_hero_on_a_3(roll, xp):
    tea = TakeOption(warrior="lord", option="tea-ceremony")

    ours = play(tea, expedition(skills=knows("tea-ceremony")), roll).roster

    assert (ours.gold, ours.group("mage").xp, ours.group("lord").xp) == (90, xp, 20)


def test_the_kami_reroll_an_injury():
    blessed = expedition(skills=knows("blessed-by-the-kami"))

    assert len(he(blessed, "lord").perks(InjuryReroll)) == 1


def test_they_hire_as_mercenaries():
    assert hires("nipponese-expedition", "freelancer", "veskit") == ["freelancer"]
