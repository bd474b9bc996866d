from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core.refusal import Refusal
from rules.core.tables import Row, Table
from rules.core.wounding import to_wound
from rules.effects.gains import Gain
from rules.scenarios import payout
from rules.scenarios.blows import LAST_SAVE
from rules.scenarios.combat_taps import CommanderNamed, FactNoted, Wounded
from rules.scenarios.muster import side_warnings
from rules.scenarios.objective_taps import Counted
from rules.scenarios.play import Die
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.taps import TestCalled
from rules.scenarios.turns import creatures_present, happened_on, volley
from tests.rules.scenarios.staging import (
    company,
    ended,
    fell,
    prompt,
    results,
    rewarded,
    roll,
    stage,
    tap,
    to_turn,
    xp_gained,
)  # fmt: skip
from tests.scripting import built_in, play, skaven

X, Y, Z = company("x", 12, stats={"Ld": 9}), company("y", 13), company("z", 15)
FOES = [company("p", stats={"Ld": 9}), company("q"), company("r")]
TEN = [f"z-lads-{n}" for n in range(1, 11)]


def hordes(scenario="gathering-of-the-horde", **terms):
    return stage(scenario, X, Y, Z, *FOES, teams=[0, 0, 0, 1, 1, 1], **terms)


def event_rolls(game, *dice):
    for die in dice:
        game = roll(to_turn(game, max(7, game.play.turn + 1)), "Start of the turn", die)
    return game


def test_an_early_cannonade_leaves_a_roll_for_the_handgunners():
    game = roll(event_rolls(hordes(), 5, 6), "The cannonade", 4)
    assert prompt(game, "The cannonade").results == ["7 mortar shots."]

    game = event_rolls(game, 3)
    assert creatures_present(game) == []
    game = event_rolls(game, 3)

    assert [happened_on(game, event) for event in game.scenario.events[1:]] == [8, 10]
    assert len(creatures_present(game)) == 16
    assert prompt(to_turn(game, 11), "Start of the turn") is None


def test_on_turn_eleven_both_come_without_a_roll():
    game = roll(to_turn(event_rolls(hordes(), 1, 4, 3, 2), 11), "The cannonade", 1)

    assert prompt(game, "Start of the turn") is None
    assert prompt(game, "The cannonade").results == ["4 mortar shots."]
    assert prompt(game, "The handgunners land")


def test_the_odds_of_the_warship():
    game, turns = hordes(), [Counter(), Counter()]
    events = game.scenario.events[1:]
    for dice in product(range(1, 7), repeat=4):
        rolls = {f"turn/{7 + n}/schedule/die": Die(value=die) for n, die in enumerate(dice)}
        for event, counter in zip(events, turns, strict=True):
            counter[happened_on(game.but(turn=11, rolls=rolls), event)] += Fraction(1, 6**4)

    assert [str(turns[0][turn]) for turn in range(7, 12)] == ["1/6", "5/18", "5/18", "5/27", "5/54"]
    assert [str(turns[1][turn]) for turn in range(9, 12)] == ["1/2", "1/3", "1/6"]


def test_each_shot_scatters_unless_it_hits():
    game = roll(event_rolls(hordes(), 6), "The cannonade", 1, 0, 3, 5)

    assert prompt(game, "The cannonade").results[1:] == [
        "Shot 1 lands where it was placed.",
        "Shot 2 moves 5″ toward 3 o’clock.",
    ]


def test_the_event_roll_cannot_be_skipped_nor_handgunners_felled_early():
    game = to_turn(hordes(), 7)

    with pytest.raises(Refusal, match="event roll first"):
        to_turn(game, 8)
    with pytest.raises(Refusal, match="has not arrived"):
        fell(game, "x-1", game.record.creatures[0].id)


def test_a_horde_tests_as_one_once_the_cannonade_begins():
    game = to_turn(fell(roll(hordes(), "Psychology", 2), "p-1", *TEN), 6)
    with pytest.raises(Refusal, match="Nobody routs until"):
        tap(game, RoutTested(turn=6, warband="x"))

    game = event_rolls(game, 6)
    nerve = nerve_of(game, "z")
    assert (nerve.models, nerve.threshold, nerve.needs, nerve.must_test) == (40, 10, 9, True)

    record = ended(tap(game, RoutTested(turn=7, warband="x", roll=6 + 4)))
    assert results(record) == ["lost"] * 3 + ["won"] * 3
    assert (
        "holds Executioner's Square"
        in play(payout.pay_rewards, FOES[1], battle=record).sentences[0]
    )


def test_without_the_warship_tests_apply_at_once_unless_there_is_no_surrender():
    game = to_turn(fell(hordes(choices=["no-warship"]), "p-1", *TEN), 1)

    assert nerve_of(game, "x").must_test
    with pytest.raises(Refusal, match="No Surrender"):
        tap(roll(game, "Psychology", 5), RoutTested(turn=1, warband="x"))


@pytest.mark.parametrize(
    "choice, horde_leader, captain",
    [
        ("both-leaders", 3, 6),
        ("horde-leader-only", 3, 5),
        ("each-leader-1", 2, 6),
        ("each-leader-2", 3, 7),
    ],
)
def test_felling_the_horde_leader_wins_and_earns_two_more(choice, horde_leader, captain):
    record = ended(fell(hordes(choices=[choice]), "y-boss", "p-boss", "q-1"))

    assert results(record) == ["won"] * 3 + ["lost"] * 3
    assert xp_gained(record, X)["x-boss"] == horde_leader
    assert xp_gained(record, Y)["y-boss"] == captain


