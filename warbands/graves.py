"""Keeps the fallen out of snapshots, each of which would otherwise repeat a list that only grows.

A warband's row holds its graves: every fallen warrior of any of its snapshots, a line of JSON
each, which is only ever added to. A snapshot holds the numbers of its own lines, as "0-57,59-60".
"""

import json
from collections.abc import Iterable
from typing import Any


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def without_fallen(roster_json: str) -> tuple[str, list[str]]:
    """A whole roster's JSON less its fallen, and a line for each of them."""
    roster = json.loads(roster_json)
    fallen = roster.pop("fallen", [])
    return _compact(roster), [_compact(warrior) for warrior in fallen]


def bury(graves: str, fallen: Iterable[str]) -> tuple[str, str]:
    """The graves with any of these lines that are new, and the numbers of them all."""
    lines = graves.split("\n") if graves else []
    numbers = {line: number for number, line in enumerate(lines)}
    runs: list[list[int]] = []
    for line in fallen:
        if line not in numbers:
            numbers[line] = len(lines)
            lines.append(line)
        if runs and runs[-1][1] == numbers[line] - 1:
            runs[-1][1] += 1
        else:
            runs.append([numbers[line], numbers[line]])
    return "\n".join(lines), ",".join(f"{first}-{last}" for first, last in runs)


def buried(graves: str, numbers: str) -> tuple[str, ...]:
    """Raises `ValueError` if one of those lines is not there."""
    lines = graves.split("\n") if graves else []
    fallen: list[str] = []
    for run in numbers.split(","):
        first, last = map(int, run.split("-"))
        # Nobody falls twice over, so no snapshot has more lines than there are.
        if last >= len(lines) or len(fallen) + last - first >= len(lines):
            raise ValueError(f"there are no graves {run}")
        fallen += lines[first : last + 1]
    return tuple(fallen)
