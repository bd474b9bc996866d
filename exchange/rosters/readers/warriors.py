"""The JSON with `faction`, `cash` and `warriors`, in its older and newer spellings.

The same builder's players also type a layout with `units`, whose characteristics are nested.
"""

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, notes, plain_key, unread, with_count
from exchange.rosters.listing import Injury, Listing, ListingLine
from rules.core.values import Role

# The builder offers only lasting injuries, so its arm wound is the severe one.
_INJURIES = {"arm wound": "Lost Arm"}

_RESTATED = """
    id limit log campaignLink bodycount routlimit warband WarbandId Maximum max EquipmentList
    Ethnicity TotalCost Position FixedEquipment text effect ListId Prerequisite EquipmentType
    EquipmentSubType Distance Strength ArmourValue Traits Price type range school difficulty Upgrade
    warbandRules
"""
_MAGIC = ("wizard", "prayer", "spell", "magic", "priest")


def recognises(document: Value) -> bool:
    return document.has("faction", "warriors") or document.has("faction", "units")


def read(document: Value) -> Listing:
    faction = document.get("faction").name("Unknown")
    listing = Listing(
        format="Warriors JSON",
        name=document.get("name").name(faction),
        type=faction,
        coded=len(faction) <= 3 or (len(faction) <= 5 and faction.isupper()),
        gold=document.get("cash").maybe_number(least=limits.LOWEST_NUMBER),
        shards=document.get("treasure").number(),
        lines=tuple(map(_line, document.get("warriors", "units").each())),
        stash=_gear(document.get("stash")),
        notes=document.get("notes").prose(),
        stated_rating=document.get("rating").maybe_number(least=limits.LOWEST_NUMBER),
        pads_hirelings=True,
    )
    return listing.but(warnings=unread(document, _RESTATED))


def _named(values: Value, *keys: str) -> tuple[str, ...]:
    return tuple(
        (value.get(*keys, "name") if isinstance(value.raw, dict) else value).name()
        for value in values.each()
    )


def _gear(values: Value) -> tuple[str, ...]:
    names: list[str] = []
    for value in values.each():
        fields = value if isinstance(value.raw, dict) else Value({"name": value.raw}, value.place)
        name = fields.get("EquipmentName", "weapon", "armour", "name", "type")
        names += (n for item in name.items() for n in fields.get("quantity").times(item))
        limits.check_things(len(names), values.place)
    return tuple(names)


def _role(entry: Value) -> Role:
    """`Hero` is 2 for a hired sword."""
    if entry.get("hero").line() in ("2", "2.0") or not entry.get("upkeep").empty:
        return "hired_sword"
    is_hero = entry.get("hero").flag() if entry.has("hero") else not entry.get("SkillLists").empty
    return "hero" if is_hero else "henchman"


def _about_magic(entry: Value) -> str:
    rules = (rule for rule in entry.get("rules").each() if isinstance(rule.raw, dict))
    return notes(
        *(
            rule.get("text", "effect").prose()
            for rule in rules
            if plain_key(rule.get("RuleName", "rule", "name").line()).startswith(_MAGIC)
        )
    )


def _line(entry: Value) -> ListingLine:
    type, count = with_count(entry.get("WarriorType", "type").name())
    # In older files `equipment` names an equipment list, `armour` may be a save, and `skills`
    # are skill lists.
    held = (entry.get(key) for key in ("equipment", "weapons", "armour", "wargear"))
    gear = [name for part in held if isinstance(part.raw, list) for name in _gear(part)]
    nested, cost = entry.has("stats"), entry.get("cost")
    wounds = _named(entry.get("injuries"), "InjuryName")
    with at(entry.place):
        return ListingLine(
            name=entry.get("name").name(type),
            type=type,
            role=_role(entry),
            count=entry.get("headCount").number(1 if count is None else count, least=1),
            xp=entry.get("Experience", "xp").number(),
            stats=(entry.get("stats") if nested else entry).characteristics(),
            gear=("Dagger", *gear) if entry.get("HasFreeDagger").flag() else tuple(gear),
            abilities=_named(entry.get("rules"), "RuleName", "rule"),
            spells=_named(entry.get("spells"), "SpellName"),
            injuries=tuple(Injury(name=_INJURIES.get(name.lower(), name)) for name in wounds),
            skill_lists=tuple(entry.get("SkillLists", "skills").words()),
            about_magic=_about_magic(entry),
            gains_xp=False if entry.get("animal").flag() else None,
            notes=entry.get("notes").prose(),
            large=entry.get("large").flag(),
            # Beside nested characteristics, the cost includes his equipment.
            cost=None if nested else cost.maybe_number(),
            rating=entry.get("rating").maybe_number(),
        )
