"""Tells a roster file's format by its content, and reads it."""

import re
from collections.abc import Iterable
from typing import IO

from exchange.rosters import documents, limits, spreadsheets
from exchange.rosters.fields import Value, at, clip
from exchange.rosters.listing import LineEdit, Listing
from exchange.rosters.readers import (
    battlescribe,
    cost_sheet,
    manager,
    musterheim,
    own_json,
    own_table,
    pasted,
    relic,
    roster_builder,
    toolheim,
    warriors,
)
from rules.core.refusal import Refusal

FORMATS = (
    "BattleScribe and New Recruit (.ros, .rosz or JSON)",
    "Musterheim JSON",
    "Mordheim Manager JSON",
    "Mordheim Roster Builder (JSON or its text export)",
    "Toolheim YAML",
    "the JSON that has “faction” and “warriors”",
    "the text of a Relic & Ruin roster page, or of a roster typed out",
    "an Excel sheet with columns for each type’s count and experience",
    "the JSON, Excel, CSV and text that this site exports",
)
_TREE_READERS = (own_json, toolheim, warriors, roster_builder, battlescribe, musterheim)


def _unknown(what: str) -> Refusal:
    return Refusal(
        f"{what} These can be read: {'; '.join(FORMATS)}. For anything else, copy the roster "
        "into the spreadsheet template from the import page."
    )


def read_file(file: IO[bytes]) -> Listing:
    return read_roster(file.read(limits.FILE_BYTES + 1))


def read_roster(data: bytes) -> Listing:
    """The first, if the file holds several."""
    first, *others = read_rosters(data)
    left = (f"Only the first roster is read, so {other.name} is left out." for other in others)
    return first.but(warnings=(*first.warnings, *left))


def read_club(files: Iterable[tuple[str, bytes]], *, in_zip: bool = False) -> list[Listing]:
    """Every roster in these files, each given with its name. One bad file refuses them all."""
    listings: list[Listing] = []
    faults = []
    for number, (name, data) in enumerate(files, 1):
        limits.check_rosters(max(number, len(listings)))
        try:
            listings += read_rosters(data, in_zip=in_zip)
        except Refusal as refusal:
            faults.append(f"{clip(name)}: {refusal}" if name else str(refusal))
    if faults:
        raise Refusal(" ".join(faults))
    limits.check_rosters(len(listings))
    return listings


def read_rosters(data: bytes, *, in_zip: bool = False) -> list[Listing]:
    """At least one roster. A zip, a workbook or a backup may hold several."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The file is over {limits.FILE_BYTES // 2**20} MB, the limit for a roster.")
    with at("The file"):
        listings = _read_zip(data, in_zip) if data.startswith(b"PK\x03\x04") else _read(data)
    for listing in listings:
        _check(listing)
    return listings


def _check(listing: Listing) -> None:
    saved = listing.exact.groups if listing.exact else ()
    edited = (listing.edits.get(number, LineEdit()).count for number in range(len(saved)))
    sizes = [count or len(group.members) for count, group in zip(edited, saved, strict=True)]
    limits.check_warriors(sum(sizes) + sum(line.count for line in listing.lines))
    for line in listing.lines:
        limits.check_things(line.things_each, line.name)
    things = len(listing.stash) + sum(line.things_in_all for line in listing.lines)
    limits.check_things(things, "The roster", limits.THINGS)
    if not listing.lines and not saved:
        raise Refusal("The file lists no warriors. It may have been cut off.")


def _read(data: bytes) -> list[Listing]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("This is an old or locked Office file. Save it as .xlsx with no password.")
    if data.startswith(b"%PDF"):
        raise _unknown("A PDF cannot be read. Copy its text and paste that.")
    text = documents.as_text(data)
    start = text.lstrip()
    if not start:
        raise Refusal("The file is empty.")
    if start.startswith("<"):
        root = documents.parse_xml(data)
        if (tag := battlescribe.tag_of(root)) != "roster":
            raise _unknown(f"This XML file holds “{clip(tag)}”, not a BattleScribe roster.")
        return [battlescribe.read_xml(root)]
    if re.match(r"\{|\[\s*[\[{\"\d\]]", start):
        return _read_tree(documents.parse_json(text))
    if saved := re.search(r"^MORDHEIM-DATA:(.*)", text, re.MULTILINE):
        return _read_tree(documents.parse_json(saved[1]))
    if own_table.has_header(text):
        return [own_table.read_csv(text)]
    if re.search(r"(?im)^[ \t]*(?:[\"']?heros|-[ \t{]*[\"']?(?:hero|group))[\"']?[ \t]*:", text):
        document, warnings = documents.parse_yaml(text)
        return [one.but(warnings=(*warnings, *one.warnings)) for one in _read_tree(document)]
    if re.search(r"(?m)^\{", text):
        return _read_tree(documents.parse_json(text))
    lines = [" ".join(line.split()) for line in text.splitlines()]
    if any(lines[limits.ROWS :]):
        raise Refusal(f"The text has over {limits.ROWS} lines, far more than a roster needs.")
    rows = [Value(clip(line, 4000), f"Line {n}") for n, line in enumerate(lines, 1) if line]
    for reader in (relic, pasted):
        if reader.recognises(rows):
            return [reader.read(rows)]
    if re.search(r"(?im)^warband:", text):
        raise Refusal("This Toolheim roster has no “heros” section. It may have been cut off.")
    raise _unknown("This is not a roster in a layout that can be read.")


def _read_zip(data: bytes, in_zip: bool) -> list[Listing]:
    members = documents.unpack(data)
    if "xl/workbook.xml" in members:
        limits.check_tags(*(part for part in members.values() if part.lstrip()[:5].count(b"<")))
        sheets = spreadsheets.read_workbook(data)
        if listings := own_table.read_sheets(sheets):
            return listings
        if home_made := cost_sheet.read(sheets):
            return [home_made]
        raise _unknown("No sheet of this workbook has the headings Role, Name and Type.")
    files = [
        (name, content)
        for name, content in members.items()
        if not re.search(r"^__MACOSX|/$|(?:^|/)\.[^/]*$", name)
    ]
    document = not members.keys().isdisjoint(("[Content_Types].xml", "mimetype"))
    # Inside a club's zip, only a .rosz is opened.
    other_zip = in_zip and [b"<roster" in content[:1000] for _, content in files] != [True]
    if document or other_zip or not files:
        raise _unknown("This zip file is neither an Excel (.xlsx) workbook nor a zip of rosters.")
    return read_club(files, in_zip=True)


def _read_tree(document: Value) -> list[Listing]:
    if manager.recognises(document):
        return manager.read_all(document)
    for reader in _TREE_READERS:
        if reader.recognises(document):
            return [reader.read(document)]
    raise _unknown("This is not a roster from a tool that is known here.")
