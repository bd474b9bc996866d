"""Warriors whom a rule brings, most often with no hire fee."""

from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.warriors import GroupAdded, MemberAdded
from rules.core.catalogue import ARMS, Item, ListUnit
from rules.core.dice import Amount, parse_dice
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Gear, Group, Victim, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, all_hold, clauses, sentence
from rules.core.values import Count, ItemSlug, OnlyIf, RaceSlug, UnitSlug
from rules.core.words import listed
from rules.growth.spells import start_casting
from rules.perks.injuries import SetApart
from rules.perks.modifiers import Modifier, Quantity
from rules.running.gear import in_stash, new_gear, take_from_stash
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.warband.groups import member_names, new_group
from rules.warband.limits import broken_by_joining, why_no_recruits
from rules.warband.prices import offer

NOBODY, OWN_GROUP = "no:one", "new:group"
# No warband list allows more warriors than this.
MOST_JOINING = 60


def _recruit(scope: Scope, group: Group) -> MemberAdded:
    numbered = member_names(scope.sequence.roster, group.name, 1)[0]
    name = scope.victim.name if scope.victim else numbered
    warrior = Warrior(id=scope.at("recruit").new_id(), name=name)
    return MemberAdded(group=group.id, name=group.name, warrior=warrior)


def _why_not(sequence: RuleSequence, joining: MemberAdded | GroupAdded) -> str:
    roster, rules = sequence.roster, sequence.rules
    after = joining.apply(roster)
    if isinstance(joining, GroupAdded):
        return next(iter(broken_by_joining(after, rules, joining.group)), "")
    broken = broken_by_joining(after, rules, after.group(joining.group))
    return why_no_recruits(roster, rules, roster.group(joining.group)) or next(iter(broken), "")


