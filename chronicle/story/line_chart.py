"""Lays out a line chart for `chronicle/chart.html` to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from warbands.models.warband import Warband

# The plot's edges within a view box of 376 by 230, which is about its size on a phone.
LEFT, RIGHT, TOP, BOTTOM = 38, 348, 10, 194
MOST_ROWS, MOST_COLUMNS = 5, 10
CREST_HEIGHT = 21


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[int | None]
    # Which of the marker and dash styles it is picked out in, from 1; 0 for a faint line.
    style: int = 0
    warband: Warband | None = None


@dataclass(frozen=True)
class PlottedLine:
    series: Series
    points: str


@dataclass(frozen=True)
class LineChart:
    lines: list[PlottedLine]
    # Positions and labels.
    rows: list[tuple[int, int]]
    columns: list[tuple[int, str]]
    # The top of the crest at the right-hand end of each line that is picked out.
    crests: list[tuple[int, Series]]


def line_chart(labels: Sequence[str], series: Sequence[Series]) -> LineChart:
    values = [value for line in series for value in line.values if value is not None] or [0]
    step = _round_step(max(values) - min(values))
    low = min(values) // step * step
    high = max(low + step, -(-max(values) // step) * step)

    def x(index: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * index / max(1, len(labels) - 1))

    def y(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low))

    lines = []
    # Faint lines come first, so that the others are drawn over them.
    for line in sorted(series, key=lambda line: line.style > 0):
        points = [f"{x(n)},{y(value)}" for n, value in enumerate(line.values) if value is not None]
        # A line needs two points before its markers are drawn.
        lines.append(PlottedLine(line, " ".join(points * 2 if len(points) == 1 else points)))
    ends = [
        (y(line.values[-1]) - CREST_HEIGHT // 2, line)
        for line in series
        if line.style and line.values[-1] is not None
    ]
    every = max(1, -(-(len(labels) - 1) // MOST_COLUMNS))
    return LineChart(
        lines=lines,
        rows=[(y(value), value) for value in range(low, high + 1, step)],
        columns=[(x(n), label) for n, label in enumerate(labels) if n % every == 0],
        crests=_spread(ends),
    )


def _spread(ends: list[tuple[int, Series]]) -> list[tuple[int, Series]]:
    """Moves crests as little as keeps them off each other and within the chart."""
    placed: list[tuple[int, Series]] = []
    free = 0
    for place, (top, series) in enumerate(sorted(ends, key=lambda end: end[0])):
        lowest = BOTTOM + CREST_HEIGHT // 2 - (len(ends) - place) * CREST_HEIGHT
        placed.append((min(max(top, free), lowest), series))
        free = placed[-1][0] + CREST_HEIGHT
    return placed


def _round_step(span: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * MOST_ROWS)
