import pytest

from rules.aftermath.captives import SettleCaptive
from rules.changes.warriors import Captured
from rules.core.catalogue import Item
from rules.core.roster import Captor
from rules.core.tables import Table
from rules.growth.experience import next_threshold
from rules.market.hiring import TakeOnHireling
from rules.market.options import TakeOption
from rules.market.wyrdstone import mouths
from rules.running.quantities import figure
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.scenarios.muster import force_of
from tests.rules.lists.mustering import (
    Band,
    at,
    dies,
    employs,
    exploration_dice,
    him,
    learns,
    may_hold,
    skills_of,
)
from tests.scripting import battle, built_in, group, play, warband

band = Band("maneaters")
line = band.line


def devoured(roster, victim, fate):
    theirs = warband(group("top", "captain", of="maneaters"), victim, of="maneaters", id="theirs")
    captor = Captor(warband="ours", name="Ours")
    theirs = Captured(warrior="prey", name="Prey", captor=captor).apply(theirs)
    deed = SettleCaptive(owner="theirs", captor="ours", warrior="prey", name="Prey", fate=fate)
    return play(deed, roster, "Chief", others=(theirs,)).roster


def test_an_ogre_counts_as_two_for_income_and_a_sabretusk_as_one():
    assert mouths(band(line("lads", "half-grown"), line("cat", "sabretusk")), built_in()) == 5


def test_a_devoured_captive_feeds_one_and_leaves_his_kit():
    prey = line("prey", "youngblood", gear=["sword"])

    after = devoured(band(line("lads", "half-grown", size=2)), prey, "devour")

    assert (mouths(after, built_in()), after.group("chief").xp) == (5, 21)
    assert [gear.item for gear in after.stash] == ["sword"]


@pytest.mark.parametrize("lads, count", [([line("lads", "half-grown", size=2)], 4), ([], 1)])
def test_a_large_one_feeds_two_but_each_ogre_still_counts(lads, count):
    after = devoured(band(*lads), line("prey", "mountain-guide"), "share-a-meal")

    assert mouths(after, built_in()) == count


def test_a_comrade_or_an_animal_can_be_eaten():
    roster = band(line("cat", "sabretusk"), gear=["gnoblar-fighter"])

    catless = play(TakeOption(option="eat-a-comrade"), roster, "Cat-1", "Chief").roster
    fed = play(TakeOption(option="eat-an-animal"), roster, "pay", "Chief").roster

    assert (catless.size, catless.group("chief").xp) == (1, 21)
    assert (fed.group("chief").gear, mouths(fed, built_in())) == ((), 2)


def test_a_straggler_can_be_eaten():
    doubles = built_in().get(Table, "exploration-doubles")

    after = play(lambda s: roll_on(Scope(s, "find"), doubles), band(), 4, "instead", "Chief").roster

    assert (mouths(after, built_in()), after.group("chief").xp) == (1, 21)


def test_ogres_learn_at_half_speed():
    assert next_threshold(him(band(line("young", "youngblood")), "young")) == 4


@pytest.mark.parametrize("slug, bonus", [("heavy-armour", -1), ("harpoon-crossbow", 0)])
def test_only_ogre_goods_are_as_easy_to_find(slug, bonus):
    assert figure(him(band()), "rarity", 0, built_in().get(Item, slug)) == bonus


def test_a_dog_of_war_hires_mercenaries_who_leave_when_he_dies():
    roster = band(line("young", "youngblood"), skills=["dog-of-war"])
    hired = play(TakeOnHireling(hireling="pit-fighter"), roster).roster

    assert employs(band(), "halfling-scout", "pit-fighter") == ["halfling-scout"]
    assert (len(hired.hirelings), len(dies(hired, "chief").hirelings)) == (1, 0)


def test_the_guide_rolls_two_dice_and_never_leads():
    roster = band(line("guide", "mountain-guide"), line("young", "youngblood"))

    assert exploration_dice(roster, battle(roster)) == 4
    assert dies(roster, "chief").leader == "young"


def test_a_sabretusk_stays_caged_without_the_guide():
    assert len(force_of(band(line("cat", "sabretusk")), built_in(), 0).fighters) == 1


def test_an_ogre_keeps_two_different_gnoblars_who_may_die_with_him():
    one, two = band(gear=["luck-gnoblar"]), band(gear=["luck-gnoblar", "sword-gnoblar"])

    assert not may_hold(one, "chief", "luck-gnoblar") and may_hold(one, "chief", "sword-gnoblar")
    assert not may_hold(two, "chief", "lookout-gnoblar")
    assert at("after_injuries", one, 2, battle=battle(one, "chief")).group("chief").gear == ()


def test_a_maneater_learns_a_second_skill_at_once():
    after = learns(band(), "chief", "Maneater", "Academic", "Haggle")

    assert skills_of(after, "chief") == ["maneater", "haggle"]
