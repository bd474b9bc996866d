import pytest

from rules.core.catalogue import Item
from rules.market.offers import BuyOffer
from rules.market.recruiting import Hire
from rules.market.searching import SearchForItem
from rules.warband.quotes import quote
from tests.rules.lists.muster_roll import Band, may_hold, subject
from tests.scripting import built_in, play

school = Band("gunnery-school-of-nuln")


@pytest.mark.parametrize(
    ("gun", "price"),
    [
        ("pistol", "10"),
        ("duelling-pistol", "20"),
        ("handgun", "25"),
        ("nuln-double-barrelled-pistol", "20"),
        ("double-barrelled-handgun", "45"),
        ("hand-held-mortar", "70"),
        ("hunting-rifle", "100"),
    ],
)
def test_guns_keep_their_list_price_in_the_market(gun, price):
    assert quote(subject(school(), "boss"), built_in().get(Item, gun)).cost == price


def test_only_guns_are_easier_to_find():
    """Both are Rare 8."""
    assert play(SearchForItem(hero="boss", item="pistol"), school(), 6).roster.offers
    assert not play(SearchForItem(hero="boss", item="healing-herbs"), school(), 7).roster.offers


def test_a_brace_of_duelling_pistols_costs_35_at_founding():
    hire = Hire(unit="senior-gunnery-officer", items=("duelling-pistol",) * 2)
    assert play(hire, school.founding()).roster.gold == 500 - 60 - 35


def test_no_skill_gives_a_student_a_crossbow():
    roster = school(boss={"knows": ["weapons-expert"]})
    assert may_hold(roster, "boss", "blunderbuss") and not may_hold(roster, "boss", "crossbow")


@pytest.mark.parametrize(
    ("gun", "price"),
    [
        ("pistol", 20),
        ("duelling-pistol", 35),
        ("nuln-double-barrelled-pistol", 35),
        ("double-barrelled-duelling-pistol", 65),
    ],
)
def test_a_brace_keeps_its_list_price_in_the_market(gun, price):
    found = play(SearchForItem(hero="boss", item=gun), school(), 12).roster
    after = play(BuyOffer(finder="boss", item=gun, brace=True), found).roster
    assert (after.gold, len(after.stash)) == (100 - price, 2)
