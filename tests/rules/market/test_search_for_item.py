from fractions import Fraction

import pytest

from rules.core.catalogue import Item
from rules.core.refusal import BrokenLimit, Refusal
from rules.market.kit import Buy
from rules.market.offers import BuyOffer, offers
from rules.market.searching import SearchForItem, chance_to_find
from rules.running.subject import Subject
from rules.scenarios.muster import begin
from rules.warband.quotes import quote
from tests.rules.market.setups import company, hurt, kit, knows
from tests.scripting import battle, built_in, force, group, play, skaven, warband


def search(roster, slug, *dice, hero="captain", material="", **setting):
    return play(
        SearchForItem(hero=hero, item=slug, material=material), roster, *dice, **setting
    ).roster


def buy(roster, slug, *script, **fields):
    return play(BuyOffer(finder="captain", item=slug, **fields), roster, *script).roster


def prices(roster):
    return [offer.price for offer in offers(roster, built_in())]


def test_an_item_is_found_on_its_rarity_and_only_then_priced():
    assert prices(search(company(), "wardog", 9)) == []
    assert prices(search(company(), "wardog", 10, 7)) == [32]


def test_one_success_allows_one_purchase():
    roster = buy(search(company(), "lucky-charm", 6), "lucky-charm")

    assert (roster.gold, kit(roster)) == (90, ["Lucky Charm"])
    with pytest.raises(Refusal, match="not on offer"):
        buy(roster, "lucky-charm")


def test_a_brace_of_duelling_pistols_costs_60_after_founding():
    roster = search(company(), "duelling-pistol", 10)

    roster = buy(roster, "duelling-pistol", group="captain", brace=True)

    assert (roster.gold, kit(roster, "captain")) == (40, ["Duelling Pistol"] * 2)


def test_only_pistols_come_as_a_brace():
    with pytest.raises(Refusal, match="not sold as a brace"):
        buy(search(company(), "handgun", 8), "handgun", brace=True)


def test_a_gromril_sword_is_rare_11_at_four_times_the_price():
    assert prices(search(company(), "sword", 10, material="gromril-weapon")) == []
    assert prices(search(company(), "sword", 11, material="gromril-weapon")) == [40]


def test_modifiers_add_together():
    captain = group(
        "captain", "mercenary-captain", gear=["opulent-coach"], skills=knows("streetwise")
    )
    roster = warband(captain, group("hans", gear=["opulent-coach"]), of="marienburg")

    assert prices(search(roster, "hunting-rifle", 4)) == []
    assert prices(search(roster, "hunting-rifle", 5)) == [200]
    assert prices(search(roster, "hunting-rifle", 9, hero="hans")) == []
    assert prices(search(roster, "hunting-rifle", 10, hero="hans")) == [200]


@pytest.mark.parametrize(
    ("rarity", "modifier", "chance"),
    [(8, 0, Fraction(15, 36)), (12, 0, Fraction(1, 36)), (12, -1, 0), (5, 3, 1)],
)
def test_the_chance_of_success(rarity, modifier, chance):
    assert chance_to_find(rarity, modifier) == chance


@pytest.mark.parametrize(
    ("tally", "why"),
    [("out-of-action", "out of action"), ("sawbones", "sawbones"), ("searched", "one search")],
)
def test_a_hero_who_was_otherwise_engaged_cannot_search(tally, why):
    roster = company(tallies={tally: {"captain": 1}})

    with pytest.raises(BrokenLimit, match=why):
        search(roster, "pistol")
    assert prices(search(roster, "pistol", 8, waive=True)) == [15]


def test_a_deep_wound_prevents_a_search_but_a_missed_game_does_not():
    assert prices(search(hurt(company(), "captain", "hero-injuries", 23, 2), "pistol", 8)) == [15]
    with pytest.raises(BrokenLimit, match="laid up"):
        search(hurt(company(), "captain", "hero-injuries", 35, 1), "pistol")


