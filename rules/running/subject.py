"""A warrior or a warband under a set of rules, and every trait that applies to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core.campaign_rules import rules_in_force
from rules.core.catalogue import (
    Item,
    Mutation,
    Skill,
    SpellList,
    Unit,
    WarbandList,
    is_one_of,
    tags_of,
)
from rules.core.hirelings import Hireling
from rules.core.maps import places_enjoyed
from rules.core.roster import Gear, Group, Roster, Victim, Warrior
from rules.core.ruleset import Rules, once_for_rules
from rules.core.traits import Perk, Trait, all_hold
from rules.core.values import Side
from rules.perks.bars import Barrable, Barred
from rules.perks.modifiers import Modifier, Quantity
from rules.running.battle import Battle

P = TypeVar("P", bound=Perk)


class Borne(NamedTuple):
    """A trait and where it comes from. `warrior_id` is empty for the warband's own."""

    trait: Trait
    warrior_id: str = ""
    gear_id: str = ""
    condition_id: str = ""
    side: Side = ""


@dataclass(frozen=True)
class Found(Generic[P]):
    perk: P
    source: Borne

    @property
    def name(self) -> str:
        return self.source.trait.name


class Traits(list[Borne]):
    """Some traits, whose perks can be found by their class."""

    def __init__(self, traits: Iterable[Borne] = ()) -> None:
        super().__init__(traits)
        self._every: list[tuple[Any, Borne]] = [(p, b) for b in self for p in b.trait.perks]
        self._perks: dict[type[Perk], list[Found[Any]]] = {}
        # By the number that they change, whether or not their guards hold.
        self.modifiers: dict[Quantity, list[Found[Modifier]]] = {}
        for perk, borne in self._every:
            if type(perk) is Modifier:
                self.modifiers.setdefault(perk.of, []).append(Found(perk, borne))

    def perks(self, perk_class: type[P]) -> list[Found[P]]:
        """Whether or not their guards hold."""
        if perk_class not in self._perks:
            # Pydantic makes `isinstance` slow to say no.
            self._perks[perk_class] = [
                Found(perk, borne)
                for perk, borne in self._every
                if perk_class in type(perk).__mro__
            ]
        return self._perks[perk_class]


@once_for_rules
def _born_with(rules: Rules, warband_type: str) -> Traits:
    """What every warband of this type has."""
    warband_list = rules.find(WarbandList, warband_type)
    in_force = (rule for rule in rules_in_force(rules) if rule.borne_by == "warband")
    return Traits(map(Borne, (*(warband_list.special_rules if warband_list else ()), *in_force)))


@once_for_rules
def _reaching_hirelings(rules: Rules) -> Traits:
    in_force = rules_in_force(rules)
    return Traits(Borne(rule) for rule in in_force if rule.borne_by == "warband" and rule.hirelings)


def is_fielded(gear: Gear) -> bool:
    """False for one that a special rule of its own keeps off the table."""
    return not gear.traits or not any(
        isinstance(perk, Barred) and "fielding" in perk.what
        for trait in gear.traits
        for perk in trait.perks
    )


def _as_borne(gear: Gear, rules: Rules) -> Item | None:
    """One that is off the table still adds to the rating, but does and suffers nothing."""
    item = rules.find(Item, gear.item)
    if item is None or is_fielded(gear):
        return item
    rated = (perk for perk in item.perks if isinstance(perk, Modifier) and perk.of == "rating")
    return item.but(marks=(), perks=tuple(rated), triggers=())


