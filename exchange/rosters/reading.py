"""Tells a roster file's format by its content, and reads it."""

import re
from typing import IO

from exchange.rosters import documents, limits, spreadsheets
from exchange.rosters.fields import Value, at
from exchange.rosters.listing import Listing
from exchange.rosters.readers import (
    battlescribe,
    own_json,
    own_table,
    roster_builder,
    toolheim,
    warriors,
)
from rules.core.refusal import Refusal

_TREE_READERS = (own_json, toolheim, warriors, roster_builder, battlescribe)


def read_file(file: IO[bytes]) -> Listing:
    return read_roster(file.read(limits.FILE_BYTES + 1))


def read_roster(data: bytes) -> Listing:
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The file is over {limits.FILE_BYTES // 2**20} MB, the limit for a roster.")
    with at("The file"):
        listing = _read(data)
    limits.check_warriors(sum(line.count for line in listing.lines))
    things = len(listing.stash)
    for line in listing.lines:
        held = sum(map(len, (line.gear, line.abilities, line.spells, line.injuries)))
        limits.check_things(held, line.name)
        things += held * line.count + sum(len(person.injuries) for person in line.people)
    limits.check_things(things, "The roster", limits.THINGS)
    if not listing.lines and not listing.exact:
        raise Refusal("The file lists no warriors. It may have been cut off.")
    return listing


def _read(data: bytes) -> Listing:
    if data.startswith(b"PK\x03\x04"):
        return _read_zip(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("This is an old or locked Office file. Save it as .xlsx with no password.")
    text = documents.as_text(data)
    start = text.lstrip()
    if not start:
        raise Refusal("The file is empty.")
    if start.startswith("<"):
        return battlescribe.read_xml(documents.parse_xml(data))
    if re.match(r"\{|\[\s*[\[{\"\d\]]", start):
        return _read_tree(documents.parse_json(text))
    if saved := re.search(r"^MORDHEIM-DATA:(.*)", text, re.MULTILINE):
        return _read_tree(documents.parse_json(saved[1]))
    if re.search(r"(?im)^[ \t]*[\"']?(heroe?s|henchmen)[\"']?[ \t]*:", text):
        document, warnings = documents.parse_yaml(text)
        listing = _read_tree(document)
        return listing.but(warnings=(*warnings, *listing.warnings))
    if re.search(r"(?im)^warband:", text) and not own_table.has_header(text):
        raise Refusal("This Toolheim roster has no “heros” section. It may have been cut off.")
    if re.search(r"(?m)^\{", text) and not own_table.has_header(text):
        return _read_tree(documents.parse_json(text))
    return own_table.read_csv(text)


def _read_zip(data: bytes) -> Listing:
    members = documents.unpack(data)
    if "xl/workbook.xml" in members:
        limits.check_tags(*(part for part in members.values() if part.lstrip()[:5].count(b"<")))
        return own_table.read_sheets(spreadsheets.read_workbook(data))
    rosters = [
        content
        for name, content in members.items()
        if b"<roster" in content[:1000] and not name.startswith("__MACOSX")
    ]
    if len(rosters) != 1:
        raise Refusal(
            "This zip file is neither an Excel (.xlsx) workbook nor a single BattleScribe roster."
        )
    return battlescribe.read_xml(documents.parse_xml(rosters[0]))


def _read_tree(document: Value) -> Listing:
    for reader in _TREE_READERS:
        if reader.recognises(document):
            return reader.read(document)
    raise Refusal(
        "This is not a roster from Toolheim, a warriors or Roster Builder save, New Recruit or "
        "this site. For any other tool, fill in the spreadsheet template on the import page."
    )
