"""Effects and guards that equipment and afflictions need between battles."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import ConditionGained
from rules.changes.gear import GearAdded, GearRemoved
from rules.core.roster import Gear
from rules.core.traits import Effect, Guards, Trait, Trigger, all_hold
from rules.core.values import ItemSlug
from rules.effects.fate import leave
from rules.guards import InBattle
from rules.running.gear import holdings, remove_gear
from rules.running.scope import Scope
from rules.warband.succession import succeed


class UseUp(Effect):
    """It works on an item in the stash too. A hireling replaces his own."""

    kind: Literal["use_up"] = "use_up"
    title = "Use up the item that has this effect"
    says = "this item is gone"

    along_with: tuple[ItemSlug, ...] = Field((), title="Its holder also loses")

    def run(self, scope: Scope) -> None:
        for holder, gear in holdings(scope.sequence.roster):
            if gear.id == scope.gear_id and not gear.fixed:
                others = [g for g in holder.gear if g.item in self.along_with] if holder else []
                for lost in (gear, *others):
                    remove_gear(scope.sequence, holder, lost, "")


class NeedsDose(Effect):
    """The dose is taken from his own equipment, or else the stash."""

    kind: Literal["needs_dose"] = "needs_dose"
    title = "Take a dose or leave"
    says = "he uses up one {item}, and leaves the warband if there is none"
    personal = True

    item: ItemSlug

    def run(self, scope: Scope) -> None:
        doses = [
            (holder, gear)
            for holder, gear in reversed(holdings(scope.sequence.roster))
            if gear.item == self.item and (holder is None or holder.id == scope.group.id)
        ]
        if doses:
            remove_gear(scope.sequence, *doses[0], f"taken by {scope.about}")
        else:
            leave(scope, "left", keep_gear=False)
            succeed(scope.sequence)


class Spread(Effect):
    kind: Literal["spread"] = "spread"
    title = "Pass this condition to a random comrade"
    says = "a random member of the warband catches it"
    personal = True

    victims: Guards = Field((), title="Who can catch it")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        carried = next((c for c in scope.warrior.conditions if c.id == scope.condition_id), None)
        if carried is None:
            return
        comrades = [
            warrior
            for _, warrior in sequence.roster.warriors()
            if warrior.captor is None
            and all(condition.name != carried.name for condition in warrior.open_conditions)
            and all_hold(self.victims, sequence.subject(warrior.id))
        ]
        if comrades:
            victim = comrades[_at_random(scope, [each.name for each in comrades])]
            caught = carried.but(id=scope.new_id())
            sequence.apply(ConditionGained(warrior=victim.id, name=victim.name, condition=caught))


def _at_random(scope: Scope, names: list[str]) -> int:
    """A fair pick with D6s alone: all roll, and those who tie for lowest roll again."""
    left, attempt = list(range(len(names))), 0
    while len(left) > 1:
        order = ", ".join(names[index] for index in left)
        dice = scope.sequence.pool(
            f"{scope.key}/{attempt}",
            len(left),
            f"{scope.source}: who catches it?",
            help=f"One die each for {order}. The lowest catches it.",
        )
        left = [index for index, die in zip(left, dice, strict=True) if die == min(dice)]
        attempt += 1
    return left[0]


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
