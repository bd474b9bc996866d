"""A worker's three caches, by the size of what they hold. See `CACHES` in the settings.

A key names everything that its value is made from, so no value is ever stale.
"""

from collections.abc import Callable
from typing import TypeVar

from django.core.cache import caches

T = TypeVar("T")


def remembered(key: str, make: Callable[[], T]) -> T:
    """For what is as large as a page."""
    return _kept("default", key, make)


def fragment(key: str, make: Callable[[], T]) -> T:
    """For what is as large as a card."""
    return _kept("template_fragments", key, make)


def summary(key: str, make: Callable[[], T]) -> T:
    """For a few figures or sentences."""
    return _kept("summaries", key, make)


def _kept(alias: str, key: str, make: Callable[[], T]) -> T:
    """Django's `get_or_set` would read a new value back, which costs as much again."""
    cache = caches[alias]
    value: T | None = cache.get(key)
    if value is None:
        value = make()
        cache.set(key, value)
    return value
