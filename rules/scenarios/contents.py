"""Looks inside a rule for the effects and guards that it holds, however deeply."""

from collections.abc import Iterator
from typing import TypeVar

from rules.values import Frozen

T = TypeVar("T")


def within(value: object, wanted: type[T]) -> Iterator[T]:
    if isinstance(value, wanted):
        yield value
    if isinstance(value, Frozen):
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for each in value:
            if each and isinstance(each, (Frozen, tuple)):
                yield from within(each, wanted)
