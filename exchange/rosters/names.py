"""Finds what a player meant by a name."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from exchange.rosters.synonyms import SYNONYMS

T = TypeVar("T")
Certainty = Literal["matched", "guessed", "unknown", "chosen"]
# Comparing spellings is slow, and a file with more unknown names than this is not misspelt.
MOST_GUESSES = 150
_FILLERS = {"the", "of", "and", "warband"}
_SPELLINGS = (
    ("armor", "armour"),
    ("^ork", "orc"),
    ("^schamane?$", "shaman"),
    ("men$", "man"),
    ("ves$", "f"),
    ("ies$", "y"),
    ("(?<=..)[sz]$", ""),
)


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """The name's words, without case, accents, punctuation or plurals."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    text = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’`´")
    return tuple(_respelt(word) for word in re.findall(r"[^\W_]+", text) if word not in _FILLERS)


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The rules have more names than `words_of` remembers, but far fewer words."""
    for spelling, usual in _SPELLINGS:
        word = re.sub(spelling, usual, word)
    return word


def fold(name: str) -> str:
    return "".join(words_of(name))


def bracketed(name: str) -> tuple[str, str]:
    """ "Wizard (Zzap!)" gives "Wizard" and "Zzap!"."""
    match = re.fullmatch(r"([^(\[]+)[(\[](.*)[)\]]", name)
    return (match[1].strip(), match[2].strip()) if match else (name, "")


def last_bracketed(text: str) -> tuple[str, str]:
    """Parts "Name (Type)", where either may have brackets of its own. The type may be empty."""
    depth = 0
    for index in reversed(range(len(text) if text.endswith(")") else 0)):
        depth += (text[index] == ")") - (text[index] == "(")
        if not depth:
            return text[:index].strip(), text[index + 1 : -1].strip()
    return text, ""


_USUAL = {fold(other): name for name, others in SYNONYMS.items() for other in others.split(", ")}


def usual_name(name: str) -> str:
    return _USUAL.get(fold(name), name)


class Index(Generic[T]):
    """Things by their names. Of two with the same name, the first is found."""

    def __init__(self, things: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._joined: dict[str, T] = {}
        self._words: dict[frozenset[str], T] = {}
        self._nouns: list[tuple[str, T]] = []
        self._guesses: dict[str, list[str]] = {}
        for thing, names in things:
            for words in filter(any, map(words_of, names)):
                self._joined.setdefault("".join(words), thing)
                self._words.setdefault(frozenset(words), thing)
                self._nouns.append((words[-1], thing))

    def exact(self, name: str) -> T | None:
        thing, words = self._joined.get(fold(name)), words_of(name)
        # In any order, but "Dagger and Dagger" is not one dagger.
        if not thing and len(set(words)) == len(words):
            thing = self._words.get(frozenset(words))
        return thing or self._joined.get(fold(usual_name(name)))

    def misspelt(self, name: str) -> T | None:
        asked = fold(name)
        if asked not in self._guesses and len(self._guesses) < MOST_GUESSES:
            self._guesses[asked] = get_close_matches(asked, self._joined, n=1, cutoff=0.86)
        close = self._guesses.get(asked)
        return self._joined[close[0]] if close else None

    def partly(self, name: str) -> T | None:
        """The one thing whose name has this in it, or else is in this: "Shaman", "Orc Big 'Un"."""
        asked = frozenset(words_of(name))
        longer = [
            thing
            for words, thing in self._words.items()
            if asked and all(any(word.startswith(a) for word in words) for a in asked)
        ]
        # Of a Bear Tamer and a Trained Bear, "Bear" is the one that is a bear.
        nouns = [thing for noun, thing in self._nouns if {noun} == asked]
        shorter = [thing for words, thing in self._words.items() if words <= asked]
        likely = nouns or longer or shorter
        return likely[0] if likely and all(thing is likely[0] for thing in likely) else None

    def find(self, name: str) -> tuple[T | None, Certainty]:
        plain = bracketed(name)[0]
        if thing := self.exact(name) or self.exact(plain):
            return thing, "matched"
        thing = self.misspelt(plain)
        return thing, "guessed" if thing else "unknown"
