"""Small pieces of English."""

from collections.abc import Iterable


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def listed_briefly(words: list[str], most: int = 5) -> str:
    return listed(words if len(words) <= most + 1 else [*words[:most], f"{len(words) - most} more"])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def times(count: int, name: str) -> str:
    return name if count == 1 else f"{count} x {name}"


def spaced(word: str) -> str:
    return word.replace("-", " ")
