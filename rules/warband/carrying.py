"""What a warrior may carry."""

from collections import Counter
from dataclasses import replace

from rules.core.catalogue import (
    ARMS,
    CATEGORY_NAMES,
    WEAPONS,
    EquipmentList,
    Item,
    ListPrice,
    ListUnit,
)
from rules.core.hirelings import Hireling
from rules.core.roster import Gear, Group, Roster
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.core.traits import all_hold, guard_words
from rules.core.values import derive_id
from rules.perks.kit import CannotUse, CarriesNothingElse, MayUse, takes_a_place
from rules.running.measuring import held
from rules.running.subject import Subject
from rules.running.wounds import lost_hands
from rules.warband.campaign_limits import why_over_limit
from rules.warband.quotes import requirements
from rules.warband.size import places_taken, why_too_large

WEAPON_PLACES = 2


def equipment_lists(subject: Subject) -> list[EquipmentList]:
    """His type's list, and the leader's if he has taken command. With no warrior, all of them."""
    warband_list = subject.warband_list
    if warband_list is None:
        return []
    if not subject.warrior_id:
        return list(warband_list.equipment_lists)
    unit = subject.unit
    if not isinstance(unit, ListUnit) or not unit.equipment_list:
        return []
    slugs = [unit.equipment_list]
    if subject.roster.leader == subject.warrior_id:
        slugs += [unit.equipment_list for unit in warband_list.units if unit.leader]
    by_slug = {equipment.slug: equipment for equipment in warband_list.equipment_lists}
    return [by_slug[slug] for slug in dict.fromkeys(slugs) if slug in by_slug]


def listed_for(subject: Subject) -> dict[str, ListPrice]:
    """What his lists offer him, by item."""
    offered: dict[str, ListPrice] = {}
    for equipment_list in equipment_lists(subject):
        for line in equipment_list.items:
            if all_hold(line.when, subject):
                offered.setdefault(line.item, line)
    return offered


def why_not_hold(subject: Subject, item: Item, material: str = "") -> str:
    """Why he cannot be given one more of this. Empty if he can."""
    made_of = subject.rules.find(Item, material)
    return (
        why_never(subject, item)
        or (_why_restricted(subject, made_of) if made_of else "")
        or _why_no_place(subject, item)
        or _why_too_many_riders(subject, item)
    )


def why_group_cannot_hold(roster: Roster, rules: Rules, group: Group, gear: Gear) -> str:
    """A group is equipped alike, so each member must be able to hold it."""
    item = rules.find(Item, gear.item)
    if item is None:
        return _fixed_kit(group) if group.hired else ""
    subjects = (Subject(roster, rules, member.id) for member in group.members)
    whys = (why_not_hold(subject, item, gear.material) for subject in subjects)
    return next(filter(None, whys), "") or _why_not_the_last(roster, rules, group, gear, item)


def _why_not_the_last(roster: Roster, rules: Rules, group: Group, gear: Gear, item: Item) -> str:
    """A rule that counts those who hold an item must allow it once the rest of them have theirs."""
    *others, last = group.members
    if not others:
        return ""
    equipped = group.but(id=_rest_of(group), members=tuple(others), gear=(*group.gear, gear))
    alone = roster.with_group(group.but(members=(last,)))
    return why_never(Subject(alone.but(groups=(*alone.groups, equipped)), rules, last.id), item)


def _rest_of(group: Group) -> str:
    """The id of its other members, while its last is considered apart."""
    return derive_id(group.id, "equipped")


def why_too_many_alike(roster: Roster, rules: Rules, group: Group) -> str:
    """Why the group has grown too large for all of them to hold something that one of them may."""
    for gear in group.gear:
        if gear.movable and (item := rules.find(Item, gear.item)):
            bare = group.but(gear=tuple(other for other in group.gear if other != gear))
            without = roster.with_group(bare)
            why = _why_not_the_last(without, rules, bare, gear, item)
            if why and not why_never(Subject(without, rules, group.members[-1].id), item):
                return why
    return ""


