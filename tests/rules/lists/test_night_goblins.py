import pytest

from rules.core.refusal import Refusal
from rules.market.after_battle import settle
from rules.market.recruiting import Hire, Recruit
from rules.market.upkeep import bills
from rules.market.wyrdstone import mouths
from rules.scenarios import payout
from rules.scenarios.forces import fit_to_fight
from rules.scenarios.routs import nerve_of
from rules.warband.size import places_taken
from tests.rules.lists.mustering import (
    Band,
    conditions_of,
    him,
    injury_rolls,
    noted,
    without,
)
from tests.rules.scenarios.staging import B, ended, fell, stage, xp_gained
from tests.scripting import battle, built_in, play

band = Band("night-goblins")
line = band.line


def test_snotlings_come_as_five_and_are_replaced_singly():
    assert play(Hire(unit="snotling", count=5), band()).roster.gold == 50
    with pytest.raises(Refusal, match="Mob"):
        play(Hire(unit="snotling", count=4), band())

    bereft = without(band(line("snots", "snotling", size=5)), "snots-1")
    assert play(Recruit(group="snots"), bereft).roster.gold == 90


def test_the_mob_is_one_model_however_it_is_grouped():
    roster = band(line("snots", "snotling", size=3), line("more", "snotling", size=2))
    game = fell(stage("skirmish", roster, B), "b-1", "snots-1", "snots-2", "snots-3", "more-1")

    assert places_taken(roster, built_in()) == mouths(roster, built_in()) == 2
    assert (nerve_of(game, "ours").models, nerve_of(game, "ours").must_test) == (2, False)
    assert nerve_of(fell(game, "b-1", "more-2"), "ours").must_test


def test_only_the_last_snotling_gives_experience():
    game = stage("skirmish", band(line("snots", "snotling", size=2)), B)
    record = ended(fell(game, "b-1", "snots-1", "snots-2"), 0)
    last = noted(record, ("b-1", "felled-the-last-snotling"))

    assert xp_gained(record, B)["b-1"] == 1
    assert play(payout.after_injuries, B, battle=last).roster.group("b-1").xp == 9


def test_a_fanatic_eats_his_mushrooms_and_stays_home_without_more():
    roster = band(line("mad", "fanatic", size=2, gear=["mad-cap-mushrooms"]))

    after = play(settle, roster, 1, 2, battle=battle(roster)).roster

    assert fit_to_fight(him(roster, "mad-1")) and not fit_to_fight(him(after, "mad-1"))
    assert [conditions_of(after, f"mad-{n}") for n in (1, 2)] == [["Stupidity"], []]


def test_each_squig_needs_a_goblin():
    with pytest.raises(Refusal, match="for each Night Goblin"):
        play(Hire(unit="cave-squig", count=2), band(line("gits", "night-goblin")))


def test_the_troll_costs_15_and_is_never_injured():
    roster = band(line("troll", "troll"))

    assert bills(play(settle, roster, battle=battle(roster)).roster)[0].gold == 15
    assert injury_rolls(roster, "troll-1") == 0
