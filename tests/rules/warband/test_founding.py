from collections import Counter
from random import Random

import pytest

from rules.core.catalogue import WEAPONS, Item, Race, Skill, SkillList, SpellList, WarbandList
from rules.core.refusal import Refusal
from rules.market.founding import Disband, HireStarter, found, starting_gold
from rules.running.subject import Subject
from rules.warband.limits import cautions, problems, unready
from rules.warband.prices import offers
from tests.rules.lists import playing
from tests.rules.warband.building import do, founded, hire
from tests.scripting import built_in, group, official, play, warband

LISTS = built_in().all(WarbandList)
# They raise each characteristic once, so no source gives them racial maximums.
NEVER_HEROES = {"zombie", "flesh-construct", "trained-squig", "rat-familiar", "wheelo"}
BARE_HANDED = {"battle-monks-of-cathay/dragon-monk", "battle-monks-of-cathay/warrior-monk"}
# The price of a Dreamer, whom a roll at founding may allow.
KEPT_BACK = {"dreamwalkers": 70}


def starter(of, **fields):
    warband_list = built_in().get(WarbandList, of)
    casters = [line for line in warband_list.starter if warband_list.unit(line.unit).spell_list]
    return do(founded(of, **fields), HireStarter(), *[1] * len(casters))


def test_there_are_fifteen_official_lists_with_their_sizes():
    sizes = {each.slug: each.most_models for each in official(WarbandList)}

    assert len(sizes) == 15
    assert {slug: most for slug, most in sizes.items() if most != 15} == {
        "witch-hunters": 12,
        "dwarf-treasure-hunters": 12,
        "skaven": 20,
        "orc-mob": 20,
    }


@pytest.mark.parametrize("warband_list", LISTS, ids=lambda each: each.slug)
def test_everything_that_a_list_names_exists(warband_list):
    rules, own = built_in(), {each.slug for each in warband_list.equipment_lists}

    assert list(warband_list.faults(rules)) == []
    for unit in warband_list.units:
        assert unit.equipment_list in {"", *own}
        assert rules.find(Race, unit.race) or not unit.gains_xp or unit.slug in NEVER_HEROES
        assert all(rules.find(SkillList, slug) for slug in unit.skill_lists)
        assert all(rules.find(Skill, slug) for slug in unit.starting_skills)
        assert not unit.spell_list or rules.find(SpellList, unit.spell_list)
    for equipment in warband_list.equipment_lists:
        assert all(rules.find(Item, line.item) for line in equipment.items)


@pytest.mark.parametrize("warband_list", LISTS, ids=lambda each: each.slug)
def test_every_starter_roster_is_whole_legal_and_armed(warband_list):
    rules, roster = built_in(), playing.starter(warband_list.slug, Random(1))

    hired = Counter(line.unit for line in roster.groups)
    assert hired >= Counter(line.unit for line in warband_list.starter)
    assert problems(roster, rules) == cautions(roster, rules) == []
    assert 0 <= roster.gold <= 75 + KEPT_BACK.get(warband_list.slug, 0)
    for line in roster.groups:
        wares = (price.item for price in offers(Subject(roster, rules, line.members[0].id)))
        held = (rules.get(Item, gear.item) for gear in line.gear if not gear.free)
        may_be_armed = any(item.category in WEAPONS and not item.first_free for item in wares)
        armed = line.spells or any(item.category in WEAPONS for item in held)
        bare_handed = f"{roster.type}/{line.unit}" in BARE_HANDED
        assert armed or not may_be_armed or bare_handed, line.name


def test_the_reikland_starter_leaves_gold_for_the_sawbones():
    assert starter("reikland").gold >= 40


def test_with_less_gold_the_starter_is_what_can_be_afforded():
    roster = starter("reikland", gold=200)

    assert roster.gold >= 0
    assert problems(roster, built_in()) == []


def test_the_starter_is_only_for_an_empty_warband():
    with pytest.raises(Refusal, match="hired nobody yet"):
        do(hire(founded(), "warrior"), HireStarter())


@pytest.mark.parametrize(
    ("of", "option", "gold"),
    [("reikland", 500, 500), ("marienburg", 500, 600), ("marienburg", 750, 850)],
)
def test_starting_gold_is_the_option_plus_the_lists_extra(of, option, gold):
    rules = built_in(starting_gold=option)

    assert starting_gold(rules.get(WarbandList, of), rules) == gold


@pytest.mark.parametrize(("option", "held"), [(True, ["Medical Support"]), (False, [])])
def test_medical_support_comes_with_founding(option, held):
    roster = play(found, founded(), rules=built_in(medical_support=option)).roster

    assert [each.name for each in roster.healing_effects] == held


def test_a_new_warband_needs_its_leader_and_three_warriors():
    two = hire(founded(), "warrior", count=2)

    assert unready(two, built_in()) == [
        "Ours needs its leader: hire the Mercenary Captain.",
        "A warband starts with at least 3 warriors, and this has 2.",
    ]
    assert unready(hire(two, "mercenary-captain"), built_in()) == []


def test_losses_below_three_warriors_only_earn_a_caution():
    roster = warband(group("boss", "mercenary-captain"))

    assert problems(roster, built_in()) == []
    assert cautions(roster, built_in()) == ["Ours is down to 1 warrior."]


def test_a_warband_disbands_between_battles_only():
    assert do(warband(group("boss")), Disband()).phase == "retired"
    with pytest.raises(Refusal, match="finish its battle"):
        do(warband(group("boss"), phase="battle"), Disband())
