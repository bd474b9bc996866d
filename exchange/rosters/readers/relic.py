"""The text of a Relic & Ruin roster: its page for printing, or a campaign's panel of details."""

import re
from typing import Any

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes
from exchange.rosters.listing import Injury, Listing, ListingLine
from rules.core.values import STATS, Role

_ROLES: dict[str, Role] = {"heroes": "hero", "henchmen": "henchman", "hired swords": "hired_sword"}
_REFERENCE = ("special rules", "equipment reference")
_LISTS = {
    "equipment": "gear",
    "injuries": "injuries",
    "skills & spells": "abilities",
    "recruitment bonuses": "abilities",
    "special rules": "rules",
    "notes": "notes",
}
_LABEL = r"(exp|cost|gold|wyrd ?stones|veteran pool|stash)"
_FIGURE = re.compile(rf"(?i){_LABEL}:? (-?\d\S*)(?: gc| items?)?")
_SIZE = re.compile(r"(?i)(\d+) warriors?")
_HEADINGS = " ".join(STATS).lower()
# Icons are copied as their names, such as "auto_stories".
_EMPTY = re.compile(r"(?i:none|characteristics|printed \d.*|no .* recruited.*)|[a-z]+(_[a-z0-9]+)+")


def recognises(rows: list[Value]) -> bool:
    words = [row.text().lower() for row in rows]
    return "heroes" in words and any(re.match(r"wyrd stones\b", row) for row in words)


def _joined(rows: list[Value]) -> list[Value]:
    """The panel puts each figure on the line after its label."""
    joined: list[Value] = []
    for row in rows:
        label = joined[-1].text() if joined else ""
        if re.fullmatch(f"(?i){_LABEL}", label) and _FIGURE.fullmatch(f"{label} {row.text()}"):
            joined[-1] = Value(f"{label} {row.text()}", row.place)
        elif not _EMPTY.fullmatch(row.text()):
            joined.append(row)
    return joined


def _figure(row: Value) -> tuple[str, int] | None:
    figure = _FIGURE.fullmatch(row.text())
    if not figure:
        return None
    label = figure[1].lower().replace(" ", "")
    return label, Value(figure[2], row.place).number(
        least=limits.LOWEST_NUMBER if label == "gold" else 0
    )


def _is_prose(row: Value) -> bool:
    """The page explains each rule below its name."""
    text = row.text()
    return len(text) > 90 or (text.endswith(".") and text.count(" ") > 1)


def _title(text: str) -> str:
    return clip(text.replace("_", " ").title() if text.isupper() else text)


def _begins_entry(rows: list[Value], index: int) -> bool:
    """A name is followed by a type in capitals and then a figure, or by a group's size."""
    first, second, third = (*(row.text() for row in rows[index : index + 3]), "", "")[:3]
    if _FIGURE.fullmatch(first) or _SIZE.fullmatch(first):
        return False
    if _SIZE.fullmatch(second):
        return True
    is_type = second.isupper() and not _FIGURE.fullmatch(second)
    return is_type and bool(_FIGURE.fullmatch(third) or _SIZE.fullmatch(third))


def read(rows: list[Value]) -> Listing:
    name, type, *rows = (*_joined(rows), Value(""), Value(""))
    figures: dict[str, int] = {}
    entries: list[tuple[Role, list[Value]]] = []
    stash, unread = [], []
    section, in_entry = "", False
    for index, row in enumerate(rows):
        word = row.text().lower()
        if word in (*_ROLES, "stash") or (word in _REFERENCE and not (in_entry and word in _LISTS)):
            section, in_entry = word, False
        elif (
            section in _ROLES
            and _begins_entry(rows, index)
            and not _is_type_of(entries, rows, index)
        ):
            entries.append((_ROLES[section], [row]))
            in_entry = True
            limits.check_warriors(len(entries))
        elif not word or section in _REFERENCE:
            continue
        elif in_entry:
            entries[-1][1].append(row)
        elif not section and (figure := _figure(row)):
            figures[figure[0]] = figure[1]
        elif section == "stash":
            if not _is_prose(row):
                stash.append(clip(re.sub(r"(?i)(?<=.) ?\(\d+ gc\)$", "", row.line())))
        else:
            unread.append(row)
    lines = [_line(role, entry, unread) for role, entry in entries]
    warnings = [f"{row.place} is not read: “{clip(row.text())}”." for row in unread]
    if any(map(_is_prose, rows)):
        warnings.append("The page's explanations of rules are left out.")
    if figures.get("stash") and not stash:
        warnings.append(
            f"The page counts {figures['stash']} in the stash but names none. Add them."
        )
    if figures.get("veteranpool"):
        warnings.append(f"The veteran pool of {figures['veteranpool']} is left out.")
    if all(row.text().lower() != "hired swords" for row in rows):
        warnings.append("The text has no Hired Swords section. Check that all of it was copied.")
    return Listing(
        format="Relic & Ruin text",
        name=name.name(),
        type=_title(type.name()),
        gold=figures.get("gold"),
        shards=figures.get("wyrdstones"),
        lines=tuple(lines),
        stash=tuple(stash),
        warnings=tuple(warnings),
    )


def _is_type_of(entries: list[tuple[Role, list[Value]]], rows: list[Value], index: int) -> bool:
    """A type that stands before a group's size begins no entry of its own."""
    return bool(entries) and entries[-1][1] == rows[index - 1 : index]


def _line(role: Role, rows: list[Value], unread: list[Value]) -> ListingLine:
    name, *rows = rows
    lists: dict[str, list[str]] = {part: [] for part in _LISTS.values()}
    # The panel gives a group no type, but the tool names one "Group 2 — Ghoul".
    facts: dict[str, Any] = {"type": clip(name.line().rpartition(" — ")[2])}
    part = previous = ""
    for index, row in enumerate(rows):
        text = row.text()
        if previous == _HEADINGS:
            values = text.split()
            if len(values) != len(STATS):
                raise row.wrong("nine characteristics")
            facts["stats"] = Value(
                dict(zip(STATS, values, strict=True)), row.place
            ).characteristics()
        elif text.lower() in (*_LISTS, _HEADINGS):
            part = _LISTS.get(text.lower(), "")
        elif size := _SIZE.fullmatch(text):
            facts["count"] = Value(size[1], row.place).number(least=1)
        elif (figure := _figure(row)) and figure[0] in ("exp", "cost"):
            facts["xp" if figure[0] == "exp" else "cost"] = figure[1]
        elif not part and re.fullmatch(r"(?i)\d+ gc", text):
            facts["cost"] = row.number()
        elif index == 0:
            facts["type"] = _title(text)
        elif not part:
            unread.append(row)
        elif part == "notes":
            lists[part].append(text)
        elif part == "gear" or not _is_prose(row):
            lists[part] += (clip(name.strip()) for name in text.split("·") if name.strip())
        previous = text.lower()
    if "stats" not in facts:
        raise name.wrong("a warrior with characteristics below him (the text may be cut off)")
    learnt = (re.sub(r"(?i)(?<=.) ?\((difficulty \d+|auto)\)$", "", s) for s in lists["abilities"])
    with at(name.place):
        return ListingLine(
            name=name.name(),
            role=role,
            gear=tuple(lists["gear"]),
            abilities=(*lists["rules"], *learnt),
            injuries=tuple(Injury(name=injury) for injury in lists["injuries"]),
            notes=notes(*lists["notes"]),
            **facts,
        )
