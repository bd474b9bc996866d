from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import STAT_NAMES, Delta, RaceSlug, Stat
from rules.core.words import listed


class StatBonus(Perk):
    """It sits outside the racial maximum."""

    kind: Literal["stat_bonus"] = "stat_bonus"
    title = "Change a characteristic while he has this"
    says = "{stat} {by:+}"

    stat: Stat = Field(title="Characteristic")
    by: Delta = 1


class RaiseMaximum(Perk):
    kind: Literal["raise_maximum"] = "raise_maximum"
    title = "Change his racial maximums"

    race: RaceSlug = Field("", title="He has the maximums of")
    stat: Stat | None = Field(None, title="Characteristic")
    by: Delta = 1

    def words(self, rules: Rules) -> str:
        race = f"he has the maximums of {rules.name_of('race', self.race)}" if self.race else ""
        stat = f"maximum {STAT_NAMES[self.stat]} {self.by:+}" if self.stat else ""
        return listed(filter(None, (race, stat))) or "his maximums are as usual"
