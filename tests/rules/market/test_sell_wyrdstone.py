import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.market.wyrdstone import SellWyrdstone
from tests.rules.market.setups import after, company, employing, knows
from tests.scripting import group, play


def of_size(size, **fields):
    return company(*(group(f"w{n}", "warrior") for n in range(size - 1)), gold=0, **fields)


def test_four_shards_with_nine_warriors_and_a_hired_sword_fetch_70():
    roster = employing(of_size(9, shards=5), "pit-fighter")

    sold = play(SellWyrdstone(shards=4), roster).roster

    assert (sold.gold, sold.shards) == (70, 1)


@pytest.mark.parametrize(
    ("size", "shards", "gold"),
    [(1, 1, 45), (3, 8, 155), (4, 2, 55), (6, 7, 130), (7, 3, 65), (10, 5, 80), (12, 6, 90),
     (13, 1, 30), (15, 12, 110), (16, 1, 25), (20, 8, 100)],
)  # fmt: skip
def test_the_price_follows_the_lot_and_the_size_of_the_warband(size, shards, gold):
    assert play(SellWyrdstone(shards=shards), of_size(size, shards=12)).roster.gold == gold


def test_dismissing_warriors_first_does_not_raise_the_price():
    roster = after(of_size(4, shards=1))

    assert play(SellWyrdstone(shards=1), roster.but(groups=roster.groups[:3])).roster.gold == 40


def test_a_second_sale_needs_a_waiver():
    roster = play(SellWyrdstone(shards=1), of_size(3, shards=2)).roster

    with pytest.raises(BrokenLimit, match="sold once after each battle"):
        play(SellWyrdstone(shards=1), roster)
    assert play(SellWyrdstone(shards=1), roster, waive=True).roster.gold == 90


def test_no_waiver_sells_shards_that_are_not_there():
    with pytest.raises(Refusal, match="has 1 shard, so it cannot sell 2"):
        play(SellWyrdstone(shards=2), of_size(3, shards=1), waive=True)


@pytest.mark.parametrize("phase", ["founding", "battle", "ready", "retired"])
def test_it_is_sold_only_in_the_market(phase):
    with pytest.raises(Refusal):
        play(SellWyrdstone(shards=1), of_size(3, shards=1, phase=phase))


@pytest.mark.parametrize(
    ("script", "gold"),
    [(["Take the price"], 45), (["Gamble", 2, 7], 38), (["Gamble", 3, 7], 52),
     (["Gamble", 6, 15], 60)],
)  # fmt: skip
def test_a_stone_cutter_may_gamble(script, gold):
    roster = employing(of_size(3, shards=1), "arabian-merchant")
    roster = roster.with_group(roster.groups[-1].but(skills=tuple(knows("stone-cutter"))))

    assert play(SellWyrdstone(shards=1), roster, *script).roster.gold == gold