def test_as_written_anyone_earns_for_those_he_puts_down():
    game = fell(hordes(choices=["anyone-downs"]), "x-lads-1", "q-1")
    game = tap(game, FactNoted(warrior="x-lads-2", fact="downed", count=2))

    assert xp_gained(ended(game, 1), X)["x-lads"] == 1 + 1 + 2


def test_both_horde_leaders_falling_is_a_draw():
    assert set(results(ended(fell(hordes(), "", "x-boss", "p-boss")))) == {"draw"}


def test_the_printed_personae_lead_in_place_of_the_captains():
    game = hordes(choices=["personae"])
    dirk, valnor = (game.model(uid) for uid in game.record.commanders)

    record = ended(fell(fell(game, valnor.id, "x-boss"), "x-1", valnor.id))

    assert (dirk.profile["WS"], valnor.name) == (5, "Priest Valnor")
    assert results(record)[0] == "won"
    assert xp_gained(record, X)["x-1"] == 1 + 1 + 2
    assert xp_gained(record, X)["x-boss"] == 2


def test_only_a_captain_with_the_best_leadership_can_be_horde_leader():
    with pytest.raises(Refusal, match="highest Leadership"):
        tap(hordes(), CommanderNamed(warrior="y-boss"))
    level = stage("crossing-the-bridge", Y, Z, FOES[0], teams=[0, 0, 1])

    assert tap(level, CommanderNamed(warrior="z-boss")).record.commanders == (
        "z-boss",
        "p-boss",
    )


def test_a_horde_outside_the_guidelines_is_warned():
    odd = stage("gathering-of-the-horde", X, Y, skaven(), FOES[0], teams=[0, 0, 0, 1])

    assert side_warnings(hordes().record, odd.scenario) == []
    mixed, small = side_warnings(odd.record, odd.scenario)
    assert "of one type; side 1" in mixed and "3 to 6 warbands; side 2 has 1" in small


def test_the_bastion_goes_to_the_side_with_more_inside_at_the_agreed_limit():
    game = to_turn(hordes("storm-the-bastion", turn_limit=5, prize_gold=30), 5)
    game = tap(game, Counted(objective="inside-the-walls", counts={"x": 4, "y": 4, "p": 7}))

    assert hordes("storm-the-bastion").scenario.turn_limit == 8
    with pytest.raises(Refusal, match="lasts 5 turns"):
        to_turn(game, 6)
    assert [rewarded(ended(game), each).gold for each in (Z, FOES[0])] == [130, 100]
    level = tap(game, Counted(objective="inside-the-walls", counts={"q": 1}))
    assert set(results(ended(level))) == {"draw"}


def test_those_who_fall_off_the_bridge_roll_on_the_clubs_table():
    row = Row(low=1, high=6, slug="swept", name="Swept Away", effects=[Gain(what="xp", amount="2")])
    rules = built_in().amended(Table(slug="river", name="The River", rows=[row]))
    game = tap(
        hordes("crossing-the-bridge", table="river"), FactNoted(warrior="x-1", fact="fell-in")
    )

    after = play(payout.after_injuries, X, 3, rules=rules, battle=ended(game, 0)).roster

    assert after.group("x-1").xp == X.group("x-1").xp + 2


@pytest.mark.parametrize(
    ("die", "name"),
    list(
        enumerate(
            [
                "Grudge",
                "Hated Foes",
                "Battle Fever",
                "Insane Rage",
                "No Surrender",
                "Give No Mercy",
            ],
            1,
        )
    ),
)
def test_each_psychology_row(die, name):
    game = roll(hordes(choices=["no-warship"]), "Psychology", die)

    assert prompt(game, "Psychology").results[0].startswith(name)
    assert bool(nerve_of(game, "x").barred) == (name == "No Surrender")


@pytest.mark.parametrize(
    "scenario", ["gathering-of-the-horde", "storm-the-bastion", "crossing-the-bridge"]
)
def test_each_trampling_is_a_strength_two_hit(scenario):
    first, second = (TestCalled(event="trampling", warrior="x-1", number=n) for n in (1, 2))

    game = roll(tap(to_turn(hordes(scenario), 1), first, first, second), "Trampling", 4, 5)

    assert prompt(game, "Trampling").results == ["X-1 is unhurt.", "X-1 is wounded."]
    assert not prompt(game, "Trampling").due


def test_what_a_strength_two_hit_needs_by_toughness():
    assert [to_wound(2, toughness) for toughness in range(1, 7)] == [3, 4, 5, 6, 6, None]


def test_destiny_is_a_save_of_two_on_his_last_wound_only():
    game = to_turn(hordes(choices=["personae"]), 1)
    dirk = game.record.creatures[0]
    saves = [TestCalled(event=LAST_SAVE, warrior=dirk.id, number=n) for n in (1, 2)]
    with pytest.raises(Refusal, match="no such test"):
        tap(game, saves[0])

    game = roll(
        tap(game, Wounded(warrior=dirk.id, lost=1), *saves), f"{dirk.name}’s last Wound", 2, 1
    )

    assert prompt(game, f"{dirk.name}’s last Wound").results == ["Saved.", "Not saved."]


def test_half_the_handgunners_fire_rounding_up_and_none_twice_running():
    game = event_rolls(hordes(), 1, 1)
    assert prompt(game, "The volley") is None

    game = event_rolls(game, 4)
    first = volley(game)
    game = to_turn(fell(game, "x-1", *first[:3]), 10)
    second = volley(game)
    third = volley(to_turn(game, 11))

    assert [len(each) for each in (first, second, third)] == [8, 7, 6]
    assert not set(second) & {*first, *third}
    assert prompt(game, "The volley").text.startswith("7 shots")
