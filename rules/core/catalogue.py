"""What a warband is made from: its list, items, skills, spells and mutations."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.core.dice import Amount, parse_dice
from rules.core.grades import Graded
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Effects, Guards, Perk, Trait
from rules.core.values import (
    Count,
    Family,
    Frozen,
    HirelingSlug,
    ItemSlug,
    Labels,
    MutationSlug,
    Name,
    OnlyIf,
    Own,
    RaceSlug,
    SkillListSlug,
    SkillSlug,
    Slug,
    SpellListSlug,
    Stats,
    Tag,
    Text,
    UnitSlug,
    WarbandSlug,
)

Category = Literal["melee", "missile", "blackpowder", "armour", "misc", "animal"]
WEAPONS: tuple[Category, ...] = ("melee", "missile", "blackpowder")
ARMS: tuple[Category, ...] = (*WEAPONS, "armour")
CATEGORY_NAMES: dict[str, str] = {
    "melee": "Close combat weapons",
    "missile": "Missile weapons",
    "blackpowder": "Blackpowder weapons",
    "armour": "Armour",
    "misc": "Miscellaneous equipment",
    "animal": "Animals",
}


def price_faults(cost: str | None) -> Iterator[str]:
    if cost is not None and parse_dice(cost).least < 0:
        yield f"A price cannot be less than 0, and {cost} gc can be."


class Race(Rule):
    kind: Literal["race"] = "race"
    noun = "race"

    maximum: Stats = Field(title="Maximum profile")


class SpecialPrice(Frozen):
    """Replaces an item's price and rarity for some buyers."""

    when: Guards = Field((), title="Only when")
    cost: Amount | None = None
    multiplier: Count = Field(0, title="For a material, times the plain weapon's price")
    rarity: Count = Field(0, description="0 is common.")

    def faults(self, rules: Rules) -> Iterator[str]:
        return price_faults(self.cost)


class Item(Graded, Rule, Trait):
    kind: Literal["item"] = "item"
    noun = "item"

    aliases: tuple[Name, ...] = Field((), title="Other names")
    tags: tuple[Tag, ...] = Field((), description="Words for other rules to find it by: poison.")
    category: Annotated[Category, Labels(**CATEGORY_NAMES)] = "misc"
    cost: Amount | None = Field(None, description="Leave empty if it is not for sale.")
    old_price: Count | None = Field(
        None,
        title="Lists that sell it at this old price charge its cost",
        description="Filled in when a change of cost is published.",
    )
    multiplier: Annotated[Count, OnlyIf("category", "melee", "misc")] = Field(
        0, description="For a material such as gromril: times the price of the plain weapon."
    )
    rarity: Count = Field(0, description="0 is common.")
    special_prices: tuple[SpecialPrice, ...] = ()
    terms: tuple[Perk, ...] = Field((), title="Lasting rules for whoever seeks or buys it")
    requires: Guards = Field((), title="May be held only when")
    second_requires: Guards = Field((), title="A second may be held only when")
    sold_when: Guards = Field((), title="The trading post sells it only when")
    listed_only: bool = Field(False, title="Sold only to warbands whose equipment lists have it")
    paid_to_seek: bool = Field(
        False, title="Its price is paid for the search, found or not, by one who may hold it"
    )
    hands: Annotated[Count, OnlyIf("category", *ARMS)] = Field(0, title="Hands needed")
    range: Annotated[Count, OnlyIf("category", "missile", "blackpowder")] = Field(
        0, title="Range in inches"
    )
    strength: Annotated[Text, OnlyIf("category", *WEAPONS)] = Field(
        "", description="A number, “user”, or such as “user+1”."
    )
    save: Annotated[Count, OnlyIf("category", "armour", "misc", "animal")] = Field(
        0, title="Armour save on its own"
    )
    save_bonus: Annotated[Count, OnlyIf("category", "armour", "misc", "animal")] = Field(
        0, title="Improves another save by"
    )
    slot: Annotated[
        Literal["", "body", "shield", "head", "mount"],
        OnlyIf("category", "armour", "misc", "animal"),
    ] = Field("", title="Worn on")
    same_as: tuple[ItemSlug, ...] = Field((), title="Allowed by a list that has")
    first_free: Annotated[bool, OnlyIf("category", *WEAPONS)] = Field(
        False, title="A warrior's first one is free"
    )
    brace: Annotated[bool, OnlyIf("category", "missile", "blackpowder")] = Field(
        False, title="Two count as one weapon"
    )
    heroes_only: bool = False
    communal: bool = Field(False, title="It is the whole warband's, and works from the stash")
    bound: bool = Field(False, title="Once he has it, it cannot be sold or handed over")
    kept_when: Guards = Field(
        (),
        title="Before a battle it must be with someone for whom",
        description="For the stash, this is asked of the warband.",
    )
    most: Count | None = Field(None, title="Most in a warband")
    sellable: bool = Field(True, title="Can be sold")
    used_up: Literal["", "when_used", "after_battle"] = ""
    on_finding: Effects = Field((), title="When a hero's search finds it")
    on_gaining: Effects = Field((), title="When bought or found")
    on_study: Annotated[Effects, OnlyIf("category", "misc")] = Field(
        (), title="When a hero studies it, using it up"
    )
    profile: Annotated[Stats, OnlyIf("category", "animal")] = Field({}, title="An animal's profile")

    def faults(self, rules: Rules) -> Iterator[str]:
        return price_faults(self.cost)


