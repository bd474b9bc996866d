"""Our own spreadsheet layout: a header, one row for the warband, and one for each line."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, plain_key
from exchange.rosters.listing import Injury, Listing, ListingLine, Person
from exchange.rosters.spreadsheets import Rows, csv_rows
from rules.core.refusal import Refusal
from rules.core.values import STAT_NAMES, STATS, Role

COLUMNS = (
    "Role", "Name", "Type", "Count", "XP", *STATS, "Equipment", "Skills", "Spells", "Injuries",
    "Skill lists", "Misses", "Cost", "Base rating", "Gold", "Shards", "Notes",
)  # fmt: skip
ROLE_NAMES: dict[Role, str] = {
    "hero": "Hero",
    "henchman": "Henchmen",
    "hired_sword": "Hired sword",
    "persona": "Dramatis persona",
}
_HEADINGS = {
    **{plain_key(column): column for column in COLUMNS},
    **{plain_key(name): stat for stat, name in STAT_NAMES.items()},
    **{"experience": "XP", "exp": "XP", "number": "Count", "qty": "Count", "quantity": "Count"},
    **{"gear": "Equipment", "gc": "Gold", "wyrdstone": "Shards"},
}
_ROLES: dict[str, Role] = {
    **{plain_key(name): role for role, name in ROLE_NAMES.items()},
    **dict.fromkeys(("heroes", "leader"), "hero"),
    **dict.fromkeys(("henchman", "group"), "henchman"),
    **dict.fromkeys(("hiredswords", "hireling"), "hired_sword"),
    **dict.fromkeys(("persona", "dramatispersonae"), "persona"),
}
_SEPARATORS = ",;\t|"
_NOT_OURS = (
    "This is not a roster in a layout that can be read: no row has the headings Role, Name and "
    "Type. Download the spreadsheet template from the import page and copy the roster into it."
)


def _columns(row: Iterable[Any]) -> list[str]:
    """Empty unless this is the header."""
    found = [_HEADINGS.get(plain_key(cell or ""), "") for cell in islice(row, limits.COLUMNS)]
    missing = [column for column in ("Role", "Name", "Type") if column not in found]
    if len(missing) == 1 and {"Count", "XP", "Equipment", "Shards"} <= set(found):
        raise Refusal(f"The {missing[0]} column of the template is missing. Put it back.")
    return [] if missing else found


def _separator(text: str) -> str:
    for line in text.splitlines()[: limits.ROWS]:
        for separator in _SEPARATORS:
            if _columns(line.split(separator, limits.COLUMNS)):
                return separator
    return ""


def has_header(text: str) -> bool:
    return bool(_separator(text))


def read_csv(text: str) -> Listing:
    if not (separator := _separator(text)):
        raise Refusal(_NOT_OURS)
    rows = list(islice(csv_rows(text, separator), limits.ROWS + 1))
    for number, row in enumerate(rows, 1):
        # An unclosed quote swallows the rows after it.
        if any(re.search(rf"(?im)\n\"?(hero|henchm.n)\"?[{separator}]", cell) for cell in row):
            raise Refusal(f"Row {number}: a quotation mark is opened and not closed.")
    width = max((len(_columns(row)) for row in rows), default=0)
    short = len(rows) > 1 and len(rows[-1]) < width <= len(rows[-2])
    if short and not text.endswith(("\n", "\r")) and _is_known(Value(rows[-1][0])):
        raise Refusal(f"Row {len(rows)} stops short. The file may have been cut off.")
    return _read(rows, "CSV", "Row")


def read_sheets(sheets: Mapping[str, list[list[Any]]]) -> Listing:
    titles = [title for title, rows in sheets.items() if any(map(_columns, rows))]
    if not titles:
        raise Refusal(_NOT_OURS)
    listing = _read(sheets[titles[0]], "Excel", f"Sheet “{titles[0]}”, row")
    others = [f"Only the first roster is read, so sheet “{t}” is left out." for t in titles[1:]]
    return listing.but(warnings=(*listing.warnings, *others))


def _records(rows: Rows, place: str, warnings: list[str]) -> list[Value]:
    columns: list[str] = []
    records = []
    for number, row in enumerate(rows, 1):
        filled = [cell for cell in row if str("" if cell is None else cell).strip()]
        if number > limits.ROWS and filled:
            raise Refusal(f"The sheet has over {limits.ROWS} rows.")
        if heading := _columns(row):
            if twice := [each for each in heading if each and heading.count(each) > 1]:
                raise Refusal(f"{place} {number}: there are two {twice[0]} columns. Keep one.")
            columns = heading
            if "XP" not in heading:
                warnings.append("There is no XP column, so nobody has any experience.")
            unknown = (cell for cell, name in zip(row, heading, strict=False) if cell and not name)
            warnings += [f"The column “{clip(str(c), 40)}” is not read." for c in unknown]
        elif columns and filled:
            if any(str(cell or "").strip() for cell in row[len(columns) :]):
                raise Refusal(
                    f"{place} {number} has more cells than there are headings. "
                    "Put quotation marks around a cell that holds the separator."
                )
            record = Value(dict(zip(columns, row, strict=False)), f"{place} {number}")
            if record.get("Type").text() or _is_known(record.get("Role")):
                records.append(record)
            elif plain_key(filled[0]) not in ("", "total"):
                warnings.append(
                    f"A row with no role or type is left out: “{clip(str(filled[0]))}”."
                )
    return records


def _is_known(role: Value) -> bool:
    return plain_key(role.text()) in (*_ROLES, "warband", "member")


def _read(rows: Rows, format: str, place: str) -> Listing:
    warnings: list[str] = []
    warband: Value | None = None
    lines: list[ListingLine] = []
    # Each with the number of lines above it.
    members: list[tuple[Value, int]] = []
    for record in _records(rows, place, warnings):
        role = plain_key(record.get("Role").text())
        with at(record.place):
            if role == "warband" and warband is None:
                warband = record
            elif role == "warband":
                raise Refusal(f"{record.place}: a second Warband row. Import one at a time.")
            elif role == "member":
                members.append((record, len(lines)))
            elif role and role not in _ROLES:
                roles = ", ".join(ROLE_NAMES.values())
                raise record.get("Role").wrong(f"Warband, {roles} or Member")
            elif record.get("Count").number(1):
                lines.append(_line(record, role))
            else:
                warnings.append(f"{record.place} has a count of 0 and is left out.")
    limits.check_warriors(len(lines))
    for record, above in members:
        _add_member(record, lines, above)
    if warband is None:
        raise Refusal(
            "No row has the role Warband. Add one with the warband's name, type and gold."
        )
    return Listing(
        format=format,
        name=warband.get("Name").name(),
        type=warband.get("Type").name("Unknown"),
        gold=warband.get("Gold").maybe_number(least=-1_000_000),
        shards=warband.get("Shards").number(),
        lines=tuple(lines),
        stash=tuple(warband.get("Equipment").items()),
        notes=warband.get("Notes").prose(),
        warnings=tuple(warnings),
    )


def _add_member(record: Value, lines: list[ListingLine], above: int) -> None:
    """His Type names his group, so sorting the rows moves nobody. The nearest above is first."""
    group = record.get("Type").line().casefold()
    for index in (*reversed(range(above)), *range(above, len(lines))):
        line = lines[index]
        if line.name.casefold() == group and len(line.people) < line.count:
            with at(record.place):
                lines[index] = line.but(people=(*line.people, _person(record)))
            return
    raise record.get("Type").wrong("the name of a group that has room for this member")


def _person(record: Value) -> Person:
    return Person(
        name=record.get("Name").name(record.get("Type").line()),
        injuries=tuple(Injury(name=name) for name in record.get("Injuries").items()),
        games_to_miss=record.get("Misses").number(),
    )


def _line(record: Value, role: str) -> ListingLine:
    person = _person(record)
    return ListingLine(
        name=person.name,
        type=record.get("Type").name(),
        role=_ROLES[role] if role else "",
        count=record.get("Count").number(1),
        xp=record.get("XP").number(),
        stats=record.characteristics(),
        gear=tuple(record.get("Equipment").items()),
        abilities=("Leader",) * (role == "leader") + tuple(record.get("Skills").items()),
        spells=tuple(record.get("Spells").words()),
        injuries=person.injuries,
        skill_lists=tuple(record.get("Skill lists").words()),
        games_to_miss=person.games_to_miss,
        cost=record.get("Cost").maybe_number(),
        rating=record.get("Base rating").maybe_number(),
        notes=record.get("Notes").prose(),
    )
