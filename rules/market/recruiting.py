"""Hiring warriors, and recruiting for a group."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.market import Tallied
from rules.changes.warband import LeaderChosen
from rules.changes.warriors import GroupAdded, MemberAdded
from rules.core.catalogue import Item, ListUnit, Mutation
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Group, Named, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import Name, Slug, Text, Uid
from rules.core.words import counted, times
from rules.growth.spells import start_casting
from rules.market.kit import draw_from_stash
from rules.market.veterans import pools_for
from rules.perks.hiring import Heir
from rules.running.gear import new_gear, on_gaining
from rules.running.moments import fire_for
from rules.running.quantities import figure, modifiers
from rules.running.scope import Scope
from rules.running.sequence import Action, Checkpoint, RuleSequence
from rules.running.subject import Subject
from rules.warband.carrying import needs_last, why_group_cannot_hold, why_too_many_of
from rules.warband.groups import member_names, new_group, units_for_hire
from rules.warband.limits import (
    broken_by_joining,
    why_no_new_leader,
    why_no_recruits,
    why_not_for_hire,
)
from rules.warband.phases import note_newcomer, require_trade
from rules.warband.prices import price_of
from rules.warband.succession import any_hero_leads, succeed

GOLD_PER_XP = 2
UNLIMITED = 999
HowMany = Annotated[int, Field(ge=1, le=60)]


def why_not_hire(roster: Roster, rules: Rules, unit: ListUnit) -> str:
    """Why not even one, unequipped, can be hired, gold aside."""
    group = new_group(roster, rules, unit, "candidate")
    broken = _broken_by_hiring(GroupAdded(group=group).apply(roster), rules, group)
    return why_no_new_leader(roster, rules, unit) or next(iter(broken), "")


def _broken_by_hiring(after: Roster, rules: Rules, group: Group) -> list[str]:
    broken = [why_not_for_hire(after, rules, group), *broken_by_joining(after, rules, group)]
    return [why for why in broken if why]


def _count_newcomers(sequence: RuleSequence, newcomers: Iterable[Warrior]) -> None:
    """Where a rule limits how many can be hired in this market."""
    warband = sequence.subject()
    if not (limits := modifiers(warband, "recruits")):
        return
    for warrior in newcomers:
        note_newcomer(sequence, warrior.id)
    most = figure(warband, "recruits", UNLIMITED)
    if (hired := len(sequence.roster.tallies.get("newly-hired", {}))) > most:
        sequence.forbid(
            f"Only {counted(most, 'warrior')} can be hired in this market ({limits[0].name}), "
            f"and this would make {hired}."
        )


def hire_fee(roster: Roster, rules: Rules, unit: ListUnit) -> int:
    group = new_group(roster, rules, unit, "candidate")
    candidate = Subject(GroupAdded(group=group).apply(roster), rules, group.members[0].id)
    return max(0, figure(candidate, "hire_fee", unit.cost))


def mutations_cost(mutations: list[Mutation]) -> int:
    """The dearest is at its price and each other at double, which is the cheapest order."""
    costs = [mutation.cost for mutation in mutations]
    return 2 * sum(costs) - max(costs, default=0)


class Hire(Action):
    """A hero or a new group, with their equipment. An item in a material is "item:material"."""

    kind: Literal["hire"] = "hire"

    unit: Slug
    name: Name | Literal[""] = ""
    count: HowMany = 1
    items: tuple[Text, ...] = Field((), max_length=40)
    mutations: tuple[Slug, ...] = Field((), max_length=20)

    def title(self, roster: Roster, rules: Rules) -> str:
        what = times(self.count, self._unit(roster, rules).name)
        return f"Hired {self.name} ({what})" if self.name else f"Hired {what}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Hiring {self.name or times(self.count, self._unit(roster, rules).name)}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        self.hire(sequence, "hire")

    def hire(self, sequence: RuleSequence, key: str) -> None:
        roster, rules = sequence.roster, sequence.rules
        unit = self._unit(roster, rules)
        if unit.hero and self.count > 1:
            raise Refusal("Heroes are hired one at a time.")
        if why := why_no_new_leader(roster, rules, unit):
            sequence.forbid(why)
        group = new_group(roster, rules, unit, sequence.new_id(key), self.name, self.count)
        group = self._mutated(sequence, unit, group)
        for why in _broken_by_hiring(GroupAdded(group=group).apply(roster), rules, group):
            sequence.forbid(why)
        group, bought = self._equipped(sequence, group)
        per_warrior = group.price_paid + sum(gear.price_paid for gear in bought)
        sequence.pay(per_warrior * self.count, group.name)
        sequence.apply(GroupAdded(group=group))
        _count_newcomers(sequence, group.members)
        first = group.members[0].id
        if unit.hero:
            note_newcomer(sequence, first)
        if unit.leader:
            sequence.apply(LeaderChosen(warrior=first, name=group.name))
        for gear in bought:
            on_gaining(sequence, gear.id, gear, first)
        start_casting(Scope(sequence, key, first), unit, "spell-")
        fire_for(sequence, "hired", first)
        is_heir = any(unit.slug in heir.perk.units for heir in sequence.subject().perks(Heir))
        if is_heir or (unit.hero and any_hero_leads(sequence)):
            succeed(sequence)

    def _unit(self, roster: Roster, rules: Rules) -> ListUnit:
        for unit in units_for_hire(roster, rules):
            if unit.slug == self.unit:
                return unit
        raise Refusal(f"That type of warrior is not on the list of {roster.name}.")

    def _mutated(self, sequence: RuleSequence, unit: ListUnit, group: Group) -> Group:
        chosen = [sequence.rules.get(Mutation, slug) for slug in self.mutations]
        for mutation in chosen:
            if mutation.family != unit.mutations:
                sequence.forbid(f"{mutation.name} cannot be bought for a {unit.name}.")
        family = unit.mutations.replace("-", " ").title().replace(" Of ", " of ")
        if len(chosen) < unit.least_mutations:
            sequence.forbid(f"A {unit.name} needs at least {unit.least_mutations} of the {family}.")
        if unit.most_mutations is not None and len(chosen) > unit.most_mutations:
            sequence.forbid(
                f"A {unit.name} may have at most {unit.most_mutations} of the {family}."
            )
        return group.but(
            mutations=tuple(Named(slug=mutation.slug, name=mutation.name) for mutation in chosen),
            price_paid=hire_fee(sequence.roster, sequence.rules, unit) + mutations_cost(chosen),
        )

    def _equipped(self, sequence: RuleSequence, group: Group) -> tuple[Group, list[Gear]]:
        rules, bought = sequence.rules, []
        wanted = [
            new_gear(rules, sequence.new_id(f"{group.id}/{number}"), *choice.split(":")[:2])
            for number, choice in enumerate(self.items)
        ]
        for gear in needs_last(wanted, rules):
            roster = GroupAdded(group=group).apply(sequence.roster)
            if why := why_group_cannot_hold(roster, rules, group, gear):
                sequence.forbid(why)
            buyer = Subject(roster, rules, group.members[0].id)
            item, material = rules.get(Item, gear.item), rules.find(Item, gear.material)
            price = price_of(sequence, gear.id, buyer, item, material, hiring=True)
            if why := why_too_many_of(roster, rules, item, self.count):
                sequence.forbid(why)
            bought.append(gear.but(price_paid=price, fixed=item.bound))
            group = group.but(gear=(*group.gear, bought[-1]))
        return group, bought


class Recruit(Action):
    """New members for a group, equipped like the rest, from the stash where it has the items."""

    kind: Literal["recruit"] = "recruit"

    group: Uid
    count: HowMany = 1
    use_stash: bool = True

    def title(self, roster: Roster, rules: Rules) -> str:
        group, recruits = roster.group(self.group), counted(self.count, "recruit")
        uncertain = group.xp and roster.phase != "founding" and not roster.tallied("veterans")
        return f"{'Sought' if uncertain else 'Hired'} {recruits} for {group.name}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Seeking {counted(self.count, 'recruit')} for {roster.group(self.group).name}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        roster, rules = sequence.roster, sequence.rules
        group = roster.group(self.group)
        if group.role != "henchman":
            raise Refusal(f"{group.name} is not a group of henchmen.")
        if why := why_no_recruits(roster, rules, group):
            sequence.forbid(why)
        names = member_names(roster, group.name, self.count)
        recruits = [
            Warrior(id=sequence.new_id(f"recruit/{n}"), name=x) for n, x in enumerate(names)
        ]
        grown = group.but(members=(*group.members, *recruits))
        for why in _broken_by_hiring(roster.with_group(grown), rules, grown):
            sequence.forbid(why)
        subject = sequence.subject(group.members[0].id)
        fee = group.price_paid
        if subject.unit and not group.mutations:
            fee = max(0, figure(subject, "hire_fee", subject.unit.cost))
        unpaid = sequence.checkpoint()
        _count_newcomers(sequence, recruits)
        cost = self.count * (fee + figure(subject, "veterans_price", GOLD_PER_XP * group.xp))
        cost += sum(self._equip(sequence, group, gear) for gear in group.gear)
        sequence.pay(cost, f"{counted(self.count, 'recruit')} for {group.name}")
        if not self._find_veterans(sequence, group, unpaid):
            return
        for recruit in recruits:
            sequence.apply(MemberAdded(group=group.id, name=group.name, warrior=recruit))

    def _equip(self, sequence: RuleSequence, group: Group, gear: Gear) -> int:
        """What it costs to give each recruit this item."""
        item = sequence.rules.find(Item, gear.item)
        if not gear.movable:
            bought = gear.traits or (item and item.bound)
            return self.count * gear.price_paid if bought else 0
        taken = draw_from_stash(sequence, gear, self.count) if self.use_stash else []
        if taken:
            sequence.apply(Noted(text=f"The stash supplies {times(len(taken), gear.name)}."))
        missing = self.count - len(taken)
        if item and (why := why_too_many_of(sequence.roster, sequence.rules, item, self.count)):
            sequence.forbid(why)
        # At founding he pays what the rest did, so that a refund returns exactly that.
        if not missing or item is None or sequence.roster.phase == "founding":
            return missing * gear.price_paid
        buyer, material = sequence.subject(group.members[0].id), gear.material
        return missing * price_of(
            sequence, gear.id, buyer, item, sequence.rules.find(Item, material), hiring=True
        )

    def _find_veterans(self, sequence: RuleSequence, group: Group, unpaid: Checkpoint) -> bool:
        member = sequence.subject(group.members[0].id)
        needed = self.count * max(0, figure(member, "veterans_needed", group.xp))
        if not needed or sequence.roster.phase == "founding":
            return True
        steps = len(sequence.steps)
        pools = pools_for(sequence, member)
        pool, already_rolled = sum(pools.values()), len(sequence.steps) == steps
        if needed > pool:
            why = (
                f"The veterans for hire have {pool} experience between them, "
                f"and {group.name} would take {needed}."
            )
            if not (already_rolled or sequence.inputs.waive):
                # A refusal would discard the roll, and so earn another.
                sequence.roll_back(unpaid)
                pools_for(sequence, member)
                sequence.apply(Noted(text=f"Nobody is recruited. {why}"))
                return False
            sequence.forbid(why)
        for about, left in pools.items():
            taken = min(needed, left)
            sequence.apply(Tallied(name="veterans", about=about, by=-taken))
            needed -= taken
        return True
