"""A home-made sheet with a row for each type of warrior, and perhaps a grid of their equipment."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import pairwise
from typing import Any, Literal

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, plain_key
from exchange.rosters.listing import Listing, ListingLine
from exchange.rosters.names import words_of
from rules.core.values import STATS, Role

_HEADINGS = {
    **dict.fromkeys(("type", "unit", "unittype", "warrior", "warband", "typ", "einheit"), "type"),
    **dict.fromkeys(("count", "number", "qty", "quantity", "models", "anzahl"), "count"),
    **dict.fromkeys(("xp", "exp", "experience", "erfahrung"), "xp"),
    **dict.fromkeys(("cost", "costeach", "gcunit", "goldeinheit", "kosten"), "cost"),
    **dict.fromkeys(("equipment", "gear", "ausrustung"), "gear"),
    "name": "name",
    **{stat.lower(): stat for stat in STATS},
}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("hero", "heros", "heroes", "helden"), "hero"),
    **dict.fromkeys(("henchman", "henchmen", "gefolgsleute"), "henchman"),
    **dict.fromkeys(("hiredsword", "hiredswords", "soldner"), "hired_sword"),
}
_ITEM_HEADINGS = ("name", "item", "equipment", "gear", "ausrustung")
_TOTALS = ("total", "sum", "gesamt", "summe")
_FIGURES = {
    **dict.fromkeys(("notused", "unspent", "remaining", "treasury", "goldinhand", "rest"), "gold"),
    **dict.fromkeys(("wyrdstone", "shards", "morrstein"), "shards"),
    **dict.fromkeys(("rating", "warbandrating"), "rating"),
}

Row = list[Value]


def read(sheets: Mapping[str, list[list[Any]]]) -> Listing | None:
    """None unless a sheet has headings for a type, a count and experience."""
    for title, cells in sheets.items():
        rows = [
            [Value(cell, f"Sheet “{title}”, row {number}") for cell in row]
            for number, row in enumerate(cells, 1)
        ]
        for index, row in enumerate(rows):
            keys = [_HEADINGS.get(plain_key(cell.text())) for cell in row]
            columns = {key: keys.index(key) for key in keys if key}
            if {"type", "count", "xp"} <= columns.keys():
                others = [name for name, rest in sheets.items() if name != title and any(rest)]
                return _Sheet(rows, index, columns).listing(title, others)
    return None


class _Sheet:
    def __init__(self, rows: list[Row], heading: int, columns: dict[str, int]) -> None:
        self.rows, self.heading, self.columns = rows, heading, columns
        self.used = {heading}
        self.warnings = ["This is a home-made layout, so check each figure against your sheet."]
        self.stash: list[str] = []

    def listing(self, title: str, other_sheets: list[str]) -> Listing:
        lines = self._equipped(self._lines())
        figures = self._figures()
        first = next((n for n in range(self.heading) if _filled(self.rows[n])), None)
        top = [] if first is None or first in self.used else _filled(self.rows[first])
        words = [cell.name() for cell in top if isinstance(cell.raw, str)] or [clip(title)]
        left = (
            _not_read(_filled(row))
            for number, row in enumerate(self.rows)
            if _filled(row) and number not in (*self.used, first)
        )
        return Listing(
            format="a home-made spreadsheet",
            name=words[0],
            type=words[min(1, len(words) - 1)],
            gold=figures.get("gold"),
            shards=figures.get("shards"),
            stated_rating=figures.get("rating"),
            lines=tuple(line for line in lines if line.count),
            stash=tuple(self.stash),
            warnings=(
                *self.warnings,
                *left,
                *(f"The sheet “{name}” is left out." for name in other_sheets),
            ),
        )

    def _lines(self) -> list[ListingLine]:
        """A type that nobody has is a line with a count of 0, since the grid has its column."""
        lines: list[ListingLine] = []
        role: Role | Literal[""] = ""
        for number, row in enumerate(self.rows[self.heading + 1 :], self.heading + 1):
            cells = {key: row[column].raw for key, column in self.columns.items() if row[column:]}
            record = Value(cells, row[0].place if row else "")
            label = record.get("type").line()
            if not _filled(row) and self._has_a_line(number + 1):
                continue
            if not _filled(row) or plain_key(label) in _TOTALS:
                self.used.add(number)
                break
            labels = (_ROLES.get(plain_key(cell.text())) for cell in row[: self.columns["count"]])
            role = next(filter(None, labels), role)
            if not label or plain_key(label) in _ROLES:
                continue
            # Such as "Boss/leader (1)" or "Shaman (0-1)".
            type = clip(re.split(r"(?<=.)[(/]", label)[0].strip().capitalize())
            with at(record.place):
                line = ListingLine(
                    name=record.get("name").name(type),
                    type=type,
                    role=role,
                    xp=record.get("xp").number(),
                    stats=record.characteristics(),
                    gear=tuple(record.get("gear").items()),
                    cost=record.get("cost").maybe_number(),
                    notes=label,
                )
            lines.append(line.but(count=record.get("count").number(1)))
            limits.check_warriors(len(lines))
            self.used.add(number)
            if not lines[-1].count:
                self.warnings.append(f"{line.name} has a count of 0 and is left out.")
        return lines

    def _has_a_line(self, number: int) -> bool:
        row = self.rows[number] if self.rows[number:] else []
        label, count = (self.columns[key] for key in ("type", "count"))
        if len(row) <= max(label, count):
            return False
        return bool(row[label].text()) and isinstance(row[count].raw, int | float)

    def _equipped(self, lines: list[ListingLine]) -> list[ListingLine]:
        """A grid has a column for each type, which counts each item for all of that type."""
        labels = [words_of(line.notes) for line in lines]
        lines = [line.but(notes="") for line in lines]
        start, owners = self._grid(labels)
        naming = _naming_columns(self.rows[start], owners) if owners else []
        for number, row in enumerate(self.rows[start + 1 :] if naming else (), start + 1):
            if not _filled(row):
                continue
            cells = (row[column] for column in naming if row[column:])
            item = next((cell for cell in cells if cell.text()), None)
            if item is None or plain_key(item.text()) in (*_TOTALS, *_FIGURES):
                break
            self.used |= {start, number}
            for column, index in owners.items():
                line, name = lines[index], item.name()
                total = row[column].number() if row[column:] else 0
                limits.check_things(total + len(self.stash), item.place)
                share, spare = divmod(total, line.count) if line.count else (0, total)
                lines[index] = line.but(gear=(*line.gear, *[name] * share))
                self.stash += [name] * spare
                if spare:
                    self.warnings.append(
                        f"{line.name}: {spare} of “{name}” will not go round, and go in the stash."
                    )
        return lines

    def _grid(self, labels: list[tuple[str, ...]]) -> tuple[int, dict[int, int]]:
        """The row of its headings, and by column the line that each names."""
        below = max(self.used) + 1
        for number, row in enumerate(self.rows[below : below + 20], below):
            owners = {}
            for column, cell in enumerate(row):
                asked = words_of(cell.line()) if isinstance(cell.raw, str) else ()
                named = [
                    index
                    for index, words in enumerate(labels)
                    if asked and all(get_close_matches(word, words, 1, 0.9) for word in asked[:4])
                ]
                if named:
                    owners[column] = min(named, key=lambda index: len(labels[index]))
            if len(set(owners.values())) == len(owners) >= max(2, len(labels) // 2):
                return number, owners
        return 0, {}

    def _figures(self) -> dict[str, int]:
        figures = {}
        for number, row in enumerate(self.rows):
            for label, value in pairwise(_filled(row)):
                figure = _FIGURES.get(plain_key(label.text()))
                if figure and isinstance(value.raw, int | float):
                    figures[figure] = value.number(
                        least=limits.LOWEST_NUMBER if figure == "gold" else 0
                    )
                    self.used.add(number)
        return figures


def _naming_columns(headings: Row, owners: Mapping[int, int]) -> list[int]:
    """Where a grid names its items. With none, its rows are reported as not read."""
    keys = [plain_key(cell.text()) for cell in headings]
    if named := [column for column, key in enumerate(keys) if key in _ITEM_HEADINGS]:
        return named[:1]
    before = range(min(owners))
    return list(before) if sum(bool(keys[column]) for column in before) < 2 else []


def _not_read(cells: Row) -> str:
    return f"{cells[0].place} is not read: “{clip(', '.join(map(Value.line, cells)), 60)}”."


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell.text()]
