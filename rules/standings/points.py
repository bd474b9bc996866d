"""Scores each warband line by line, and ranks them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from rules.core.ruleset import Rules
from rules.core.scoring import FROM_BATTLES, ScoreLine, TieBreak, lines_of
from rules.standings.holdings import Holdings
from rules.standings.outings import Outing

RESULTS = ScoreLine(what="results")


@dataclass(frozen=True)
class LineScore:
    heading: str
    # The sum that makes points of the count. Empty where the two are the same.
    working: str
    points: int


@dataclass
class Contender:
    id: str
    outings: Sequence[Outing]
    rating: int
    gold: int
    shards: int
    awarded: int
    # Read only by the lines that need it.
    holdings: Callable[[], Holdings]
    lines: list[LineScore] = field(default_factory=list)
    # The tie-break that parted it from others on the same points.
    parted_by: TieBreak | None = None

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @cached_property
    def _results(self) -> list[str]:
        return [outing.result for outing in self.outings]

    def with_result(self, result: str) -> int:
        return self._results.count(result)


def score(competing: Sequence[Contender], retired: Sequence[Contender], rules: Rules) -> None:
    """Fills in their lines. A weight is measured against the best of those still competing."""
    everyone, lines = [*competing, *retired], lines_of(rules)
    dead: set[str] = set()
    if any(line.what == "leaders_killed" for line in lines):
        dead = {warrior for one in everyone for warrior in one.holdings().dead}
    for line in lines:
        counts = {one.id: _count(line, one, rules, dead) for one in everyone}
        best = max((counts[one.id] for one in competing), default=0)
        heading = line.heading(rules)
        for one in everyone:
            working, points = _scored(line, one, counts[one.id], best, rules)
            one.lines.append(LineScore(heading, working, points))


def _scored(
    line: ScoreLine, one: Contender, count: int, best: int, rules: Rules
) -> tuple[str, int]:
    """The working and the points."""
    if line.weight:
        share = min(max(count, 0), best)
        # Rounded to the nearest point, and up from a half.
        points = (2 * line.weight * share + best) // (2 * best) if best > 0 else 0
        return f"{count} against the best’s {best}, of {line.weight}", points
    units = int(count / line.every)
    working = f"{count} ÷ {line.every}" if line.every > 1 else str(count)
    if line.points != 1:
        working += f" × {line.points}"
    if line == RESULTS:
        working = _results_working(one, rules)
    return "" if working == str(count) else working, units * line.points


def _results_working(one: Contender, rules: Rules) -> str:
    options = rules.options
    return (
        f"{one.with_result('won')} won × {options.points_win}, "
        f"{one.with_result('draw')} drawn × {options.points_draw}, "
        f"{one.with_result('lost')} lost × {options.points_loss}"
    )


def _count(line: ScoreLine, one: Contender, rules: Rules, dead: Collection[str]) -> int:
    if line.what in FROM_BATTLES:
        counted = (outing for outing in one.outings if _counts(line, outing))
        return sum(_of_outing(line, outing, rules, dead) for outing in counted)
    if line.what == "counter":
        return one.holdings().counters.get(line.counter, 0)
    if line.what == "items":
        return sum(count for item, count in one.holdings().items.items() if item in line.items)
    totals = {"rating": one.rating, "gold": one.gold, "shards": one.shards, "awards": one.awarded}
    return totals[line.what]


def _counts(line: ScoreLine, outing: Outing) -> bool:
    return (
        line.games in ("any", "multiplayer" if outing.sides > 2 else "two_sides")
        and line.scenario in ("", outing.scenario)
        and line.chapter in (0, outing.chapter)
    )


def _of_outing(line: ScoreLine, outing: Outing, rules: Rules, dead: Collection[str]) -> int:
    options, won = rules.options, outing.result == "won"
    match line.what:
        case "results":
            worth = {"won": options.points_win, "draw": options.points_draw}
            return (worth | {"lost": options.points_loss}).get(outing.result, 0)
        case "wins":
            return won
        case "sole_wins":
            return won and not outing.shared_win
        case "shared_wins":
            return outing.shared_win
        case "places":
            return outing.place == line.place
        case "kills" | "casualties":
            roles = outing.kills if line.what == "kills" else outing.casualties
            return sum(not line.roles or role in line.roles for role in roles)
        case "leaders_felled":
            return len(outing.leaders_felled)
        case "leaders_killed":
            return sum(leader in dead for leader in outing.last_stands)
    return 1


def ranked(
    contenders: Sequence[Contender], tie_breaks: Sequence[TieBreak]
) -> list[list[Contender]]:
    """Best first, with those whom nothing parts together."""
    levels = _grouped(contenders, {one.id: one.points for one in contenders})
    for tie_break in tie_breaks:
        levels = [part for level in levels for part in _parted(level, tie_break)]
    return levels


def _parted(level: list[Contender], tie_break: TieBreak) -> list[list[Contender]]:
    rivals = {one.id for one in level}
    parts = _grouped(level, {one.id: _edge(one, tie_break, rivals) for one in level})
    for one in level if len(parts) > 1 else ():
        one.parted_by = tie_break
    return parts


def _grouped(contenders: Sequence[Contender], values: dict[str, int]) -> list[list[Contender]]:
    ordered = sorted(contenders, key=lambda one: -values[one.id])
    return [list(level) for _, level in groupby(ordered, lambda one: values[one.id])]


def _edge(one: Contender, tie_break: TieBreak, rivals: Collection[str]) -> int:
    edges: dict[TieBreak, int] = {
        "wins": one.with_result("won"),
        "head_to_head": sum(beaten in rivals for outing in one.outings for beaten in outing.beat),
        "kills": sum(len(outing.kills) for outing in one.outings),
        "rating": one.rating,
        "shards": one.shards,
        "fewest_battles": -len(one.outings),
    }
    return edges[tie_break]
