"""Brings a whole roster into a campaign, without what tied it to its last one."""

import re
from inspect import get_annotations
from typing import Any, TypeVar

from rules.authoring.parts import references
from rules.core.catalogue import Item, Skill, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Bounty, Condition, Gear, HeldEffect, Roster
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import Trait
from rules.core.values import Frozen, Uid, derive_id, within
from rules.core.words import listed

T = TypeVar("T", bound=Trait)
_ABOUT_ENEMIES = ("fought", "claimed")


def adopt(saved: Roster, heading: Roster, rules: Rules, warnings: list[str]) -> Roster:
    """For a fresh start. `heading` gives its new id, name, type, phase and treasury."""
    roster = transplant(saved, heading, rules, warnings)
    for _, warrior in roster.warriors():
        if warrior.captor:
            warnings.append(f"{warrior.name} was a captive of {warrior.captor.name}, and is freed.")
            roster = roster.with_warrior(warrior.but(captor=None))
    if saved.points:
        warnings.append(f"Its {saved.points} campaign points stay with the campaign it came from.")
    if any(place.held for place in saved.places):
        warnings.append("The places that it held stay on the map of the campaign it came from.")
    return roster.but(points=0, tallies={}, offers=(), places=())


def transplant(saved: Roster, heading: Roster, rules: Rules, warnings: list[str]) -> Roster:
    """It keeps all but its ids, its place in a campaign's calendar, and what `rules` cannot run."""
    roster: Roster = _renumbered(saved, heading.id)
    own = {getattr(part, "id", "") for part in within(saved, Frozen)}

    def renumber(word: re.Match[str]) -> str:
        return derive_id(heading.id, word[0]) if word[0] in own else word[0]

    tallies = {
        name: {re.sub(r"[a-z0-9-]+", renumber, about): count for about, count in noted.items()}
        for name, noted in saved.tallies.items()
        if name not in _ABOUT_ENEMIES
    }
    plain = _Plainer(rules)
    for _, warrior in roster.warriors():
        conditions = tuple(map(plain.condition, warrior.conditions))
        bounties = tuple(filter(plain.payable, warrior.bounties))
        roster = roster.with_warrior(
            warrior.but(help="", help_chapter=0, conditions=conditions, bounties=bounties)
        )
    roster = roster.but(
        groups=tuple(g.but(gear=tuple(map(plain.gear, g.gear))) for g in roster.groups),
        stash=tuple(map(plain.gear, roster.stash)),
        conditions=tuple(map(plain.condition, roster.conditions)),
        healing_effects=tuple(filter(plain.usable, roster.healing_effects)),
    )
    warnings += plain.warnings
    if saved.phase == "battle":
        warnings.append("It was saved during a battle, whose aftermath does not come with it.")
    taken = ("id", "name", "type", "type_name", "phase", "gold", "shards")
    roster = roster.but(
        **{field: getattr(heading, field) for field in taken},
        battle="",
        battles=0,
        tallies=tallies,
        battlefield="",
        fallen=tuple(lost.but(battles=0) for lost in roster.fallen),
    )
    if missing := _missing(roster, rules):
        warnings.append(f"Not in the rules, and kept as text: {listed(missing)}.")
    return roster


class _Plainer:
    """Leaves only the words of what leans on a house rule that this campaign lacks."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.warnings: list[str] = []

    def trait(self, trait: T) -> T:
        named = set().union(*map(references, (*trait.perks, *trait.triggers)))
        if all(slug in self.rules.names(kind) for kind, slug in named):
            return trait
        self.warnings.append(f"{trait.name} needs a rule that is not here, so is kept as text.")
        return trait.but(perks=(), triggers=())

    def condition(self, condition: Condition) -> Condition:
        surgery = condition.surgery if self.rules.find(Table, condition.surgery) else ""
        return self.trait(condition).but(surgery=surgery)

    def gear(self, gear: Gear) -> Gear:
        return gear.but(traits=tuple(map(self.trait, gear.traits)))

    def payable(self, bounty: Bounty) -> bool:
        if not (known := self.rules.named("bounty", bounty.slug)):
            self.warnings.append(f"The bounty {bounty.name} is not in these rules, and is lifted.")
        return known is not None

    def usable(self, held: HeldEffect) -> bool:
        if not (known := self.rules.named("healing_effect", held.slug)):
            self.warnings.append(f"{held.name} is not in these rules, and is left behind.")
        return known is not None


def _renumbered(part: Any, salt: str) -> Any:
    """Ids are unique in a campaign, even if one file is imported twice."""
    if isinstance(part, tuple):
        return tuple(_renumbered(member, salt) for member in part)
    if not isinstance(part, Frozen):
        return part
    types = get_annotations(type(part))
    return part.but(
        **{
            field: derive_id(salt, value)
            if value and types.get(field) is Uid
            else _renumbered(value, salt)
            for field, value in part
        }
    )


def _missing(roster: Roster, rules: Rules) -> list[str]:
    warband_list = rules.find(WarbandList, roster.type)
    names = [gear.name for gear in roster.stash if not rules.find(Item, gear.item)]
    for group in roster.groups:
        unit = warband_list and warband_list.unit(group.unit)
        hireling = rules.find(Hireling, group.unit)
        if not (hireling if group.hired else unit or (hireling and hireling.hero)):
            names.append(group.unit_name)
        names += [gear.name for gear in group.gear if not rules.find(Item, gear.item)]
        names += [skill.name for skill in group.skills if not rules.find(Skill, skill.slug)]
    return [f"“{name}”" for name in dict.fromkeys(names)]
