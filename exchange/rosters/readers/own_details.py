"""The Details column of an exported spreadsheet, which holds all that the other cells cannot show.

Its last rows are the roster's JSON and the rows as they were written, packed. Comparing those with
the rows as they are now tells what has been edited.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import dataclass
from typing import Any

from exchange.rosters import documents, limits
from exchange.rosters.fields import Value
from exchange.rosters.readers import own_json
from rules.core.refusal import Refusal
from rules.core.roster import Roster

# Well within what a cell may hold.
_PART_LENGTH = 4000
_WITHOUT = "Export it again, or empty the Details cell of the Warband row to import what it shows."


@dataclass(frozen=True)
class Export:
    roster: Roster
    # As they were written, the Warband row first.
    records: list[Value]


def with_details(roster: Roster, records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    document = own_json.document_of(roster) | {"rows": records}
    packed = b32encode(zlib.compress(json.dumps(document, separators=(",", ":")).encode())).decode()
    # A spreadsheet takes no text that begins with a word for a number or a formula.
    parts = [
        {"Role": "Details", "Details": f"part {number} {packed[start : start + _PART_LENGTH]}"}
        for number, start in enumerate(range(0, len(packed), _PART_LENGTH), 1)
    ]
    parts[0]["Name"] = "For importing: leave as it is"
    warband, *lines = records
    return [warband | {"Details": f"parts {len(parts)}"}, *lines, *parts]


def read(warband: Value, rows: list[Value]) -> Export | None:
    """What was exported, or None for a sheet that was filled in by hand."""
    if not (promised := re.fullmatch(r"parts (\d{1,4})", warband.get("Details").line().lower())):
        return None
    cells = (row.get("Details").text().upper().split(maxsplit=2) for row in rows)
    parts = {cell[1]: cell[2] for cell in cells if len(cell) == 3}
    numbers = [str(number) for number in range(1, int(promised[1]) + 1)]
    if any(number not in parts for number in numbers):
        raise Refusal(
            f"This export is cut off: its last rows, the Details, are missing. {_WITHOUT}"
        )
    damaged = Refusal(f"The Details rows of this export are cut off or damaged. {_WITHOUT}")
    unpacker = zlib.decompressobj()
    try:
        packed = b32decode("".join(parts[number] for number in numbers))
        text = unpacker.decompress(packed, limits.FILE_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise damaged from error
    if not unpacker.eof:
        raise damaged
    document = documents.parse_json(text)
    roster, records = own_json.read(document).exact, document.get("rows").each()
    if not (roster and records):
        raise damaged
    return Export(roster, records)


def of_line(records: list[Value], number: int) -> list[Value]:
    """The rows of the roster's group with that number, from 1."""
    return [row for row in records if row.get("Details").line().lower() == f"line {number}"]


def changed(then: Value, now: Value) -> set[str]:
    """The columns in which they differ. A column that has been deleted changes nothing."""
    columns = now.raw.keys() - {"", "Details", "Help"}
    return {column for column in columns if _plain(then.get(column)) != _plain(now.get(column))}


def _plain(cell: Value) -> str:
    """Saving a sheet can change its spacing, and how a whole number is written."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", " ".join(cell.text().split()))