def why_never(subject: Subject, item: Item) -> str:
    """Why he cannot use it, however much room he has."""
    if item.multiplier:
        return f"{item.name} is a material: choose the weapon that is made of it."
    if item.communal:
        return f"{item.name} belongs to the whole warband, and is kept in the stash."
    return (
        _why_banned(subject, item)
        or _why_not_his(subject, item)
        or _why_restricted(subject, item)
        or _why_no_hand(subject, item)
    )


def unusable(subject: Subject) -> list[tuple[Gear, str]]:
    """What he holds but may not, with the reason. Of two that clash, it is the later."""
    group, rules = subject.group, subject.rules
    items = {gear.id: rules.find(Item, gear.item) for gear in group.gear}
    kept = [gear for gear in group.gear if not (gear.movable and items[gear.id])]
    barred = []
    for gear in needs_last([gear for gear in group.gear if gear not in kept], rules):
        so_far = replace(subject, roster=subject.roster.with_group(group.but(gear=tuple(kept))))
        item = rules.get(Item, gear.item)
        if why := why_never(so_far, item) or _why_hands_full(so_far, item):
            barred.append((gear, why))
        else:
            kept.append(gear)
    return barred


def needs_last(gear: list[Gear], rules: Rules) -> list[Gear]:
    """An item may be allowed only beside another, which must therefore be taken first."""
    return sorted(gear, key=lambda g: bool((item := rules.find(Item, g.item)) and item.requires))


def _fixed_kit(group: Group) -> str:
    return f"{group.name} is a hireling, whose equipment is fixed."


def _why_banned(subject: Subject, item: Item) -> str:
    for ban in subject.perks(CannotUse):
        if ban.perk.covers(item):
            return f"{subject.group.name} cannot use {item.name} ({ban.name})."
    return ""


def _why_not_his(subject: Subject, item: Item) -> str:
    group, unit = subject.group, subject.unit
    unlocked = any(leave.perk.covers(item) for leave in subject.perks(MayUse))
    if group.hired:
        return "" if unlocked else _fixed_kit(group)
    if {item.slug, *item.same_as} & set(listed_for(subject)):
        return ""
    if item.heroes_only and group.role != "hero" and (why := _why_for_heroes(subject, item)):
        return why
    if not isinstance(unit, ListUnit):
        return ""
    if not unit.equipment_list:
        if item.category in ARMS:
            return f"{group.name} carries no weapons or armour."
        return "" if group.role == "hero" else f"{group.name} carries no equipment."
    # No list names a mount's armour, a hero's extras or a treasure that cannot be bought.
    off_list = item.slot == "mount" or (
        not item.same_as and (item.cost is None or (item.heroes_only and item.category == "armour"))
    )
    if item.category in ARMS and not (unlocked or off_list):
        return f"{item.name} is not on the equipment list of {group.name}."
    return ""


def _why_for_heroes(subject: Subject, item: Item) -> str:
    leaves = (leave for leave in subject.perks(MayUse) if leave.perk.one_group)
    leave = next((leave for leave in leaves if leave.perk.covers(item)), None)
    if leave is None:
        return f"Only heroes may carry {item.name}."
    own = {_rest_of(subject.group), *(line.id for line in subject.roster.lines_of(subject.group))}
    for other in subject.roster.henchmen:
        carried = (subject.rules.find(Item, gear.item) for gear in other.gear if gear.movable)
        if other.id not in own and any(held and leave.perk.covers(held) for held in carried):
            return f"One henchman group at a time may carry that ({leave.name}): {other.name}."
    return ""


def _why_restricted(subject: Subject, item: Item) -> str:
    unmet = tuple(guard for guard in requirements(subject, item) if not all_hold((guard,), subject))
    if not unmet:
        return ""
    allowed = guard_words(unmet, subject.rules)
    return f"{subject.group.name} cannot have {item.name}. It is allowed {allowed}."


def _why_no_hand(subject: Subject, item: Item) -> str:
    lost, name = lost_hands(subject), subject.warrior.name
    if lost > 1 and (item.hands or item.category in WEAPONS):
        return f"{name} has no hand to hold {item.name}."
    if lost and (item.hands > 1 or item.slot == "shield"):
        return f"{name} has the use of one hand, which is not enough for {item.name}."
    return ""


