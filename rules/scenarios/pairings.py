"""Draws a chapter's games: as few rematches as possible, then ratings as close as possible."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations

# Up to this many warbands, every possible draw is weighed.
EXACT_LIMIT = 16
# In a larger draw, this many games of neighbouring ratings are redrawn together.
NEIGHBOURS = 4

Game = tuple[int, ...]
Cost = Callable[[Game], int]


def draw_games(ratings: Mapping[int, int], met: Mapping[frozenset[int], int]) -> list[Game]:
    """Games of two, with one of three if the number is odd, highest ratings first.

    `ratings` holds the warbands present, by id, and `met` how often each two have fought.
    """
    if len(ratings) < 2:
        return []
    ids = sorted(ratings, key=lambda warband: (-ratings[warband], warband))
    # One rematch outweighs every rating gap in the draw put together.
    rematch = (len(ids) + 3) * (ratings[ids[0]] - ratings[ids[-1]]) ** 2 + 1

    @cache
    def cost(game: Game) -> int:
        return sum(
            met.get(frozenset((a, b)), 0) ** 2 * rematch + (ratings[a] - ratings[b]) ** 2
            for a, b in combinations((ids[rank] for rank in game), 2)
        )

    ranks = tuple(range(len(ids)))
    games = _cheapest(ranks, cost) if len(ids) <= EXACT_LIMIT else _improved(ranks, cost)
    return [tuple(ids[rank] for rank in game) for game in sorted(games)]


def _cheapest(ranks: Game, cost: Cost) -> list[Game]:
    @cache
    def best(left: Game) -> tuple[int, tuple[Game, ...]]:
        if not left:
            return 0, ()
        first, rest = left[0], left[1:]
        draws = []
        for opponents in (1, 2) if len(left) % 2 else (1,):
            for others in combinations(rest, opponents):
                remaining = tuple(warband for warband in rest if warband not in others)
                if len(remaining) != 1:
                    total, games = best(remaining)
                    draws.append((total + cost((first, *others)), ((first, *others), *games)))
        return min(draws)

    return list(best(ranks)[1])


def _improved(ranks: Game, cost: Cost) -> list[Game]:
    """Pairs neighbours, then redraws a few games at a time for as long as that helps."""
    games = [ranks[start : start + 2] for start in range(0, len(ranks) - 1, 2)]
    games[-1] = ranks[2 * len(games) - 2 :]
    places = range(len(games))
    subsets = [*combinations(places, 2), *(tuple(places[n : n + NEIGHBOURS]) for n in places)]

    @cache
    def redrawn(old: tuple[Game, ...]) -> list[Game]:
        new = _cheapest(tuple(sorted(rank for game in old for rank in game)), cost)
        return new if sum(map(cost, new)) < sum(map(cost, old)) else list(old)

    before: list[Game] = []
    while games != before:
        before = list(games)
        for subset in subsets:
            for place, game in zip(subset, redrawn(tuple(games[n] for n in subset)), strict=True):
                games[place] = game
        games.sort()
    return games
