"""Damaged files, other files and files past the limits."""

import json
import re
from contextlib import suppress
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from exchange.rosters import limits
from exchange.rosters.forum import forum_text
from exchange.rosters.listing import Listing
from exchange.rosters.reading import read_roster
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from tests.exchange.rosters.samples import FILES, TOOLHEIM, imported, refusal, sample, zipped
from tests.exchange.rosters.test_round_trip import WRITERS, random_roster
from tests.scripting import built_in

ROUNDS = 40
ODD = [
    "", "-1", "0", "1e999", "9" * 30, "999999", "null", "true", "[]", "{}", "[[1]]", '{"a": 1}',
    "*", "\\u0000", "\\ud800", "\0", '"', "'", ":", "&a", "(", ")", "\n", "٣", "x" * 500, "NaN",
    "<", "2D6",
]  # fmt: skip
REFUSED = {
    "empty": (b"  \n", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    "old workbook": (b"\xd0\xcf\x11\xe0" + bytes(20), ".xlsx"),
    "other zip": (
        zipped({"[Content_Types].xml": "<t/>", "word/document.xml": "<w/>"}),
        "neither an Excel",
    ),
    "other JSON": ('{"name": "left-pad"}', "These can be read: BattleScribe"),
    "prose": ("Dear club, see you on Tuesday.", "Musterheim JSON; Mordheim Manager"),
    "cut JSON": (sample("warriors-older.json")[:300], "Line 5"),
    "not a number": (
        '{"faction": "Skaven", "cash": NaN, "warriors": []}',
        "cash: expected a whole",
    ),
    "cut XML": (sample("battlescribe.ros")[:900], "cut off: "),
    "cut zip": (zipped({"a.ros": sample("battlescribe.ros")})[:400], "cut off"),
    "no warriors": ('{"faction": "Skaven", "warriors": []}', "no warriors"),
    "entities": ('<!DOCTYPE r [<!ENTITY a "aa">]><roster>&a;</roster>', "document type"),
    "size": (b" " * (limits.FILE_BYTES + 1), "over 2 MB"),
    "unpacked": (zipped({"a.ros": b" " * (limits.UNPACKED_BYTES + 1)}), "over 10 MB"),
    "deep JSON": ("[" * 100_000, "64 levels"),
    "deep YAML": ("heros: " + "[" * 100_000, "64 levels"),
    "deep XML": ("<a>" * 100_000, "64 levels"),
    "long YAML": ("heros:\n" + "- hero: a\n" * 6000, "20,000 keys and values"),
    "long XML": (zipped({"a.ros": "<roster>" + "<a/>" * 200_000}), "200,000 XML tags"),
    "gear in all": (TOOLHEIM.replace("3x W", "99 W").replace("Spear", "30 Spear"), "over 2000"),
    "aliases": ("a: &a [x]\nheros: [" + "*a," * 51 + "]", "50 YAML aliases"),
    "warriors": (TOOLHEIM.replace("3x W", "197 W"), "over 200 warriors"),
    "items": (TOOLHEIM.replace("2x Dagger", "999999 Dagger"), "equipment: there are over 200"),
    "rows": (sample("layout.csv") + "note\n" * 2000, "over 2000 rows"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_it_is_refused_with_the_cause(kind):
    content, cause = REFUSED[kind]

    assert cause in refusal(content)


def test_the_most_warriors_allowed_are_read():
    assert imported(TOOLHEIM.replace("3x W", "196 W")).roster.size == 199


def damaged(text, random):
    """Swaps a word, a number or a whole value for an odd one, or moves, drops or cuts a piece."""
    for _ in range(random.randint(1, 2)):
        pattern = random.choice([r"\w+", r"\d+", r'"[^"\n]*"', r"\[[^][]*\]|\{[^{}]*\}", r".+"])
        spans = [found.span() for found in re.finditer(pattern, text)] or [(0, 0)]
        (start, end), other = random.choice(spans), text[slice(*random.choice(spans))]
        piece = random.choice([*[random.choice(ODD)] * 3, f'"{random.choice(ODD)}"', other, ""])
        text = text[:start] + piece + (text[end:] if random.random() < 0.95 else "")
    return text


def is_read_or_refused(content):
    """Whatever is read can be stored, read back and shown. True if it was read."""
    with suppress(Refusal):
        stored = read_roster(content).model_dump_json(exclude_defaults=True)
        Listing.model_validate_json(stored)
        result = imported(content)
        json.dumps(result.summary(), ensure_ascii=False).encode()
        forum_text(Roster.model_validate_json(result.roster.model_dump_json()), built_in())
        return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("name", [*sorted(path.name for path in FILES.iterdir()), "own JSON"])
def test_damaged_text_is_read_or_cleanly_refused(name):
    text = WRITERS["json"](random_roster(1)).decode() if name == "own JSON" else sample(name)
    random = Random(name)

    outcomes = {is_read_or_refused(damaged(text, random).encode()) for _ in range(ROUNDS)}

    assert outcomes == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["xlsx", "rosz"])
def test_a_damaged_zip_is_read_or_cleanly_refused(kind):
    rosz = zipped({"a.ros": sample("battlescribe.ros")})
    whole, random = WRITERS["xlsx"](random_roster(1)) if kind == "xlsx" else rosz, Random(kind)
    with ZipFile(BytesIO(whole)) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    outcomes = set()

    for _ in range(ROUNDS // 2):
        name, flipped = random.choice(sorted(members)), bytearray(whole)
        flipped[-random.randint(1, random.choice([90, len(whole)]))] = random.randrange(256)
        outcomes.add(is_read_or_refused(bytes(flipped)))
        outcomes.add(is_read_or_refused(zipped(members | {name: damaged(members[name], random)})))

    assert outcomes == {True, False}
