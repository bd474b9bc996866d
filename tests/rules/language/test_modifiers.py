import pytest

from rules.core.catalogue import Item
from rules.core.refusal import BrokenLimit
from rules.market.recruiting import Hire, Recruit
from rules.market.searching import SearchForItem, rarity_bonuses
from rules.market.wyrdstone import SellWyrdstone
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.warband.quotes import quote
from rules.warband.size import places_taken
from tests.rules.language.writing import band, rules_with
from tests.scripting import group, play


def perks(*written):
    return f"perks: [{', '.join(f'{{kind: modifier, {each}}}' for each in written)}]"


@pytest.mark.parametrize(
    ("modifier", "places"),
    [("how: set, by: 2", 8), ("how: percent, by: 50", 4), ("how: shared, by: 1", 3)],
)
def test_warriors_can_count_as_two_as_half_or_as_one_mob(modifier, places):
    assert (
        places_taken(band(), rules_with(perks(f"of: places, {modifier}"), on="warrior")) == places
    )


def test_a_halved_rating_rounds_up():
    assert rating(band(), rules_with(perks("of: warband_rating, how: percent, by: 50"))) == 27


@pytest.mark.parametrize(("stacks", "bonus"), [("always", 3), ("by_name", 2), ("best", 2)])
def test_modifiers_say_how_they_stack(stacks, bonus):
    rules = rules_with(perks(*(f"of: rarity, by: {by}, stacks: {stacks}" for by in (1, 2))))

    assert sum(by for _, by in rarity_bonuses(Subject(band(), rules, "hans"))) == bonus


def test_a_value_is_set_then_added_to_then_scaled_then_bounded():
    steps = ("how: at_most, by: 14", "how: percent, by: 50", "by: 10", "how: set, by: 20")
    for count, price in ((3, "15"), (4, "14")):
        rules = rules_with(perks(*(f"of: price, {step}" for step in steps[-count:])))
        assert quote(Subject(band(), rules, "hans"), rules.get(Item, "sword")).cost == price


def test_a_price_changes_only_for_the_wares_named_and_keeps_its_dice():
    armour = "of: price, how: percent, by: 50, categories: [armour], but_items: [helmet]"
    rules = rules_with(
        perks(armour, "of: price, by: -1, per: [{what: experience}], items: [elf-bow]")
    )
    buyer = Subject(band(), rules, "hans")

    wares = ("heavy-armour", "helmet", "sword", "elf-bow")
    assert [quote(buyer, rules.get(Item, w)).cost for w in wares] == ["25", "10", "10", "27+3D6"]


def test_a_comrades_modifier_helps_only_if_it_says_so():
    for for_all, bonuses in (("true", [("Odd Custom", 1)]), ("false", [])):
        rules = rules_with(perks(f"of: rarity, for_all: {for_all}"), on="mercenary-captain")
        assert rarity_bonuses(Subject(band(), rules, "hans")) == bonuses


def test_a_second_search_can_be_allowed():
    rules, search = rules_with(perks("of: searches")), SearchForItem(hero="hans", item="pistol")

    twice = play(search, play(search, band(), 2, rules=rules).roster, 2, rules=rules).roster

    with pytest.raises(BrokenLimit, match="no search left"):
        play(search, twice, rules=rules)


@pytest.mark.parametrize(
    ("modifier", "gold"),
    [
        ("of: income_column, by: -1", 45),
        ("of: mouths, how: set, by: 2", 30),
        ("of: income, by: 7", 47),
    ],
)
def test_one_shard_sells_by_the_column_that_the_rules_give(modifier, gold):
    """Five warriors get 40 gc; the column for three or fewer gives 45, and that for ten 30."""
    sale = play(SellWyrdstone(shards=1), band(gold=0, shards=1), rules=rules_with(perks(modifier)))

    assert sale.roster.gold == gold


def test_dearer_veterans():
    rules = rules_with(perks("of: veterans_price, how: percent, by: 150"))
    roster = band(group("old", "warrior", xp=4))

    assert play(Recruit(group="old"), roster, 9, rules=rules).roster.gold == 100 - 25 - 12


def test_a_limit_on_a_type_can_be_raised():
    rules = rules_with(perks("of: type_limit"), on="champion")

    assert len(play(Hire(unit="champion"), band(group("karl")), rules=rules).roster.heroes) == 4
