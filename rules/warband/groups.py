"""New lines for a roster, and what they are called."""

from collections.abc import Iterator
from itertools import count, islice

from rules.core.catalogue import Item, ListUnit, Skill, Unit, WarbandList
from rules.core.roster import Gear, Group, Named, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import derive_id
from rules.running.gear import new_gear

LARGE_RATING = 20


def units_for_hire(roster: Roster, rules: Rules) -> list[ListUnit]:
    """With no list, it can hire more of the types that it has, at what they cost before."""
    if warband_list := rules.find(WarbandList, roster.type):
        return list(warband_list.units)
    models = {g.unit_name: g for g in reversed(roster.groups) if not g.hired}
    return [
        ListUnit(
            slug=group.id,
            name=group.unit_name,
            cost=group.price_paid,
            profile=group.base,
            hero=group.role == "hero",
            large=group.rating == LARGE_RATING,
        )
        for group in reversed(models.values())
    ]


def new_group(
    roster: Roster, rules: Rules, unit: Unit, id: str, name: str = "", count: int = 1
) -> Group:
    """Recruits with their kit, free dagger, starting experience and skills, but no spells."""
    hero = isinstance(unit, ListUnit) and unit.hero
    name = name or _unused_name(roster, unit.name)
    if count == 1:
        members = [Warrior(id=id if hero else derive_id(id, 1), name=name)]
    else:
        names = enumerate(member_names(roster, name, count), 1)
        members = [Warrior(id=derive_id(id, number), name=given) for number, given in names]
    skills = (rules.get(Skill, slug) for slug in unit.starting_skills)
    return Group(
        id=id,
        name=name,
        role="hero" if hero else "henchman",
        unit=unit.slug if roster.type else "",
        unit_name=unit.name,
        base=unit.profile,
        rating=LARGE_RATING if unit.large else 5,
        price_paid=unit.cost,
        xp=unit.starting_xp,
        settled_xp=unit.starting_xp,
        skills=tuple(Named(slug=skill.slug, name=skill.name) for skill in skills),
        gear=tuple(_free_gear(roster, rules, unit, id)),
        members=tuple(members),
    )


def member_name(group_name: str, number: int | str) -> str:
    return f"{group_name[:92]} #{number}"


def member_names(roster: Roster, group_name: str, how_many: int) -> list[str]:
    """No number is given twice, so that the history never confuses the dead with the living."""
    taken = {lost.name for lost in roster.fallen} | {w.name for _, w in roster.warriors()}
    if group_name in taken:
        taken.add(member_name(group_name, 1))
    names = (member_name(group_name, number) for number in count(1))
    return list(islice((name for name in names if name not in taken), how_many))


def _unused_name(roster: Roster, unit_name: str) -> str:
    taken = {lost.name for lost in roster.fallen} | {group.name for group in roster.groups}
    names = (unit_name if n == 1 else f"{unit_name[:94]} {n}" for n in count(1))
    return next(name for name in names if name not in taken)


def _free_gear(roster: Roster, rules: Rules, unit: Unit, group_id: str) -> Iterator[Gear]:
    for number, slug in enumerate(unit.equipment):
        yield new_gear(rules, derive_id(group_id, "kit", number), slug, fixed=True)
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list is None or not isinstance(unit, ListUnit):
        return
    for equipment_list in warband_list.equipment_lists:
        for line in equipment_list.items if equipment_list.slug == unit.equipment_list else ():
            item = rules.find(Item, line.item)
            if item and item.first_free and not line.never_free:
                gear_id = derive_id(group_id, "free", item.slug)
                yield Gear(id=gear_id, item=item.slug, name=item.name, free=True)