def _why_no_place(subject: Subject, item: Item) -> str:
    if why := _why_hands_full(subject, item):
        return why
    if not takes_a_place(item):
        return ""
    roster, group, rules = subject.roster, subject.group, subject.rules
    extra = Gear(id="extra", item=item.slug, name=item.name)
    after = roster.with_group(group.but(gear=(*group.gear, extra)))
    grows = places_taken(after, rules) > places_taken(roster, rules)
    why = why_too_large(after, rules) if grows else ""
    return why and f"{item.name} takes a warrior's place, and {why}"


def _why_too_many_riders(subject: Subject, item: Item) -> str:
    """It stops another from mounting, and never unseats one who already rides."""
    rules = subject.rules
    if item.slot != "mount" or subject.group.hired or _rides(subject.group, rules):
        return ""
    setting = setting_of(rules)
    limited = setting.most_riders and setting.riders_grade in rules.options.grades
    if not (limited and all_hold(setting.riders_limited_when, subject)):
        return ""
    own = (group for group in subject.roster.groups if not group.hired)
    riders = sum(len(group.members) for group in own if _rides(group, rules))
    if riders + len(subject.group.members) <= setting.most_riders:
        return ""
    return (
        f"In {setting.name} at most {setting.most_riders} of a warband's own warriors may have a "
        f"mount, so {subject.group.name} cannot have {item.name}."
    )


def _rides(group: Group, rules: Rules) -> bool:
    items = (rules.find(Item, gear.item) for gear in group.gear)
    return any(item and item.slot == "mount" for item in items)


def _taking_places(subject: Subject) -> list[str]:
    """Not a free dagger, a hook, or the kit that a hireling came with."""
    gear = subject.group.gear
    if isinstance(subject.unit, Hireling):
        given = Counter(piece.item for piece in gear) - Counter(subject.unit.equipment)
        return list(given.elements())
    return [piece.item for piece in gear if piece.movable]


def _is_arms(item: Item) -> bool:
    """A suit takes the place of armour even if it is sold as miscellaneous equipment."""
    return item.category in ARMS or item.slot == "body"


def _why_hands_full(subject: Subject, item: Item) -> str:
    group = subject.group
    if any(g.item == item.slug for g in group.gear) and not all_hold(item.second_requires, subject):
        allowed = guard_words(item.second_requires, subject.rules)
        return f"{group.name} cannot have a second {item.name}. It is allowed {allowed}."
    if not _is_arms(item):
        return ""
    items = (subject.rules.find(Item, slug) for slug in _taking_places(subject))
    held = [other for other in items if other and _is_arms(other)]
    for weapon in (item, *held) if held else ():
        if any(isinstance(perk, CarriesNothingElse) for perk in weapon.perks):
            return f"With {weapon.name}, {group.name} can carry no other weapons or armour."
    if item.category not in WEAPONS:
        for weapon in held:
            if weapon.slug == item.slug or (
                item.slot == weapon.slot and item.slot in ("body", "head")
            ):
                return f"{group.name} already has {weapon.name}."
        return ""
    if item.category == "melee":
        if lost_hands(subject) and any(weapon.category == "melee" for weapon in held):
            return f"{subject.warrior.name} has the use of one hand, so takes no second weapon."
        full = sum(weapon.category == "melee" for weapon in held) >= WEAPON_PLACES
        return _full(group, item) if full else ""
    missiles = [weapon.slug for weapon in held if weapon.category in ("missile", "blackpowder")]
    if missiles.count(item.slug) >= (2 if item.brace else 1):
        return f"{group.name} already has {'a brace of ' if item.brace else ''}{item.name}."
    return _full(group, item) if len({*missiles, item.slug}) > WEAPON_PLACES else ""


def _full(group: Group, item: Item) -> str:
    kind = CATEGORY_NAMES["melee" if item.category == "melee" else "missile"].lower()
    return f"{group.name} may carry {WEAPON_PLACES} {kind}, which leaves no place for {item.name}."


def why_too_many_of(roster: Roster, rules: Rules, item: Item, more: int) -> str:
    if item.most is None or held(roster, [item.slug]) + more <= item.most:
        return why_over_limit(roster, rules, item, more, stash=True)
    return f"The limit for {item.name} is {item.most} in a warband."
