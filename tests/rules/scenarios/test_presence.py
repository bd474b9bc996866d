"""Only those on the table fight, and only they count toward a win."""

from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.scenarios.app_rolls import dice_taps
from rules.scenarios.combat_taps import CommanderNamed, FactNoted, LeftOut, Wounded
from rules.scenarios.muster import Guest, guest_force
from rules.scenarios.objective_taps import Counted, DeedDone, MarkerMoved
from rules.scenarios.presence import absences
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.scoring import result_words, victory_points, winning_teams
from rules.scenarios.taps import AttackerChosen, TestCalled
from tests.rules.scenarios.staging import (
    A,
    B,
    company,
    ended,
    fell,
    prompt,
    results,
    roll,
    stage,
    tap,
    to_turn,
    xp_gained,
)  # fmt: skip
from tests.scripting import group, warband

THING = "thing-in-the-woods"
C = company("c")


def note(game, fact, *warriors):
    return tap(game, *(FactNoted(warrior=warrior, fact=fact) for warrior in warriors))


def winners(game):
    return winning_teams(game.record, game.scenario)


def with_c_routed(scenario, **options):
    game = fell(to_turn(stage(scenario, A, B, C, **options), 1), "", "c-1", "c-2", "c-3")
    return tap(game, RoutTested(turn=1, warband="c"))


def test_a_breakthrough_needs_two_who_are_still_standing():
    game = note(tap(stage("breakthrough"), AttackerChosen(warband="a")), "broke-through", "a-1")

    game = note(fell(game, "b-1", "a-1"), "broke-through", "a-2")

    assert winners(game) is None
    assert winners(note(game, "broke-through", "a-3")) == [0]
    with pytest.raises(Refusal, match="A-3 is out of action"):
        note(fell(game, "b-1", "a-3"), "broke-through", "a-3")


def test_the_first_hero_out_has_left_the_street():
    rest = [warrior.id for _, warrior in A.warriors()][1:]
    game = note(stage("street-fight"), "first-out", "a-boss")

    assert winners(note(game, "left-the-street", *rest[1:])) is None
    assert winners(note(game, "left-the-street", *rest)) == [0]
    assert winners(fell(game, "b-1", *rest)) == [0]


@pytest.mark.parametrize(
    "culprit, victim, message",
    [
        ("c-boss", "a-2", "C-Boss has routed"),
        ("a-2", "c-boss", "C-Boss has routed"),
        ("a-1", "b-1", "A-1 has left the table"),
        ("b-2", "a-2", "B-2 is out of action"),
        ("wolf", "a-2", "Balewolf 1 is out of action"),
        ("wolf", "a-boss", "Balewolf 1 is out of action"),
    ],
)
def test_those_who_are_gone_neither_fell_nor_fall(culprit, victim, message):
    game = note(with_c_routed(THING), "fled", "a-1")
    wolf = game.record.creatures[0].id
    game = fell(game, "a-boss", wolf, "b-2")

    with pytest.raises(Refusal, match=f"(?i){message}"):
        fell(game, wolf if culprit == "wolf" else culprit, victim)


def test_a_warrior_can_take_his_killer_with_him():
    game = fell(fell(stage("skirmish"), "a-1", "b-1"), "b-1", "a-1")

    assert absences(game) == {"a-1": "out", "b-1": "out"}


@pytest.mark.parametrize(
    "scenario, act",
    [
        (THING, FactNoted(warrior="c-boss", fact="fled")),
        (THING, TestCalled(event="fear-of-the-dark", warrior="c-boss")),
        (THING, Wounded(warrior="c-boss", lost=1)),
        ("wyrdstone-hunt", MarkerMoved(objective="counter", number=1, warrior="c-boss")),
        ("hidden-treasure", FactNoted(warrior="c-boss", fact="found-the-chest")),
        ("hidden-treasure", DeedDone(objective="carried-off", warband="c")),
    ],
)
def test_a_routed_warband_does_nothing_more(scenario, act):
    with pytest.raises(Refusal, match="has routed"):
        tap(with_c_routed(scenario), act)


