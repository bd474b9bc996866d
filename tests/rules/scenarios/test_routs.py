from fractions import Fraction

import pytest

from rules.core.refusal import Refusal
from rules.core.roster import KnownSpell
from rules.scenarios.rout_taps import Rallied, RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.taps import TestCalled as Called
from tests.rules.market.setups import knows
from tests.rules.scenarios.staging import (
    B,
    company,
    ended,
    fell,
    prompt,
    results,
    stage,
    tap,
    to_turn,
)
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


def led_by(skills=(), gear=()):
    boss = group("a-boss", "mercenary-captain", skills=knows(*skills), gear=gear)
    game = to_turn(stage("skirmish", company("a").with_group(boss), B), 1)
    return fell(game, "b-1", "a-1", "a-2", "a-3")


def fails(game, **fields):
    return tap(game, RoutTested(turn=game.play.turn, warband="a", roll=9, **fields))


@pytest.mark.parametrize(
    ("leader", "every_turn"),
    [
        ({"skills": ["utter-determination"]}, True),
        ({"skills": ["bellowing-roar"]}, True),
        ({"skills": ["da-cunnin-plan"]}, True),
        ({"skills": ["blood-oath"]}, False),
        ({"gear": ["cathayan-silk-clothes"]}, False),
    ],
)
def test_a_reroll_is_in_the_odds_and_is_offered_after_a_failure(leader, every_turn):
    game = led_by(**leader)
    assert nerve_of(game, "a").chance == 1 - Fraction(10, 36) ** 2

    game = fails(game)
    assert (nerve_of(game, "a").must_test, nerve_of(game, "a").chance) == (True, Fraction(26, 36))
    assert nerve_of(fails(game, again=True), "a").routed

    game = to_turn(tap(game, RoutTested(turn=1, warband="a", roll=8, again=True)), 2)
    assert nerve_of(fails(game), "a").routed != every_turn


def test_the_same_failure_from_two_phones_does_not_spend_the_reroll():
    game = fails(led_by(["blood-oath"]))

    assert fails(game).play == game.play


def test_the_reroll_goes_with_the_fallen_leader():
    assert nerve_of(fails(fell(led_by(["da-cunnin-plan"]), "b-1", "a-boss")), "a").routed


def with_priests():
    prayer = KnownSpell(slug="hearts-of-steel", name="Hearts of Steel", list="prayers-of-sigmar")
    priests = (group(name, spells=[prayer]) for name in ("luthor", "otto"))
    game = to_turn(stage("skirmish", company("a", 9, *priests), B), 1)
    return fell(game, "b-1", "a-1", "a-2", "a-3")


def test_hearts_of_steel_adds_one_while_it_is_in_effect_and_never_more():
    unsung = with_priests()
    game = tap(unsung, Rallied(warrior="luthor"), Rallied(warrior="otto"))

    assert nerve_of(fails(unsung), "a").routed
    assert (nerve_of(game, "a").needs, nerve_of(game, "a").chance) == (9, Fraction(30, 36))
    assert nerve_of(fails(game), "a").passed
    assert nerve_of(game, "b").needs == 8


def test_hearts_of_steel_ends_when_the_players_say_so_or_its_caster_falls():
    game = tap(with_priests(), Rallied(warrior="luthor"))

    assert tap(game, Rallied(warrior="luthor")).play == game.play
    assert nerve_of(tap(game, Rallied(warrior="luthor", active=False)), "a").needs == 8
    assert nerve_of(fell(game, "b-1", "luthor"), "a").needs == 8


@pytest.mark.parametrize("warrior", ["a-boss", "otto"])
def test_one_who_lacks_the_prayer_or_is_out_of_action_gives_no_bonus(warrior):
    with pytest.raises(Refusal, match="cannot give a bonus"):
        tap(fell(with_priests(), "b-1", "otto"), Rallied(warrior=warrior))


@pytest.mark.parametrize("first", [{"passed": True}, {"roll": 4}])
def test_a_relic_serves_only_for_its_bearers_first_test(first):
    game = led_by(gear=["holy-relic"])
    assert nerve_of(game, "a").sure_test == "Holy (Unholy) Relic"

    game = to_turn(tap(game, RoutTested(turn=1, warband="a", **first)), 2)

    assert (nerve_of(game, "a").must_test, nerve_of(game, "a").sure_test) == (True, "")


def test_another_heros_relic_helps_only_once_the_test_is_on_his_leadership():
    ours = company("a", 9, group("pious", gear=["holy-relic"], stats={"Ld": 8}))
    game = fell(to_turn(stage("skirmish", ours, B), 1), "b-1", "a-1", "a-2", "a-3")
    assert not nerve_of(game, "a").sure_test

    game = to_turn(tap(game, RoutTested(turn=1, warband="a", roll=4)), 2)

    assert nerve_of(fell(game, "b-1", "a-boss"), "a").sure_test


def test_a_test_in_the_woods_takes_the_relics_pass():
    ours = company("a").with_group(group("a-boss", "mercenary-captain", gear=["holy-relic"]))
    game = to_turn(stage("thing-in-the-woods", ours, B), 1)

    game = tap(game, Called(event="fear-of-the-dark", warrior="a-boss"))

    assert "Relic" in prompt(game, "Fear of the Dark").due[0].help
    assert not nerve_of(game, "a").sure_test


def test_valnors_warhammer_is_a_relic():
    game = stage("gathering-of-the-horde", choices=["personae"])

    assert [bool(nerve_of(game, side).sure_test) for side in "ab"] == [False, True]


def test_a_drunk_passes_a_second_test_too():
    hunters = warband(
        group("a", "drunken-gang", of="horned-hunters", size=4), of="horned-hunters", id="a"
    )
    game = fell(to_turn(stage("skirmish", hunters, B), 1), "b-1", "a-1")

    game = to_turn(tap(game, RoutTested(turn=1, warband="a", passed=True)), 2)

    assert (nerve_of(game, "a").must_test, nerve_of(game, "a").chance) == (True, 1)
