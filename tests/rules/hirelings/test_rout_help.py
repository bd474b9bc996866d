import pytest

from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from tests.rules.hirelings.employing import with_a
from tests.rules.scenarios.staging import B, company, fell, stage, tap, to_turn
from tests.scripting import group


def shaken(slug, *script, roster=None):
    """Three of ten are down, and the captain has Leadership 8."""
    roster, him = with_a(slug, *script, roster=roster or company("a"))
    return fell(to_turn(stage("skirmish", roster, B), 1), "b-1", "a-1", "a-2", "a-3"), him


def rolls(game, roll, **fields):
    return tap(game, RoutTested(turn=game.play.turn, warband="a", roll=roll, **fields))


@pytest.mark.parametrize("singer", [("bard",), ("william-schakestange", "His own two feet")])
def test_a_singer_in_reach_gives_a_second_roll_at_one_more(singer):
    game, _ = shaken(*singer)
    assert "rolled again at +1 Leadership if" in nerve_of(game, "a").reprieves[0]

    game = rolls(game, 9)

    assert "against Leadership 8." in RoutTested(turn=1, warband="a", roll=9).words(game)
    assert nerve_of(rolls(game, 9, again=True), "a").passed
    assert nerve_of(rolls(game, 10, again=True), "a").routed


def test_a_bard_out_of_reach_or_out_of_action_is_no_help():
    game, bard = shaken("bard")

    assert nerve_of(rolls(rolls(game, 9), None), "a").routed
    assert nerve_of(rolls(fell(game, "b-1", bard), 9), "a").routed


def test_the_tactician_passes_the_first_test_and_no_other():
    game, _ = shaken("imperial-tactician")
    assert nerve_of(game, "a").chance == 1

    game = rolls(game, 12)

    assert nerve_of(game, "a").passed
    assert nerve_of(rolls(to_turn(game, 2), 9), "a").routed


def test_the_tactician_stops_no_rout_by_choice_or_once_he_has_fallen():
    game, tactician = shaken("imperial-tactician")

    assert nerve_of(rolls(game, None), "a").routed
    assert nerve_of(rolls(fell(game, "b-1", tactician), 9), "a").routed


def test_a_leaders_own_reroll_does_not_take_the_bards_bonus_for_granted():
    captain = group("a-boss", "mercenary-captain", gear=["cathayan-silk-clothes"])
    game, _ = shaken("bard", roster=company("a").with_group(captain))

    assert nerve_of(rolls(game, 9), "a").needs == 8