def test_a_hero_is_inside_the_find_even_after_his_warband_routs():
    game = fell(to_turn(stage("defend-the-find"), 1), "a-1", "b-1", "b-2", "b-3")

    game = note(tap(game, RoutTested(turn=1, warband="b")), "inside", "b-boss")

    assert game.record.fact("b-boss", "inside") == 1


def test_an_ally_that_routed_has_no_share_in_the_win():
    record = ended(with_c_routed(THING, teams=[0, 1, 0]), 0)

    assert results(record) == ["won", "lost", "lost"]
    assert xp_gained(record, C)["c-boss"] == 1
    assert result_words(record, [0]) == "Victory for A."


def test_a_warband_that_routs_gives_up_its_buildings():
    game = tap(
        with_c_routed("occupy", teams=[0, 1, 0]),
        Counted(objective="buildings", counts={"a": 1, "b": 2, "c": 2}),
    )

    assert victory_points(game.record, game.scenario) == {0: 1, 1: 2}


def test_nobody_routs_once_the_battle_is_decided():
    game = fell(to_turn(stage("skirmish"), 1), "", "a-1", "a-2", "a-3", "b-1", "b-2", "b-3")

    with pytest.raises(Refusal, match="already decided"):
        tap(game, RoutTested(turn=1, warband="a"), RoutTested(turn=1, warband="b"))


def test_three_goblins_of_twelve_allow_a_rout_but_force_no_test():
    mob = warband(
        group("boss", "orc-boss", of="orc-mob"),
        group("boyz", "orc-boy", of="orc-mob", size=5),
        group("gob", "goblin-warrior", of="orc-mob", size=3),
        group("runt", "goblin-warrior", of="orc-mob", size=3),
        of="orc-mob",
    )
    game = fell(to_turn(stage("skirmish", mob, B), 1), "b-1", "gob-1", "gob-2", "gob-3")

    assert not nerve_of(game, mob.id).must_test
    assert winners(tap(game, RoutTested(turn=1, warband=mob.id))) == [1]


def test_a_fallen_horde_leader_is_not_replaced():
    game = fell(stage("crossing-the-bridge", A, C, B, teams=[0, 0, 1]), "b-1", "a-boss")

    with pytest.raises(Refusal, match="is out of action"):
        tap(game, CommanderNamed(warrior="c-boss"))


def test_a_counter_that_may_not_exist_waits_for_the_roll():
    game = stage("wyrdstone-hunt")
    second, fourth = (MarkerMoved(objective="counter", number=n, warrior="a-1") for n in (2, 4))

    with pytest.raises(Refusal, match="Roll how many first"):
        tap(game, second, fourth)
    assert len(tap(roll(game, "Counter", 3), second, fourth).record.scores) == 2


def against_a_guest(scenario):
    game = stage(scenario)
    guest = guest_force(Guest(name="Visitors"), "guest", 1, game.rules)
    return game.recording(forces=(game.record.forces[0], guest))


@pytest.mark.parametrize("scenario", ["chance-encounter", "wyrdstone-hunt-revised"])
def test_a_guest_adds_its_leaders_initiative_too(scenario):
    # The captain's 4 and a 3, against the guest's 5 and a 3.
    game = roll(against_a_guest(scenario), "First turn", 5, 3, 3)

    assert prompt(game, "First turn").results == ["Highest: Visitors."]


def test_the_app_does_not_roll_a_guests_initiative():
    game = against_a_guest("chance-encounter")
    key = prompt(game, "First turn").key

    game = tap(game, *dice_taps(game, key, {}, Random(1)))

    assert [ask.label for ask in prompt(game, "First turn").due] == [
        "Visitors: leader’s Initiative"
    ]
    with pytest.raises(Refusal, match="is not rolled"):
        dice_taps(game, key, {}, Random(1))


def test_a_leader_who_misses_the_battle_lends_no_initiative():
    game = tap(stage("chance-encounter"), LeftOut(warrior="a-boss"))

    # A champion's 3 and a 4, against the captain's 4 and a 4.
    assert prompt(roll(game, "First turn", 4, 4), "First turn").results == ["Highest: B."]
