"""The JSON with `faction`, `cash` and `warriors`, in its older and newer spellings."""

from warbands.transfer.fields import Value, at
from warbands.transfer.listing import Injury, Line, Listing


def recognises(document: Value) -> bool:
    return document.has("faction", "warriors")


def read(document: Value) -> Listing:
    faction = document.get("faction").name("Unknown")
    return Listing(
        format="Warriors JSON",
        name=document.get("name").name(faction),
        type=faction,
        coded=len(faction) <= 5 and faction.isupper(),
        gold=document.get("cash").maybe_number(least=-1_000_000),
        shards=document.get("treasure").number(),
        lines=tuple(map(_line, document.get("warriors").each())),
        stash=_named(document.get("stash"), "EquipmentName", "weapon"),
    )


def _named(values: Value, *keys: str) -> tuple[str, ...]:
    found = []
    for value in values.each():
        if isinstance(value.raw, dict):
            found += value.get("quantity").times(value.get(*keys, "name").name())
        else:
            found.append(value.name())
    return tuple(found)


def _line(entry: Value) -> Line:
    type = entry.get("WarriorType", "type").name()
    # In older files `equipment` only names an equipment list, and `skills` are skill lists.
    newer = entry.has("WarriorType")
    gear = _named(entry.get("Equipment" if newer else "weapons"), "EquipmentName", "weapon")
    if not newer:
        gear += _named(entry.get("armour"), "armour", "type")
    rating = entry.get("rating").maybe_number()
    with at(entry.place):
        return Line(
            name=entry.get("name").name(type),
            type=type,
            role="hero" if entry.get("hero").flag() else "henchman",
            count=entry.get("headCount").number(1, least=1),
            xp=entry.get("Experience", "xp").number(),
            stats=entry.characteristics(),
            gear=("Dagger",) * entry.get("HasFreeDagger").flag() + gear,
            abilities=_named(entry.get("rules"), "RuleName", "rule"),
            spells=_named(entry.get("spells"), "SpellName"),
            injuries=tuple(Injury(name=n) for n in _named(entry.get("injuries"), "InjuryName")),
            skill_lists=tuple(entry.get("SkillLists", "skills").words()),
            large=entry.get("large").flag(),
            cost=entry.get("cost").maybe_number(),
            rating=rating,
        )
