"""Endings by a share of a side's models, and Rout rules that hold only for a while."""

import pytest

from rules.running.battle import Casualty, Fact
from rules.scenarios.endings import endings_reached, winners_by
from rules.scenarios.readiness import why_outclassed
from rules.scenarios.roles import roles, with_defender
from rules.scenarios.routs import nerve_of
from scenarios.briefing import ScenarioBriefing
from tests.rules.scenarios.staging import company, fell, stage, to_turn
from tests.scripting import built_in, group

MODELS = ["boss", "1", "2", "3", *(f"lads-{n}" for n in range(1, 5))]


def winners(scenario, side, count, fact="", out=(), rosters=()):
    """Of eight models a side, with "a" defending: `count` fall, or else score `fact`."""
    game = stage(scenario, *(rosters or (company("a", 8), company("b", 8))))
    ids = [f"{side}-{model}" for model in MODELS[:count]]
    record = with_defender(game.record, 0).but(
        casualties=tuple(Casualty(warrior=uid) for uid in (out if fact else ids)),
        facts=tuple(Fact(warrior=uid, name=fact) for uid in ids if fact),
    )
    reached = list(endings_reached(record, game.scenario, roles(record, game.scenario)))
    return "".join("ab"[team] for team in winners_by(reached, record))


@pytest.mark.parametrize(
    ("scenario", "side", "fact", "needed", "winner"),
    [
        ("ambush-in-the-ruins", "a", "", 4, "b"),
        ("raid-on-the-hideout", "b", "", 4, "a"),
        ("raid-on-the-hideout", "a", "", 6, "b"),
        ("rescue", "b", "", 4, "a"),
        ("rescue", "a", "", 6, "b"),
        ("scourge-and-purge", "b", "", 5, "a"),
        ("rat-attack", "b", "", 4, "a"),
        ("rat-attack", "b", "through", 5, "b"),
        ("surrounded", "a", "", 5, "b"),
        ("surrounded", "a", "escaped", 5, "a"),
        ("river-watch", "b", "escaped", 2, "b"),
        ("through-black-fire-pass", "a", "escaped", 4, "a"),
        ("upon-the-eerie-downs", "b", "escaped", 4, "b"),
        ("ambush-in-the-street", "a", "through", 4, "a"),
    ],
)
def test_an_ending_comes_at_its_share_and_no_sooner(scenario, side, fact, needed, winner):
    assert winners(scenario, side, needed - 1, fact) == ""
    assert winners(scenario, side, needed, fact) == winner


def test_only_the_side_that_an_ending_names_can_reach_it():
    assert winners("surrounded", "b", 8) == ""


def test_a_fallen_hero_need_not_break_through():
    assert winners("ambush-in-the-street", "a", 3, "through", out=["a-3"]) == "a"


def test_animals_do_not_count_at_the_river():
    kennel = group("b-4", gear=["wardog"])
    rosters = (company("a"), company("b", 7, kennel))

    assert winners("river-watch", "b", 2, "escaped", rosters=rosters) == "b"


def three_warbands(scenario):
    game = stage(scenario, *(company(uid, 8) for uid in "abc"), ratings=[400, 300, 300])
    return to_turn(game, 1)


def test_in_the_burning_city_a_led_warband_tests_at_half_on_a_10():
    game = fell(three_warbands("mordheims-burning"), "b-1", "a-1", "a-2", "a-3")
    assert not nerve_of(game, "a").may_rout

    nerve = nerve_of(fell(game, "b-1", "a-lads-1"), "a")

    assert (nerve.must_test, nerve.needs, bool(nerve.held)) == (True, 10, True)


def test_in_the_burning_city_a_leaderless_warband_routs_as_usual():
    nerve = nerve_of(fell(three_warbands("mordheims-burning"), "b-1", "a-boss", "a-1"), "a")

    assert (nerve.must_test, nerve.needs, nerve.held) == (True, 7, "")


def test_the_burning_city_needs_a_rating_of_300():
    game = stage("mordheims-burning", *map(company, "abc"), ratings=[300, 299, 450])

    assert why_outclassed(game.record, built_in()) == [
        "Mordheim's Burning needs a rating of 300 or more, and B has 299."
    ]


def test_bodyguards_test_at_a_quarter_once_the_merchant_is_dead():
    game = three_warbands("the-bodyguards")
    dead = fell(game, "b-1", game.record.creatures[0].id)

    assert [nerve_of(state, "a").threshold for state in (game, dead)] == [4, 2]


def test_on_the_rock_two_losses_allow_a_rout_and_force_no_test():
    game = to_turn(stage("assault-on-the-rock", company("a", 12), company("b")), 1)

    nerve = nerve_of(fell(game, "b-1", "a-1", "a-2"), "a")

    assert (nerve.may_give_up, nerve.must_test) == (True, False)


def test_the_briefing_gives_the_burning_citys_rating_and_rout_rules():
    briefing = ScenarioBriefing(three_warbands("mordheims-burning").scenario, built_in())

    words = " ".join(line.text for _, lines in briefing.sections() for line in lines)

    assert "a rating of 300 or more" in words
    assert "unmodified Leadership of 10" in words
    assert "return once its leader is out of action" in words
