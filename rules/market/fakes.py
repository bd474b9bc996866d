"""Goods that may prove to be fakes."""

from typing import Literal

from rules.changes.gear import GearAdded, GearRemoved
from rules.core.roster import Gear
from rules.core.traits import Effect, Trait, Trigger
from rules.guards.battles import InBattle
from rules.running.gear import remove_gear
from rules.running.scope import Scope


def proves_fake(scope: Scope, gear: Gear) -> bool:
    return scope.roll("D6", f"Is the {gear.name} a fake?", help="It is on a 1.") == 1


class Appraise(Effect):
    """Only a purchase makes one, so the editor does not offer it."""

    kind: Literal["appraise"] = "appraise"
    title = ""
    says = "on a D6 of 1 it is a worthless fake"
    personal = True

    def run(self, scope: Scope) -> None:
        group = scope.group
        for gear in (each for each in group.gear if each.id == scope.gear_id):
            if SUSPECT not in gear.traits:
                return
            if proves_fake(scope, gear):
                remove_gear(scope.sequence, group, gear, "a fake")
                return
            genuine = gear.but(traits=tuple(trait for trait in gear.traits if trait != SUSPECT))
            scope.sequence.apply(
                GearRemoved(
                    group=group.id, holder=group.name, id=gear.id, name=gear.name, quiet=True
                ),
                GearAdded(group=group.id, holder=group.name, gear=genuine, why="it is genuine"),
            )


SUSPECT = Trait(
    name="Fenced",
    text="After its first use, a D6 of 1 shows it to be a fake.",
    triggers=(Trigger(at="after_injuries", effects=(Appraise(when=(InBattle(what="fought"),)),)),),
)
