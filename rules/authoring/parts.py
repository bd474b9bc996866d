"""Walks through the parts of a rule, and finds what they name."""

import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules.authoring.slots import Slot, slots
from rules.core.catalogue import WarbandList
from rules.core.ruleset import Rule, Rules
from rules.core.values import Frozen
from rules.core.words import spaced

# The way from a rule to one of its parts: a field, a position in it, a field of that...
Path = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class PlacedPart:
    value: Frozen
    path: Path = ()
    parent: "PlacedPart | None" = None


def values_in(value: Frozen, slot: Slot) -> tuple[Any, ...]:
    """What a field holds, as a tuple whether it holds many, one or nothing."""
    held = getattr(value, slot.name)
    if held is None or held == "":
        return ()
    return tuple(held) if slot.many else (held,)


def walk(value: Frozen) -> Iterator[PlacedPart]:
    """The value itself, then every part inside it, in reading order."""
    waiting = [PlacedPart(value)]
    while waiting:
        part = waiting.pop()
        yield part
        waiting += reversed(
            [
                PlacedPart(child, (*part.path, (slot.name, index)), part)
                for slot in slots(type(part.value)).values()
                if slot.shape == "part"
                for index, child in enumerate(values_in(part.value, slot))
            ]
        )


def slugs_in(value: Frozen, shape: str) -> Iterator[tuple[Slot, str]]:
    for slot in slots(type(value)).values():
        if slot.shape == shape:
            yield from ((slot, slug) for slug in values_in(value, slot))


def references(value: Frozen) -> set[tuple[str, str]]:
    """The kind and slug of everything that it names."""
    return {
        (slot.target, slug) for part in walk(value) for slot, slug in slugs_in(part.value, "ref")
    }


def leads_to(keys: Iterable[tuple[str, str]], rules: Rules) -> set[tuple[str, str]]:
    """All that these rules name, themselves or through the tables that they roll on."""
    named: set[tuple[str, str]] = set()
    waiting = list(keys)
    while waiting:
        rule = rules.named(*waiting.pop())
        new = references(rule) - named if rule else set()
        named |= new
        waiting += (key for key in new if key[0] == "table")
    return named


def nameable(slot: Slot, rules: Rules, rule: Any, table: str = "") -> dict[str, str]:
    """By slug, the names of what a ref or an own may name. `table` is the one named beside it."""
    if slot.shape == "own":
        return {part.slug: _name(part) for part in getattr(rule, slot.target, ())}
    if slot.target == "row" and table:
        return {row.slug: row.name for row in getattr(rules.named("table", table), "rows", ())}
    return rules.names(slot.target)


def _name(part: Any) -> str:
    return str(getattr(part, "name", "") or spaced(part.slug))


def vocabulary(name: str, rules: Iterable[Rule]) -> set[str]:
    """The words that these rules have coined."""
    return {
        word
        for rule in rules
        for part in walk(rule)
        for slot, word in slugs_in(part.value, "word")
        if slot.target == name
    }


@lru_cache(maxsize=16)
def _users(rules: Rules) -> dict[tuple[str, str], list[Rule]]:
    users: dict[tuple[str, str], list[Rule]] = {}
    for rule in rules:
        for key in _references_of(rule):
            users.setdefault(key, []).append(rule)
    return users


# By the id of each rule that is alive. Rule sets share most of their rules, and hashing one would
# take as long as walking it.
_REFERENCES: dict[int, tuple[tuple[str, str], ...]] = {}


def _references_of(rule: Rule) -> tuple[tuple[str, str], ...]:
    if id(rule) not in _REFERENCES:
        _REFERENCES[id(rule)] = tuple(references(rule))
        weakref.finalize(rule, _REFERENCES.pop, id(rule), None)
    return _REFERENCES[id(rule)]


# A rule that names one of these does without it, as a table does by giving a free choice.
DISPENSABLE = ("scenario",)


def users_of(rule: Rule, rules: Rules) -> list[Rule]:
    """The other rules that name this one."""
    key = (rule.kind, rule.slug)
    return [user for user in _users(rules).get(key, ()) if (user.kind, user.slug) != key]


def dependents(changed: Iterable[Rule], rules: Rules) -> set[tuple[str, str]]:
    """The kind and slug of each rule that names these or their units, or rolls its way to them."""
    reached: set[tuple[str, str]] = set()
    waiting = list(changed)
    while waiting:
        rule = waiting.pop()
        slugs = [unit.slug for unit in getattr(rule, "units", ())]
        units = [
            ("unit", slug) for slug in (rule.slug, *slugs, *(f"{rule.slug}/{s}" for s in slugs))
        ]
        for key in ((rule.kind, rule.slug), *units):
            for user in _users(rules).get(key, ()):
                if (user.kind, user.slug) not in reached:
                    reached.add((user.kind, user.slug))
                    waiting += [user] if user.kind in ("table", "item") else []
    return reached


def unit_menu(rules: Rules, rule: Any, held: Iterable[str]) -> dict[str, str]:
    """A list's own units by their slugs alone, and any others with the list that they are in."""
    own = {unit.slug: unit.name for unit in getattr(rule, "units", ())}
    others = {
        f"{warband.slug}/{unit.slug}": f"{unit.name} ({warband.name})"
        for warband in ([] if own else rules.all(WarbandList))
        for unit in warband.units
    }
    others |= {slug: f"{name} (hireling)" for slug, name in rules.names("hireling").items()}
    others |= {
        slug: rules.names("unit")[slug]
        for slug in held
        if slug in rules.names("unit") and slug not in others
    }
    by_name = sorted(others.items(), key=lambda pair: pair[1].casefold())
    return own | {slug: name for slug, name in by_name if slug not in own}
