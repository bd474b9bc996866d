from rules.core.catalogue import WarbandList
from rules.growth.skills import skill_options
from tests.rules.items.shopping import captain_with, hans, is_sold
from tests.scripting import built_in

CAPTAIN = "reikland/mercenary-captain"


def official(**changes):
    rules = built_in(grades=("core", "1a"))
    return rules.amended(rules.get(WarbandList, "reikland").but(**changes))


def academic(rules):
    return {option.value for option in skill_options(hans(captain_with(), rules), ["academic"])}


def test_a_campaign_of_official_lists_has_no_supplements_goods_or_skills():
    assert is_sold(CAPTAIN, "lamellar-armour")
    assert not is_sold(CAPTAIN, "lamellar-armour", official())
    assert len(academic(official())) == 7
    assert {"tactician", "strategist"} <= academic(built_in())


def test_a_list_allowed_as_an_exception_brings_its_grade_and_no_lower():
    rules = official(grade="1b")

    assert is_sold(CAPTAIN, "mule", rules)
    assert not is_sold(CAPTAIN, "lamellar-armour", rules)
    assert academic(rules) & {"tactician", "strategist"} == {"tactician"}


def test_a_warband_can_buy_what_its_own_lists_name():
    [first, *others] = built_in().get(WarbandList, "reikland").equipment_lists
    lines = [first.items[0].but(item=slug) for slug in ("lamellar-armour", "dragon-sword")]
    rules = official(equipment_lists=(first.but(items=(*first.items, *lines)), *others))

    assert is_sold(CAPTAIN, "lamellar-armour", rules)
    assert is_sold(CAPTAIN, "dragon-sword", rules)
    assert not is_sold(CAPTAIN, "dragon-sword")
