"""Narrows a long catalogue of warband lists or hirelings to what fits on a phone."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.http import QueryDict

from rules.core.catalogue import WarbandList
from rules.core.grades import GRADE_MEANINGS, GRADE_NAMES, GRADES
from rules.core.hirelings import Hireling
from rules.core.words import capital, spaced

R = TypeVar("R", WarbandList, Hireling)

# A shelf is shown open if, with those before it, it holds no more than this.
OPEN_UP_TO = 10
OWN = "own"


@dataclass(frozen=True)
class Shelf(Generic[R]):
    title: str
    note: str
    rules: list[R]
    open: bool


class Finder(Generic[R]):
    """Reads the words, grade and tag asked for. One that is not on offer finds nothing."""

    def __init__(self, asked: QueryDict, rules: Iterable[R]) -> None:
        self.rules: list[R] = list(rules)
        self.words, self.grade, self.tag = (
            asked.get(name, "")[:100] for name in ("q", "grade", "tag")
        )

    @property
    def narrowed(self) -> bool:
        return bool(self.words.strip() or self.grade or self.tag)

    @property
    def grades(self) -> list[tuple[str, str]]:
        held = {rule.grade or OWN for rule in self.rules}
        return [
            (grade, GRADE_NAMES.get(grade, "This club's own"))
            for grade in (OWN, *GRADES)
            if grade in held
        ]

    @property
    def tags(self) -> list[tuple[str, str]]:
        """The tags that two or more rules share."""
        counts = Counter(tag for rule in self.rules for tag in rule.tags)
        return [(tag, capital(spaced(tag))) for tag in sorted(counts) if counts[tag] > 1]

    def matches(self, rule: R) -> bool:
        known_by = _plain(
            " ".join((rule.name, *rule.aliases, *rule.tags, rule.text, *_unit_names(rule)))
        )
        return (
            self.grade in ("", rule.grade or OWN)
            and self.tag in ("", *rule.tags)
            and all(word in known_by for word in _plain(self.words).split())
        )

    def shelves(self, rules: Iterable[R] | None = None, *, chosen: str = "") -> list[Shelf[R]]:
        """A shelf for each grade. What is `chosen` stays in sight, whatever is searched for."""
        among = self.rules if rules is None else rules
        matching = [rule for rule in among if rule.slug == chosen or self.matches(rule)]
        shelves: list[Shelf[R]] = []
        shown = 0
        for grade, title in self.grades:
            if held := [rule for rule in matching if (rule.grade or OWN) == grade]:
                shown += len(held)
                in_sight = not shelves or shown <= OPEN_UP_TO or any(r.slug == chosen for r in held)
                shelves.append(
                    Shelf(title, GRADE_MEANINGS.get(grade, ""), held, in_sight or self.narrowed)
                )
        return shelves


def _unit_names(rule: WarbandList | Hireling) -> list[str]:
    return [unit.name for unit in rule.units] if isinstance(rule, WarbandList) else []


def _plain(text: str) -> str:
    """The text without case, accents or punctuation, which are hard to match on a phone."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())
