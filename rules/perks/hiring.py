"""Lasting rules about who may be hired, and how many."""

from typing import Literal

from pydantic import Field

from rules.core.traits import Perk
from rules.core.values import UnitSlug


class Ratio(Perk):
    """Checked only when hiring, so losses never force a dismissal."""

    kind: Literal["ratio"] = "ratio"
    title = "Limit his type by the number of another"
    says = "the warband may hire {most} of his type for each {per}"

    most: int = Field(1, ge=1, le=60, title="At most")
    per: tuple[UnitSlug, ...] = Field(title="For each")


class NeedsUnit(Perk):
    kind: Literal["needs_unit"] = "needs_unit"
    title = "Be hired only beside another type"
    says = "he can be hired only if the warband has a {unit}"

    unit: UnitSlug


class GroupSize(Perk):
    kind: Literal["group_size"] = "group_size"
    title = "Form larger or smaller groups"
    says = "his group may have {most} members"

    most: int = Field(60, ge=1, le=60, title="Most members")


class LeaderRehired(Perk):
    kind: Literal["leader_rehired"] = "leader_rehired"
    title = "A lost leader's type can be hired again"
    says = "another leader can be hired once the next battle has been fought, and takes command"


class SparePlaces(Perk):
    kind: Literal["spare_places"] = "spare_places"
    title = "Leave his animals out of the warband's size"
    says = "up to {most} of his animals take no place in the warband"

    most: int = Field(2, ge=1, le=20, title="At most")
