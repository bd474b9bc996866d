"""Hired swords and dramatis personae."""

from typing import Literal

from pydantic import Field

from rules.catalogue import Unit
from rules.ruleset import Rule
from rules.values import Count, ItemSlug, WarbandSlug


class Hireling(Rule, Unit):
    kind: Literal["hireling"] = "hireling"
    noun = "hireling"

    persona: bool = Field(False, title="A named character who must be searched for")
    upkeep: Count = 0
    rating: Count = Field(5, title="Rating before experience")
    hired_by: tuple[WarbandSlug, ...] = ()
    equipment: tuple[ItemSlug, ...] = ()
