import pytest

from rules.aftermath.captives import SettleCaptive
from rules.changes.warriors import Captured
from rules.core.catalogue import Item
from rules.core.roster import Captor
from rules.core.tables import Table
from rules.growth.experience import next_threshold
from rules.market.hiring import TakeOnHireling
from rules.market.options import TakeOption, openings
from rules.market.wyrdstone import mouths
from rules.running.quantities import figure
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.scenarios.forces import force_of
from rules.scenarios.routs import nerve_of
from tests.rules.lists import raiding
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
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, built_in, group, item, play, warband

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


@pytest.mark.parametrize(
    "script, left, count",
    [
        (["pay"], ["horse", "war-boar"], 2),
        (["refuse", "pay", "Horse"], ["rhinox", "war-boar"], 3),
    ],
)
def test_any_mount_can_be_eaten_and_a_rhinox_feeds_two(script, left, count):
    stash = [item(slug) for slug in ("horse", "rhinox", "war-boar")]
    roster = band(line("lads", "half-grown"), stash=stash)

    after = play(TakeOption(option="eat-an-animal"), roster, *script, "Chief").roster

    assert ([gear.item for gear in after.stash], mouths(after, built_in())) == (left, count)


@pytest.mark.parametrize("slug, offered", [("horse", True), ("sword", False)])
def test_a_meal_is_offered_only_with_an_animal(slug, offered):
    options = [opening.option.slug for opening in openings(band(stash=[item(slug)]), built_in())]

    assert ("eat-an-animal" in options) == offered


def test_prisoners_can_be_robbed_and_eaten():
    triples = built_in().get(Table, "exploration-triples")

    after = play(lambda s: roll_on(Scope(s, "find"), triples), band(), 3, "instead", 7, "Chief")

    assert (after.roster.gold, mouths(after.roster, built_in())) == (107, 1)


def test_the_hired_swords_leave_when_captors_sell_a_dog_of_war():
    roster = band(line("young", "youngblood"), skills=["dog-of-war"])
    hired = play(TakeOnHireling(hireling="pit-fighter"), roster).roster.but(id="theirs")
    seized = Captured(warrior="chief", name="Chief", captor=Captor(warband="ours", name="Ours"))

    _, after = raiding.settle("sell", warband(group("boss")), seized.apply(hired), 3)

    assert (len(hired.hirelings), len(after.hirelings)) == (1, 0)


def test_a_bellowing_roar_re_rolls_one_rout_test():
    nerve = nerve_of(stage("skirmish", band(skills=["ogre-bellowing-roar"]), B), "ours")

    assert nerve.may_reroll and [chance.once for chance in nerve.second_chances] == [True]


def test_a_fallen_sabretusk_is_no_loss_for_routs():
    game = stage("skirmish", band(line("guide", "mountain-guide"), line("cat", "sabretusk")), B)

    assert nerve_of(fell(game, "b-1", "cat-1"), "ours").losses == 0


@pytest.mark.parametrize("gnoblar", ["lookout-gnoblar", "sword-gnoblar"])
def test_a_claimed_gnoblar_lives_on_a_3_and_never_follows_the_guide(gnoblar):
    roster = band(line("guide", "mountain-guide"), gear=[gnoblar])

    after = (at("after_injuries", roster, die, battle=battle(roster, "chief")) for die in (2, 3))

    assert [len(ogres.group("chief").gear) for ogres in after] == [0, 1]
    assert not may_hold(roster, "guide", gnoblar)
