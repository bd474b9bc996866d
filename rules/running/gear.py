"""Making, finding and removing equipment, for whichever rule gives or takes it."""

from typing import Any

from rules.changes.gear import GearAdded, GearRemoved
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.pricing import chart_cost
from rules.core.roster import Condition, Gear, Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import Stats
from rules.running.profile import profile
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject


def gear_name(item: Item, material: Item | None) -> str:
    """A Gromril Weapon that is a Sword is a Gromril Sword."""
    if material is None:
        return item.name
    return f"{material.name.rsplit(' ', 1)[0]} {item.name}"[:100]


def new_gear(rules: Rules, id: str, item: str, material: str = "", **fields: Any) -> Gear:
    made_of = rules.get(Item, material) if material else None
    name = gear_name(rules.get(Item, item), made_of)
    return Gear(id=id, item=item, material=material, **{"name": name, **fields})


def listed_price(gear: Gear, rules: Rules) -> int:
    """The fixed part of its price on the chart."""
    item, material = rules.find(Item, gear.item), rules.find(Item, gear.material)
    cost = chart_cost(item, rules) if item else None
    if cost is None:
        return gear.value or gear.price_paid
    return parse_dice(cost).plus * (material.multiplier if material else 1)


def holdings(roster: Roster) -> list[tuple[Group | None, Gear]]:
    """Everything the warband has, the stash first."""
    return [
        *((None, gear) for gear in roster.stash),
        *((group, gear) for group in roster.groups for gear in group.gear),
    ]


def gear_ids(roster: Roster) -> set[str]:
    return {gear.id for _, gear in holdings(roster)}


def on_gaining(sequence: RuleSequence, key: str, gear: Gear, warrior_id: str) -> None:
    scope = Scope(sequence, f"{key}/gained", warrior_id, source=gear.name, gear_id=gear.id)
    scope.run(sequence.rules.get(Item, gear.item).on_gaining)


def remove_gear(sequence: RuleSequence, holder: Group | None, gear: Gear, why: str) -> None:
    group, name = (holder.id, holder.name) if holder else ("", "")
    sequence.apply(GearRemoved(group=group, holder=name, id=gear.id, name=gear.name, why=why))


def alike(one: Gear, other: Gear) -> bool:
    fields = ("item", "name", "material", "value", "traits", "injuries")
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def in_stash(roster: Roster, gear: Gear) -> list[Gear]:
    return [piece for piece in roster.stash if alike(piece, gear)]


def take_from_stash(sequence: RuleSequence, gear: Gear, most: int) -> list[Gear]:
    taken = in_stash(sequence.roster, gear)[:most]
    for piece in taken:
        sequence.apply(GearRemoved(id=piece.id, name=piece.name, quiet=True))
    return taken


def stash(sequence: RuleSequence, gear: Gear, count: int, key: str, why: str = "") -> None:
    for number in range(count):
        own = gear.but(id=sequence.new_id(f"{key}/{number}")) if number else gear
        sequence.apply(GearAdded(gear=own, why=why))


def stand_in(id: str, name: str, base: Stats, injuries: tuple[Condition, ...] = ()) -> Group:
    """A model that is on no roster, such as a wardog, as a warrior that tables can act on.

    Its rank keeps the warband's own rules from it.
    """
    warrior = Warrior(id=id, name=name, conditions=injuries)
    return Group(
        id=id, name=name, role="hired_sword", unit_name=name, base=base, members=(warrior,)
    )


def profile_of(gear: Gear, item: Item, subject: Subject) -> Stats:
    """An animal's profile, with its injuries in it."""
    if not gear.injuries:
        return item.profile
    alone = subject.roster.but(groups=(stand_in(gear.id, gear.name, item.profile, gear.injuries),))
    stats = profile(Subject(alone, subject.rules, gear.id))
    return {stat: value for stat, value in stats.items() if value is not None}
