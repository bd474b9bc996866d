import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import BrokenLimit
from rules.market.closing import CloseMarket
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy
from rules.market.recruiting import Hire, Recruit
from rules.market.wyrdstone import SellWyrdstone
from rules.scenarios.forces import force_of
from rules.warband.limits import unready
from tests.rules.lists.muster_roll import Band, at, stashed
from tests.scripting import battle, built_in, item, play

troop = Band("imperial-outriders")
HORSE = {"gear": ["horse"]}


@pytest.mark.parametrize(("mount", "cost"), [("horse", 85), ("warhorse", 125)])
def test_a_knight_and_his_mount_cost_what_is_printed(mount, cost):
    assert play(Hire(unit="knight", items=(mount,)), troop.founding()).roster.gold == 500 - cost


def test_a_scout_has_no_warhorse():
    with pytest.raises(BrokenLimit):
        play(Hire(unit="scout", items=("warhorse",)), troop.founding())


def test_a_warband_is_not_founded_on_foot():
    roster = play(Hire(unit="knight"), troop.founding()).roster
    assert any("Dead Horses" in reason for reason in unready(roster, built_in()))


def test_a_spare_horse_takes_40_off_a_recruit():
    hussars = troop.line("lads", "hussar", **HORSE)
    assert play(Recruit(group="lads"), troop(hussars, boss=HORSE)).roster.gold == 100 - 60
    spare = troop(hussars, boss=HORSE, stash=[item("horse")])
    assert play(Recruit(group="lads"), spare).roster.gold == 100 - 20


def test_a_henchman_who_loses_his_horse_sits_out_and_the_rest_ride_on():
    roster = troop(troop.line("lads", "hussar", size=3, **HORSE), boss=HORSE)
    after = at("after_injuries", roster, 2, battle=battle(roster, "lads-2"))
    assert [f.id for f in force_of(after, built_in(), 0).fighters] == ["boss", "lads-1", "lads-3"]


def test_a_dead_horse_is_replaced_before_anything_else():
    spending = (
        Buy(item="sword"),
        Hire(unit="scout", items=("horse",)),
        TakeOnHireling(hireling="freelancer"),
    )
    for action in spending:
        with pytest.raises(BrokenLimit, match="Dead Horses"):
            play(action, troop())
    remounted = play(Buy(group="boss", item="horse"), troop()).roster
    assert play(spending[1], remounted).roster.gold == 100 - 40 - 45


@pytest.mark.parametrize(("roll", "stash"), [(2, []), (3, ["horse"])])
def test_a_dead_riders_horse_may_live(roll, stash):
    roster = troop(troop.line("lads", "hussar", **HORSE), boss=HORSE)
    assert (
        stashed(
            play(
                treat_the_wounded, roster, 1, "Nobody", roll, battle=battle(roster, "lads-1")
            ).roster
        )
        == stash
    )


def test_it_hires_only_riders_and_pays_them_in_full():
    assert troop.hires("freelancer", "roadwarden", "highwayman", "warlock") == [
        "freelancer",
        "roadwarden",
    ]
    assert play(TakeOnHireling(hireling="freelancer"), troop(boss=HORSE)).roster.gold == 50


def test_all_wyrdstone_is_sold_when_there_is_no_gold_for_a_horse():
    poor = troop(gold=39, shards=2)
    for action in (CloseMarket(), SellWyrdstone(shards=1)):
        with pytest.raises(BrokenLimit, match="sell all the wyrdstone"):
            play(action, poor)
    sold = play(SellWyrdstone(shards=2), poor).roster
    assert play(CloseMarket(), sold).roster.gold == 39 + 60
    assert play(CloseMarket(), poor.but(gold=40)).roster.shards == 2
