"""A rule as the reference shows it, and the search through them all."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from django.urls import reverse

from rules.authoring.parts import values_in, walk
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot
from rules.core.ruleset import Rule, Rules
from rules.core.values import STATS, Frozen
from rules.core.words import capital
from rules.fighting.battle_rules import BattleRule

MAX_RESULTS = 100
# The parts that rosters and results link to, by their slug.
_ANCHORED = ("rows", "units", "spells")
_FIRST = ("table", "scale", "healing_effect", "scenario", "warband", "hireling", "item", "skill")


def rule_url(campaign_id: int, rule: Rule) -> str:
    return reverse("rule", args=[campaign_id, rule.kind, rule.slug])


def kinds() -> list[tuple[str, str]]:
    """Each kind of rule with its noun, those most looked for first."""
    order = [*(kind for kind in _FIRST if kind in Rule.kinds), *Rule.kinds]
    return [(kind, Rule.kinds[kind].noun) for kind in dict.fromkeys(order)]


@dataclass
class ReferenceEntry:
    heading: str
    url: str = ""
    text: str = ""
    anchor: str = ""
    profiles: list[tuple[str, list[tuple[str, Any]]]] = field(default_factory=list)
    # Each label has its values, and each value the address of its own page if it has one.
    facts: list[tuple[str, list[tuple[str, str]]]] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    sections: list[tuple[str, list["ReferenceEntry"]]] = field(default_factory=list)

    @property
    def is_card(self) -> bool:
        return bool(self.profiles or self.sections or self.facts)


@dataclass(frozen=True)
class EntryWriter:
    campaign_id: int
    reader: Reader

    def entry(self, value: Frozen, *, omit: tuple[str, ...] = ()) -> ReferenceEntry:
        entry = ReferenceEntry(self.reader.heading(value), text=getattr(value, "text", ""))
        for slot in self.reader.shown_slots(value):
            values = values_in(value, slot)
            if slot.name in omit:
                continue
            if slot.shape == "part":
                entry.sections.append((slot.label, [self._part(part, slot) for part in values]))
            elif slot.shape == "stats":
                entry.profiles.append((slot.label, [(s, values[0].get(s, "–")) for s in STATS]))
            elif slot.shape == "flag" and values[0]:
                entry.flags.append(slot.label)
            else:
                words = [(self.reader.one(value, slot, v), self._url(slot, v)) for v in values]
                entry.facts.append((slot.label, words))
        return entry

    def _part(self, value: Frozen, held_in: Slot) -> ReferenceEntry:
        if sentence := self.reader.sentence(value):
            return ReferenceEntry("", text=sentence)
        entry = self.entry(value, omit=("aliases",))
        if held_in.name in _ANCHORED:
            entry.anchor = getattr(value, "slug", "")
        if naming := self.reader.naming_slot(value):
            entry.url = self._url(naming, values_in(value, naming)[0])
        if entry.profiles or any(len(parts) > 3 for _, parts in entry.sections):
            return entry
        text = f"{entry.text} {self.reader.details(value)}".strip()
        return ReferenceEntry(entry.heading, entry.url, text, entry.anchor)

    def _url(self, slot: Slot, slug: str) -> str:
        rule = self.reader.rules.named(slot.target, slug) if slot.shape == "ref" else None
        return rule_url(self.campaign_id, rule) if rule else ""


@dataclass(frozen=True)
class SearchMatch:
    rule: Rule
    name: str
    # What it is, or which rule it is part of.
    within: str
    text: str
    anchor: str
    names: str
    words: str


def folded(text: str) -> str:
    return text.casefold().replace("’", "'").replace("‘", "'")


@lru_cache(maxsize=16)
def search_index(rules: Rules) -> list[SearchMatch]:
    index: dict[tuple[str, ...], SearchMatch] = {}
    for rule in rules:
        for part in walk(rule):
            value: Any = part.value
            if not getattr(value, "name", ""):
                continue
            anchor = ""
            if part.path and part.path[0][0] in _ANCHORED:
                anchor = getattr(rule, part.path[0][0])[part.path[0][1]].slug
            names = folded(" ".join([value.name, *getattr(value, "aliases", ())]))
            text = getattr(value, "text", "")
            within = rule.name if part.parent else capital(rule.noun)
            match = SearchMatch(
                rule, value.name, within, text, anchor, names, folded(f"{names} {text}")
            )
            index.setdefault((rule.kind, rule.slug, value.name), match)
    return list(index.values())


def _called(match: SearchMatch) -> list[str]:
    """Its name, and for a battle rule the other words that link to it."""
    aliases = match.rule.aliases if isinstance(match.rule, BattleRule) else ()
    return [
        folded(name) for name in (match.name, *(aliases if match.name == match.rule.name else ()))
    ]


def search(rules: Rules, query: str) -> list[SearchMatch]:
    """What has every word of the query: first by its very name, then in its name or text."""
    words = folded(query).split()
    matches = [match for match in search_index(rules) if all(word in match.words for word in words)]
    return sorted(
        matches,
        key=lambda match: (
            " ".join(words) not in _called(match),
            not all(word in match.names for word in words),
            match.name != match.rule.name,
            folded(match.name) != " ".join(words),
            match.name.casefold(),
        ),
    )
