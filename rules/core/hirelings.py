"""Hired swords and dramatis personae."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import Unit
from rules.core.dice import Amount
from rules.core.grades import Graded
from rules.core.ruleset import Rule
from rules.core.traits import Effects, Guards
from rules.core.values import (
    Count,
    Frozen,
    HirelingSlug,
    ItemSlug,
    Name,
    OnlyIf,
    Role,
    SkillSlug,
    Stats,
    Tag,
    Text,
    UnitSlug,
    WarbandSlug,
)


class Kit(Frozen):
    name: Name
    items: tuple[ItemSlug, ...] = ()


class Partner(Frozen):
    """Someone who comes and goes with a hireling, inside his fee and rating."""

    name: Name
    profile: Stats
    equipment: tuple[ItemSlug, ...] = ()
    skills: tuple[SkillSlug, ...] = ()


class Hireling(Graded, Rule, Unit):
    kind: Literal["hireling"] = "hireling"
    noun = "hireling"

    persona: bool = Field(False, title="A named character who must be searched for")
    hero: bool = Field(False, title="He joins as a hero, in place of one of the list's own")
    in_place_of: Annotated[tuple[UnitSlug, ...], OnlyIf("hero")] = Field(
        (), description="Leave empty for any hero but the leader."
    )
    upkeep: Count = 0
    fee_roll: Amount | None = Field(None, title="Rolled and added to the hire fee")
    shards: Count = Field(0, title="Wyrdstone to hire him")
    upkeep_shards: Count = Field(0, title="Wyrdstone after each battle")
    fee_item: ItemSlug = Field("", title="Item that he takes in place of the hire fee")
    rating: Count = Field(5, title="Rating before experience")
    hired_by: tuple[WarbandSlug, ...] = ()
    hired_by_tags: tuple[Tag, ...] = Field((), title="Also by any list tagged")
    hired_by_anyone: bool = False
    hired_beside: tuple[HirelingSlug, ...] = Field((), title="Also by any warband that employs")
    never_by: tuple[WarbandSlug, ...] = Field((), title="But never by")
    never_by_tags: tuple[Tag, ...] = Field((), title="Nor by any list tagged")
    requires: Guards = Field((), title="He can be hired only when")
    unmet: Annotated[Text, OnlyIf("requires")] = Field(
        "", title="Otherwise the player is told", description="Leave empty for the app's own words."
    )
    never_with: tuple[UnitSlug, ...] = Field((), title="Will not serve beside")
    never_with_tags: tuple[Tag, ...] = Field((), title="Nor beside a hireling tagged")
    on_asking: Effects = Field((), title="When he is asked, before any fee is paid")
    one_battle: bool = Field(False, title="He leaves after one battle")
    returns: Literal["at_once", "after_a_battle", "never"] = Field(
        "at_once", title="Once he has left, he can be hired again"
    )
    lost_for_all: bool = Field(False, title="Once he is lost, no warband can hire him")
    leads: bool = Field(False, title="He leads the warband while he is with it")
    kits: tuple[Kit, ...] = Field((), title="Further equipment, of which the player picks one")
    own_name: Annotated[Name | None, OnlyIf("partners")] = Field(
        None, title="His name, if he comes with partners"
    )
    partners: tuple[Partner, ...] = ()

    @property
    def role(self) -> Role:
        return "hero" if self.hero else "persona" if self.persona else "hired_sword"

    def shuns(self, other: "Hireling") -> bool:
        his_tags = {*other.tags, other.race}
        return other.slug in self.never_with or not his_tags.isdisjoint(self.never_with_tags)
