from random import Random

import pytest

from rules.aftermath.resolver import aftermath
from rules.core.refusal import BrokenLimit
from rules.market.kit import Buy
from rules.scenarios.forces import force_of
from rules.scenarios.routs import nerve_of
from rules.warband.succession import succeed
from tests.rules.lists.playing import at_random
from tests.rules.lists.raiding import hires, result
from tests.rules.lists.shopping import hire, learnable, may_hold, of_list
from tests.rules.market.setups import before, knows
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, built_in, force, play

line, band = of_list("battle-monks-of-cathay")


def monks(*more, **fields):
    return band(line("envoy", "emissary", **fields), line("monk", "dragon-monk"), *more)


def test_a_lost_emissary_is_replaced_first_and_leads_again():
    bereft = play(succeed, result("hero-injuries", "dead", monks(), warrior="envoy")).roster

    with pytest.raises(BrokenLimit, match="first replace its Emissary"):
        hire(bereft, "soldier")
    with pytest.raises(BrokenLimit, match="first replace its Emissary"):
        play(Buy(group="monk", item="axe"), bereft)
    rehired = hire(bereft, "emissary")
    assert (rehired.gold, rehired.find(rehired.leader)[0].unit) == (40, "emissary")


def test_monks_use_no_armour_or_poison():
    for item in ("helmet", "black-lotus"):
        assert [may_hold(monks(), who, item) for who in ("envoy", "monk")] == [True, False]


def test_fallen_peasants_force_no_rout_test():
    game = stage("skirmish", monks(line("mob", "raging-peasant", size=2)), B)

    assert not nerve_of(fell(game, "b-1", "mob-1", "mob-2"), "ours").must_test
    assert nerve_of(fell(game, "b-1", "monk"), "ours").must_test


def test_a_warmonger_brings_peasants_to_one_battle():
    ours = monks(skills=knows("warmonger"))

    peasants = force_of(before(ours, 8, 2), built_in(), 0).beasts

    assert [(p.unit_name, p.casualty_percent) for p in peasants] == [("Raging Peasant", 0)] * 3
    assert force_of(before(ours, 9), built_in(), 0).beasts == ()


def test_the_roused_peasants_go_home_afterwards():
    roused = before(monks(skills=knows("warmonger")), 8, 2)
    fight = battle(
        roused,
        forces=[force_of(roused, built_in(), 0).but(result="lost"), force(B, 1, result="won")],
    )

    home = at_random(aftermath, roused.but(phase="battle"), Random(1), battle=fight)

    assert force_of(home, built_in(), 0).beasts == ()


def test_the_emissary_learns_only_warmonger_of_the_special_skills():
    special = {"warmonger", "energy-focus"}

    assert learnable(monks(), "envoy") & special == {"warmonger"}
    assert learnable(monks(), "monk") & special == {"energy-focus"}


def test_they_hire_only_those_who_name_them():
    wanted = ("ninja", "pyromaniac", "ogre-bodyguard", "nicodemus")

    assert hires("battle-monks-of-cathay", *wanted) == ["ninja", "pyromaniac"]