class GainWarrior(Effect):
    """Each newcomer joins a group just like him, or starts one. A victim keeps his name."""

    kind: Literal["gain_warrior"] = "gain_warrior"
    title = "Gain free warriors"

    unit: UnitSlug = Field("", title="Type of warrior", description="Or the player chooses one.")
    rank: Annotated[Literal["henchman", "hero"], OnlyIf("unit", "")] = "henchman"
    sort: Annotated[Literal["any", "ordinary", "large", "animal"], OnlyIf("unit", "")] = Field(
        "any", description="An ordinary one is neither large nor an animal."
    )
    fee_percent: Count = Field(
        0, title="Percentage of his fee that is paid", description="The player may then decline."
    )
    past_limits: bool = Field(False, title="He joins even if there is no room")
    count: Amount = Field("1", title="How many")
    items: tuple[ItemSlug, ...] = Field((), title="Equipment that he brings")
    keeps: tuple[Literal["profile", "experience", "skills", "arms"], ...] = Field(
        (), title="A captive or dead enemy keeps his"
    )
    then: Effects = Field((), title="Then, for each who joins")
    otherwise: Effects = Field((), title="If there is no room")
    replaces: bool = Field(
        False, title="Instead, a raw recruit takes a dying henchman's place, type and arms"
    )

    def run(self, scope: Scope) -> None:
        if self.replaces:
            _replace(scope)
            return
        sequence = scope.sequence
        warband_list = scope.subject.warband_list
        chosen = self.unit if self.unit and not self.fee_percent else self._choose(scope)
        if chosen == NOBODY:
            return
        unit = warband_list.unit(chosen) if warband_list else None
        if unit is None:
            name = sequence.rules.name_of("unit", self.unit) or self._sought
            sequence.apply(Noted(text=f"No {name} can join a warband of this type."))
            return
        for number in range(min(scope.roll(self.count, f"{unit.name}: how many"), MOST_JOINING)):
            if why := self._join(scope.at(number), unit):
                sequence.apply(Noted(text=f"A free {unit.name} is left behind. {why}"))
                scope.at("otherwise").run(self.otherwise)
                return
            if self.fee_percent:
                sequence.pay(self._fee(unit), unit.name)

    @property
    def _sought(self) -> str:
        return self.rank if self.sort == "any" else f"{self.sort} {self.rank}"

    def _fee(self, unit: ListUnit) -> int:
        return ceil(unit.cost * self.fee_percent / 100)

    def _suits(self, unit: ListUnit) -> bool:
        if self.unit:
            return unit.slug == self.unit
        sorts = {"large": unit.large, "animal": unit.animal}
        sorts |= {"ordinary": not (unit.large or unit.animal), "any": True}
        return sorts[self.sort] and unit.hero == (self.rank == "hero") and not unit.leader

    def _on_offer(self, unit: ListUnit, gold: int) -> Option:
        fee = self._fee(unit)
        barred = f"The warband has {gold} gc." if fee > max(0, gold) else ""
        return Option(unit.slug, unit.name, f"{fee} gc" if fee else "", barred)

    def _choose(self, scope: Scope) -> str:
        warband_list, gold = scope.subject.warband_list, scope.sequence.roster.gold
        units = filter(self._suits, warband_list.units if warband_list else ())
        options = [self._on_offer(unit, gold) for unit in units]
        if options and self.fee_percent:
            options.append(Option(NOBODY, "Nobody"))
        return scope.at("type").choose(f"{scope.source}: which type of {self.rank}?", options)

    def _join(self, scope: Scope, unit: ListUnit) -> str:
        sequence, victim = scope.sequence, scope.victim
        fresh = new_group(
            sequence.roster, sequence.rules, unit, scope.new_id(), victim.name if victim else ""
        )
        brought = (new_gear(sequence.rules, scope.at(slug).new_id(), slug) for slug in self.items)
        fresh = fresh.but(gear=(*fresh.gear, *brought))
        ways: list[MemberAdded | GroupAdded] = [
            _recruit(scope, group)
            for group in sequence.roster.henchmen
            if not victim and _likeness(group) == _likeness(fresh)
        ]
        if victim and self.keeps:
            fresh = self._as_he_was(scope, fresh, victim)
        ways.append(GroupAdded(group=fresh))
        if self.past_limits:
            ways.append(GroupAdded(group=_supernumerary(scope, fresh)))
        for way in ways:
            if not (why := _why_not(sequence, way)):
                sequence.apply(way)
                if not self.unit and isinstance(way, GroupAdded):
                    start_casting(scope.at("new", warrior_id=fresh.members[0].id), unit, "spell-")
                joined = way.warrior if isinstance(way, MemberAdded) else way.group.members[0]
                scope.at("then", warrior_id=joined.id).run(self.then)
                break
        return why

    def _as_he_was(self, scope: Scope, group: Group, victim: Victim) -> Group:
        apart = Condition(
            id=scope.at("apart").new_id(),
            name=scope.source,
            text=f"He keeps his {listed(self.keeps)}, in a group of one.",
            harmful=False,
            perks=(SetApart(),),
        )
        group = group.but(members=(group.members[0].but(conditions=(apart,)),))
        if "profile" in self.keeps:
            group = group.but(base=victim.profile)
        if "experience" in self.keeps:
            group = group.but(xp=victim.xp, settled_xp=victim.xp)
        if "skills" in self.keeps:
            group = group.but(skills=tuple(dict.fromkeys((*group.skills, *victim.skills))))
        if "arms" not in self.keeps:
            return group
        roster = GroupAdded(group=group.but(gear=())).apply(scope.sequence.roster)
        unarmed = Subject(roster, scope.sequence.rules, group.members[0].id)
        arms = (gear for gear in victim.arms if _may_keep(unarmed, gear))
        return group.but(gear=tuple(g.but(id=scope.at(g.id).new_id(), fixed=True) for g in arms))

    def words(self, rules: Rules) -> str:
        if self.replaces:
            return "a raw recruit of his type takes his place, with the same weapons and armour"
        name = rules.name_of("unit", self.unit) or f"{self._sought} of a chosen type"
        price = f"at {self.fee_percent}% of his fee" if self.fee_percent else "free"
        room = "even with no room" if self.past_limits else "if it has room"
        kept = f", who keeps his {listed(self.keeps)}" if self.keeps else ""
        if self.items:
            name += f" with {listed(rules.name_of('item', slug) for slug in self.items)}"
        then = f" (then {clauses(self.then, rules)})" if self.then else ""
        otherwise = f", or else {clauses(self.otherwise, rules)}" if self.otherwise else ""
        return f"the warband gains {self.count} x {name} {price}{kept}, {room}{then}{otherwise}"


def _replace(scope: Scope) -> None:
    sequence = scope.sequence
    unit = scope.subject.unit if scope.warrior_id else None
    if not isinstance(unit, ListUnit) or scope.group.role != "henchman" or not unit.gains_xp:
        return
    items = ((gear, sequence.rules.find(Item, gear.item)) for gear in scope.group.gear)
    arms = (gear for gear, item in items if gear.fixed or (item and item.category in ARMS))
    recruit = new_group(sequence.roster, sequence.rules, unit, scope.new_id())
    gear = tuple(piece.but(id=scope.at(piece.id).new_id()) for piece in arms)
    sequence.apply(GroupAdded(group=recruit.but(gear=gear)))


def _supernumerary(scope: Scope, group: Group) -> Group:
    """He brings his own place, so that the warband stays legal for as long as he is in it."""
    limits: list[Quantity] = ["size_limit"]
    if group.role == "hero":
        limits.append("hero_limit")
    extra = Condition(
        id=scope.at("extra").new_id(),
        name="Above the limit",
        text="He takes no place in the warband.",
        marks=("above-the-limit",),
        harmful=False,
        perks=(
            *(Modifier(of=limit) for limit in limits),
            Modifier(of="type_limit", how="at_least", by=str(MOST_JOINING)),
        ),
    )
    return group.but(members=(group.members[0].but(conditions=(extra,)),))


