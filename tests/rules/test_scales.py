import pytest

from rules.authoring.checking import problems
from rules.core.roster import Condition
from rules.core.scales import Scale
from rules.exploration.dice import haul
from rules.growth.experience import thresholds
from rules.market.wyrdstone import SellWyrdstone, lots
from rules.perks.growth import AdvancesOn
from rules.running.subject import Subject
from rules.scenarios.experience import underdog_bonus
from tests.rules.scenarios.staging import stage
from tests.scripting import built_in, group, play, warband

PRICES = {
    (1, 3): [45, 60, 75, 90, 110, 120, 145, 155],
    (4, 6): [40, 55, 70, 80, 100, 110, 130, 140],
    (7, 9): [35, 50, 65, 70, 90, 100, 120, 130],
    (10, 12): [30, 45, 60, 65, 80, 90, 110, 120],
    (13, 15): [30, 40, 55, 60, 70, 80, 100, 110],
    (16, 21): [25, 35, 50, 55, 65, 70, 90, 100],
}


def scale(slug, *steps, **fields):
    steps = [{"reached": reached, "gives": gives} for reached, gives in steps]
    return Scale(slug=slug, name="The club's", steps=steps, **fields)


def track(line, rules=None):
    return thresholds(Subject(warband(line), rules or built_in(), line.members[0].id))


def test_the_printed_thresholds():
    assert track(group("lads", "warrior")) == (2, 5, 9, 14)
    assert track(group("hans")) == (
        2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90,
    )  # fmt: skip


@pytest.mark.parametrize(("sizes", "prices"), PRICES.items())
def test_every_printed_price_of_wyrdstone(sizes, prices):
    for size in sizes:
        roster = warband(group("lads", "warrior", size=size), gold=0, shards=9)

        sold = [play(SellWyrdstone(shards=n), roster).roster.gold for n in range(1, 10)]

        assert sold == [*prices, prices[-1]]
        assert lots(roster, built_in()) == list(enumerate(prices, 1))


def test_six_sixes_find_seven_shards():
    assert haul([6] * 6, built_in()).shards == 7


def test_a_clubs_scales_replace_the_printed_ones_in_whatever_order_it_lists_them():
    rules = built_in().amended(
        scale("henchman-experience", (10, 3), (3, 1)),
        scale("exploration-shards", (10, 9)),
        scale("underdog", (20, 4)),
        scale("wyrdstone-prices", (2, 500)),
    )
    game = stage("skirmish", ratings=[100, 120], rules=rules)
    roster = warband(group("hans"), gold=0, shards=3)

    assert track(group("lads", "warrior"), rules) == (3, 10, 10)
    assert [haul(dice, rules).shards for dice in ([4, 5], [4, 6])] == [0, 9]
    assert underdog_bonus(game.record, game.scenario, "a", rules) == 4
    assert play(SellWyrdstone(shards=3), roster, rules=rules).roster.gold == 500


def test_a_warrior_can_have_a_scale_of_his_own():
    gifted = Condition(id="gift", name="Gifted", perks=[AdvancesOn(scale="quick")])
    hans = group("hans")
    hans = hans.but(members=(hans.members[0].but(conditions=(gifted,)),))

    assert track(hans, built_in().amended(scale("quick", (1, 1), (3, 2)))) == (1, 3)


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (scale("underdog"), "It has no steps. Add one."),
        (scale("underdog", (5, 1), (5, 2)), "It has 2 steps from 5. Keep one."),
        (
            scale("wyrdstone-prices", (1, 1), columns=[{"warriors": 4}]),
            "The column for 4 warriors has no steps. Add one.",
        ),
    ],
)
def test_a_scale_that_cannot_be_read_is_refused(bad, problem):
    assert [str(each) for each in problems(bad, built_in())] == [problem]