class SkillList(Rule):
    kind: Literal["skill_list"] = "skill_list"
    noun = "skill list"

    standard: bool = Field(False, title="One of the lists that all warbands share")
    open_when: Guards = Field((), title="It is also open to any of a warband's own heroes when")
    skills: tuple[SkillSlug, ...] = Field((), title="It also has these skills of other lists")


class Skill(Graded, Rule, Trait):
    kind: Literal["skill"] = "skill"
    noun = "skill"

    aliases: tuple[Name, ...] = Field((), title="Other names")
    lists: tuple[SkillListSlug, ...] = Field((), title="Skill lists")
    requires: Guards = Field((), title="May be learnt only when")
    needs_list: SkillListSlug = Field("", title="And only by one who may also pick from")
    opens: tuple[SkillListSlug, ...] = Field((), title="With it, he may also pick from")
    repeatable: bool = Field(False, title="It can be learnt more than once")


class Spell(Trait):
    slug: Slug
    difficulty: Count = Field(0, description="0 works automatically.")


class SpellList(Rule):
    kind: Literal["spell_list"] = "spell_list"
    noun = "spell list"

    prayers: bool = False
    spells: tuple[Spell, ...] = Field(
        min_length=3, max_length=6, title="Spells, in D6 order", description="Or three, for a D3."
    )
    always_known: tuple[Spell, ...] = Field((), title="Spells that every caster starts with")
    master: UnitSlug = Field(
        "",
        title="Taught by",
        description="While the warband has one, only the spells that he knows can be learnt.",
    )

    def faults(self, rules: Rules) -> Iterator[str]:
        if len(self.spells) not in (3, 6):
            yield f"It has {len(self.spells)} spells. A D6 needs six, and a D3 three."

    @property
    def every_spell(self) -> tuple[Spell, ...]:
        return (*self.always_known, *self.spells)


class Mutation(Rule, Trait):
    kind: Literal["mutation"] = "mutation"
    noun = "mutation"

    family: Family = "mutations"
    cost: Count = Field(0, title="Cost in gc")
    arms: int = Field(0, ge=-2, le=2, title="Arms gained", description="-1 if it takes one over.")


class Unit(Frozen):
    """A type of warrior. Hirelings extend it."""

    slug: Slug = Field(min_length=1)
    name: Name
    aliases: tuple[Name, ...] = Field((), title="Other names")
    cost: Count = Field(0, title="Cost in gc")
    race: RaceSlug = ""
    tags: tuple[Tag, ...] = Field((), description="Words for other rules to find him by: undead.")
    profile: Stats
    starting_xp: Count = Field(0, title="Starting experience")
    gains_xp: bool = Field(True, title="Gains experience")
    large: bool = False
    animal: bool = False
    equipment: tuple[ItemSlug, ...] = Field((), title="Equipment that comes with him")
    skill_lists: tuple[SkillListSlug, ...] = ()
    starting_skills: tuple[SkillSlug, ...] = ()
    spell_list: SpellListSlug = ""
    starting_spells: Annotated[int, OnlyIf("spell_list")] = Field(1, ge=0, le=6)
    special_rules: tuple[Trait, ...] = ()


class ListUnit(Unit):
    hero: bool = False
    leader: bool = False
    least: Count = Field(0, title="Fewest in a new warband")
    most: Count | None = Field(None, title="Most in a warband")
    replaced_first: Annotated[
        Literal["", "hiring", "spending"],
        Labels(hiring="Anyone else is hired", spending="Anything else is hired or bought"),
    ] = Field("", title="Below the fewest, he is replaced before")
    loses_kit: bool = Field(False, title="The equipment that he cannot hand over can still be lost")
    equipment_list: Annotated[Slug, Own("equipment_lists")] = ""
    mutations: Family = Field("", title="Family of mutations he may buy when hired")
    least_mutations: Annotated[Count, OnlyIf("mutations")] = Field(0, title="Mutations he must buy")
    most_mutations: Annotated[Count | None, OnlyIf("mutations")] = Field(
        None, title="Most mutations he may buy"
    )


