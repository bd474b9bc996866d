"""Our own spreadsheet layout: a header, one row for the warband, and one for each line."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, plain_key
from exchange.rosters.listing import Injury, LineEdit, Listing, ListingLine, Person
from exchange.rosters.readers import own_details
from exchange.rosters.spreadsheets import Rows, csv_rows
from rules.core.refusal import Refusal
from rules.core.roster import Group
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
    **{"help": "Help", "details": "Details"},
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
# The part of a line that each column gives.
_PARTS = {
    "Role": "role", "Name": "name", "Type": "type", "Count": "count", "XP": "xp",
    "Equipment": "gear", "Skills": "abilities", "Spells": "spells", "Injuries": "injuries",
    "Skill lists": "skill_lists", "Misses": "games_to_miss", "Cost": "cost",
    "Base rating": "rating", "Notes": "notes", **{str(stat): "stats" for stat in STATS},
}  # fmt: skip


def _columns(row: Iterable[Any]) -> list[str]:
    """The column that each cell names. Empty unless this row is the header."""
    columns = [_HEADINGS.get(plain_key(cell or ""), "") for cell in islice(row, limits.COLUMNS)]
    missing = [column for column in ("Role", "Name", "Type") if column not in columns]
    if len(missing) == 1 and {"Count", "XP", "Equipment", "Shards"} <= set(columns):
        raise Refusal(f"The {missing[0]} column of the template is missing. Put it back.")
    return [] if missing else columns


def _separator(text: str) -> str:
    for line in text.splitlines()[: limits.ROWS]:
        for separator in _SEPARATORS:
            if _columns(line.split(separator, limits.COLUMNS)):
                return separator
    return ""


def has_header(text: str) -> bool:
    return bool(_separator(text))


def read_csv(text: str) -> Listing:
    """For text that `has_header`."""
    separator = _separator(text)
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


def read_sheets(sheets: Mapping[str, list[list[Any]]]) -> list[Listing]:
    """One for each sheet that has the headings."""
    titles = [title for title, rows in sheets.items() if any(map(_columns, rows))]
    others = tuple(
        f"The sheet “{title}” is not a roster, and is left out."
        for title, rows in sheets.items()
        if title not in titles and any(map(any, rows))
    )
    listings = (_read(sheets[title], "Excel", f"Sheet “{title}”, row") for title in titles)
    return [listing.but(warnings=(*listing.warnings, *others)) for listing in listings]


def _records(rows: Rows, place: str, warnings: list[str]) -> list[Value]:
    columns: list[str] = []
    records = []
    for number, row in enumerate(rows, 1):
        filled = [cell for cell in row if str("" if cell is None else cell).strip()]
        if number > limits.ROWS and filled:
            raise Refusal(f"The sheet has over {limits.ROWS} rows.")
        if heading := _columns(row):
            if twice := [column for column in heading if column and heading.count(column) > 1]:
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
    return plain_key(role.text()) in (*_ROLES, "warband", "member", "details")


def _read(rows: Rows, format: str, place: str) -> Listing:
    warnings: list[str] = []
    records = _records(rows, place, warnings)
    warbands = [record for record in records if _role_of(record) == "warband"]
    if not warbands:
        raise Refusal(
            "No row has the role Warband. Add one with the warband's name, type and gold."
        )
    if len(warbands) > 1:
        raise Refusal(f"{warbands[1].place}: a second Warband row. Give each a sheet or a file.")
    [warband] = warbands
    parts = [record for record in records if _role_of(record) == "details"]
    records = [record for record in records if _role_of(record) not in ("warband", "details")]
    if export := own_details.read(warband, parts):
        listing = _read_export(export, warband, records, warnings)
    else:
        if parts:
            warnings.append("The Details rows are left out: the Warband row does not name them.")
        with at(warband.place):
            listing = Listing(
                format=format,
                name=warband.get("Name").name(),
                type=warband.get("Type").name("Unknown"),
                gold=warband.get("Gold").maybe_number(least=limits.LOWEST_NUMBER),
                shards=warband.get("Shards").number(),
                stash=tuple(warband.get("Equipment").items()),
                notes=warband.get("Notes").prose(),
            )
        listing = listing.but(lines=_lines(records, warnings))
    return listing.but(format=format, warnings=tuple(warnings))


def _role_of(record: Value) -> str:
    return plain_key(record.get("Role").text())


def _read_export(
    export: own_details.Export, warband: Value, records: list[Value], warnings: list[str]
) -> Listing:
    """The roster as it was exported, with whatever has been typed over its rows since."""
    roster, edits = export.roster, {}
    groups: list[Group] = []
    for number, group in enumerate(roster.groups, 1):
        then = own_details.of_line(export.records, number)
        now = own_details.of_line(records, number)
        heads = [record for record in now if _role_of(record) != "member"]
        if not (heads and then and heads[0].get("Count").number(1)):
            warnings.append(f"The row of {group.name} has been taken out since the export.")
            used = [record for record in now if record not in heads[1:]]
        else:
            members = [record for record in now if _role_of(record) == "member"]
            # One who has been added names his group, as in any other sheet.
            members += (
                record
                for record in records
                if _role_of(record) == "member"
                and record.get("Details").empty
                and record.get("Type").line() == heads[0].get("Name").line()
            )
            with at(heads[0].place):
                edit = _edit(then, heads[0], members)
            if edit != LineEdit():
                edits[len(groups)] = edit
            groups.append(group)
            used = [heads[0], *members]
        records = [record for record in records if record not in used]
    changed = own_details.changed(export.records[0], warband)
    readers: dict[str, tuple[str, Callable[[Value], object]]] = {
        "Name": ("name", Value.name),
        "Type": ("type_name", Value.name),
        "Gold": ("gold", lambda cell: cell.number(least=limits.LOWEST_NUMBER)),
        "Shards": ("shards", Value.number),
        "Notes": ("notes", Value.prose),
    }
    typed = {field: read(warband.get(c)) for c, (field, read) in readers.items() if c in changed}
    roster = roster.but(
        groups=tuple(groups), type="" if "Type" in changed else roster.type, **typed
    )
    warnings += (
        f"The {column} cell has been emptied, so it is taken as 0."
        for column in ("Gold", "Shards")
        if column in changed and warband.get(column).empty
    )
    restocked = "Equipment" in changed
    lines = _lines(records, warnings)
    with at(warband.place):
        return Listing(
            format="",
            name=roster.name,
            type=roster.type_name,
            gold=roster.gold,
            notes=roster.notes,
            lines=lines,
            stash=tuple(warband.get("Equipment").items()) if restocked else (),
            restocked=restocked,
            exact=roster.but(leader=roster.leader if roster.has(roster.leader) else ""),
            edits=edits,
        )


def _edit(then: list[Value], head: Value, members: list[Value]) -> LineEdit:
    parts: dict[str, Any] = {}
    if changed := own_details.changed(then[0], head) & _PARTS.keys():
        line = _line(head)
        parts = {_PARTS[column]: getattr(line, _PARTS[column]) for column in changed}
    before, after = (
        sorted(rows, key=lambda r: r.get("Name").line()) for rows in (then[1:], members)
    )
    if len(before) != len(after) or any(
        own_details.changed(*pair) - {"Type"} for pair in zip(before, after, strict=True)
    ):
        parts["people"] = tuple(map(_person, members))
    return LineEdit(**parts)


def _lines(records: list[Value], warnings: list[str]) -> tuple[ListingLine, ...]:
    lines: list[ListingLine] = []
    # Each with the number of lines above it.
    members: list[tuple[Value, int]] = []
    for record in records:
        with at(record.place):
            if _role_of(record) == "member":
                members.append((record, len(lines)))
            elif record.get("Count").number(1):
                lines.append(_line(record))
            else:
                warnings.append(f"{record.place} has a count of 0 and is left out.")
    limits.check_warriors(len(lines))
    for record, above in members:
        _add_member(record, lines, above)
    return tuple(lines)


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


def _line(record: Value) -> ListingLine:
    role, person = _role_of(record), _person(record)
    if role and role not in _ROLES:
        raise record.get("Role").wrong(f"Warband, {', '.join(ROLE_NAMES.values())} or Member")
    skills = tuple(record.get("Skills").items())
    return ListingLine(
        name=person.name,
        type=record.get("Type").name(),
        role=_ROLES[role] if role else "",
        count=record.get("Count").number(1),
        xp=record.get("XP").number(),
        stats=record.characteristics(),
        gear=tuple(record.get("Equipment").items()),
        abilities=("Leader", *skills) if role == "leader" else skills,
        spells=tuple(record.get("Spells").words()),
        injuries=person.injuries,
        skill_lists=tuple(record.get("Skill lists").words()),
        games_to_miss=person.games_to_miss,
        cost=record.get("Cost").maybe_number(),
        rating=record.get("Base rating").maybe_number(),
        notes=record.get("Notes").prose(),
    )
