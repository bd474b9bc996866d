from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from rules.scenarios.pairings import draw_games


def pairs(games):
    return [frozenset(pair) for game in games for pair in combinations(game, 2)]


def test_close_ratings_meet():
    assert draw_games({1: 100, 2: 200, 3: 105, 4: 190}, {}) == [(2, 4), (3, 1)]


def test_a_wide_gap_is_better_than_a_rematch():
    games = draw_games({1: 100, 2: 900, 3: 105, 4: 890}, {frozenset((1, 3)): 1})

    assert games == [(2, 3), (4, 1)]


def test_the_three_closest_share_the_odd_game():
    assert draw_games({1: 300, 2: 290, 3: 110, 4: 105, 5: 100}, {}) == [(1, 2), (3, 4, 5)]


def test_when_all_have_met_those_who_met_least_meet_again():
    met = Counter(pairs([(1, 2, 3, 4), (1, 2), (3, 4), (1, 3)]))

    assert set(pairs(draw_games({1: 100, 2: 100, 3: 200, 4: 200}, met))) == set(
        pairs([(1, 4), (2, 3)])
    )


@pytest.mark.parametrize("ratings", [{}, {1: 100}])
def test_fewer_than_two_make_no_game(ratings):
    assert draw_games(ratings, {}) == []


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("size", [6, 7])
def test_no_other_small_draw_is_better(size, seed):
    random = Random(seed)
    ratings = {n: random.randint(80, 300) for n in range(size)}
    met = Counter(random.sample(pairs([range(size)]), 8))

    def badness(games):
        gaps = sum((ratings[a] - ratings[b]) ** 2 for a, b in pairs(games))
        return sum(met[pair] for pair in pairs(games)), gaps

    every_draw = ([order[:2], order[2:4], order[4:]] for order in permutations(ratings))

    assert badness(draw_games(ratings, met)) == min(map(badness, every_draw))


@pytest.mark.parametrize(
    ("size", "chapters"), [(2, 1), (3, 1), (10, 5), (17, 5), (40, 12), (101, 3)]
)
def test_everyone_plays_once_a_chapter_and_meets_someone_new(size, chapters):
    random, met = Random(size), Counter()
    ratings = {n: random.randint(80, 130) for n in range(size)}
    for _ in range(chapters):
        games = draw_games(ratings, met)

        assert sorted(each for game in games for each in game) == list(range(size))
        assert [len(game) for game in games if len(game) != 2] == [3] * (size % 2)
        met.update(pairs(games))
        ratings = {n: rating + random.randint(0, 20) for n, rating in ratings.items()}

    assert set(met.values()) == {1}
