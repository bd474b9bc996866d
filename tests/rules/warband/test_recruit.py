import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Condition, Warrior
from rules.market.dismissing import Dismiss
from rules.market.recruiting import Recruit
from rules.perks.injuries import SetApart
from tests.rules.warband.building import do, founded, hire, last, stashed
from tests.scripting import group, item, warband


def veterans(unit="warrior", *, xp=3, gear=("sword",), size=1, members=None, **fields):
    lads = group("lads", unit, xp=xp, gear=gear, size=size)
    return warband(
        group("boss"), lads.but(members=members or lads.members), **({"gold": 200} | fields)
    )


def test_a_recruit_costs_his_fee_his_gear_and_two_gold_for_each_experience():
    after = do(veterans(), Recruit(group="lads"), 7)

    assert (after.gold, len(after.group("lads").members)) == (200 - 41, 2)


def test_a_marksman_with_long_bow_and_crossbow_costs_71():
    roster = veterans("marksman", gear=("long-bow", "crossbow"))

    assert do(roster, Recruit(group="lads"), 7).gold == 200 - 71


def test_a_roll_of_7_gives_one_recruit_of_7_experience_or_two_of_3():
    assert do(veterans(xp=7), Recruit(group="lads"), 7).size == 3

    two = do(do(veterans(), Recruit(group="lads"), 7), Recruit(group="lads"))

    assert two.size == 4
    with pytest.raises(BrokenLimit, match="have 1 experience between them"):
        do(two, Recruit(group="lads"))


def test_a_roll_that_falls_short_is_kept_and_costs_nothing():
    after = do(veterans(xp=5, stash=[item("sword")]), Recruit(group="lads"), 4)

    assert (after.size, after.gold, stashed(after)) == (2, 200, ["sword"])
    assert after.tally("veterans") == 4


def test_a_group_with_no_experience_needs_no_roll():
    assert do(veterans(xp=0), Recruit(group="lads", count=2)).gold == 200 - 70


def test_the_stash_stands_in_for_buying_and_is_the_only_source_of_rare_items():
    armed = {"xp": 0, "gear": ("sword", "pistol")}
    with pytest.raises(BrokenLimit, match="Pistol is rare"):
        do(veterans(**armed), Recruit(group="lads"))

    after = do(veterans(**armed, stash=[item("pistol"), item("axe")]), Recruit(group="lads"))

    assert (after.gold, stashed(after)) == (200 - 35, ["axe"])


def test_a_group_stays_at_five():
    with pytest.raises(BrokenLimit, match="may have 5 members"):
        do(veterans(xp=0, size=5), Recruit(group="lads"))


def test_nobody_joins_a_maimed_henchman():
    maimed = Condition(id="leg", name="Leg Amputation", perks=[SetApart()])
    roster = veterans(xp=0, members=(Warrior(id="karl", name="Karl", conditions=[maimed]),))

    with pytest.raises(BrokenLimit, match="No recruit will join Karl"):
        do(roster, Recruit(group="lads"))


def test_nobody_joins_a_hero():
    with pytest.raises(Refusal, match="not a group of henchmen"):
        do(veterans(), Recruit(group="boss"), waive=True)


def test_at_founding_a_recruit_pays_list_prices_and_is_refunded_in_full():
    roster = hire(founded(), "warrior", "duelling-pistol")

    grown = do(roster, Recruit(group=last(roster).id))

    assert grown.gold == 400
    assert [member.name for member in last(grown).members] == ["Warrior", "Warrior #2"]
    assert do(grown, Dismiss(warrior=last(roster).id)).gold == 500
