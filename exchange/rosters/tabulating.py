"""A roster as rows of our spreadsheet layout, and the template to fill in."""

from collections.abc import Iterable, Iterator
from typing import Any

from exchange.rosters.readers.own_table import COLUMNS, ROLE_NAMES
from rules.core.roster import Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import STATS
from rules.running.profile import profile
from rules.running.subject import Subject

Record = dict[str, Any]

_EXAMPLE: list[Record] = [
    {"Role": "Warband", "Name": "The Example Company", "Type": "Reikland Mercenaries"}
    | {"Equipment": "Lantern", "Gold": 35, "Shards": 2}
    | {"Notes": "Replace these rows with your own. This row's equipment is the stash."},
    {"Role": "Hero", "Name": "Ulla Brandt", "Type": "Mercenary Captain", "XP": 24}
    | dict(zip(STATS, (3, 5, 4, 3, 3, 1, 4, 1, 8), strict=True))
    | {"Equipment": "Dagger, Sword, 2x Pistol", "Skills": "Leader", "Injuries": "Leg Wound"}
    | {"Notes": "Characteristics are today's, with advances and injuries already in them."},
    {"Role": "Henchmen", "Name": "The Ferrymen", "Type": "Warrior", "Count": 3, "XP": 1}
    | {"Equipment": "Dagger, Spear"}
    | {"Notes": "XP and equipment are for each model. Empty characteristics are the type's."},
    {"Role": "Member", "Name": "Old Jost", "Type": "The Ferrymen", "Misses": 1}
    | {"Notes": "Optional: one member of the group named under Type, with his own injuries."},
    {"Role": "Hired sword", "Name": "Grubb", "Type": "Ogre Bodyguard", "XP": 0},
]


def template_rows() -> list[list[Any]]:
    return _rows(_EXAMPLE)


def roster_rows(roster: Roster, rules: Rules) -> list[list[Any]]:
    warband = {
        "Role": "Warband",
        "Name": roster.name,
        "Type": roster.type_name,
        "Equipment": ", ".join(gear.name for gear in roster.stash),
        "Gold": roster.gold,
        "Shards": roster.shards,
        "Notes": roster.notes,
    }
    return _rows([warband, *(r for g in roster.groups for r in _records(roster, rules, g))])


def _rows(records: Iterable[Record]) -> list[list[Any]]:
    return [list(COLUMNS), *([record.get(column) for column in COLUMNS] for record in records)]


def _health(warrior: Warrior) -> Record:
    return {
        "Injuries": ", ".join(each.name for each in warrior.open_conditions),
        "Misses": warrior.games_to_miss or None,
    }


def _records(roster: Roster, rules: Rules, group: Group) -> Iterator[Record]:
    """A group's row has an unhurt member's profile, and its members' rows their injuries."""
    first, alone = group.members[0], len(group.members) == 1
    shown = roster if alone else roster.with_warrior(first.but(conditions=()))
    values = profile(Subject(shown, rules, first.id))
    leads = any(member.id == roster.leader for member in group.members)
    skills = ["Leader"] * leads + [each.name for each in (*group.skills, *group.mutations)]
    spells = (f"{s.name} ({s.easier_by} easier)" if s.easier_by else s.name for s in group.spells)
    yield {
        "Role": ROLE_NAMES[group.role],
        "Name": group.name,
        "Type": group.unit_name,
        "Count": len(group.members),
        "XP": group.xp,
        **{stat: "–" if value is None else value for stat, value in values.items()},
        "Equipment": ", ".join(gear.name for gear in group.gear),
        "Skills": ", ".join(skills),
        "Spells": ", ".join(spells),
        "Skill lists": ", ".join(rules.name_of("skill_list", each) for each in group.skill_lists),
        "Cost": group.price_paid,
        "Base rating": group.rating,
        "Notes": group.notes,
        **(_health(first) if alone else {}),
    }
    if not alone or first.name != group.name:
        for member in group.members:
            who = {"Role": "Member", "Name": member.name, "Type": group.name}
            yield who if alone else who | _health(member)
