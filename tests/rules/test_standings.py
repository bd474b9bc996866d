import pytest

from rules.authoring.checking import problems
from rules.core.scoring import Scoring
from rules.running.battle import Battle, Casualty
from rules.standings.holdings import holdings_of
from rules.standings.outings import Outing, outings
from rules.standings.points import Contender, ranked, score
from tests.scripting import built_in, force, group, warband

A, B, C = (
    warband(group(f"{id}-boss"), group(f"{id}-men", "warrior", size=2), id=id) for id in "abc"
)


def battle(id, *forces, out=None, **fields):
    casualties = [Casualty(warrior=man, by_warband=by) for man, by in (out or {}).items()]
    return Battle(id=id, forces=forces, casualties=casualties, **fields)


def contender(id, fought=(), rating=100, roster=A):
    return Contender(
        id, fought, rating, gold=0, shards=0, awarded=0, holdings=lambda: holdings_of(roster)
    )


SEASON = [
    battle(
        "one",
        force(A, 0, result="won"),
        force(B, 1, result="lost", place=3),
        force(C, 2, result="lost", place=2),
        out={"b-boss": "a", "b-men-1": "c", "a-men-1": ""},
        scenario="skirmish",
    ),
    battle(
        "two",
        force(A, 0, result="lost"),
        force(B, 1, result="won"),
        force(C, 2, result="won"),
        scenario="occupy",
        chapter=2,
    ),
    battle("three", force(A, 0, result="draw"), force(B, 1, result="draw"), chapter=2),
]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ({"what": "results"}, [4, 4, 3]),
        ({"what": "sole_wins", "games": "multiplayer", "points": 4}, [4, 0, 0]),
        ({"what": "shared_wins", "points": 2}, [0, 2, 2]),
        ({"what": "places", "place": 2}, [1, 0, 1]),
        ({"what": "battles", "games": "two_sides"}, [1, 1, 0]),
        ({"what": "wins", "scenario": "occupy", "chapter": 2}, [0, 1, 1]),
        ({"what": "wins", "scenario": "occupy", "chapter": 1}, [0, 0, 0]),
        ({"what": "kills"}, [1, 0, 1]),
        ({"what": "kills", "roles": ["hero"]}, [1, 0, 0]),
        ({"what": "leaders_felled"}, [1, 0, 0]),
        ({"what": "casualties", "points": -1}, [-1, -2, 0]),
        ({"what": "rating", "every": 30}, [3, 3, 3]),
        ({"what": "shards", "weight": 10}, [0, 0, 0]),
    ],
)
def test_each_way_to_score(line, expected):
    scoring = Scoring(slug="s", name="S", lines=[line])
    fought = outings(SEASON)
    everyone = [contender(id, fought[id]) for id in "abc"]
    rules = built_in().amended(scoring)

    score(everyone, [], rules)

    heading = scoring.lines[0].heading(rules)
    assert [s.points for one in everyone for s in one.lines if s.heading == heading] == expected


def test_a_leader_who_fought_again_did_not_die_of_that_blow():
    assert outings(SEASON[:1])["a"][0].last_stands == ("b-boss",)
    assert outings(SEASON)["a"][0].last_stands == ()


def test_tie_breaks_part_only_those_still_level():
    everyone = [
        contender("a", [Outing("won", beat=("d",))], rating=200),
        contender("b", [Outing("won", beat=("a",))]),
        contender("c", [Outing("won", beat=("d",))], rating=200),
        contender("d", rating=300),
    ]

    levels = ranked(everyone, ["wins", "head_to_head", "rating"])

    assert [[one.id for one in level] for level in levels] == [["b"], ["a", "c"], ["d"]]
    assert [one.parted_by for one in everyone] == [*["head_to_head"] * 3, "wins"]


def test_a_campaign_has_one_scoring():
    rules = built_in().amended(Scoring(slug="first", name="First"))

    [problem] = problems(Scoring(slug="second", name="Second"), rules)

    assert "this one has First" in problem.text
