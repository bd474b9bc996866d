import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.growth.advances import take_advances
from rules.market.recruiting import Hire
from rules.market.wyrdstone import mouths
from rules.running.quantities import rating
from rules.scenarios import payout
from tests.rules.lists.mustering import (
    Band,
    employs,
    exploration_dice,
    injury_rolls,
    learns,
    may_hold,
    noted,
    skills_of,
)
from tests.rules.scenarios.staging import B, ended, fell, stage, xp_gained
from tests.scripting import battle, built_in, play

band = Band("snotlings")
line = band.line


def test_rating_and_size_are_halved_rounding_up():
    roster = band(line("runts", "runt", size=14))

    assert (rating(roster, built_in()), mouths(roster, built_in())) == (48, 8)


def test_they_scavenge_with_no_hero_standing():
    assert exploration_dice(band(), battle(band(), "chief")) == 1


def test_a_snotling_hero_rolls_twice_and_the_goblin_once():
    roster = band(line("big", "bigsnotz"))

    assert (injury_rolls(roster, "big"), injury_rolls(roster, "chief")) == (2, 1)


@pytest.mark.parametrize(
    "unit, fatal", [("runt", 4), ("shoota-team", 3), ("snotling-mob", 2), ("wheelo", 1)]
)
def test_each_henchman_has_his_own_chance_of_death(unit, fatal):
    roster = band(line("it", unit), gold=0)

    def lives(*dice):
        outcome = play(treat_the_wounded, roster, *dice, battle=battle(roster, "it-1"))
        return outcome.roster.has("it-1")

    assert not lives(fatal)
    assert lives(fatal + 1, *([1] if unit == "wheelo" else []))


def test_a_hero_gains_two_for_surviving():
    assert xp_gained(ended(stage("skirmish", band(), B), 1), band())["chief"] == 2


def test_a_promoted_runt_learns_to_lead_and_may_wear_armour():
    roster = band(line("runt", "runt", xp=2, settled_xp=0))

    after = play(take_advances, roster, 11, ["Combat", "Speed"], finished=False).roster

    assert skills_of(after, "runt-1") == ["mob-rule", "rigors-of-leadership"]
    assert may_hold(after, "runt-1", "shield") and not may_hold(roster, "runt-1", "shield")


@pytest.mark.parametrize("die, xp", [(4, 8), (5, 9)])
def test_a_runt_is_worth_experience_on_a_5(die, xp):
    record = ended(fell(stage("skirmish", band(line("runt", "runt")), B), "b-1", "runt-1"), 0)

    after = play(payout.after_injuries, B, die, battle=noted(record, ("b-1", "felled-a-runt")))

    assert (xp_gained(record, B)["b-1"], after.roster.group("b-1").xp) == (1, xp)


def test_each_runt_felled_has_its_own_roll():
    game = stage("skirmish", band(line("runts", "runt", size=3)), B)
    record = ended(fell(game, "b-1", "runts-1", "runts-2", "runts-3"), 0)

    after = play(payout.after_injuries, B, 5, 2, 6, battle=noted(record, ("b-1", "felled-a-runt")))

    assert after.roster.group("b-1").xp == 8 + 2


def test_a_wheelo_advances_on_the_heroes_table():
    roster = band(line("cart", "wheelo", xp=2, settled_xp=0))

    assert skills_of(play(take_advances, roster, 11, "Sprint").roster, "cart-1") == ["sprint"]


def test_a_team_has_one_big_gun_and_two_teams_a_blunderbuss():
    roster = band(line("team", "shoota-team", gear=["pistol"]), phase="founding", gold=500)

    assert [may_hold(roster, "team-1", arm) for arm in ("pistol", "crossbow")] == [False, False]
    with pytest.raises(Refusal, match="is 2 in a warband"):
        play(Hire(unit="shoota-team", count=3, items=("shoota-blunderbuss",)), roster)


def test_a_big_bully_learns_a_strength_skill():
    after = learns(band(line("big", "bigsnotz")), "big", "Big Bully", "Mighty Blow")

    assert skills_of(after, "big")[-2:] == ["big-bully", "mighty-blow"]


def test_nobody_works_for_them():
    assert employs(band(), "ogre-bodyguard", "warlock", "pit-fighter") == []


def test_runts_come_in_groups_of_any_size():
    assert play(Hire(unit="runt", count=12), band()).roster.gold == 100 - 12 * 5


def test_small_hands_hold_no_long_bow_even_with_training():
    roster = band(skills=["weapons-expert"])

    assert [may_hold(roster, "chief", bow) for bow in ("bow", "long-bow")] == [True, False]


def test_a_new_hero_picks_neither_strength_nor_academic_skills():
    roster = band(line("runt", "runt", xp=2, settled_xp=0))

    question = play(take_advances, roster, 11, finished=False).questions[0]

    lists = {option.value for option in question.options}
    assert lists == {"combat", "shooting", "speed", "snotlings-special"}


def test_a_mob_never_becomes_a_hero():
    roster = band(line("heap", "snotling-mob", xp=2, settled_xp=0))

    outcome = play(take_advances, roster, 11, finished=False)

    assert outcome.roster.find("heap-1")[0].role == "henchman"
    assert "skill lists" not in outcome.questions[0].prompt
