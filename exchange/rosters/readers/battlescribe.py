"""BattleScribe and New Recruit rosters. New Recruit's JSON is the same tree as the XML."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from exchange.rosters import limits
from exchange.rosters.fields import STAT_BY_KEY, Value, at, clip, plain_key
from exchange.rosters.listing import Injury, Listing, ListingLine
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
    r"(?:starting )?equipment|trading post|characteristic increases|(?:serious )?injuries|"
    r"(?:\w+ )?skills|spells|mutations|advances|advancement|weapons|armou?r"
)
# What the name of a wrapper or an option group says its selections are.
_FIELDS = {"injur": "injuries", "skill": "abilities", "mutation": "abilities", "spell": "spells"}
_BOOKKEEPING = {"experience", "unitgroup", "promoted", "grade", "gold", "wyrdstone"}


def recognises(document: Value) -> bool:
    return document.has("roster") and document.get("roster").has("forces")


def read_xml(root: Element) -> Listing:
    if _tag(root) != "roster":
        raise Refusal(f"This XML file holds “{clip(_tag(root))}”, not a BattleScribe roster.")
    return read(Value({"roster": _tree(root)}))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _tree(element: Element) -> dict[str, Any]:
    children = {
        _tag(child): [_tree(each) for each in child] if _tag(child) in _LISTS else child.text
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
    chosen = [each for force in forces for each in force.get("selections").each()]
    limits.check_warriors(len(chosen) - 10)
    stashed = [part for s in chosen if _key(s) == "stash" for part in _below(s, "selections")]
    has_stash = any(_key(each) == "stash" for each in chosen)
    lines = [(each, _role(each)) for each in chosen if _key(each) not in ("stash", "grade")]
    ratings = [c for c in roster.get("costs").each() if c.get("typeId").line() == "wb-rating"]
    return Listing(
        format="BattleScribe or New Recruit",
        name=roster.get("name").name(type),
        type=type,
        gold=_total(stashed, "gold") if has_stash else None,
        shards=_total(stashed, "wyrdstone") if has_stash else None,
        lines=tuple(_line(each, role) for each, role in lines if role),
        stash=tuple(n for s in stashed if _is_thing(s) for n in s.get("number").times(_name(s))),
        stated_rating=ratings[0].get("value").maybe_number(-1_000_000) if ratings else None,
        warnings=tuple(
            f"“{_name(each)}” is not a hero, henchman or hireling, and is left out."
            for each, role in lines
            if not role
        ),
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


def _total(selections: list[Value], key: str) -> int:
    return sum(each.get("number").number(1) for each in selections if _key(each) == key)


def _is_thing(selection: Value) -> bool:
    wrapper = _WRAPPER.fullmatch(_name(selection).partition(" (")[0].lower())
    return not wrapper and _key(selection) not in _BOOKKEEPING


def _role(selection: Value) -> Role | None:
    categories = sorted(
        selection.get("categories").each(), key=lambda c: not c.get("primary").flag()
    )
    names = [category.get("name").line().lower() for category in categories]
    return next((_ROLES[word] for name in names for word in _ROLES if name.startswith(word)), None)


def _profile(selections: list[Value]) -> Stats:
    for profile in (p for each in selections for p in each.get("profiles").each()):
        values = profile.get("characteristics").each()
        row = {each.get("name").line(): each.get("$text", "value").raw for each in values}
        if Value(row).has("WS", "T", "Ld"):
            return Value(row, profile.place).characteristics()
    return {}


def _things(parent: Value, models: int, field: str = "gear") -> Iterator[tuple[str, str]]:
    """Each selection below, once for each model's share of it, with the field it belongs in."""
    for child in parent.get("selections").each():
        thing, is_model = _is_thing(child), child.get("type").line() == "model"
        hint = f"{child.get('group').line()} {'' if thing else _name(child)}".lower()
        its_field = next((_FIELDS[word] for word in _FIELDS if word in hint), field)
        number = child.get("number").number(1)
        if thing and not is_model:
            for name in Value(-(-number // models), child.place).times(_name(child)):
                yield its_field, name
        # What is nested under several models is their total.
        yield from _things(child, max(number, 1) if is_model else models, its_field)


def _line(selection: Value, role: Role) -> ListingLine:
    parts = list(_below(selection, "selections"))
    own = selection.get("number").number(1, least=1)
    models = [part for part in parts if part.get("type").line() == "model"]
    count = sum(m.get("number").number(1) for m in models) or _total(parts, "unitgroup") or own
    nested = sum(_total(list(_below(model, "selections")), "experience") for model in models)
    xp = nested // count if nested else _total(parts, "experience") // own
    type = _name(selection)
    if _total(parts, "promoted"):
        role, type = "hero", re.sub(r"^Hero | \(?Hero\)?$", "", type)
    found: dict[str, list[str]] = {"gear": [], "abilities": [], "spells": [], "injuries": []}
    advances: dict[Stat, int] = {}
    for number, (field, name) in enumerate(_things(selection, own)):
        limits.check_things(number, selection.place)
        advance = re.fullmatch(r"\+1 ?(\w+)", name)
        if advance and (stat := STAT_BY_KEY.get(advance[1].lower())):
            advances[stat] = advances.get(stat, 0) + 1
        else:
            found[field].append(name)
    with at(selection.place):
        return ListingLine(
            name=selection.get("customName").name(type),
            type=type,
            role=role,
            count=count,
            xp=xp,
            stats=_profile([selection, *models]),
            advances=advances,
            gear=tuple(found["gear"]),
            abilities=tuple(found["abilities"]),
            spells=tuple(found["spells"]),
            injuries=tuple(Injury(name=name) for name in found["injuries"]),
            notes=selection.get("customNotes").prose(),
        )
