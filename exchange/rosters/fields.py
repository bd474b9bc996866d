"""Reads the values in a file as people type them, and says where one is wrong."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from exchange.rosters import limits
from rules.core.refusal import Refusal
from rules.core.values import STAT_NAMES, STATS, Stat, Stats

NOTHING = {"", "-", "–", "—", "~", "null", "none", "n/a"}
STAT_BY_KEY: dict[str, Stat] = {stat.lower(): stat for stat in STATS}
# Longer than any name, and short enough that no pattern can be slow on it.
LONGEST_VALUE = 400
# "1.000" is left out, since it may be a thousand.
_NUMBER = re.compile(
    r"([+-]?(?:\d{1,7}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,16})?e[+-]?\d\d?)) ?(?:gc|xp|x|\"|″)?",
    re.IGNORECASE,
)
_QUANTITY = (
    re.compile(r"(?P<count>\d{1,6}) ?[x×*]? (?!handed)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d{1,6})[x×](?P<name>[A-Z].+)"),
    re.compile(r"(?P<name>.+?) \(?[x×] ?(?P<count>\d{1,6})\)?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) \((?P<count>\d{1,6})[x×]?\)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) (?P<count>\d{1,6})[x×]", re.IGNORECASE),
)


def plain_key(key: object) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", str(key)).casefold())


def clip(text: str, length: int = 100) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def with_count(text: str) -> tuple[str, int | None]:
    """ "2x Dagger" and "Dagger (2)" give "Dagger" and 2."""
    match = next(filter(None, (form.fullmatch(text) for form in _QUANTITY)), None)
    return (match["name"], int(match["count"])) if match else (text, None)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Turns a value that does not fit its field into a refusal."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        parts = (part + 1 if isinstance(part, int) else part for part in first["loc"])
        field = " › ".join(clip(ascii(part).strip("'"), 30) for part in parts)
        cause = first["msg"]
        if first["type"] == "string_pattern_mismatch":
            cause = "it may hold only small letters, digits and hyphens"
            if "\0" in first["input"]:
                cause = "it holds an invisible NUL character. Type it afresh"
        raise Refusal(f"{place}, {field}: {cause}.") from error


class Fields(dict[str, Any]):
    """A JSON object that remembers which of its keys were asked for, so the rest can be named."""

    def __init__(self) -> None:
        super().__init__()
        self.asked: set[str] = set()


@dataclass(frozen=True)
class Value:
    """Something read from a file, and where. Keys match in any letter case."""

    raw: Any
    place: str = ""

    def wrong(self, wanted: str) -> Refusal:
        shapes = ((dict, "a set of fields"), (list, "a list"), (type(None), "nothing"))
        shown = next((words for shape, words in shapes if isinstance(self.raw, shape)), "")
        shown = shown or f"“{clip(str(self.raw).encode(errors='replace').decode(), 60)}”"
        return Refusal(f"{self.place or 'The file'}: expected {wanted}, but found {shown}.")

    @property
    def empty(self) -> bool:
        raw = self.raw
        return raw in (None, [], {}) or (isinstance(raw, str) and raw.strip().lower() in NOTHING)

    @cached_property
    def fields(self) -> dict[str, Any]:
        if not isinstance(self.raw, dict) and not self.empty:
            raise self.wrong("a set of fields")
        return {} if self.empty else {plain_key(key): value for key, value in self.raw.items()}

    def has(self, *keys: str) -> bool:
        return isinstance(self.raw, dict) and all(plain_key(key) in self.fields for key in keys)

    def get(self, *keys: str) -> "Value":
        """The first of these fields that it has."""
        key = next((key for key in keys if plain_key(key) in self.fields), keys[0])
        if isinstance(self.raw, Fields):
            self.raw.asked.add(plain_key(key))
        return Value(self.fields.get(plain_key(key)), f"{self.place} › {key}".removeprefix(" › "))

    def each(self) -> list["Value"]:
        if self.empty:
            return []
        if not isinstance(self.raw, list):
            raise self.wrong("a list")
        limits.check_things(len(self.raw), self.place, limits.THINGS)
        values = (Value(raw, f"{self.place} {n}") for n, raw in enumerate(self.raw, 1))
        return [value for value in values if not value.empty]

    def text(self) -> str:
        if isinstance(self.raw, dict | list) and not self.empty:
            raise self.wrong("text")
        return "" if self.raw in (None, [], {}) else str(self.raw).strip()

    def line(self) -> str:
        return clip(" ".join(self.text().split()), LONGEST_VALUE)

    def name(self, default: str = "") -> str:
        if name := self.line() or default:
            return clip(name)
        raise self.wrong("a name")

    def maybe_number(self, least: int = 0) -> int | None:
        if self.empty:
            return None
        match = _NUMBER.fullmatch(self.line().replace("−", "-"))
        number = Decimal(match[1].replace(",", ".")) if match else None
        if number is None or not least <= number <= limits.LARGEST_NUMBER or number % 1:
            bounds = f" from {least}" if least >= 0 else ""
            raise self.wrong(f"a whole number{bounds}, with no thousands separator")
        return int(number)

    def number(self, default: int = 0, least: int = 0) -> int:
        number = self.maybe_number(least)
        return default if number is None else number

    def flag(self) -> bool:
        word = self.line().lower()
        if self.empty or word in ("false", "no", "n", "off", "0", "0.0"):
            return False
        if word in ("true", "yes", "y", "on", "x") or _NUMBER.fullmatch(word):
            return True
        raise self.wrong("yes or no")

    def characteristic(self) -> int | str:
        text = self.line().upper()
        if self.empty:
            return "-"
        if re.fullmatch(r"\d?D\d(\+\d)?|\*", text):
            return text
        # "4(5)", "1/2", "2+1" and "3*" give the plain value first.
        plain = r"(\d{1,2})(?:[.,]0+)? ?(?:[\"″*']+|\(.{1,8}\)|[/+]\d{1,2}\*?)?"
        if match := re.fullmatch(plain, text):
            return int(match[1])
        raise self.wrong("a characteristic such as 4 or 2D6")

    def characteristics(self) -> Stats:
        """The values of fields named after characteristics. One that is left blank is left out."""
        values = {stat: self.get(stat, STAT_NAMES[stat]) for stat in STATS}
        return {stat: value.characteristic() for stat, value in values.items() if value.text()}

    def profile(self) -> Stats:
        """The characteristics in text such as "M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7"."""
        if isinstance(self.raw, dict):
            stats = self.characteristics()
        else:
            text = " ".join(self.words()) if isinstance(self.raw, list) else self.line()
            pairs = re.findall(r"(?i)\b(ws|bs|ld|[mstwia]) ?[:=]? ?((?:[\d*–-]|d\d)[^\s,;]*)", text)
            stats = {
                STAT_BY_KEY[key.lower()]: Value(value, self.place).characteristic()
                for key, value in pairs
            }
        if missing := [stat for stat in STATS if stat not in stats]:
            raise self.wrong(f"all nine characteristics ({', '.join(missing)} missing)")
        return stats

    def words(self) -> list[str]:
        """A list, or text divided by commas, semicolons or lines outside brackets."""
        if isinstance(self.raw, list):
            parts = [part.prose() for part in self.each()]
            parts = [word for part in parts for word in _split(part, self.place)]
        else:
            parts = _split(self.text(), self.place)
        limits.check_things(len(parts), self.place)
        return parts

    def items(self) -> list[str]:
        """As `words`, with "2x Dagger" written out twice."""
        names: list[str] = []
        for word in self.words():
            name, count = with_count(word)
            count = 1 if count is None else count
            limits.check_things(len(names) + count, self.place)
            names += [name] * count
        return names

    def times(self, name: str) -> list[str]:
        """The name as often as this number says, or once."""
        count = int(self.raw) if isinstance(self.raw, bool) else self.number(1)
        limits.check_things(count, self.place)
        return [name] * count

    def prose(self, depth: int = 2) -> str:
        """Notes of any shape, as text."""
        if self.empty or (not depth and isinstance(self.raw, list | dict)):
            return ""
        if isinstance(self.raw, list):
            text = "\n".join(part.prose(depth - 1) for part in self.each())
        elif isinstance(self.raw, dict):
            pairs = (
                (key, Value(raw, self.place).prose(depth - 1)) for key, raw in self.raw.items()
            )
            text = "\n".join(f"{key}: {value}" for key, value in pairs)
        else:
            text = self.text().replace("\r\n", "\n")
        return clip(text, 4000)


def _split(text: str, place: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for mark in re.finditer(r"[,;\n()\[\]]", text):
        depth = max(0, depth + (mark[0] in "([") - (mark[0] in ")]"))
        if mark[0] in ",;\n" and not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
            limits.check_things(len(parts), place, limits.THINGS)
    words = (" ".join(part.split()) for part in [*parts, text[start:]])
    return [clip(word) for word in words if word.lower() not in NOTHING]


def unread(document: Value, restated: str) -> tuple[str, ...]:
    """A warning that names what no reader asked for, once the document has been read.

    `restated` are the keys that say nothing of the warband: ids, totals and the rules' own figures.
    """
    passed_over = set(map(plain_key, restated.split()))
    left: dict[str, None] = {}

    def look_in(part: object) -> None:
        if isinstance(part, list):
            for member in part:
                look_in(member)
        elif isinstance(part, Fields) and part.asked:
            for key, raw in part.items():
                if plain_key(key) in passed_over or key.startswith("_"):
                    continue
                if plain_key(key) in part.asked:
                    look_in(raw)
                elif raw:
                    shown = "" if isinstance(raw, dict | list) else f" ({clip(str(raw), 40)})"
                    left[f"“{clip(key, 40)}”{shown}"] = None

    look_in(document.raw)
    named = clip(", ".join(left), 4000).encode(errors="replace").decode()
    return (f"Not read from the file: {named}.",) if left else ()


def notes(*parts: str) -> str:
    return clip("\n".join(filter(None, parts)), 4000)
