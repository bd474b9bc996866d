from fractions import Fraction

import pytest

from rules.refusal import Refusal
from rules.scenarios.combat_taps import RoutTested
from rules.scenarios.routs import nerve_of
from tests.rules.scenarios.staging import B, company, ended, fell, results, stage, tap, to_turn
from tests.scripting import group, warband


def shaken(scenario="skirmish", *out):
    return fell(to_turn(stage(scenario), 1), "b-1", *(out or ("a-1", "a-2", "a-3")))


@pytest.mark.parametrize("models, threshold", [(12, 3), (13, 4)])
def test_a_quarter_rounded_up_must_fall(models, threshold):
    assert nerve_of(stage("skirmish", company("a", models), B), "a").threshold == threshold


def test_a_wardog_counts_as_a_model():
    ours = company("a", 11, group("handler", gear=["wardog"]))

    assert nerve_of(stage("skirmish", ours, B), "a").models == 13


def test_a_goblin_is_half_a_casualty():
    orcs = warband(
        group("boss", "orc-boss", of="orc-mob"),
        group("gob", "goblin-warrior", of="orc-mob", size=3),
        of="orc-mob",
    )
    game = fell(stage("skirmish", orcs, B), "b-1", "gob-1")

    assert not nerve_of(game, "ours").must_test
    assert nerve_of(fell(game, "b-1", "gob-2"), "ours").must_test


def test_the_leader_tests_until_he_falls_and_then_the_best_of_the_rest():
    led, leaderless = shaken(), shaken("skirmish", "a-boss", "a-2", "a-3")

    assert (nerve_of(led, "a").needs, nerve_of(led, "a").chance) == (8, Fraction(26, 36))
    assert (nerve_of(leaderless, "a").needs, nerve_of(leaderless, "a").chance) == (
        7,
        Fraction(21, 36),
    )


def test_a_pass_holds_for_one_turn_and_a_failure_loses_the_battle():
    game = tap(shaken(), RoutTested(turn=1, warband="a", roll=8))
    assert not nerve_of(game, "a").must_test
    assert tap(game, RoutTested(turn=1, warband="a", roll=12)).play == game.play

    game = tap(to_turn(game, 2), RoutTested(turn=2, warband="a", roll=9))

    assert results(ended(game)) == ["lost", "won"]


@pytest.mark.parametrize(
    "game, rout, message",
    [
        (shaken("skirmish", "a-1"), {}, "cannot rout until 3"),
        (shaken(), {"roll": 13}, "cannot roll 13"),
        (shaken("occupy"), {"roll": 7}, "no Rout tests"),
    ],
)
def test_a_rout_that_is_not_due_is_refused(game, rout, message):
    with pytest.raises(Refusal, match=message):
        tap(game, RoutTested(turn=1, warband="a", **rout))
