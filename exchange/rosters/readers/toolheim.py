"""Toolheim's hand-typed YAML."""

import re

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes, plain_key, with_count
from exchange.rosters.listing import Injury, Listing, ListingLine
from exchange.rosters.names import last_bracketed
from rules.core.values import Role

_XP = re.compile(r"\[ ?(?:xp ?:? ?)?(\d{0,6}) ?(?:e?xp)? ?\]", re.IGNORECASE)
_SIZED = re.compile(r"(?P<count>\d{1,6}) ?(?:[x×](?= |[A-Z]|$)|X )? ?(?P<type>\D.*|)")
_KEPT = {
    "Campaign points": ("campaign",),
    "Objective": ("objective",),
    "Alignment": ("alignment",),
    "Achievements": ("achievements", "achievments"),
}
_WARBAND_KEYS = {
    "warband", "gc", "shards", "equipment", "heros", "heroes", "henchmen", "notes", "active",
    "rating", *(key for keys in _KEPT.values() for key in keys),
}  # fmt: skip
_ENTRY_KEYS = {
    "hero", "group", "stats", "weapons", "armour", "armor", "equipment", "rules", "skills",
    "spells", "injuries", "skilllists", "notes", "large", "mount", "slowwitted", "hiredsword",
    "dramatispersonae", "warbandaddition",
}  # fmt: skip


def recognises(document: Value) -> bool:
    return document.has("heros") or document.has("warband", "heroes")


def read(document: Value) -> Listing:
    title = document.get("warband")
    name, type = last_bracketed(title.name() and title.line())
    heroes, groups = document.get("heros", "heroes").each(), document.get("henchmen").each()
    warnings = _unread(document, _WARBAND_KEYS)
    lines = [_line(entry, "hero", warnings) for entry in heroes]
    mounts: list[ListingLine] = []
    for entry in groups:
        (mounts if entry.get("mount").flag() else lines).append(_line(entry, "henchman", warnings))
    warnings += (
        f"{mount.name} is a mount, so it goes in the stash and counts neither as a model nor "
        "towards the rating."
        for mount in mounts
    )
    kept = {label: document.get(*keys).prose() for label, keys in _KEPT.items()}
    own = (e for e in (*heroes, *groups) if not e.get("dramatispersonae").flag())
    bonus = sum(entry.get("warbandaddition").number(least=-1000) for entry in own)
    added = f"The file adds {bonus} to the rating (warbandaddition), which is not counted here."
    warnings += [added] if bonus else []
    if not document.has("henchmen"):
        warnings.append("The file has no henchmen section. Check that it was not cut off.")
    return Listing(
        format="Toolheim YAML",
        name=clip(name or type),
        type=clip(type or "Unknown"),
        gold=document.get("gc").maybe_number(least=limits.LOWEST_NUMBER),
        shards=document.get("shards").number(),
        lines=tuple(lines),
        stash=(*document.get("equipment").items(), *(n for m in mounts for n in _as_items(m))),
        notes=notes(
            document.get("notes").prose(),
            *(f"{label}: {text}" for label, text in kept.items() if text not in ("", "0")),
            added if bonus else "",
            *map(_described, mounts),
        ),
        pads_hirelings=True,
        warnings=tuple(warnings),
    )


def _unread(part: Value, known: set[str]) -> list[str]:
    """A misspelt key would otherwise lose what it holds without a word."""
    keys = (key for key in part.raw if plain_key(key) not in known and not part.get(key).empty)
    where = f"{part.place}: " if part.place else ""
    return [f"{where}“{clip(key, 40)}” is not a Toolheim key, and is left out." for key in keys]


def _as_items(mount: ListingLine) -> list[str]:
    mounts = Value(mount.count, mount.name)
    return [copy for name in (mount.type, *mount.gear) for copy in mounts.times(name)]


def _described(mount: ListingLine) -> str:
    profile = (f"{stat}{value}" for stat, value in mount.stats.items())
    return f"{mount.name} ({mount.type}): {', '.join((*profile, *mount.abilities))}"


def _line(entry: Value, role: Role, warnings: list[str]) -> ListingLine:
    title = entry.get("hero", "group") if role == "hero" else entry.get("group", "hero")
    marks = [mark for mark in _XP.finditer(title.line()) if mark[1]]
    xp = marks[-1] if marks else None
    name, type = last_bracketed(" ".join(_XP.sub(" ", title.line()).split()))
    stray_xp = re.search(r"(?i)\d ?xp\b", f"{name} {type}")
    sized = _SIZED.fullmatch(type)
    type, count = (sized["type"] or name, int(sized["count"])) if sized else with_count(type)
    if not type or count == 0 or stray_xp:
        raise title.wrong("“Name (Type) [12XP]”, or for a group “Name (3 Type) [2XP]”")
    if count is None and role == "henchman":
        warnings.append(f"“{clip(title.line())}” has no number before its type, so it is 1 model.")
    if not _XP.search(title.line()):
        warnings.append(f"“{clip(title.line())}” gives no experience, so it is taken as 0.")
    if entry.get("dramatispersonae").flag():
        role = "persona"
    elif entry.get("hiredsword").flag():
        role = "hired_sword"
    entry = Value(entry.raw, f"{entry.place} ({clip(name or type, 40)})")
    warnings += _unread(entry, _ENTRY_KEYS)
    gear = (entry.get("weapons"), entry.get("armour", "armor"), entry.get("equipment"))
    with at(entry.place):
        return ListingLine(
            name=clip(name or type),
            type=clip(type),
            role=role,
            count=count or 1,
            xp=int(xp[1]) if xp else 0,
            stats=entry.get("stats").profile(),
            gear=tuple(item for field in gear for item in field.items()),
            abilities=(*entry.get("rules").words(), *entry.get("skills").words()),
            spells=tuple(entry.get("spells").words()),
            injuries=tuple(Injury(name=name) for name in entry.get("injuries").words()),
            skill_lists=tuple(entry.get("skilllists").words()),
            large=entry.get("large").flag(),
            # The tool rates a persona by this number alone.
            rating=entry.get("warbandaddition").maybe_number() if role == "persona" else None,
            notes=entry.get("notes").prose(),
        )
