from typing import Literal

from pydantic import Field

from rules.traits import Perk
from rules.values import FactName, ItemSlug, Name, Stats, UnitSlug


class HalfCasualty(Perk):
    kind: Literal["half_casualty"] = "half_casualty"
    title = "Count as half a casualty"
    says = "he counts as half a casualty towards a Rout test"


class FightsOnlyWith(Perk):
    kind: Literal["fights_only_with"] = "fights_only_with"
    title = "Fight only beside another warrior"
    says = "he sits out any battle without a {units}"

    units: tuple[UnitSlug, ...] = Field(title="Any of")


class Reported(Perk):
    """A guard can then look for the fact."""

    kind: Literal["reported"] = "reported"
    title = "Have the battle report ask about him"
    says = "the battle report asks “{label}”"

    fact: FactName = Field(title="Noted as")
    label: Name = Field(title="What the report asks")


class Companion(Perk):
    """It is on no roster, so it earns nothing and is back for every battle."""

    kind: Literal["companion"] = "companion"
    title = "Bring a companion to every battle"
    says = "his {called} fights beside him"

    called: Name
    profile: Stats = {}
    equipment: tuple[ItemSlug, ...] = ()
