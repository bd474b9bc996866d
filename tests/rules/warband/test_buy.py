import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Named
from rules.market.kit import Buy, MoveGear, Sell
from rules.warband.limits import cautions
from tests.rules.warband.building import carried, do, founded, hire, last, stashed
from tests.scripting import built_in, group, item, warband

DWARFS = "dwarf-treasure-hunters"


def market(**fields):
    return warband(group("boss"), group("lads", "warrior", size=3), **fields)


def test_a_group_buys_one_for_each_member():
    after = do(market(), Buy(group="lads", item="sword"))

    assert (after.gold, carried(after.group("lads"))) == (70, ["sword"])


def test_the_stash_can_supply_part_of_a_groups_purchase():
    after = do(market(stash=[item("sword")]), Buy(group="lads", item="sword", use_stash=True))

    assert (after.gold, stashed(after)) == (80, [])


def test_the_stash_takes_what_nobody_can_use_yet():
    assert stashed(do(market(), Buy(item="flail"))) == ["flail"]


def test_a_rare_item_is_not_simply_bought_and_costs_the_chart_price_when_waived():
    buy = Buy(group="boss", item="duelling-pistol")
    with pytest.raises(BrokenLimit, match="is rare"):
        do(market(), buy)

    assert do(market(), buy, waive=True).gold == 70


def test_a_common_item_with_dice_in_its_price_is_rolled():
    of = "sisters-of-sigmar"
    sisters = warband(group("boss", "sigmarite-matriarch", of=of), of=of)

    assert do(sisters, Buy(group="boss", item="blessed-water"), 9).gold == 100 - 19


def test_haggling_takes_2d6_off_one_item():
    haggler = warband(group("boss", skills=[Named(slug="haggle", name="Haggle")]))

    assert do(haggler, Buy(group="boss", item="light-armour", haggle=True), 7).gold == 87


def test_dwarfs_buy_gromril_cheaply_only_at_founding():
    roster = hire(founded(DWARFS), "dwarf-noble", "axe:gromril-weapon", "gromril-armour")

    assert roster.gold == 500 - 85 - 15 - 75
    assert "Gromril Axe" in [gear.name for gear in last(roster).gear]
    for later in (roster.but(phase="market"), hire(founded(), "champion")):
        with pytest.raises(BrokenLimit, match="Gromril Sword is"):
            do(later, Buy(group=last(later).id, item="sword", material="gromril-weapon"))


def test_middenheim_heroes_buy_wolfcloaks_without_a_roll_only_at_founding():
    assert hire(founded("middenheim"), "champion", "wolfcloak").gold == 500 - 45
    with pytest.raises(BrokenLimit, match="Only heroes"):
        hire(founded("middenheim"), "warrior", "wolfcloak")

    later = warband(group("boss", of="middenheim"), of="middenheim")
    failed = do(later, Buy(group="boss", item="wolfcloak"), 5)

    assert (failed.gold, carried(failed.group("boss"))) == (90, [])


def with_heirloom():
    roster = hire(founded("kislevites"), "druzhina-captain")
    return do(roster, Buy(group=roster.leader, item="heavy-armour", bargain=True))


def test_a_druzhina_captain_takes_one_heirloom_at_half_price():
    roster = with_heirloom()

    assert roster.gold == 440 - 25
    with pytest.raises(Refusal, match="cannot be bought at that price"):
        do(roster, Buy(group=roster.leader, item="sword", bargain=True))
    with pytest.raises(BrokenLimit, match="will not hand over"):
        do(roster, MoveGear(source=roster.leader, gear=last(roster).gear[-1].id))


def test_returning_the_heirloom_frees_him_to_choose_another():
    roster = with_heirloom()

    returned = do(roster, Sell(group=roster.leader, gear=last(roster).gear[-1].id))

    assert do(returned, Buy(group=roster.leader, item="sword", bargain=True)).gold == 435


def test_a_lost_heirloom_is_replaced_at_one_and_a_half_times_its_price():
    roster = with_heirloom()
    robbed = roster.with_group(last(roster).but(gear=())).but(phase="market", gold=100)
    assert "-1 on every test" in cautions(robbed, built_in())[-1]

    after = do(robbed, Buy(group=roster.leader, item="heavy-armour", bargain=True))

    assert after.gold == 25
    assert "must replace" not in " ".join(cautions(after, built_in()))
