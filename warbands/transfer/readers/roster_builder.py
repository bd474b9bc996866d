"""Saves of the Mordheim Roster Builder, which store advances and no characteristics."""

from typing import Literal

from rules.roster import Role
from rules.values import STATS, Stat
from warbands.transfer.fields import Value, at, notes
from warbands.transfer.listing import Injury, Line, Listing

# The tool's keys for a warband type, where they are not a name that the rules know.
_TYPES = {"merc": "Mercenaries", "wh": "Witch Hunters"}
# The tool lists these among the models but does not count or rate them.
_VEHICLES = {"wagon"}


def recognises(document: Value) -> bool:
    return document.has("wb", "models")


def read(document: Value) -> Listing:
    key, subtype = document.get("wb").name(), document.get("subtype").line()
    type = f"{subtype} {_TYPES.get(key, key)}".strip().title()
    stash = document.get("stash")
    models = document.get("models").each()
    vehicles = [model for model in models if model.get("uid_def").line() in _VEHICLES]
    parked = [model.get("name").name("Wagon") for model in vehicles]
    return Listing(
        format="Roster Builder JSON",
        name=document.get("name").name(type),
        type=Value(type).name(),
        coded=True,
        gold=document.get("goldNow").maybe_number(least=-1_000_000),
        shards=stash.get("wyrd").number(),
        lines=(
            *(
                _line(m, "hero" if m.get("promoted").flag() else "")
                for m in models
                if m not in vehicles
            ),
            *(_line(each, "hired_sword") for each in document.get("hired").each()),
            *(_line(each, "persona") for each in document.get("dp").each()),
        ),
        stash=(*_names(stash.get("items")), *parked, *(n for m in vehicles for n in _gear(m))),
        notes=notes(document.get("house").get("notes").prose()),
        warnings=tuple(
            f"{name} is a vehicle, so it goes in the stash and counts neither as a model nor "
            "towards the rating."
            for name in parked
        ),
    )


def _names(values: Value) -> list[str]:
    """From a list of names or of named things, or a map from a name to how many."""
    found = []
    if isinstance(values.raw, dict):
        for name, raw in values.raw.items():
            count = Value(raw, f"{values.place} › {Value(name).name('?')!a}")
            count = count.get("q", "qty") if isinstance(raw, dict) else count
            found += count.times(Value(name, values.place).name())
        return found
    for value in values.each():
        named = isinstance(value.raw, dict)
        found += value.get("qty").times(value.get("name").name()) if named else [value.name()]
    return found


def _gear(model: Value) -> list[str]:
    return [*_names(model.get("eq")), *_names(model.get("rare"))]


def _changes(value: Value) -> dict[Stat, int]:
    changes = {stat: value.get(stat).number(least=-10) for stat in STATS}
    return {stat: by for stat, by in changes.items() if by}


def _line(model: Value, role: Role | Literal[""]) -> Line:
    type = model.get("uid_def", "key", "id").name().replace("_", " ").title()
    with at(model.place):
        return Line(
            name=model.get("name").name(type),
            type=type,
            role=role,
            count=model.get("qty").number(1, least=1),
            xp=model.get("exp").number(),
            advances=_changes(model.get("adv")),
            gear=tuple(_gear(model)),
            abilities=(*_names(model.get("skills")), *_names(model.get("mut"))),
            spells=tuple(_names(model.get("spells"))),
            injuries=tuple(
                Injury(name=injury.get("name").name(), stats=_changes(injury.get("mod")))
                for injury in model.get("inj").each()
            ),
            skill_lists=tuple(model.get("promoCats").words()),
            games_to_miss=model.get("miss").number(),
        )
