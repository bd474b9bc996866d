from typing import Literal

from pydantic import Field

from rules.changes.becoming import Became, Kept
from rules.changes.conditions import Noted
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import UnitSlug
from rules.core.words import listed
from rules.growth.spells import start_casting
from rules.running.fates import split_off
from rules.running.scope import Scope
from rules.warband.groups import new_group


class Become(Effect):
    """A henchman leaves his group first. What he does not keep is as for a fresh recruit."""

    kind: Literal["become"] = "become"
    title = "Become another type of warrior"
    personal = True

    unit: UnitSlug = Field(title="Type of warrior")
    keeps: tuple[Kept, ...] = Field((), title="He keeps his")
    starting_spells: bool = Field(True, title="With no spells, he gains the new type's first ones")

    def run(self, scope: Scope) -> None:
        sequence, warband_list = scope.sequence, scope.subject.warband_list
        unit = warband_list.unit(self.unit) if warband_list else None
        if unit is None:
            name = sequence.rules.name_of("unit", self.unit)
            sequence.apply(Noted(text=f"Nobody in a warband of this type can become a {name}."))
            return
        split_off(scope)
        fresh = new_group(sequence.roster, sequence.rules, unit, scope.new_id())
        sequence.apply(
            Became(warrior=scope.warrior_id, name=scope.about, fresh=fresh, keeps=self.keeps)
        )
        if self.starting_spells and not scope.group.spells:
            start_casting(scope, unit, "spell-")

    def words(self, rules: Rules) -> str:
        kept = f", keeping his {listed(self.keeps)}" if self.keeps else ""
        untaught = "" if self.starting_spells else ", and gains no spell by it"
        return f"he becomes a {rules.name_of('unit', self.unit)}{kept}{untaught}"
