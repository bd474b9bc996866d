"""What a campaign takes from a new release without being asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rules.authoring.pairing import paired
from rules.authoring.parts import DISPENSABLE, references, slugs_in
from rules.authoring.releases.corrections import Erratum
from rules.authoring.releases.merging import merge
from rules.authoring.releases.naming import rule_named
from rules.authoring.slots import slots
from rules.core.allowing import allowed_keys, allowing, graded
from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.core.ruleset import Key, Rule, Rules, Unread, parsed
from rules.core.values import Frozen
from rules.market.hiring import works_for
from rules.perks.fighting import FightPerk

# These say how a rule is filed, which is how newer content finds it.
_FILING = (
    "grade", "tags", "hired_by_tags", "never_by_tags",
    "hires_as", "hires_no_others", "never_hires_tags", "setting", "series",
)  # fmt: skip
# To name one of these matters only to a warband that has it.
_OPT_IN = ("warband", "hireling", "unit", "skill_list")

F = TypeVar("F", bound=Frozen)


@dataclass
class Arrival:
    """A campaign's rules and the built-in versions under them, as a release changes both."""

    rules: Rules
    base: dict[Key, Rule]
    release: Mapping[Key, Rule]
    added: list[Rule] = field(default_factory=list)
    put_back: list[Rule] = field(default_factory=list)

    def add_new_content(self, held: set[Key]) -> None:
        """`held` is what the rosters name. Nothing becomes allowed that was not."""
        allowed = allowed_keys(self.rules)
        idle = {rule.key for rule in graded(self.rules)} - allowed - held
        before = self.rules
        self.added = [rule for key, rule in self.release.items() if key not in self.base]
        self.base |= {rule.key: rule for rule in self.added}
        self.rules = self.rules.amended(*self.added)
        new = {rule.key for rule in self.added}
        moved = []
        for key in self._behind():
            base, latest = self.base[key], self.release[key]
            moved += self._take(latest if key in idle else _linked(base, latest, new))
        self._publish(moved, [*self.added, *moved])
        self.rules = self.rules.amended(*_with_no_new_employers(before, self.rules, idle))
        self.rules = Rules(allowing(allowed, self.rules), self.rules)

    def correct(self, errata: Sequence[Erratum]) -> list[tuple[Erratum, list[str]]]:
        """The errata that changed something, each with the names of the rules that it changed."""
        behind, made = self._behind(), []
        for erratum in errata:
            moved = []
            for key in behind:
                if erratum.concerns(self.base[key]):
                    moved += self._take(erratum.applied_to(self.base[key], self.release[key]))
            if moved:
                self._publish(moved, moved)
                made.append((erratum, [rule.name for rule in moved]))
        return made

    def settle(self) -> None:
        """Moves the base on wherever there would be nothing to adopt."""
        for key in self._behind():
            rule, latest = self.rules.named(*key), self.release[key]
            merged = merge(self.base[key], rule, latest, self.rules) if rule else None
            if merged is None or (merged.rule == rule and not merged.clashes):
                self.base[key] = latest

    def _behind(self) -> list[Key]:
        return [key for key, rule in self.release.items() if self.base[key] != rule]

    def _take(self, newer: Rule) -> list[Rule]:
        """The rule to put in force, if it changes. A clash is left for the arbiter to settle."""
        rule = self.rules.named(*newer.key)
        if rule is None:
            return []
        merged = merge(self.base[newer.key], rule, newer, self.rules)
        if not merged.clashes:
            self.base[newer.key] = newer
        return [] if merged.rule == rule else [merged.rule]

    def _publish(self, rules: Iterable[Rule], users: Iterable[Rule]) -> None:
        """A rule that the club removed comes back if one of `users` cannot work without it."""
        in_force = {rule.key for rule in self.rules}
        removed = {key: rule for key, rule in self.release.items() if key not in in_force}
        needed = needed_by(users, removed)
        self.put_back += needed
        self.base |= {rule.key: rule for rule in needed}
        self.rules = self.rules.amended(*rules, *needed)


def needed_by(users: Iterable[Rule], absent: Mapping[Key, Rule | Unread]) -> list[Rule]:
    """The absent rules that these name, however indirectly, less those that they can do without."""
    needed: dict[Key, Rule] = {}
    spared = ("warband", "hireling", *DISPENSABLE)
    waiting = list(users) if absent else []
    while waiting:
        for key in sorted(references(waiting.pop())):
            if key in absent and key not in needed and key[0] not in spared:
                needed[key] = parsed(absent[key])
                waiting.append(needed[key])
    return list(needed.values())


def _with_no_new_employers(before: Rules, after: Rules, idle: set[Key]) -> list[Hireling]:
    """Tags must not open a hireling to a list that the club had kept from him."""
    lists = [(old, after.get(WarbandList, old.slug)) for old in before.all(WarbandList)]
    kept = []
    for was in before.all(Hireling):
        hireling = after.get(Hireling, was.slug)
        opened = [
            new.slug
            for old, new in lists
            if idle.isdisjoint((was.key, old.key))
            and works_for(hireling, new, after)
            and not works_for(was, old, before)
        ]
        if opened:
            kept.append(hireling.but(never_by=(*hireling.never_by, *opened)))
    return kept


def _linked(old: F, latest: F, new: set[Key]) -> F:
    """The old version, filed as the latest is, with what that says of new content alone."""
    fields: dict[str, Any] = {}
    for name, slot in slots(type(old)).items():
        was, now = getattr(old, name), getattr(latest, name)
        if was == now:
            continue
        if name in _FILING:
            fields[name] = now
        elif slot.many and slot.shape == "ref" and slot.target in _OPT_IN:
            kept = [slug for slug in now if slug in was or rule_named(slot.target, slug) in new]
            fields[name] = (*kept, *(slug for slug in was if slug not in now))
        elif slot.many and slot.shape == "part":
            fields[name] = _linked_parts(was, now, new)
    return old.but(**fields)


def _linked_parts(olds: Any, latest: Any, new: set[Key]) -> tuple[Frozen, ...]:
    pairs, parts = paired(olds, latest), list(olds)
    for index, place in pairs.items():
        parts[place] = _linked(olds[place], latest[index], new)
    for index, part in enumerate(latest):
        # What a rule does to the odds changes no roster, so there is nothing in it to adopt.
        if index not in pairs and (isinstance(part, FightPerk) or _only_for(part, new)):
            parts.insert(index, part)
    return tuple(parts)


def _only_for(part: Frozen, new: set[Key]) -> bool:
    """One of its requirements can be met only by a new list or hireling."""
    for guard in getattr(part, "when", ()):
        named = {rule_named(slot.target, slug) for slot, slug in slugs_in(guard, "ref")}
        if named and named <= new and not guard.negate and all(k in _OPT_IN for k, _ in named):
            return True
    return False
