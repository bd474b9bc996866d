from typing import Literal

from pydantic import Field

from rules.core.traits import Perk
from rules.core.values import Delta, Stat


class StatBonus(Perk):
    """It sits outside the racial maximum."""

    kind: Literal["stat_bonus"] = "stat_bonus"
    title = "Change a characteristic while he has this"
    says = "{stat} {by:+}"

    stat: Stat = Field(title="Characteristic")
    by: Delta = 1


class RaiseMaximum(Perk):
    kind: Literal["raise_maximum"] = "raise_maximum"
    title = "Raise a racial maximum"
    says = "maximum {stat} {by:+}"

    stat: Stat = Field(title="Characteristic")
    by: Delta = 1


class RatingBonus(Perk):
    kind: Literal["rating_bonus"] = "rating_bonus"
    title = "Add to the warband's rating"
    says = "rating {by:+}"

    by: Delta = 1
