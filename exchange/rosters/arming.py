"""Makes equipment of the names in a file."""

import re
from collections.abc import Iterable

from exchange.rosters.fields import clip
from exchange.rosters.matching import Matcher
from exchange.rosters.names import bracketed, words_of
from rules.core.catalogue import Item
from rules.core.roster import Gear
from rules.core.values import derive_id

_BRACE = re.compile(r"(?i)(?:a )?(?:brace|pair) of (.+)|(.+) \(brace\)|(.*pistole)npaar")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_JOINED = re.compile(r"(?i) (?:and|with|und) | ?[&+] ?")


def make_gear(names: Iterable[str], matcher: Matcher, owner: str) -> list[Gear]:
    gear = [_gear(one, matcher) for name in names for one in _apart(name, matcher)]
    return [piece.but(id=derive_id(owner, "gear", n)) for n, piece in enumerate(gear)]


def _apart(name: str, matcher: Matcher) -> list[str]:
    """ "Sword & shield" and "two daggers" are two things each, and "Rope & Hook" is one."""
    if several := _counted(name, matcher):
        return several
    parts = [_counted(part.strip(), matcher) for part in _JOINED.split(name)]
    return [one for part in parts for one in part] if all(parts) else [name]


def _counted(name: str, matcher: Matcher) -> list[str]:
    """The item's name once for each that is meant. Empty unless the rules know it."""
    brace = _BRACE.fullmatch(name)
    if brace and matcher.knows("gear", one := brace[brace.lastindex or 0]):
        sold_in_pairs = name.lower().removeprefix("a ").startswith("pair") and matcher.knows(
            "gear", name
        )
        return [name] if sold_in_pairs else [one, one]
    if matcher.knows("gear", name):
        return [name]
    word, _, rest = name.partition(" ")
    count = _NUMBERS.get(word.lower(), 0)
    return [rest] * count if count and matcher.knows("gear", rest) else []


def _gear(name: str, matcher: Matcher) -> Gear:
    target = matcher.thing("gear", name)
    if not (target and isinstance(target.rule, Item)):
        return Gear(id="", name=name)
    remark = "" if target.rule.first_free or "(" in target.name else bracketed(name)[1]
    # "Sword (gromril)" is a Gromril Sword, whose name says it all.
    said = set(words_of(remark)) <= {"pair", "paar", *words_of(target.name)}
    remark = "" if said else remark
    return Gear(
        id="",
        item=target.rule.slug,
        material=target.material.slug if target.material else "",
        name=clip(f"{target.name} ({remark})" if remark else target.name),
    )
