import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.market.options import TakeOption
from rules.scenarios.forces import fit_to_fight
from rules.scenarios.payout import award_experience
from tests.rules.lists.muster_roll import Band, at, may_hold, may_learn, subject
from tests.rules.lists.raiding import result
from tests.scripting import battle, play, stats_of

lab = Band("masters-of-horror")


def broken(gold):
    """A 2 would kill a henchman, and a 4 makes the bill 20 gc."""
    roster = lab(lab.line("it", "flesh-construct"), gold=gold)
    return play(treat_the_wounded, roster, 2, 4, battle=battle(roster, "it-1")).roster


@pytest.mark.parametrize(("gold", "left", "fit"), [(100, 80, True), (19, 19, False)])
def test_a_broken_construct_waits_for_its_repair(gold, left, fit):
    assert not fit_to_fight(subject(broken(gold), "it-1"))
    after = play(TakeOption(warrior="it-1", option="repair"), broken(gold)).roster
    assert (after.gold, fit_to_fight(subject(after, "it-1"))) == (left, fit)


@pytest.mark.parametrize(("roll", "xp"), [(6, 1), (7, 0)])
def test_the_construct_tests_leadership_to_learn_from_surviving(roll, xp):
    roster = lab(lab.line("it", "flesh-construct"))
    record = battle(roster)
    roster = at("after_injuries", roster, roll, battle=record)
    assert play(award_experience, roster, battle=record).roster.group("it").xp == xp


@pytest.mark.parametrize(("knows", "xp"), [([], 0), (["apt-revitalist"], 1)])
def test_zombies_learn_only_under_an_apt_revitalist(knows, xp):
    roster = lab(lab.line("mob", "zombie"), boss={"knows": knows})
    assert play(award_experience, roster, battle=battle(roster)).roster.group("mob").xp == xp


@pytest.mark.parametrize("unit", ["zombie", "flesh-construct"])
def test_the_dead_never_become_heroes(unit):
    roster = lab(lab.line("it", unit))
    after = result("henchman-advances", "the-lads-got-talent", roster, warrior="it-1")
    assert len(after.heroes) == 1


@pytest.mark.parametrize(("die", "face", "lives"), [("tens", 4, True), ("units", 4, False)])
def test_a_surgeon_rolls_one_die_again(die, face, lives):
    """12 is death. So is 14, while 42 is a full recovery."""
    roster = lab(lab.line("ygor", "hunchback"), boss={"knows": ["masters-of-horror-surgeon"]})
    script = (12, "Re-roll one die of Ygor's Dead with Surgeon", die, face)
    after = play(treat_the_wounded, roster, *script, battle=battle(roster, "ygor")).roster
    assert after.has("ygor") == lives


@pytest.mark.parametrize(("roll", "addicted"), [(4, False), (5, True)])
def test_the_best_potion_is_addictive(roll, addicted):
    roster = at("before_battle", lab(boss={"knows": ["masters-of-horror-alchemist"]}), 6)
    assert [stats_of(roster, "boss")[stat] for stat in "ST"] == [4, 4]
    after = at("after_injuries", roster, roll)
    assert ("craves-vigortia" in subject(after, "boss").tags) == addicted


def test_the_wolfman_carries_nothing():
    assert not may_hold(lab(lab.line("wolf", "wolfman")), "wolf", "lucky-charm")


def test_it_hires_as_the_undead_do():
    slugs = ("warlock", "ogre-bodyguard", "pit-fighter", "halfling-scout", "freelancer")
    assert lab.hires(*slugs) == ["warlock", "ogre-bodyguard"]


def test_the_scientist_is_no_undead_leader_so_may_learn_battle_tongue():
    assert "battle-tongue" in may_learn(lab(), "boss")
    assert "battle-tongue" not in may_learn(Band("necrarchs")(), "boss")


@pytest.mark.parametrize(
    ("roll", "changes"), [(1, {"T": 1}), (2, {"S": 1}), (3, {"M": 1}), (5, {"S": -1, "I": -1})]
)
def test_the_lesser_potions_change_his_profile(roll, changes):
    sober = lab(boss={"knows": ["masters-of-horror-alchemist"]})
    was, now = stats_of(sober, "boss"), stats_of(at("before_battle", sober, roll), "boss")
    assert {stat: now[stat] - was[stat] for stat in was if now[stat] != was[stat]} == changes
