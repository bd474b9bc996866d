import pytest

from rules.core.refusal import BrokenLimit, Conflict
from rules.core.roster import Gear
from rules.market.kit import Sell
from tests.rules.warband.building import do, founded, hire, last
from tests.scripting import group, item, warband


@pytest.mark.parametrize(
    ("gear", "gold"),
    [
        (item("sword", "it", price_paid=99), 5),
        (item("sword", "it", value=10), 10),
        (item("halfling-cookbook", "it"), 15),
        (item("axe", "it"), 2),
        (item("sword", "it", material="gromril-weapon"), 20),
        (Gear(id="it", name="Obsidian Blade", price_paid=30), 15),
    ],
)
def test_an_item_sells_for_half_its_listed_price(gear, gold):
    after = do(warband(group("boss"), stash=[gear], gold=0), Sell(gear="it"))

    assert (after.gold, after.stash) == (gold, ())


def test_a_group_sells_item_by_item_rounding_each_down():
    roster = warband(group("lads", "warrior", size=3, gear=["axe"]), gold=0)

    assert do(roster, Sell(group="lads", gear="lads-gear-0")).gold == 6


def test_before_the_first_battle_the_refund_is_full_but_the_free_dagger_stays():
    roster = hire(founded(), "warrior", "duelling-pistol", count=2)
    dagger, pistol = last(roster).gear

    assert do(roster, Sell(group=last(roster).id, gear=pistol.id)).gold == 450
    with pytest.raises(BrokenLimit, match="free Dagger cannot be sold"):
        do(roster, Sell(group=last(roster).id, gear=dagger.id))


def test_what_is_gone_is_not_sold_again():
    with pytest.raises(Conflict, match="no longer has that item"):
        do(warband(group("boss")), Sell(gear="sword"))


def test_toughened_leathers_have_no_resale_value():
    with pytest.raises(BrokenLimit, match="cannot be sold"):
        do(warband(group("boss"), stash=[item("toughened-leathers", "it")]), Sell(gear="it"))
