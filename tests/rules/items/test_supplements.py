import pytest

from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption
from rules.market.searching import SearchForItem, rarity_bonuses
from rules.market.wyrdstone import income
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save, armour_stops_spells
from rules.warband.carrying import why_never
from rules.warband.quotes import quote
from tests.rules.items.shopping import captain_with, hans, is_sold, led_by, may_hold, terms
from tests.rules.market.setups import after, before, company, kit
from tests.scripting import built_in, group, item, play, stats_of

MAGISTER = "cult-of-the-possessed/magister"
WIZARD = {"spells": [KnownSpell(slug="eye-of-god", name="Eye of God", list="chaos-rituals")]}


def test_chaos_armour_is_easier_for_a_killer_and_cheaper_for_a_veteran():
    roster = led_by(MAGISTER).but(tallies={"kills": {"hans": 2}})
    armour = built_in().named("item", "chaos-armour")

    assert terms(MAGISTER, "chaos-armour", xp=30) == ("155", 13)
    assert rarity_bonuses(hans(roster), armour) == [("Chaos Armour", 2)]
    assert not is_sold("reikland/champion", "chaos-armour")


def test_chaos_armour_never_comes_off_and_allows_spells_without_a_shield():
    seek = SearchForItem(hero="hans", item="chaos-armour")
    roster = led_by(MAGISTER, **WIZARD).but(tallies={"kills": {"hans": 1}})
    found = play(seek, roster, 12).roster

    bought = play(BuyOffer(finder="hans", item="chaos-armour", group="hans"), found).roster

    assert (bought.gold, [gear.fixed for gear in bought.group("hans").gear]) == (335, [True])
    assert (armour_save(hans(bought)), armour_stops_spells(hans(bought))) == (4, False)
    assert armour_stops_spells(hans(led_by(MAGISTER, "chaos-armour", "shield", **WIZARD)))


@pytest.mark.parametrize(
    ("gear", "save", "movement"),
    [(["lamellar-armour"], 4, 4), (["lamellar-armour", "shield"], 3, 3),
     (["cathayan-quilted-silk"], 6, 4), (["cathayan-quilted-silk", "light-armour", "shield"], 4, 4),
     (["elven-boots"], None, 5)],
)  # fmt: skip
def test_what_he_wears_sets_his_save_and_movement(gear, save, movement):
    roster = captain_with(*gear)

    assert (armour_save(hans(roster)), stats_of(roster, "hans")["M"]) == (save, movement)


def test_obsidian_is_four_times_the_price_and_only_for_chaos():
    sword, obsidian = (built_in().named("item", slug) for slug in ("sword", "obsidian-weapon"))
    quoted = quote(hans(led_by(MAGISTER)), sword, obsidian)

    assert (quoted.cost, quoted.rarity) == ("40", 12)
    assert is_sold(MAGISTER, "obsidian-weapon")
    assert not is_sold("reikland/champion", "obsidian-weapon")


def test_a_familiar_is_paid_for_even_if_the_summoning_fails():
    seek, wizard = SearchForItem(hero="hans", item="familiar"), led_by(MAGISTER, **WIZARD)

    failed, found = (play(seek, wizard, 4, roll).roster for roll in (7, 8))
    kept = play(BuyOffer(finder="hans", item="familiar", group="hans"), found).roster

    assert (failed.gold, failed.offers) == (476, ())
    assert (kept.gold, kit(kept, "hans")) == (476, ["Familiar"])


def test_only_a_wizard_can_summon_a_familiar():
    roster = led_by(MAGISTER, **WIZARD)
    roster = roster.but(groups=(*roster.groups, group("ugo", "mutant", of=roster.type)))

    with pytest.raises(Refusal, match="cannot have Familiar"):
        play(SearchForItem(hero="ugo", item="familiar"), roster)


def test_each_lot_of_victuals_makes_the_warband_a_size_smaller_for_a_sale():
    ten = company(group("a", "warrior", size=5), group("b", "warrior", size=4))
    roster = ten.but(stash=tuple(item("victuals", f"food-{n}") for n in range(4)))
    prices = [income(roster, built_in(), 3)]
    for _ in range(4):
        roster = play(TakeOption(option="eat-victuals"), roster).roster
        prices.append(income(roster, built_in(), 3))

    assert (prices, roster.stash) == ([60, 65, 70, 75, 75], ())


@pytest.mark.parametrize(
    "slug",
    ["manticore-spoor", "spider-spittle", "firecrackers", "smoke-bomb", "powder-keg",
     "vial-of-pestilens"],
)  # fmt: skip
def test_supplies_last_until_they_are_used(slug):
    roster = after(captain_with(slug, slug), items_used=["hans-gear-0"])

    assert [gear.id for gear in roster.group("hans").gear] == ["hans-gear-1"]


@pytest.mark.parametrize(("roll", "left"), [(3, []), (4, ["Cathayan Silk Cloak"])])
def test_a_silk_cloak_rallies_any_warband_and_may_be_ruined(roll, left):
    roster = led_by("skaven/assassin-adept", "cathayan-silk-cloak")

    assert len(force_of(roster, built_in(), 0).fighters[0].rout_rerolls) == 1
    assert kit(after(roster, roll, out=["hans"]), "hans") == left


@pytest.mark.parametrize(
    ("roll", "shown"), [(1, []), (3, ["Way to the crone"]), (4, ["Short cut"])]
)
def test_a_map_of_cathay_is_rolled_for_when_bought(roll, shown):
    found = play(SearchForItem(hero="hans", item="map-of-cathay"), captain_with(), 9, 10).roster

    bought = play(BuyOffer(finder="hans", item="map-of-cathay"), found, roll).roster

    assert [trait.name for gear in bought.stash for trait in gear.traits] == shown


def test_henchmen_may_wear_coats_and_furs_but_beastmen_buy_no_furs():
    roster = company(group("lads", "warrior"))
    lad = hans(roster).of("lads-1")

    assert [why_never(lad, built_in().named("item", s)) for s in ("rain-coat", "winter-furs")] == [
        "",
        "",
    ]
    assert not is_sold("beastmen-raiders/bestigor", "winter-furs")
    assert not may_hold("reikland/champion", "small-ladder")


@pytest.mark.parametrize(("roll", "beasts"), [(8, ["Tomb Scorpion"]), (9, [])])
def test_a_scorpion_ring_needs_a_leadership_test(roll, beasts):
    roster = before(captain_with("scorpion-ring"), roll)

    assert [beast.unit_name for beast in force_of(roster, built_in(), 0).beasts] == beasts


@pytest.mark.parametrize(("roll", "left"), [(5, 1), (6, 0)])
def test_a_magic_gourd_breaks_on_a_six(roll, left):
    roster = after(captain_with("magic-gourd"), roll, items_used=["hans-gear-0"])

    assert len(kit(roster, "hans")) == left
