"""Toolheim's hand-typed YAML."""

import re

from rules.roster import Role
from warbands.transfer.fields import Value, at, clip, notes
from warbands.transfer.listing import Injury, Line, Listing

_XP = re.compile(r"\[ ?(?:xp ?:? ?)?(\d{0,6}) ?(?:e?xp)? ?\]", re.IGNORECASE)
_SIZED = (
    re.compile(r"(?P<count>\d{1,6}) ?(?:[x×](?= |[A-Z]|$)|X )? ?(?P<type>\D.*|)"),
    re.compile(r"(?P<type>.+) [x×] ?(?P<count>\d{1,6})"),
)
_KEPT = {
    "Campaign points": ("campaign",),
    "Objective": ("objective",),
    "Alignment": ("alignment",),
    "Achievements": ("achievements", "achievments"),
}


def recognises(document: Value) -> bool:
    return document.has("heros") or document.has("warband", "heroes")


def read(document: Value) -> Listing:
    title = document.get("warband")
    name, type = _name_and_type(title.name() and title.line())
    heroes, groups = document.get("heros", "heroes").each(), document.get("henchmen").each()
    kept = {label: document.get(*keys).prose() for label, keys in _KEPT.items()}
    bonus = sum(e.get("warbandaddition").number(least=-1000) for e in (*heroes, *groups))
    added = f"The file adds {bonus} to the rating (warbandaddition), which is not counted here."
    warnings = [added] if bonus else []
    if not document.has("henchmen"):
        warnings.append("The file has no henchmen section. Check that it was not cut off.")
    return Listing(
        format="Toolheim YAML",
        name=clip(name or type),
        type=clip(type or "Unknown"),
        gold=document.get("gc").maybe_number(least=-1_000_000),
        shards=document.get("shards").number(),
        lines=(*(_line(e, "hero") for e in heroes), *(_line(e, "henchman") for e in groups)),
        stash=tuple(document.get("equipment").items()),
        notes=notes(
            document.get("notes").prose(),
            *(f"{label}: {text}" for label, text in kept.items() if text not in ("", "0")),
            added if bonus else "",
        ),
        pads_hirelings=True,
        warnings=tuple(warnings),
    )


def _name_and_type(text: str) -> tuple[str, str]:
    """The type is in the last brackets, and either part may have brackets of its own."""
    depth = 0
    for index in reversed(range(len(text) if text.endswith(")") else 0)):
        depth += (text[index] == ")") - (text[index] == "(")
        if not depth:
            return text[:index].strip(), text[index + 1 : -1].strip()
    return text, ""


def _line(entry: Value, role: Role) -> Line:
    title = entry.get("hero", "group") if role == "hero" else entry.get("group", "hero")
    found = [mark for mark in _XP.finditer(title.line()) if mark[1]]
    xp = found[-1] if found else None
    name, type = _name_and_type(" ".join(_XP.sub(" ", title.line()).split()))
    sized = next(filter(None, (form.fullmatch(type) for form in _SIZED)), None)
    count, type = (int(sized["count"]), sized["type"] or name) if sized else (1, type)
    if not type or not count or re.search(r"(?i)\d ?xp\b", f"{name} {type}"):
        raise title.wrong("“Name (Type) [12XP]”, or for a group “Name (3 Type) [2XP]”")
    if entry.get("dramatispersonae").flag():
        role = "persona"
    elif entry.get("hiredsword").flag():
        role = "hired_sword"
    entry = Value(entry.raw, f"{entry.place} ({clip(name or type, 40)})")
    gear = (entry.get("weapons"), entry.get("armour", "armor"), entry.get("equipment"))
    with at(entry.place):
        return Line(
            name=clip(name or type),
            type=clip(type),
            role=role,
            count=count,
            xp=int(xp[1]) if xp else 0,
            stats=entry.get("stats").profile(),
            gear=tuple(item for field in gear for item in field.items()),
            abilities=(*entry.get("rules").words(), *entry.get("skills").words()),
            injuries=tuple(Injury(name=name) for name in entry.get("injuries").words()),
            skill_lists=tuple(entry.get("skilllists").words()),
            large=entry.get("large").flag(),
            notes=notes(entry.get("notes").prose(), "A mount." * entry.get("mount").flag()),
        )
