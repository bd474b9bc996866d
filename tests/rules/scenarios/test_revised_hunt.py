from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.scenarios.app_rolls import dice_taps
from rules.scenarios.objective_taps import DeedDone, MarkerMoved, OfferDeclined
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.scoring import victory_points
from rules.scenarios.taps import StartsWith
from rules.scenarios.turns import in_reserve
from tests.rules.scenarios.staging import (
    A,
    B,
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
from tests.scripting import group, warband

HUNT = "wyrdstone-hunt-revised"
SKAVEN = warband(
    group("adept", "assassin-adept", of="skaven"),
    group("ogre", "rat-ogre", of="skaven"),
    group("rat", "giant-rat", of="skaven"),
    of="skaven",
)


def takes(warrior, *numbers):
    """Marker 0 is the centre."""
    return [
        MarkerMoved(objective="outer" if n else "centre", number=n or 1, warrior=warrior)
        for n in numbers
    ]


def deeds(warband, *slugs):
    return [DeedDone(objective=slug, warband=warband) for slug in slugs]


def started(*rosters):
    game = stage(HUNT, *rosters)
    starters = (
        StartsWith(warband=force.warband, models=[model.id for model in force.models[:6]])
        for force in game.record.forces
    )
    return to_turn(tap(game, *starters), 1)


def tally(game):
    return list(victory_points(game.record, game.scenario).values())


def shards(game):
    return [rewarded(ended(game), roster).shards for roster in (A, B)]


def test_six_to_three_gives_three_shards():
    game = tap(
        stage(HUNT),
        *takes("a-1", 0, 1),
        *deeds("a", "sniper", "cast-them-down", "wyrdstone-hunter"),
        *takes("b-1", 2),
        *takes("b-lads-1", 3),
        *deeds("b", "hold-your-ground"),
    )

    assert (tally(game), shards(game)) == ([6, 3], [3, 0])
    assert xp_gained(ended(game), A)["a-1"] == 3
    assert xp_gained(ended(game), B)["b-lads"] == 2


def test_seven_to_one_gives_only_four():
    game = tap(stage(HUNT), *takes("a-1", *range(5)), *deeds("a", "sniper"))
    game = tap(game, *deeds("b", "cast-them-down"))

    assert (tally(game), shards(game)) == ([7, 1], [4, 0])


def test_two_all_is_a_draw_and_a_deed_is_scored_once():
    game = tap(stage(HUNT), *takes("a-1", 0), *takes("b-1", 1), *deeds("b", "sniper", "sniper"))
    with pytest.raises(Refusal, match="scored once"):
        tap(game, *deeds("a", "sniper"))

    assert (tally(game), shards(game), results(ended(game))) == ([2, 2], [0, 0], ["draw", "draw"])
    assert [xp_gained(ended(game), A)[hero] for hero in ("a-boss", "a-1")] == [1, 2]
    assert xp_gained(ended(game), B)["b-1"] == 2


def test_reinforcements_arrive_until_none_is_left():
    game, left = started(company("a", 10), company("b", 6)), []
    assert prompt(game, "A: reserves") is None
    for turn, die in ((2, 3), (3, 2)):
        game = roll(to_turn(game, turn), "A: reserves", die)
        game = tap(game, *dice_taps(game, prompt(game, "A: reserves").key, {}, Random(1)))
        left.append(len(in_reserve(game)))

    assert left == [1, 0]
    assert prompt(to_turn(game, 4), "A: reserves") is None
    assert nerve_of(started(company("a", 10), B), "a").threshold == 3


def test_the_first_turn_adds_the_leaders_initiative():
    game = roll(stage(HUNT, A, SKAVEN), "First turn", 4, 3, 6, 6)

    assert prompt(game, "First turn").results == ["Highest: Ours."]


@pytest.mark.parametrize(
    "taps, message",
    [
        ([StartsWith(warband="a", models=[w.id for _, w in A.warriors()][:7])], "1 to 6 models"),
        ([StartsWith(warband="ours", models=["ogre-1"])], "No Large model"),
        (takes("rat-1", 1), "animals cannot pick up"),
        ([*takes("a-1", 1), *takes("a-2", 1)], "cannot hand it over"),
        (takes("a-1", 5), "not on the table"),
    ],
)
def test_a_broken_rule_is_refused_with_the_rule(taps, message):
    with pytest.raises(Refusal, match=message):
        tap(stage(HUNT, A, SKAVEN), *taps)


def test_it_lasts_six_turns_and_reserves_do_nothing():
    with pytest.raises(Refusal, match="lasts 6 turns"):
        to_turn(started(), 7)
    with pytest.raises(Refusal, match="has not arrived"):
        tap(started(), *takes("a-lads-5", 1))


def test_what_is_recorded_offers_the_deeds_it_implies():
    game = tap(started(), *takes("b-2", 1), MarkerMoved(objective="outer", number=1))
    game = fell(tap(game, *takes("b-2", 2)), "a-2", "b-lads-1", "b-2")
    assert tally(game) == [0, 0]
    game = tap(
        fell(fell(game, "a-1", "b-3"), "a-2", "b-lads-2"), RoutTested(turn=1, warband="b", roll=2)
    )

    assert [(offer.objective, offer.warband) for offer in game.play.offers] == [
        ("wyrdstone-hunter", "b"),
        ("thats-my-wyrdstone", "a"),
        ("sniper", "a"),
        ("street-brawler", "a"),
        ("hold-your-ground", "b"),
    ]


def test_a_declined_deed_is_offered_again_when_next_implied():
    game = tap(fell(started(), "a-1", "b-2"), OfferDeclined(objective="sniper", warband="a"))

    assert game.play.offers == ()
    assert [offer.objective for offer in fell(game, "a-1", "b-3").play.offers] == ["sniper"]


def test_a_side_that_routs_loses_and_its_markers_give_only_experience():
    game = tap(started(), *takes("b-boss", 0, 1, 2), *deeds("b", "sniper", "cast-them-down"))
    game = fell(tap(game, *takes("a-1", 3)), "a-2", "b-1", "b-2", "b-3")
    game = tap(game, RoutTested(turn=1, warband="b"))

    assert (tally(game), shards(game), results(ended(game))) == ([1, 2], [0, 0], ["won", "lost"])
    assert xp_gained(ended(game), B)["b-boss"] == 4
