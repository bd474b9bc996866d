"""Tells which entries of two versions of a list are the same one."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

from rules.core.values import Frozen


def own_name(part: Frozen) -> str:
    """What a part is known by. Effects and the like have nothing."""
    names = (getattr(part, field, "") for field in ("slug", "item", "name", "label"))
    return next(filter(None, names), "")


def identity(entry: Any) -> str:
    """What stays the same while an entry is edited."""
    if isinstance(entry, Frozen):
        return f"{type(entry).__name__}/{own_name(entry)}"
    return str(entry)


def _content(entry: Any) -> str:
    return entry.model_dump_json() if isinstance(entry, Frozen) else str(entry)


def paired(olds: Sequence[Any], news: Sequence[Any]) -> dict[int, int]:
    """By its place among the new entries, each one's place among the old."""
    pairs: dict[int, int] = {}
    # Entries that are equal pair off first, so that one added is not read as many changed.
    for key in (_content, identity):
        free: dict[str, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(olds))) - set(pairs.values())):
            free[key(olds[index])].append(index)
        for index, entry in enumerate(news):
            if index not in pairs and (places := free[key(entry)]):
                pairs[index] = places.popleft()
    return pairs