class ListPrice(Frozen):
    item: ItemSlug
    cost: Count = Field(title="Price in gc")
    never_free: bool = Field(False, title="Even the first is paid for")
    when: Guards = Field((), title="Only when")


class EquipmentList(Frozen):
    slug: Slug = Field(min_length=1)
    name: Name
    items: tuple[ListPrice, ...] = ()


class StarterLine(Frozen):
    unit: Annotated[Slug, Own("units")]
    name: Text = ""
    count: int = Field(1, ge=1, le=20)
    items: tuple[ItemSlug, ...] = ()
    mutations: tuple[MutationSlug, ...] = ()


class WarbandList(Graded, Rule):
    kind: Literal["warband"] = "warband"
    noun = "warband list"

    aliases: tuple[Name, ...] = Field((), title="Other names")
    extra_gold: Count = Field(0, title="Extra starting gold")
    least_models: Count = Field(3, title="Fewest warriors")
    most_models: int = Field(15, ge=1, le=60, title="Most warriors")
    any_hero_leads: bool = Field(False, title="It has no leader's type: the first hero hired leads")
    variant_of: tuple[WarbandSlug, ...] = Field(
        (),
        title="A variant of",
        description="It shares their reserved items, hirelings, skills and exploration results.",
    )
    counts_as: tuple[WarbandSlug, ...] = Field((), title="Treated in exploration as")
    hires_as: tuple[WarbandSlug, ...] = Field((), title="Hires hired swords as")
    tags: tuple[Tag, ...] = Field((), description="Words for other rules to find it by: evil.")
    hires: tuple[HirelingSlug, ...] = Field((), title="May hire these, whatever they say")
    hires_tags: tuple[Tag, ...] = Field((), title="May hire any hireling tagged")
    hires_no_others: bool = Field(False, title="It hires only those, and any who name it")
    personae_as_usual: Annotated[bool, OnlyIf("hires_no_others")] = Field(
        False, title="But dramatis personae join it on their own terms"
    )
    never_hires: tuple[HirelingSlug, ...] = ()
    never_hires_tags: tuple[Tag, ...] = Field((), title="Never hires a hireling tagged, or of race")
    never_allies_tags: tuple[Tag, ...] = Field((), title="Never allies with a warband tagged")
    special_rules: tuple[Trait, ...] = ()
    equipment_lists: tuple[EquipmentList, ...] = ()
    units: tuple[ListUnit, ...] = ()
    starter: tuple[StarterLine, ...] = Field((), title="Starter roster")
    starter_stash: tuple[ItemSlug, ...] = Field((), title="Bought for the starter's stash")

    def faults(self, rules: Rules) -> Iterator[str]:
        """What would stop a warband of this list from being founded or played."""
        if not any(unit.leader or (unit.hero and self.any_hero_leads) for unit in self.units):
            yield "One of its types of warrior must be the leader."
        for unit in self.units:
            if unit.leader and not unit.hero:
                yield f"{unit.name} is the leader, so must be a hero."
        if self.least_models > self.most_models:
            yield "The fewest warriors cannot be more than the most."

    def lists(self, item: str) -> bool:
        return any(
            line.item == item for equipment in self.equipment_lists for line in equipment.items
        )

    def unit(self, slug: str) -> ListUnit | None:
        slug = slug.removeprefix(f"{self.slug}/")
        return next((unit for unit in self.units if unit.slug == slug), None)


def types_of(slug: str, rules: Rules) -> list[str]:
    """A type of warband, and those of which it is a variant."""
    warband_list = rules.find(WarbandList, slug)
    return [slug, *(warband_list.variant_of if warband_list else ())]


def tags_of(slug: str, rules: Rules) -> set[str]:
    """The tags of a type of warband, and of those of which it is a variant."""
    lists = (rules.find(WarbandList, type) for type in types_of(slug, rules))
    return {tag for warband_list in lists if warband_list for tag in warband_list.tags}


def is_one_of(units: Iterable[str], unit: str, hired: bool, warband: str, rules: Rules) -> bool:
    """Whether a warrior of this unit, in a warband of this type, is one of the units named."""
    for named in units:
        of_list, _, slug = named.rpartition("/")
        if slug != unit:
            continue
        if of_list:
            fits = not hired and of_list in types_of(warband, rules)
        else:
            own = rules.find(WarbandList, warband)
            fits = not (hired and own and own.unit(slug))
        if fits:
            return True
    return False
