from rules.core.catalogue import Item, ListPrice, WarbandList
from rules.core.hirelings import Hireling
from rules.guards.battles import EnemyIs
from rules.guards.warband import WarbandIs
from rules.market.founding import HireStarter, new_roster
from rules.market.hiring import why_not_hire
from rules.market.recruiting import Hire
from rules.running.subject import Subject
from rules.warband.quotes import quote, why_not_sold
from tests.scripting import battle, built_in, force, group, play, warband


def club(of, **changes):
    """A new warband of a list copied from a built-in one, and the rules that have that list."""
    own = built_in().get(WarbandList, of).but(slug="club", name="Club", **changes)
    rules = built_in().amended(own)
    return new_roster("ours", "Ours", own, rules), rules


def test_a_variant_shares_reserved_items_prices_bans_and_hirelings():
    roster, rules = club("skaven", variant_of=("skaven",))
    subject = Subject(play(HireStarter(), roster, 1, rules=rules).roster, rules)

    assert "weeping-blades" in [gear.item for gear in subject.roster.groups[0].gear]
    assert quote(subject, rules.get(Item, "black-lotus")).rarity == 7
    assert "restricted" in why_not_sold(subject, rules.get(Item, "wardog"))
    assert not why_not_hire(subject.roster, rules, rules.get(Hireling, "veskit"))
    assert WarbandIs(warbands=["skaven"]).test(subject)


def test_an_enemy_variant_counts_as_its_original():
    theirs, rules = club("beastmen-raiders", variant_of=("beastmen-raiders",))
    ours = warband(group("hans"), id="us")
    fought = battle(ours, forces=[force(ours), force(theirs, 1)])

    assert EnemyIs(warbands=["beastmen-raiders"]).test(Subject(ours, rules, battle=fought))


def test_any_list_may_have_another_warbands_item_by_listing_it():
    mercenary, marksman = built_in().get(WarbandList, "reikland").equipment_lists
    more = (ListPrice(item="weeping-blades", cost=60), ListPrice(item="dwarf-axe", cost=15))
    lists = (mercenary.but(items=(*mercenary.items, *more)), marksman)
    roster, rules = club("reikland", equipment_lists=lists)

    hired = play(Hire(unit="champion", items=["weeping-blades"]), roster, rules=rules).roster

    assert hired.gold == 500 - 35 - 60
    assert not why_not_sold(Subject(hired, rules), rules.get(Item, "weeping-blades"))
    assert not why_not_sold(Subject(hired, rules), rules.get(Item, "dwarf-axe"))
