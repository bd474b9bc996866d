"""BattleScribe and New Recruit rosters. New Recruit's JSON is the same tree as the XML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from exchange.rosters import limits
from exchange.rosters.fields import STAT_BY_KEY, Value, at, clip, notes, plain_key
from exchange.rosters.listing import Injury, Listing, ListingLine
from exchange.rosters.names import fold
from rules.core.refusal import Refusal
from rules.core.values import Role, Stat, Stats

_ROLES: dict[str, Role] = {
    "hero": "hero",
    "hench": "henchman",
    "hired": "hired_sword",
    "dramatis": "persona",
}
_LISTS = {"forces", "selections", "categories", "profiles", "characteristics", "costs"}
_GRADE = re.compile(r" ?[(\[](?:core|\d[a-z]?)[)\]]$", re.IGNORECASE)
_WRAPPER = re.compile(
    r"(?:\w+ )?(?:equipment|skills)|trading post|characteristic increases|(?:serious )?injuries|"
    r"spells|magic|prayers|mutations|advances|advancement|weapons|armou?r|warband rules"
)
# What the name of a wrapper or an option group says its selections are.
_FIELDS = {
    "injur": "injuries",
    "skill": "abilities",
    "mutation": "abilities",
    "spell": "spells",
    "prayer": "spells",
}
_GOLD = ("gold", "variablegoldcost")
# These only steer the catalogues' prices and limits, or are read apart from the things he has.
_BOOKKEEPING = {
    "experience", "unitgroup", "promoted", "grade", "wyrdstone", "spellcaster", "dummyentry",
    "notfirstblessing", "prayeruser", *_GOLD,
}  # fmt: skip
_SPELL = re.compile(r"\d\.? (\D.*)")
_CHANGE = re.compile(r"([+-]1) ?(\w+)")
_MATERIAL = re.compile(r"(?i)(gromril|ithilmar) weapon")
# These are offered among the skills, since they open a skill list.
_BOOKS = ("trainingmanual", "alchemistsnotebook")
# The catalogues offer only the injuries that last.
_NAMES = {"smashedleg": "Smashed Leg (permanent)"}


@dataclass
class _Holdings:
    gear: list[str] = field(default_factory=list)
    abilities: list[str] = field(default_factory=list)
    spells: list[str] = field(default_factory=list)
    injuries: list[str] = field(default_factory=list)
    skill_lists: list[str] = field(default_factory=list)
    advances: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def recognises(document: Value) -> bool:
    return document.has("roster") and document.get("roster").has("forces")


def read_xml(root: Element) -> Listing:
    return read(Value({"roster": _tree(root)}))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _tree(element: Element) -> dict[str, Any]:
    children = {
        tag_of(child): list(map(_tree, child)) if tag_of(child) in _LISTS else child.text
        for child in element
    }
    return {"$text": element.text, **element.attrib, **children}


def read(document: Value) -> Listing:
    roster = document.get("roster")
    system = roster.get("gameSystemName").line()
    if system and "mordheim" not in system.lower():
        raise Refusal(f"This roster is for {system!r}, not Mordheim.")
    forces = list(_below(roster, "forces"))
    catalogues = [_GRADE.sub("", force.get("catalogueName").name("Unknown")) for force in forces]
    type = next((name for name in catalogues if name.lower() != "characters"), "Unknown")
    chosen = [selection for force in forces for selection in force.get("selections").each()]
    limits.check_warriors(len(chosen) - 10)
    stashes = [selection for selection in chosen if _key(selection) == "stash"]
    stashed = [part for stash in stashes for part in _below(stash, "selections")]
    spare = _Holdings()
    for stash in stashes:
        _gather(stash.get("selections").each(), 1, spare)
    warnings, lines = spare.warnings, []
    for selection in chosen:
        if role := _role(selection):
            lines += _lines(selection, role, warnings)
        elif _key(selection) not in ("stash", "grade", "warbandrules"):
            warnings.append(
                f"“{_name(selection)}” is not a hero, henchman or hireling, and is left out."
            )
    ratings = [c for c in roster.get("costs").each() if c.get("typeId").line() == "wb-rating"]
    return Listing(
        format="BattleScribe or New Recruit",
        name=roster.get("name").name(type),
        type=type,
        gold=_total(stashed, *_GOLD) if stashes else None,
        shards=_total(stashed, "wyrdstone") if stashes else None,
        lines=tuple(lines),
        stash=(*spare.gear, *spare.abilities, *spare.spells),
        notes=notes(*(part.get("customNotes").prose() for part in (roster, *forces, *stashes))),
        stated_rating=ratings[0].get("value").maybe_number(least=limits.LOWEST_NUMBER)
        if ratings
        else None,
        warnings=tuple(warnings),
    )


def _below(parent: Value, key: str) -> Iterator[Value]:
    for child in parent.get(key).each():
        yield child
        yield from _below(child, key)


def _name(selection: Value) -> str:
    return _GRADE.sub("", selection.get("name").name()) or "Unknown"


def _key(selection: Value) -> str:
    name = _name(selection).partition("(")[0]
    return "grade" if name.lower().startswith("grade") else plain_key(name)


def _total(selections: list[Value], *keys: str) -> int:
    return sum(
        selection.get("number").number(1) for selection in selections if _key(selection) in keys
    )


def _role(selection: Value) -> Role | None:
    categories = sorted(
        selection.get("categories").each(), key=lambda c: not c.get("primary").flag()
    )
    names = [category.get("name").line().lower() for category in categories]
    return next((_ROLES[word] for name in names for word in _ROLES if name.startswith(word)), None)


def _profile(selections: list[Value]) -> Stats:
    for profile in (p for selection in selections for p in selection.get("profiles").each()):
        values = profile.get("characteristics").each()
        row = {
            characteristic.get("name").line(): characteristic.get("$text", "value").raw
            for characteristic in values
        }
        if Value(row).has("WS", "T", "Ld"):
            return Value(row, profile.place).characteristics()
    return {}


def _is_model(selection: Value) -> bool:
    """One spell is typed as a model."""
    return selection.get("type").line() == "model" and not _SPELL.fullmatch(_name(selection))


def _gather(selections: list[Value], models: int, held: _Holdings, part: str = "gear") -> None:
    """Notes each of them, and all below them, once for each model's share of it."""
    for selection in selections:
        name, below = _name(selection), selection.get("selections").each()
        number, group = selection.get("number").number(1), selection.get("group").line()
        wrapper = _WRAPPER.fullmatch(name.partition(" (")[0].lower())
        hint = (name if wrapper else group).lower()
        its_part = next((_FIELDS[word] for word in _FIELDS if word in hint), part)
        if _is_model(selection):
            # What is nested under several models is their total.
            _gather(below, max(number, 1), held, part)
        elif wrapper:
            if skill_list := re.fullmatch(r"(?i)(\w+) skills", name):
                held.skill_lists.append(skill_list[1])
            _gather(below, models, held, its_part)
        elif _key(selection) not in _BOOKKEEPING:
            if number % models:
                held.warnings.append(f"{number} of {name} among {models} models is rounded up.")
            share = Value(-(-number // models), selection.place)
            _note_thing(name, share, below, held, its_part)
            limits.check_things(len(held.gear) + len(held.abilities), selection.place)


def _note_thing(name: str, share: Value, below: list[Value], held: _Holdings, part: str) -> None:
    if spell := _SPELL.fullmatch(name):
        name, part = spell[1], "spells"
    elif _CHANGE.fullmatch(name):
        part = "advances"
    elif plain_key(name) == "leader":
        part = "abilities"
    elif plain_key(name) in _BOOKS:
        part = "gear"
    extras = []
    for child in below:
        if material := _MATERIAL.fullmatch(_name(child)):
            # New Recruit has put it in the weapon's name already.
            name = name if material[1].lower() in name.lower() else f"{material[1]} {name}"
        elif _key(child) == "inheritance":
            name = f"{name} (inheritance)"
        # "-1 M" below a Leg Wound is what the injury does.
        elif not _CHANGE.fullmatch(_name(child)):
            extras.append(child)
    getattr(held, part).extend(share.times(clip(_NAMES.get(plain_key(name), name))))
    _gather(extras, 1, held, part)


def _lines(selection: Value, role: Role, warnings: list[str]) -> list[ListingLine]:
    """A pair who are hired together have "Ulli Equipment", "Ulli Skills" and so on."""
    children = selection.get("selections").each()
    pair = _name(selection).split(" & ")
    shares = {who: [c for c in children if _name(c).startswith(f"{who} ")] for who in pair}
    if len(pair) == 1 or sum(map(len, shares.values())) < len(children):
        return [_line(selection, children, role, warnings)]
    return [
        _line(selection, share, role, warnings).but(name=who, stats={})
        for who, share in shares.items()
    ]


def _line(selection: Value, children: list[Value], role: Role, warnings: list[str]) -> ListingLine:
    parts = list(_below(selection, "selections"))
    own, type = selection.get("number").number(1, least=1), _name(selection)
    if _total(parts, "promoted"):
        role, type = "hero", re.sub(r"^Hero:? ?| \(?Hero\)?$", "", type) or type
    # A few groups count their members with an upgrade of their own name.
    namesakes = [child for child in children if fold(_name(child)) == fold(type)]
    models = [part for part in parts if _is_model(part)] or (
        namesakes if selection.get("type").line() != "model" else []
    )
    count = sum(m.get("number").number(1) for m in models) or _total(parts, "unitgroup") or own
    nested = sum(_total(list(_below(model, "selections")), "experience") for model in models)
    held = _Holdings()
    _gather([c for c in children if _is_model(c) or c not in models], own, held)
    advances: dict[Stat, int] = {}
    for name in held.advances:
        change = _CHANGE.fullmatch(name)
        if change and (stat := STAT_BY_KEY.get(change[2].lower())):
            advances[stat] = advances.get(stat, 0) + int(change[1])
        else:
            held.abilities.append(name)
    warnings += held.warnings
    with at(selection.place):
        return ListingLine(
            name=selection.get("customName").name(type),
            type=type,
            role=role,
            count=count,
            xp=nested // count if nested else _total(parts, "experience") // own,
            stats=_profile([selection, *models]),
            advances=advances,
            gear=tuple(held.gear),
            abilities=tuple(held.abilities),
            spells=tuple(held.spells),
            injuries=tuple(Injury(name=name) for name in held.injuries),
            skill_lists=tuple(name for name in held.skill_lists if name not in type.split()),
            notes=notes(*(part.get("customNotes").prose() for part in (selection, *parts))),
        )