def _likeness(group: Group) -> tuple[object, ...]:
    kit = sorted(gear.name for gear in group.gear)
    return group.unit, group.xp, group.base, group.advances, group.mutations, kit


class GainRecruit(Effect):
    """He has the group's profile and experience. His kit comes from the stash or is bought."""

    kind: Literal["gain_recruit"] = "gain_recruit"
    title = "A free recruit may join a henchman group"

    race: Annotated[RaceSlug, OnlyIf("unit", "")] = "human"
    unit: UnitSlug = Field("", title="Or a group of this type, which he may also start")
    free_kit: bool = Field(False, title="His equipment is free")
    then: Effects = Field((), title="If he joins one")
    otherwise: Effects = Field((), title="If he joins none")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        groups = {
            g.id: g
            for g in sequence.roster.henchmen
            if self._suits(sequence.subject(g.members[0].id))
        }
        options = [_option(scope, group, self.free_kit) for group in groups.values()]
        if own_group := self._own_group(scope):
            options.append(Option(OWN_GROUP, "A new group", barred=_why_not(sequence, own_group)))
        if options and all(option.barred for option in options):
            sequence.apply(Noted(text=f"The free recruit cannot join. {options[0].barred}"))
        declined = sentence(self.otherwise, sequence.rules) if self.otherwise else ""
        options.append(Option(NOBODY, "None" if declined else "Let him go", declined))
        chosen = scope.choose(f"{scope.source}: which group does the recruit join?", options)
        if group := groups.get(chosen):
            stashed, cost = ([], 0) if self.free_kit else _outfit(sequence, group)
            for gear in stashed:
                take_from_stash(sequence, gear, 1)
                sequence.apply(Noted(text=f"The stash supplies {gear.name}."))
            sequence.pay(cost, "the recruit's equipment")
            sequence.apply(_recruit(scope, group))
        elif own_group and chosen == OWN_GROUP:
            sequence.apply(own_group)
        else:
            scope.at("otherwise").run(self.otherwise)
            return
        scope.at("then").run(self.then)

    def _suits(self, member: Subject) -> bool:
        if self.unit:
            return member.is_a([self.unit])
        return member.unit is None or self.race in member.tags

    def _own_group(self, scope: Scope) -> GroupAdded | None:
        sequence, warband_list = scope.sequence, scope.subject.warband_list
        unit = warband_list.unit(self.unit) if warband_list else None
        if unit is None:
            return None
        name = scope.victim.name if scope.victim else ""
        return GroupAdded(
            group=new_group(sequence.roster, sequence.rules, unit, scope.new_id(), name)
        )

    def words(self, rules: Rules) -> str:
        sort = rules.name_of("unit", self.unit) or rules.name_of("race", self.race)
        price = "with his equipment free" if self.free_kit else "for the price of his equipment"
        otherwise = f", or else {clauses(self.otherwise, rules)}" if self.otherwise else ""
        then = f" (if he does, {clauses(self.then, rules)})" if self.then else ""
        return f"a recruit may join a {sort} henchman group {price}{then}{otherwise}"


def _option(scope: Scope, group: Group, free_kit: bool) -> Option:
    sequence = scope.sequence
    try:
        cost = 0 if free_kit else _outfit(sequence, group)[1]
    except Refusal as refusal:
        return Option(group.id, group.name, barred=str(refusal))
    barred = _why_not(sequence, _recruit(scope, group))
    if not barred and cost > max(0, sequence.roster.gold):
        barred = f"His equipment costs {cost} gc, and the warband has {sequence.roster.gold} gc."
    return Option(group.id, group.name, f"His equipment costs {cost} gc", barred)


def _outfit(sequence: RuleSequence, group: Group) -> tuple[list[Gear], int]:
    """What the stash supplies, and the price of the rest. Refuses what cannot simply be bought."""
    rules, buyer = sequence.rules, sequence.subject(group.members[0].id)
    stashed: list[Gear] = []
    cost = 0
    for gear in (gear for gear in group.gear if gear.movable):
        item = rules.find(Item, gear.item)
        if spare := [piece for piece in in_stash(sequence.roster, gear) if piece not in stashed]:
            stashed.append(spare[0])
        elif item is None:
            cost += gear.price_paid
        else:
            terms = offer(buyer, item, rules.find(Item, gear.material), hiring=True)
            if terms.barred or terms.cost is None or parse_dice(terms.cost).count:
                raise Refusal(f"The stash has no {gear.name} to equip him like {group.name}.")
            cost += parse_dice(terms.cost).plus
    return stashed, cost


def _may_keep(risen: Subject, gear: Gear) -> bool:
    """He needs no list or skill for what he died with, but an item's own limits still hold."""
    item = risen.rules.find(Item, gear.item)
    return item is None or (not item.heroes_only and all_hold(item.requires, risen))
