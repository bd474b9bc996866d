"""Keeps a club's own rule and a built-in one apart when they have the same slug.

Whichever a campaign had first keeps the slug, since its rosters and battles hold it. The other
takes an ending that the editor never makes, and so does every mention of it.
"""

from collections.abc import Container, Mapping
from typing import Any, TypeVar

from rules.authoring.slots import Slot, slots
from rules.core.ruleset import Key, Rule
from rules.core.values import Frozen

BUILT_IN = "--built-in"
OWN = "--own"

F = TypeVar("F", bound=Frozen)


def stem(slug: str) -> str:
    return slug.removesuffix(BUILT_IN).removesuffix(OWN)


def rule_named(kind: str, slug: str) -> Key:
    """The rule that a reference depends on. For a unit that is its list, or else a hireling."""
    if kind != "unit":
        return kind, slug
    of_list, _, unit = slug.rpartition("/")
    return ("warband", of_list) if of_list else ("hireling", unit)


def local_slug(key: Key, built_in: Container[Key], *, own: bool) -> str:
    """The slug for a rule from elsewhere, in a campaign with these built-in rules."""
    kind, slug = key[0], stem(key[1])
    if own:
        return slug + OWN if (kind, slug) in built_in else slug
    return slug + BUILT_IN if (kind, slug + BUILT_IN) in built_in else slug


def set_apart(release: Mapping[Key, Rule], taken: Container[Key]) -> dict[Key, Rule]:
    """A release's rules for a campaign whose own rules have, or once had, these slugs."""
    slugs = {key: key[1] + BUILT_IN for key in release if key in taken}
    if not slugs:
        return dict(release)
    rules = (
        renamed(rule.but(name=f"{rule.name} (built in)") if key in slugs else rule, slugs)
        for key, rule in release.items()
    )
    return {rule.key: rule for rule in rules}


def renamed(value: F, slugs: Mapping[Key, str]) -> F:
    """A rule or the options, with these slugs in place of the ones that it has or names."""
    units = {unit.slug for unit in getattr(value, "units", ())}
    value = _Renamer(slugs, units).part(value)
    if isinstance(value, Rule) and value.key in slugs:
        return value.but(slug=slugs[value.key])
    return value


class _Renamer:
    def __init__(self, slugs: Mapping[Key, str], own_units: set[str]) -> None:
        self.slugs, self.own_units = slugs, own_units

    def part(self, value: F) -> F:
        fields = {}
        for name, slot in slots(type(value)).items():
            if slot.shape in ("part", "ref") and (held := getattr(value, name)):
                now = (
                    tuple(self._one(slot, x) for x in held) if slot.many else self._one(slot, held)
                )
                if now != held:
                    fields[name] = now
        return value.but(**fields) if fields else value

    def _one(self, slot: Slot, held: Any) -> Any:
        if slot.shape == "part":
            return self.part(held)
        if slot.target != "unit":
            return self.slugs.get((slot.target, held), held)
        of_list, _, unit = held.rpartition("/")
        if of_list:
            return f"{self.slugs.get(('warband', of_list), of_list)}/{unit}"
        return held if held in self.own_units else self.slugs.get(("hireling", held), held)