# Never changed, but not frozen: that makes each one several times dearer to build.
@dataclass
class Subject:
    """What a guard is asked about. With no `warrior_id` it is the warband as a whole."""

    roster: Roster
    rules: Rules
    warrior_id: str = ""
    battle: Battle | None = None
    # The table row being applied, the side of the body rolled, and the item or
    # condition concerned.
    origin: str = ""
    side: Side = ""
    gear_id: str = ""
    condition_id: str = ""
    # The number last rolled or named, and the enemy whose fate is being settled.
    rolled: int = 0
    victim: Victim | None = None

    def of(self, warrior_id: str) -> "Subject":
        return Subject(self.roster, self.rules, warrior_id, self.battle)

    @cached_property
    def _found(self) -> tuple[Group, Warrior]:
        return self.roster.find(self.warrior_id)

    @property
    def group(self) -> Group:
        return self._found[0]

    @property
    def warrior(self) -> Warrior:
        return self._found[1]

    @property
    def warband_list(self) -> WarbandList | None:
        return self.rules.find(WarbandList, self.roster.type)

    @cached_property
    def unit(self) -> Unit | None:
        if self.group.hired:
            return self.rules.find(Hireling, self.group.unit)
        if own := self.warband_list and self.warband_list.unit(self.group.unit):
            return own
        hireling = self.rules.find(Hireling, self.group.unit)
        return hireling if hireling and hireling.hero else None

    @cached_property
    def warband_traits(self) -> Traits:
        """The last ones are kept, since most changes leave what they come from as it is."""
        roster, kept = self.roster, self.rules.worked_out
        sources = (
            roster.type, roster.conditions, roster.stash,
            roster.places, roster.phase, roster.battlefield,
        )  # fmt: skip
        last = kept.get(Traits)
        traits = last[1] if last and last[0] == sources else self._gather_warband_traits()
        # Equal sources from another reading are slow to compare, so these replace them.
        kept[Traits] = (sources, traits)
        return traits

    def _gather_warband_traits(self) -> Traits:
        born_with = _born_with(self.rules, self.roster.type)
        gained = [Borne(c, condition_id=c.id) for c in self.roster.conditions if not c.cured]
        gained += (
            Borne(item, gear_id=gear.id)
            for gear in self.roster.stash
            if (item := self.rules.find(Item, gear.item)) and item.communal
        )
        gained += map(Borne, places_enjoyed(self.roster, self.rules))
        return Traits([*born_with, *gained]) if gained else born_with

    @property
    def shared_traits(self) -> Traits:
        """Those of the warband's that hold for him. Few reach a hireling."""
        if self.warrior_id and self.group.hired:
            return _reaching_hirelings(self.rules)
        return self.warband_traits

    @property
    def own_traits(self) -> Traits:
        """The warrior's special rules, skills, spells, mutations, gear and conditions."""
        if not self.warrior_id:
            return Traits()
        # Kept with his group, which most changes to the roster leave as it is.
        known, key = self.group.worked_out, (self.rules, self.roster.type, self.warrior_id)
        if key not in known:
            known[key] = Traits(self._gather_traits())
        return known[key]

    def _gather_traits(self) -> list[Borne]:
        group, find = self.group, self.rules.find
        traits: list[Trait | None] = [
            *(self.unit.special_rules if self.unit else ()),
            *(find(Skill, skill.slug) for skill in group.skills),
            *(find(Mutation, mutation.slug) for mutation in group.mutations),
            *(
                rule
                for rule in rules_in_force(self.rules)
                if rule.borne_by == "warrior" and (rule.hirelings or not group.hired)
            ),
        ]
        for known in group.spells:
            if spells := find(SpellList, known.list):
                traits += [spell for spell in spells.every_spell if spell.slug == known.slug]
        borne = [Borne(trait, self.warrior_id) for trait in traits if trait]
        borne += [
            Borne(trait, self.warrior_id, gear.id)
            for gear in group.gear
            for trait in (_as_borne(gear, self.rules), find(Item, gear.material), *gear.traits)
            if trait
        ]
        return borne + [
            Borne(condition, self.warrior_id, condition_id=condition.id, side=condition.side)
            for condition in self.warrior.open_conditions
        ]

    def is_a(self, units: Iterable[str]) -> bool:
        group = self.group
        return is_one_of(units, group.unit, group.hired, self.roster.type, self.rules)

    @property
    def tags(self) -> set[str]:
        """His type's tags, his race and what his traits count as; or the same of the warband."""
        traits = self.own_traits if self.warrior_id else self.warband_traits
        marks = {mark for borne in traits for mark in borne.trait.marks}
        if not self.warrior_id:
            return marks | tags_of(self.roster.type, self.rules)
        return marks | ({*self.unit.tags, self.unit.race} if self.unit else {self.group.race})

    def why_barred(self, what: Barrable) -> str:
        """The name of the rule that forbids him this, if one does."""
        for traits in (self.shared_traits, self.own_traits):
            for bar in traits.perks(Barred):
                if what in bar.perk.what and self.holds(bar):
                    return bar.name
        return ""

    def perks(self, perk_class: type[P]) -> list[Found[P]]:
        """The perks that hold for this warrior: his own, and those that he shares."""
        perks = self.shared_traits.perks(perk_class) + self.own_traits.perks(perk_class)
        return list(filter(self.holds, perks))

    @cached_property
    def free_warriors(self) -> list["Subject"]:
        """Everyone in the warband who is not a captive."""
        return [self.of(w.id) for _, w in self.roster.warriors() if w.captor is None]

    def perks_in_warband(self, perk_class: type[P]) -> list[Found[P]]:
        """The warband's own perks, then those of each warrior who is not a captive."""
        perks = self.of("").perks(perk_class)
        for subject in self.free_warriors:
            perks += filter(subject.holds, subject.own_traits.perks(perk_class))
        return perks

    def holds(self, held: Found[Any]) -> bool:
        """Whether a perk's guards hold for him."""
        guards, borne = held.perk.when, held.source
        if not guards:
            return True
        alike = (borne.gear_id, borne.side) == (self.gear_id, self.side)
        return all_hold(
            guards, self if alike else replace(self, gear_id=borne.gear_id, side=borne.side)
        )
