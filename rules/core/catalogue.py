"""What a warband is made from: its list, items, skills, spells and mutations."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.core.dice import Amount
from rules.core.grades import Graded
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Effects, Guards, Trait
from rules.core.values import (
    Count,
    Family,
    Frozen,
    ItemSlug,
    Labels,
    MutationSlug,
    Name,
    Own,
    RaceSlug,
    SkillListSlug,
    SkillSlug,
    Slug,
    SpellListSlug,
    Stats,
    Text,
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


class Item(Rule, Trait):
    kind: Literal["item"] = "item"
    noun = "item"

    aliases: tuple[Name, ...] = Field((), title="Other names")
    category: Annotated[Category, Labels(**CATEGORY_NAMES)] = "misc"
    cost: Amount | None = Field(None, description="Leave empty if it is not for sale.")
    multiplier: Count = Field(
        0, description="For a material such as gromril: times the price of the plain weapon."
    )
    rarity: Count = Field(0, description="0 is common.")
    special_prices: tuple[SpecialPrice, ...] = ()
    requires: Guards = Field((), title="May be held only when")
    second_requires: Guards = Field((), title="A second may be held only when")
    sold_when: Guards = Field((), title="The trading post sells it only when")
    hands: Count = Field(0, title="Hands needed")
    range: Count = Field(0, title="Range in inches")
    strength: Text = Field("", description="A number, “user”, or such as “user+1”.")
    save: Count = Field(0, title="Armour save on its own")
    save_bonus: Count = Field(0, title="Improves another save by")
    slot: Literal["", "body", "shield", "head", "mount"] = Field("", title="Worn on")
    same_as: tuple[ItemSlug, ...] = Field((), title="Allowed by a list that has")
    first_free: bool = Field(False, title="A warrior's first one is free")
    brace: bool = Field(False, title="Two count as one weapon")
    heroes_only: bool = False
    sellable: bool = Field(True, title="Can be sold")
    used_up: Literal["", "when_used", "after_battle"] = ""
    on_gaining: Effects = Field((), title="When bought or found")
    on_study: Effects = Field((), title="When a hero studies it, using it up")
    profile: Stats = Field({}, title="An animal's profile")


class SkillList(Rule):
    kind: Literal["skill_list"] = "skill_list"
    noun = "skill list"

    standard: bool = Field(False, title="One of the lists that all warbands share")


class Skill(Rule, Trait):
    kind: Literal["skill"] = "skill"
    noun = "skill"

    aliases: tuple[Name, ...] = Field((), title="Other names")
    lists: tuple[SkillListSlug, ...] = Field((), title="Skill lists")
    requires: Guards = Field((), title="May be learnt only when")


class Spell(Trait):
    slug: Slug
    difficulty: Count = Field(0, description="0 works automatically.")


class SpellList(Rule):
    kind: Literal["spell_list"] = "spell_list"
    noun = "spell list"

    prayers: bool = False
    spells: tuple[Spell, ...] = Field(min_length=6, max_length=6, title="Spells, in D6 order")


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
    profile: Stats
    starting_xp: Count = Field(0, title="Starting experience")
    gains_xp: bool = Field(True, title="Gains experience")
    large: bool = False
    animal: bool = False
    skill_lists: tuple[SkillListSlug, ...] = ()
    starting_skills: tuple[SkillSlug, ...] = ()
    spell_list: SpellListSlug = ""
    starting_spells: int = Field(1, ge=0, le=6)
    special_rules: tuple[Trait, ...] = ()


class ListUnit(Unit):
    hero: bool = False
    leader: bool = False
    most: Count | None = Field(None, title="Most in a warband")
    equipment_list: Annotated[Slug, Own("equipment_lists")] = ""
    mutations: Family = Field("", title="Family of mutations he may buy when hired")
    least_mutations: Count = Field(0, title="Mutations he must buy")


class ListPrice(Frozen):
    item: ItemSlug
    cost: Count = Field(title="Price in gc")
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
    variant_of: tuple[WarbandSlug, ...] = Field(
        (),
        title="A variant of",
        description="It shares their reserved items, hirelings, skills and exploration results.",
    )
    counts_as: tuple[WarbandSlug, ...] = Field((), title="Treated in exploration as")
    hires_as: tuple[WarbandSlug, ...] = Field((), title="Hires hired swords as")
    special_rules: tuple[Trait, ...] = ()
    equipment_lists: tuple[EquipmentList, ...] = ()
    units: tuple[ListUnit, ...] = ()
    starter: tuple[StarterLine, ...] = Field((), title="Starter roster")

    def faults(self, rules: Rules) -> Iterator[str]:
        """What would stop a warband of this list from being founded or played."""
        if not any(unit.leader for unit in self.units):
            yield "One of its types of warrior must be the leader."
        for unit in self.units:
            if unit.leader and not unit.hero:
                yield f"{unit.name} is the leader, so must be a hero."
        if self.least_models > self.most_models:
            yield "The fewest warriors cannot be more than the most."

    def lists(self, item: str) -> bool:
        return any(line.item == item for each in self.equipment_lists for line in each.items)

    def unit(self, slug: str) -> ListUnit | None:
        return next((unit for unit in self.units if unit.slug == slug), None)


def types_of(slug: str, rules: Rules) -> list[str]:
    """A type of warband, and those of which it is a variant."""
    found = rules.find(WarbandList, slug)
    return [slug, *(found.variant_of if found else ())]
