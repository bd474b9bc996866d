import pytest

from rules.scenarios.attendance import with_left_out
from rules.scenarios.experience import underdog_bonus
from rules.scenarios.scoring import with_result
from tests.rules.scenarios.staging import A, B, company, ended, fell, stage, xp_gained
from tests.scripting import group


def bonuses(game):
    return [
        underdog_bonus(game.record, game.scenario, f.warband, game.rules)
        for f in game.record.forces
    ]


def test_heroes_earn_for_kills_and_a_group_earns_once_for_surviving():
    game = fell(fell(stage("skirmish"), "a-1", "b-1", "b-lads-1"), "a-lads-1", "b-2")

    record = ended(game, 0)

    assert xp_gained(record, A) == {"a-boss": 2, "a-1": 3, "a-2": 1, "a-3": 1, "a-lads": 1}
    assert set(xp_gained(record, B).values()) == {1}


def test_a_draw_gives_no_leader_his_award():
    game = stage("skirmish")

    assert xp_gained(with_result(game.record, game.scenario, []), A)["a-boss"] == 1


@pytest.mark.parametrize(
    "gap, bonus",
    [(0, 0), (50, 0), (51, 1), (75, 1), (76, 2), (100, 2), (101, 3), (150, 3), (151, 4), (300, 4),
     (301, 5)],
)  # fmt: skip
def test_the_underdog_table(gap, bonus):
    game = stage("skirmish", ratings=[100, 100 + gap])

    assert bonuses(game) == [bonus, 0]
    assert xp_gained(ended(game, 1), A)["a-lads"] == 1 + bonus


@pytest.mark.parametrize(
    "ratings, expected", [([123, 176, 195], [1, 0, 0]), ([100, 100, 400], [0, 0, 0])]
)
def test_of_three_warbands_only_the_lowest_is_the_underdog(ratings, expected):
    assert bonuses(stage("skirmish", A, B, company("c"), ratings=ratings)) == expected


def test_in_a_horde_each_is_measured_against_the_lowest_enemy():
    rosters = [company(name) for name in "abcd"]
    game = stage(
        "gathering-of-the-horde", *rosters, teams=[0, 0, 1, 1], ratings=[90, 140, 200, 500]
    )

    assert bonuses(game) == [3, 1, 0, 0]


@pytest.mark.parametrize(
    "of, unit",
    [("witch-hunters", "warhound"), ("undead", "zombie"), ("carnival-of-chaos", "nurgling")],
)
def test_some_warriors_never_gain_experience(of, unit):
    ours = company("a").but(type=of, groups=(group("pack", unit, of=of, size=2),), leader="")

    assert xp_gained(ended(stage("skirmish", ours, B, ratings=[50, 400]), 0), ours) == {"pack": 0}


def test_one_who_sat_out_earns_nothing_even_as_the_winning_leader():
    record = with_left_out(ended(stage("skirmish"), 0), ["a-boss"])

    assert xp_gained(record, A)["a-boss"] == 0
