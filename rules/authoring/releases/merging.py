"""Merges a club's edit of a rule with a release's, given the version that both began from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from rules.authoring.checking import problems
from rules.authoring.differences import differences
from rules.authoring.pairing import identity, paired
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot, slots
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Band
from rules.core.values import STAT_NAMES, STATS, Frozen

WHOLE_RULE = "whole"


@dataclass(frozen=True)
class RuleClash:
    """Something that both changed, each in its own way."""

    id: str
    what: str
    club: str
    release: str


@dataclass(frozen=True)
class Merged:
    rule: Rule
    clashes: tuple[RuleClash, ...] = ()


def merge(
    base: Rule, club: Rule, release: Rule, rules: Rules, choices: Mapping[str, str] | None = None
) -> Merged:
    """The club's way stands at each clash, unless `choices` gives "release" for its id."""
    if club in (base, release):
        return Merged(release)
    if release == base:
        return Merged(club)
    choices = choices or {}
    merged = _Merger(club, release, rules, {}).rule(base)
    chosen = _Merger(club, release, rules, choices).rule(base) if choices else merged
    if merged and chosen and _is_sound(merged.rule, (club, release), rules):
        return chosen
    # Each edit is sound but they do not fit together, as when both move a table's rolls about.
    ours, theirs = (
        " ".join(map(str, differences(base, side, rules, rules))) for side in (club, release)
    )
    clash = RuleClash(WHOLE_RULE, "The two sets of changes do not fit together", ours, theirs)
    return Merged(release if choices.get(WHOLE_RULE) == "release" else club, (clash,))


def _is_sound(merged: Rule, sides: tuple[Rule, Rule], rules: Rules) -> bool:
    faults = {problem.text for problem in problems(merged, rules)}
    return not faults or faults <= {p.text for side in sides for p in problems(side, rules)}


@dataclass(frozen=True)
class _Place:
    id: str = ""
    words: tuple[str, ...] = ()

    def at(self, step: object, word: str = "") -> "_Place":
        return _Place(f"{self.id}/{step}", (*self.words, word) if word else self.words)


class _Merger:
    def __init__(self, club: Rule, release: Rule, rules: Rules, choices: Mapping[str, str]) -> None:
        self.club, self.release, self.choices = club, release, choices
        self.ours, self.theirs = Reader(rules, club), Reader(rules, release)
        self.clashes: list[RuleClash] = []

    def rule(self, base: Rule) -> Merged | None:
        """None where the result breaks the limits of its type, such as six spells to a list."""
        merged = self._part(base, self.club, self.release, _Place())
        try:
            return Merged(Rule.model_validate(merged.stored()), tuple(self.clashes))
        except ValidationError:
            return None

    def _settle(
        self, base: Any, club: Any, release: Any, place: _Place, words: tuple[str, str]
    ) -> Any:
        """Takes one side's value whole. `words` say the club's and the release's."""
        if club in (base, release):
            return release
        if release == base:
            return club
        self.clashes.append(RuleClash(place.id, ", ".join(place.words), *words))
        return release if self.choices.get(place.id) == "release" else club

    def _part(self, base: Frozen, club: Frozen, release: Frozen, place: _Place) -> Frozen:
        fields: dict[str, Any] = {}
        if isinstance(base, Band) and isinstance(club, Band) and isinstance(release, Band):
            was, ours, theirs = ((band.low, band.high) for band in (base, club, release))
            fields["low"], fields["high"] = self._settle(
                was, ours, theirs, place.at("roll", "Roll"), (club.span, release.span)
            )
        for name, slot in slots(type(base)).items():
            if name not in fields:
                fields[name] = self._field(slot, base, club, release, place)
        return club.but(**fields)

    def _field(self, slot: Slot, base: Frozen, club: Frozen, release: Frozen, place: _Place) -> Any:
        was, ours, theirs = (getattr(part, slot.name) for part in (base, club, release))
        if ours in (was, theirs):
            return theirs
        if theirs == was:
            return ours
        if None not in (was, ours, theirs):
            if slot.many:
                entries = self._entries(was, ours, theirs, place.at(slot.name))
                ranged = issubclass(slot.model, Band)
                return tuple(sorted(entries, key=lambda band: band.low) if ranged else entries)
            if slot.shape == "stats":
                return self._profile(was, ours, theirs, place.at(slot.name))
            if slot.shape == "part" and type(was) is type(ours) is type(theirs):
                return self._part(was, ours, theirs, place.at(slot.name, slot.label))
        words = self.ours.field(club, slot) or "None", self.theirs.field(release, slot) or "None"
        return self._settle(was, ours, theirs, place.at(slot.name, slot.label), words)

    def _profile(self, base: Any, club: Any, release: Any, place: _Place) -> dict[str, Any]:
        merged = {
            stat: self._settle(
                base.get(stat),
                club.get(stat),
                release.get(stat),
                place.at(stat, STAT_NAMES[stat]),
                (str(club.get(stat, "None")), str(release.get(stat, "None"))),
            )
            for stat in STATS
        }
        return {stat: value for stat, value in merged.items() if value is not None}

    def _entries(
        self, base: Sequence[Any], club: Sequence[Any], release: Sequence[Any], place: _Place
    ) -> list[Any]:
        olds = {str(index): entry for index, entry in enumerate(base)}
        ours, theirs = _labelled(base, club), _labelled(base, release)
        # Two effects of one kind can be mistaken for each other, so their fields are not mixed.
        alike = {
            name
            for entries in (base, club, release)
            for name, count in Counter(map(identity, entries)).items()
            if count > 1
        }
        merged = [
            self._entry(olds.get(label), ours.get(label), theirs.get(label), place.at(label), alike)
            for label in _in_order(list(ours), list(theirs))
        ]
        return [entry for entry in merged if entry is not None]

    def _entry(self, base: Any, club: Any, release: Any, place: _Place, alike: set[str]) -> Any:
        """None stands for an entry that is not there."""
        if club in (base, release):
            return release
        if release == base:
            return club
        heading = self.ours.heading(club) if club else self.theirs.heading(release)
        place = _Place(place.id, (*place.words, heading))
        if base and club and release and identity(base) not in alike:
            return self._part(base, club, release, place)
        ours = self.ours.line(club) if club else "Removed"
        theirs = self.theirs.line(release) if release else "Removed"
        return self._settle(base, club, release, place, (ours, theirs))


def _labelled(base: Sequence[Any], edited: Sequence[Any]) -> dict[str, Any]:
    """Its entries in order: an old one by its place in the base, and a new one by its identity."""
    pairs, added, labelled = paired(base, edited), Counter[str](), {}
    for index, entry in enumerate(edited):
        if index in pairs:
            labelled[str(pairs[index])] = entry
        else:
            name = f"{identity(entry)}/{entry.low}" if type(entry) is Band else identity(entry)
            added[name] += 1
            labelled[f"{name}+{added[name]}"] = entry
    return labelled


def _in_order(club: list[str], release: list[str]) -> list[str]:
    """The club's order if it has one of its own, with the other's entries where they stood."""
    kept = [label for label in club if label.isdigit()]
    first, second = (release, club) if kept == sorted(kept, key=int) else (club, release)
    known = set(first)
    following: dict[str, list[str]] = {}
    previous = ""
    for label in second:
        if label in known:
            previous = label
        else:
            following.setdefault(previous, []).append(label)
    order = list(following.get("", ()))
    for label in first:
        order += [label, *following.get(label, ())]
    return order
