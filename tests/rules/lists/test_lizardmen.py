from fractions import Fraction

import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Named
from rules.market.kit import Buy
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from tests.rules.lists.raiding import result
from tests.rules.lists.shopping import he, hire, learnable, may_hold, of_list, price
from tests.rules.market.setups import after, kit
from tests.rules.scenarios.staging import B, fell, stage, tap, to_turn
from tests.scripting import play

line, band = of_list("lizardmen")


def host(**fields):
    return band(
        line("priest", "skink-priest"),
        line("totem", "saurus-totem-warrior", **fields),
        line("skinks", "skink-brave"),
        line("krox", "kroxigor"),
        gold=500,
    )


def test_scales_save_and_armour_adds_to_them():
    assert [armour_save(he(host(), who)) for who in ("priest", "totem", "krox-1")] == [6, 5, 4]
    assert armour_save(he(host(gear=["light-armour", "shield"]), "totem")) == 3


def test_light_armour_always_costs_50():
    assert [price(host(), who, "light-armour") for who in ("totem", "")] == ["50", "50"]


def test_saurus_braves_never_outnumber_skink_braves():
    with pytest.raises(BrokenLimit, match="for each Skink Brave"):
        hire(host(), "saurus-brave", count=2)
    assert hire(host(), "saurus-brave").gold == 460


def test_a_hero_buys_one_marking_of_his_own_kind():
    assert hire(host(), "skink-great-crest", mutations=["poison-glands"]).gold == 500 - 30 - 40
    with pytest.raises(BrokenLimit, match="at most 1"):
        hire(host(), "skink-great-crest", mutations=["poison-glands", "skink-mark-of-the-old-ones"])
    with pytest.raises(BrokenLimit, match="Oversized Jaws cannot"):
        hire(host(), "skink-great-crest", mutations=["oversized-jaws"])


def test_a_new_priest_comes_after_one_battle():
    bereft = result("hero-injuries", "dead", host(), warrior="priest")

    with pytest.raises(BrokenLimit, match="only after the next battle"):
        hire(bereft, "skink-priest")
    rehired = hire(bereft.but(battles=2), "skink-priest", 1)
    assert rehired.find(rehired.leader)[0].unit == "skink-priest"


def test_skinks_buy_poison_cheaply():
    ours = host()

    assert [price(ours, "priest", item) for item in ("dark-venom", "black-lotus")] == ["20", "10"]
    assert price(ours, "totem", "dark-venom") is None
    assert not may_hold(ours, "priest", "reptile-venom")
    armed = play(Buy(group="skinks", item="reptile-venom"), ours).roster
    assert (armed.gold, kit(after(armed), "skinks")) == (495, [])


def test_a_rout_test_keeps_the_lowest_two_of_three_dice():
    """The lowest two of 3D6 make 7 or less in 174 throws of 216."""
    nerve = nerve_of(stage("skirmish", host(), B), "ours")

    assert (nerve.needs, nerve.chance) == (7, Fraction(174, 216))


def test_with_the_priest_down_a_skink_tests_and_not_a_saurus():
    nerve = nerve_of(fell(stage("skirmish", host(), B), "b-1", "priest"), "ours")

    assert (nerve.tester.id, nerve.needs) == ("skinks-1", 6)


def test_skinks_and_saurus_have_their_own_skills():
    special = {"great-hunter", "toughened-hide"}

    assert learnable(host(), "priest") & special == {"great-hunter"}
    assert learnable(host(), "totem") & special == {"toughened-hide"}


def test_the_mark_of_the_old_ones_passes_one_failed_rout_test():
    mark = Named(slug="skink-mark-of-the-old-ones", name="Mark of the Old Ones")
    ours = host().with_group(line("priest", "skink-priest", mutations=[mark]))
    game = fell(to_turn(stage("skirmish", ours, B), 1), "b-1", "totem")
    assert nerve_of(game, "ours").chance == Fraction(174, 216)

    game = tap(game, RoutTested(turn=1, warband="ours", roll=8))
    assert nerve_of(game, "ours").reprieves == [
        "A failed test can be counted as passed if the Mark of the Old Ones is unspent."
    ]
    with pytest.raises(Refusal, match="has no re-roll"):
        tap(game, RoutTested(turn=1, warband="ours", roll=2, again=True))

    game = to_turn(tap(game, RoutTested(turn=1, warband="ours", passed=True)), 2)
    assert nerve_of(tap(game, RoutTested(turn=2, warband="ours", roll=8)), "ours").routed
