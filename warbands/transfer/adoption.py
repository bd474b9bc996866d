"""Brings a roster from our own JSON into a campaign, without what tied it to its last one."""

from typing import Any

from rules.catalogue import Item, Skill, WarbandList
from rules.hirelings import Hireling
from rules.roster import Roster
from rules.ruleset import Rules
from rules.values import derive_id
from rules.words import listed


def adopt(saved: Roster, heading: Roster, rules: Rules, warnings: list[str]) -> Roster:
    """`heading` gives its new id, name, type, phase and treasury."""
    roster = Roster.model_validate(_renumbered(saved.stored(), heading.id))
    for _, warrior in roster.warriors():
        if warrior.captor:
            warnings.append(f"{warrior.name} was a captive of {warrior.captor.name}, and is freed.")
            roster = roster.with_warrior(warrior.but(captor=None))
    for _, warrior in roster.warriors():
        roster = roster.with_warrior(warrior.but(help="", help_chapter=0))
    if saved.phase == "battle":
        warnings.append("It was saved during a battle, whose aftermath does not come with it.")
    if saved.points:
        warnings.append(f"Its {saved.points} campaign points stay with the campaign it came from.")
    taken = ("id", "name", "type", "type_name", "phase", "gold", "shards")
    roster = roster.but(
        **{field: getattr(heading, field) for field in taken},
        battle="",
        battles=0,
        points=0,
        tallies={},
        fallen=tuple(each.but(battles=0) for each in roster.fallen),
    )
    if missing := _missing(roster, rules):
        warnings.append(f"Not in the rules, and kept as text: {listed(missing)}.")
    return roster


def _renumbered(part: Any, salt: str) -> Any:
    """Ids are unique in a campaign, even if one file is imported twice."""
    if isinstance(part, list):
        return [_renumbered(each, salt) for each in part]
    if not isinstance(part, dict):
        return part
    return {
        key: derive_id(salt, value)
        if key in ("id", "leader") and isinstance(value, str)
        else _renumbered(value, salt)
        for key, value in part.items()
    }


def _missing(roster: Roster, rules: Rules) -> list[str]:
    warband_list = rules.find(WarbandList, roster.type)
    names = [gear.name for gear in roster.stash if not rules.find(Item, gear.item)]
    for group in roster.groups:
        unit = warband_list and warband_list.unit(group.unit)
        if not (rules.find(Hireling, group.unit) if group.hired else unit):
            names.append(group.unit_name)
        names += [gear.name for gear in group.gear if not rules.find(Item, gear.item)]
        names += [skill.name for skill in group.skills if not rules.find(Skill, skill.slug)]
    return [f"“{name}”" for name in dict.fromkeys(names)]
