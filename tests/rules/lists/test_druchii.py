from dataclasses import replace

import pytest

from rules.core.refusal import BrokenLimit
from rules.market.kit import Buy
from rules.market.options import TakeOption
from rules.running.profile import maximum
from rules.running.quantities import figure
from tests.rules.lists.raiding import hires, result
from tests.rules.lists.shopping import founding, he, hire, may_hold, of_list, price
from tests.rules.market.setups import after, hurt, kit, knows
from tests.scripting import battle, play

line, band = of_list("druchii")


def slavers(*more, **fields):
    return band(line("lord", "noble", **fields), *more)


@pytest.mark.parametrize(("out", "shards"), [((), 3), (("lord",), 2)])
def test_they_find_a_shard_more_if_a_hero_explores(out, shards):
    ours = slavers()
    explorers = replace(he(ours), battle=battle(ours, *out))

    assert figure(explorers, "shards_found", 2) == shards


def test_prisoners_are_sold_for_3d6():
    assert result("exploration-triples", "prisoners", slavers(), "Slavers", 11).gold == 111


def test_crossbows_are_cheap_only_for_a_new_warband():
    assert hire(founding("druchii"), "shade", items=["repeater-crossbow"]).gold == 500 - 35 - 20
    assert price(slavers(), "lord", "repeater-crossbow") is None


def test_darksteel_triples_the_price_of_a_heros_weapon():
    sword = ["sword:darksteel-blade"]

    assert hire(founding("druchii"), "noble", items=sword).gold == 500 - 75 - 30
    with pytest.raises(BrokenLimit):
        hire(founding("druchii"), "corsair", items=sword)


def test_cheap_lotus_is_for_witch_elves_and_one_battle():
    ours = slavers(line("witches", "witch-elf", size=2))

    armed = play(Buy(group="witches", item="maibd-lotus"), ours).roster

    assert (armed.gold, kit(after(armed), "witches")) == (90, [])
    assert not may_hold(ours, "lord", "maibd-lotus")


def test_the_fittest_survive_on_a_leadership_test():
    ours = slavers(skills=knows("survival-of-the-fittest"))

    assert hurt(ours, "lord", "hero-injuries", 11, 9, 2).find("lord")[1].games_to_miss == 2
    assert not hurt(ours, "lord", "hero-injuries", 11, 10).has("lord")


@pytest.mark.parametrize(("roll", "doses"), [(3, 1), (4, 2)])
def test_a_master_of_poisons_brews_one_dose_or_two(roll, doses):
    ours = slavers(skills=knows("druchii-master-of-poisons"))

    brewed = play(TakeOption(warrior="lord", option="brew-venom"), ours, roll).roster

    assert len(kit(brewed, "lord")) == doses


def test_hounds_need_a_beastmaster():
    with pytest.raises(BrokenLimit, match="has a Beastmaster"):
        hire(slavers(), "slavehound")


def test_toughness_stops_at_3():
    assert maximum(he(slavers(), "lord"), "T") == 3


def test_they_hire_the_named_hired_swords_and_any_willing_persona():
    wanted = ("witch", "halfling-scout", "nicodemus", "bertha-bestraufrung")

    assert hires("druchii", *wanted) == ["witch", "nicodemus"]
