"""A worker's three caches, by the size of what they hold. See `CACHES` in the settings.

A key names everything that its value is made from, so no value is ever stale.
"""

from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import caches

T = TypeVar("T")


def remembered(key: str, make: Callable[[], T]) -> T:
    """For what is as large as a page."""
    return cast(T, caches["default"].get_or_set(key, make))


def fragment(key: str, make: Callable[[], T]) -> T:
    """For what is as large as a card."""
    return cast(T, caches["template_fragments"].get_or_set(key, make))


def summary(key: str, make: Callable[[], T]) -> T:
    """For a few figures or sentences."""
    return cast(T, caches["summaries"].get_or_set(key, make))
