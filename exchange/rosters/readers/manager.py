"""Mordheim Manager's backup, which holds all of a player's warbands."""

import re

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes, unread
from exchange.rosters.hirelings import USUAL_KIT
from exchange.rosters.listing import Injury, Listing, ListingLine
from rules.core.refusal import Refusal
from rules.core.values import Role

# Its advances are in the characteristics and skills already, and its log is history.
_RESTATED = """
    id schemaVersion statMaximums startingXp advances spellLists equipmentLog category cost upkeep
    countsTowardMax effect dateAcquired missNextGame notes
"""
_GONE = {"dead": "is dead", "left": "has left"}


def recognises(document: Value) -> bool:
    return document.has("warbands", "exportedAt") or document.has("warbandType", "heroes")


def read_all(document: Value) -> list[Listing]:
    warbands = document.get("warbands").each() if document.has("warbands") else [document]
    if not warbands:
        raise Refusal("This Mordheim Manager backup holds no warbands.")
    limits.check_rosters(len(warbands))
    played = any(document.get(key).raw for key in ("battles", "campaignNotes"))
    left = ("The backup's battles and campaign notes are left out.",) if played else ()
    listings = [_listing(warband, left) for warband in warbands]
    manned = [listing for listing in listings if listing.lines] or listings
    empty = tuple(
        f"{one.name} has no warriors, and is left out." for one in listings if not one.lines
    )
    return [listing.but(warnings=(*listing.warnings, *empty)) for listing in manned]


def _listing(warband: Value, left: tuple[str, ...]) -> Listing:
    roles: dict[str, Role] = {
        "heroes": "hero",
        "henchmenGroups": "henchman",
        "hiredSwords": "hired_sword",
    }
    lines, warnings = [], []
    for key, role in roles.items():
        for entry in warband.get(key).each():
            line = _line(entry, role)
            gone = _GONE.get(entry.get("status").line().lower())
            if gone or not entry.get("count").number(1):
                warnings.append(f"{line.name} {gone or 'has no members'}, and is left out.")
            else:
                lines.append(line)
    type = warband.get("warbandType").name().replace("-", " ").title()
    with at(warband.place or "The file"):
        listing = Listing(
            format="Mordheim Manager JSON",
            name=warband.get("name").name(type),
            type=clip(type),
            gold=warband.get("gold").maybe_number(least=limits.LOWEST_NUMBER),
            shards=warband.get("wyrdstoneShards").number(),
            lines=tuple(lines),
            stash=_gear(warband.get("treasury")),
            notes=warband.get("notes").prose(),
            pads_hirelings=True,
        )
    return listing.but(warnings=(*warnings, *left, *unread(warband, _RESTATED)))


def _gear(items: Value) -> tuple[str, ...]:
    return tuple(item.get("name").name() for item in items.each())


def _words(id: Value) -> str:
    """ "lesserMagic.dreadOfAramar" gives "Dread Of Aramar"."""
    own = re.sub(r"(?<=[a-z])S(?=[A-Z])", "'s", id.name().rpartition(".")[2]) or id.name()
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", own)
    return clip(words[0].upper() + words[1:])


def _line(entry: Value, role: Role) -> ListingLine:
    type = entry.get("unitType", "type").name()
    name, nickname = entry.get("name", "groupName").name(type), entry.get("nickname").line()
    gear, status = _gear(entry.get("equipment")), entry.get("status").line().lower()
    if role == "hired_sword" and gear == ("Dagger",):
        # The tool gives him a dagger, and describes his real kit only in his notes.
        gear = (USUAL_KIT,)
    skills = tuple(skill.name() for skill in entry.get("skills").each())
    injuries = entry.get("injuries").each()
    with at(entry.place):
        return ListingLine(
            name=clip(f"{name} ({nickname})") if nickname else name,
            type=type,
            role=role,
            count=entry.get("count").number(1) or 1,
            xp=entry.get("xp").number(),
            stats=entry.get("stats").characteristics(),
            before_injuries=True,
            gear=gear,
            abilities=("Leader", *skills) if entry.get("isLeader").flag() else skills,
            spells=tuple(map(_words, entry.get("spells").each())),
            injuries=tuple(Injury(name=injury.get("name").name()) for injury in injuries),
            skill_lists=tuple(
                "Special" if "special" in one.line().lower() else _words(one)
                for one in entry.get("skillLists").each()
            ),
            games_to_miss=1 if status == "missnextgame" else 0,
            captive=status == "captured",
            large=entry.get("isLargeCreature").flag(),
            gains_xp=False if entry.get("isAnimal").flag() else None,
            cost=entry.get("hireFee").maybe_number(),
            notes=notes(entry.get("notes").prose()),
        )