def test_he_cannot_search_after_the_last_battle_that_a_deep_wound_costs_him():
    def battle_later(roster):
        record = battle(roster, forces=[force(roster), force(skaven(), 1, guest=True)])
        return play(lambda sequence: begin(sequence, record), roster).roster.but(phase="market")

    # The Deep Wound's game comes first, and then the Arm Wound's.
    roster = hurt(company(group("hans")), "captain", "hero-injuries", 16, 2, 23, 2, 35, 1)

    with pytest.raises(BrokenLimit, match="laid up"):
        search(battle_later(roster), "pistol")
    assert prices(search(battle_later(battle_later(roster)), "pistol", 8)) == [15]


def test_a_failed_search_is_used_up():
    with pytest.raises(BrokenLimit, match="one search"):
        search(search(company(), "pistol", 2), "pistol")


@pytest.mark.parametrize(
    ("slug", "fields", "why"),
    [
        ("pistol", {"hero": "men-1"}, "Only heroes"),
        ("warplock-pistol", {}, "restricted"),
        ("sword", {}, "common"),
        ("ienh-khain", {}, "not for sale"),
        ("gromril-weapon", {}, "choose the weapon"),
        ("bow", {"material": "gromril-weapon"}, "cannot be made"),
    ],
)
def test_searches_that_are_refused(slug, fields, why):
    with pytest.raises(Refusal, match=why):
        search(company(group("men", "warrior")), slug, **fields)


def test_what_he_may_not_use_can_still_go_to_the_stash():
    roster = search(company(), "barding", 8)

    with pytest.raises(BrokenLimit):
        buy(roster, "barding", group="captain")
    assert kit(buy(roster, "barding")) == ["Barding"]


@pytest.mark.parametrize(
    ("of", "unit", "slug", "cost", "rarity"),
    [
        ("skaven", "night-runner", "black-lotus", "10+D6", 7),
        ("reikland", "champion", "black-lotus", "10+D6", 9),
        ("sisters-of-sigmar", "augur", "blessed-water", "10+3D6", 0),
        ("witch-hunters", "warrior-priest", "holy-relic", "15+3D6", 6),
        ("witch-hunters", "witch-hunter", "holy-relic", "15+3D6", 8),
        ("orc-mob", "goblin-warrior", "mad-cap-mushrooms", "25", 0),
        ("orc-mob", "orc-boy", "mad-cap-mushrooms", "30+3D6", 9),
        ("dwarf-treasure-hunters", "dwarf-noble", "gromril-armour", "150", 11),
    ],
)
def test_special_prices(of, unit, slug, cost, rarity):
    roster = warband(group("he", unit, of=of), of=of)

    terms = quote(Subject(roster, built_in(), roster.leader), built_in().get(Item, slug))

    assert (terms.cost, terms.rarity) == (cost, rarity)


@pytest.mark.parametrize(("roll", "gold"), [(4, 94), (12, 99)])
def test_haggling_works_once_and_leaves_at_least_one_crown(roll, gold):
    roster = search(company(group("hans", skills=knows("haggle"))), "lucky-charm", 6)

    roster = buy(roster, "lucky-charm", roll, haggle=True)

    assert roster.gold == gold
    with pytest.raises(BrokenLimit, match="one item in each market"):
        play(Buy(item="sword", haggle=True), roster)


def test_impressive_scars_halve_what_he_buys_for_himself():
    roster = search(hurt(company(gold=500), "captain", "adventurers-chart", 65), "pistol", 8)

    roster = buy(roster, "pistol", 6, group="captain")
    roster = play(Buy(group="captain", item="sword"), roster).roster

    assert roster.gold == 487
    assert play(Buy(item="sword"), roster).roster.gold == 477


def test_impressive_scars_are_rolled_for_once():
    roster = hurt(company(), "captain", "adventurers-chart", 65)

    roster = play(Buy(group="captain", item="sword"), roster, 5).roster

    assert play(Buy(group="captain", item="axe"), roster).roster.gold == 85


def test_horrible_scars_can_keep_him_out_for_the_whole_market():
    roster = hurt(company(), "captain", "adventurers-chart", 64)

    assert prices(search(roster, "pistol", 2, 8)) == [15]
    with pytest.raises(BrokenLimit, match="turned away"):
        search(search(roster, "pistol", 1), "pistol")
