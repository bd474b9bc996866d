"""Warriors who join with no hire fee."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.warriors import GroupAdded, MemberAdded
from rules.core.catalogue import Item, ListUnit
from rules.core.dice import Amount, parse_dice
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Group, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import RaceSlug, UnitSlug
from rules.running.gear import in_stash, take_from_stash
from rules.running.scope import Scope
from rules.running.sequence import Sequence
from rules.warband.groups import member_names, new_group
from rules.warband.limits import broken_by_joining, why_no_recruits
from rules.warband.prices import offer

NOBODY = "no:one"
# No warband list allows more warriors than this.
MOST_JOINING = 60


def _recruit(scope: Scope, group: Group) -> MemberAdded:
    name = member_names(scope.sequence.roster, group.name, 1)[0]
    warrior = Warrior(id=scope.at("recruit").new_id(), name=name)
    return MemberAdded(group=group.id, name=group.name, warrior=warrior)


def _why_not(sequence: Sequence, joining: MemberAdded | GroupAdded) -> str:
    roster, rules = sequence.roster, sequence.rules
    after = joining.apply(roster)
    if isinstance(joining, GroupAdded):
        return next(iter(broken_by_joining(after, rules, joining.group)), "")
    broken = broken_by_joining(after, rules, after.group(joining.group))
    return why_no_recruits(roster, rules, roster.group(joining.group)) or next(iter(broken), "")


class GainWarrior(Effect):
    """Each joins a group that is just like him, or starts one. With no room he is forfeited."""

    kind: Literal["gain_warrior"] = "gain_warrior"
    title = "Gain free warriors"

    unit: UnitSlug = Field(title="Type of warrior")
    count: Amount = Field("1", title="How many")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        warband_list = scope.subject.warband_list
        unit = warband_list.unit(self.unit) if warband_list else None
        if unit is None:
            name = sequence.rules.name_of("unit", self.unit)
            sequence.apply(Noted(text=f"No {name} can join a warband of this type."))
            return
        for number in range(min(scope.roll(self.count, f"{unit.name}: how many"), MOST_JOINING)):
            if why := self._join(scope.at(number), unit):
                sequence.apply(Noted(text=f"A free {unit.name} is left behind. {why}"))
                return

    def _join(self, scope: Scope, unit: ListUnit) -> str:
        sequence = scope.sequence
        fresh = new_group(sequence.roster, sequence.rules, unit, scope.new_id())
        ways: list[MemberAdded | GroupAdded] = [
            _recruit(scope, group)
            for group in sequence.roster.henchmen
            if _likeness(group) == _likeness(fresh)
        ]
        for way in (*ways, GroupAdded(group=fresh)):
            if not (why := _why_not(sequence, way)):
                sequence.apply(way)
                break
        return why

    def words(self, rules: Rules) -> str:
        name = rules.name_of("unit", self.unit)
        return f"the warband gains {self.count} x {name} free, if it has room"


def _likeness(group: Group) -> tuple[object, ...]:
    kit = sorted(gear.name for gear in group.gear)
    return group.unit, group.xp, group.base, group.advances, group.mutations, kit


class GainRecruit(Effect):
    """He has the group's profile and experience. His kit comes from the stash or is bought."""

    kind: Literal["gain_recruit"] = "gain_recruit"
    title = "A free recruit may join a henchman group"
    says = "a recruit may join a {race} henchman group for the price of his equipment"

    race: RaceSlug = "human"

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        groups = {
            group.id: group
            for group in sequence.roster.henchmen
            for unit in [sequence.subject(group.members[0].id).unit]
            if unit is None or unit.race == self.race
        }
        options = [_option(scope, group) for group in groups.values()]
        if options and all(option.barred for option in options):
            sequence.apply(Noted(text=f"The free recruit cannot join. {options[0].barred}"))
        options.append(Option(NOBODY, "Let him go"))
        chosen = scope.choose(f"{scope.source}: which group does the recruit join?", options)
        if group := groups.get(chosen):
            stashed, cost = _outfit(sequence, group)
            for gear in stashed:
                take_from_stash(sequence, gear, 1)
                sequence.apply(Noted(text=f"The stash supplies {gear.name}."))
            sequence.pay(cost, "the recruit's equipment")
            sequence.apply(_recruit(scope, group))


def _option(scope: Scope, group: Group) -> Option:
    sequence = scope.sequence
    try:
        cost = _outfit(sequence, group)[1]
    except Refusal as refusal:
        return Option(group.id, group.name, barred=str(refusal))
    barred = _why_not(sequence, _recruit(scope, group))
    if not barred and cost > max(0, sequence.roster.gold):
        barred = f"His equipment costs {cost} gc, and the warband has {sequence.roster.gold} gc."
    return Option(group.id, group.name, f"His equipment costs {cost} gc", barred)


def _outfit(sequence: Sequence, group: Group) -> tuple[list[Gear], int]:
    """What the stash supplies, and the price of the rest. Refuses what cannot simply be bought."""
    rules, buyer = sequence.rules, sequence.subject(group.members[0].id)
    stashed: list[Gear] = []
    cost = 0
    for gear in (gear for gear in group.gear if gear.movable):
        item = rules.find(Item, gear.item)
        if spare := [each for each in in_stash(sequence.roster, gear) if each not in stashed]:
            stashed.append(spare[0])
        elif item is None:
            cost += gear.price_paid
        else:
            terms = offer(buyer, item, rules.find(Item, gear.material), hiring=True)
            if terms.barred or terms.cost is None or parse_dice(terms.cost).count:
                raise Refusal(f"The stash has no {gear.name} to equip him like {group.name}.")
            cost += parse_dice(terms.cost).plus
    return stashed, cost
