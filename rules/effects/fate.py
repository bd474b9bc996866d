"""What can become of a warrior and his equipment."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import ConditionGained
from rules.changes.gear import GearAdded
from rules.changes.warband import PhaseChanged
from rules.changes.warriors import Captured
from rules.core.catalogue import ARMS, WEAPONS, Item
from rules.core.questions import Option
from rules.core.roster import Captor, Condition, Gear, Parting, Pawn
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import OnlyIf, Text, derive_id
from rules.effects.harm import GainCondition
from rules.running.battle import Force
from rules.running.fates import leave, losable_kit, split_off
from rules.running.gear import listed_price, remove_gear
from rules.running.moments import fire_for
from rules.running.scope import Scope


class Leave(Effect):
    kind: Literal["leave"] = "leave"
    title = "Die or leave the warband"
    personal = True

    fate: Literal["dead", "retired", "lost", "left"] = "dead"
    keep_gear: bool = Field(False, title="The warband keeps his equipment")
    cause: Text = Field("", max_length=100, description="Leave empty for the rule's name.")

    def run(self, scope: Scope) -> None:
        if scope.injuries and self.fate == "dead" and not scope.group.heroic:
            scope.injuries.dying[scope.warrior_id] = partial(
                self.run, replace(scope, injuries=None)
            )
        else:
            leave(
                replace(scope, source=self.cause or scope.source),
                self.fate,
                keep_gear=self.keep_gear,
            )

    def words(self, rules: Rules) -> str:
        fates = {"dead": "dies", "retired": "retires", "lost": "is lost", "left": "leaves"}
        gear = "goes to the stash" if self.keep_gear else "is lost"
        return f"he {fates[self.fate]} and his equipment {gear}"


class LeaveCampaign(Effect):
    """An arbiter can bring it back."""

    kind: Literal["disband"] = "disband"
    title = "The warband leaves the campaign"
    says = "the warband leaves the campaign"

    def run(self, scope: Scope) -> None:
        text = f"{scope.sequence.roster.name} leaves the campaign ({scope.source})."
        scope.sequence.apply(PhaseChanged(phase="retired", text=text))


class Split(Effect):
    kind: Literal["split"] = "split"
    title = "Leave his group for one of his own"
    personal = True

    stays: bool = Field(False, title="He is only armed apart, and still advances with the group")

    def run(self, scope: Scope) -> None:
        split_off(scope, stays=self.stays)

    def words(self, rules: Rules) -> str:
        return "he is armed apart from his group" if self.stays else "he becomes a group of one"


class LoseGear(Effect):
    """A free dagger is replaced at once, so it is never lost. Nor is a hook or a peg leg."""

    kind: Literal["lose_gear"] = "lose_gear"
    title = "Lose equipment"
    personal = True

    what: Literal[
        "everything",
        "weapons_and_armour",
        "all_but_weapons",
        "missile_weapons",
        "dearest_item",
        "one_weapon",
        "one_item",
        "any_weapon",
        "this_item",
    ] = "everything"
    redeemable: Annotated[bool, OnlyIf("kept", False)] = Field(
        False, title="The warband may buy it back at its full price"
    )
    idle: bool = Field(False, title="A henchman cannot fight until equipped like his group")
    kept: bool = Field(False, title="It goes to the stash")

    def run(self, scope: Scope) -> None:
        if not self._lost(scope):
            return
        if self.what != "this_item":
            self._part(scope)
        group = scope.group
        for gear in self._lost(scope):
            remove_gear(scope.sequence, group, gear, scope.source)
            if self.kept:
                left = gear if group.hired else gear.but(fixed=False)
                scope.sequence.apply(GearAdded(gear=left, why=f"left by {scope.about}"))
            elif self.redeemable:
                self._pawn(scope, gear)

    def _part(self, scope: Scope) -> None:
        old = scope.group
        if len(old.members) == 1:
            return
        split_off(scope)
        until = "He cannot fight until" if self.idle else "He stays apart until"
        condition = Condition(
            id=scope.at("parted").new_id(),
            name=f"Parted from {old.name}"[:100],
            text=f"{until} he is equipped like them. He may then rejoin them in the market.",
            harmful=False,
            parting=Parting(group=old.id, idle=self.idle),
        )
        scope.sequence.apply(
            ConditionGained(warrior=scope.warrior_id, name=scope.about, condition=condition)
        )

    def _can_take(self, scope: Scope, gear: Gear) -> bool:
        if gear.free:
            return False
        if scope.group.hired or not gear.fixed:
            return True
        return gear in losable_kit(scope.subject)

    def _lost(self, scope: Scope) -> list[Gear]:
        rules = scope.sequence.rules
        if self.what == "this_item":
            return [gear for gear in scope.group.gear if gear.id == scope.gear_id]
        held = [g for g in scope.group.gear if self._can_take(scope, g)]
        items = [(gear, rules.find(Item, gear.item)) for gear in held]
        if self.what == "all_but_weapons":
            return [gear for gear, item in items if not (item and item.category in WEAPONS)]
        if self.what == "weapons_and_armour":
            return [gear for gear, item in items if item and item.category in ARMS]
        if self.what == "missile_weapons":
            weapons = ((gear, item) for gear, item in items if item and item.category in WEAPONS)
            return [gear for gear, item in weapons if item.category != "melee"]
        if self.what == "one_weapon":
            return _one_of(scope, [g for g, item in items if item and item.category == "melee"])
        if self.what == "any_weapon":
            return _one_of(scope, [g for g, item in items if item and item.category in WEAPONS])
        if self.what == "one_item":
            return _one_of(scope, held)
        if self.what == "dearest_item":
            most = max((listed_price(gear, rules) for gear in held), default=0)
            return _one_of(scope, [gear for gear in held if listed_price(gear, rules) == most])
        return held

    def _pawn(self, scope: Scope, gear: Gear) -> None:
        roster, cost = scope.sequence.roster, listed_price(gear, scope.sequence.rules)
        ticket = Condition(
            id=derive_id(scope.new_id(), gear.id),
            name=f"Pawned: {gear.name}"[:100],
            text=f"It can be bought back in the market for {cost} gc.",
            harmful=False,
            pawn=Pawn(gear=gear, cost=cost),
        )
        scope.sequence.apply(ConditionGained(name=roster.name, condition=ticket))

    def words(self, rules: Rules) -> str:
        lost = {
            "everything": "he loses all his equipment",
            "weapons_and_armour": "he loses his weapons and armour",
            "all_but_weapons": "he loses all his equipment but his weapons",
            "missile_weapons": "he loses his missile weapons",
            "dearest_item": "he loses his most expensive item",
            "one_weapon": "he loses one close combat weapon",
            "any_weapon": "he loses one weapon of any kind",
            "one_item": "he loses one item, which the player names",
            "this_item": "this item is lost",
        }[self.what]
        if self.kept:
            lost += " to the stash"
        elif self.redeemable:
            lost += ", which the warband may buy back at its full price"
        return lost + (
            ", and a henchman cannot fight until equipped like his group" if self.idle else ""
        )


def _one_of(scope: Scope, gear: list[Gear]) -> list[Gear]:
    by_name = {piece.name: piece for piece in gear}
    options = [Option(name, name) for name in by_name]
    chosen = scope.choose(f"{scope.source}: which item is lost?", options)
    return [by_name[chosen]] if chosen else []


def _blamed(scope: Scope) -> Force | None:
    """The warband that felled him. Where none did, the players name one."""
    battle = scope.sequence.battle
    if battle is None:
        return None
    enemies = {force.warband: force for force in battle.enemies(scope.sequence.roster.id)}
    casualty = battle.casualty(scope.warrior_id)
    if casualty and casualty.by_warband:
        return battle.force(casualty.by_warband)
    options = [Option(force.warband, force.name) for force in enemies.values()]
    return enemies.get(scope.at("enemy").choose(f"{scope.source}: by which warband?", options))


def _captor(scope: Scope) -> Captor | None:
    """Outside a battle, it is the rival whom an option concerns."""
    if enemy := _blamed(scope):
        return Captor(warband=enemy.warband, name=enemy.name)
    rival = scope.sequence.rosters.get(scope.enemy[0])
    return Captor(warband=rival.id, name=rival.name) if rival else None


class Capture(Effect):
    kind: Literal["capture"] = "capture"
    title = "Be captured"
    says = "he is held by the enemy warband"
    personal = True

    def run(self, scope: Scope) -> None:
        if captor := _captor(scope):
            split_off(scope)
            scope.sequence.apply(
                Captured(warrior=scope.warrior_id, name=scope.about, captor=captor)
            )
            fire_for(scope.sequence, "captured", scope.warrior_id)


class Hate(Effect):
    kind: Literal["hate"] = "hate"
    title = "Hate an enemy"
    personal = True

    whom: Literal["culprit", "leader", "warband", "warband_type", "warrior_type"] = "culprit"
    needs_culprit: bool = Field(
        False, title="A creature is hated as its kind, and nobody if there is no culprit"
    )

    def run(self, scope: Scope) -> None:
        if target := self._target(scope):
            GainCondition(name=f"Hates {target}"[:100], harmful=False, once=True).run(scope)

    def _target(self, scope: Scope) -> str:
        battle = scope.sequence.battle
        casualty = battle.casualty(scope.warrior_id) if battle else None
        if self.needs_culprit and not (casualty and casualty.by_warband):
            return f"every {casualty.by_creature}" if casualty and casualty.by_creature else ""
        enemy = _blamed(scope)
        if battle is None or enemy is None:
            return ""
        culprit = battle.fighter(casualty.by_warrior) if casualty else None
        if self.whom == "warband":
            return f"all of {enemy.name}"
        if self.whom == "warrior_type" and culprit:
            return f"every {culprit.unit_name}"
        if self.whom in ("warband_type", "warrior_type"):
            return f"every warband of {enemy.type_name or 'the same type as ' + enemy.name}"
        if self.whom == "leader" or culprit is None or culprit.role == "henchman":
            culprit = battle.fighter(enemy.leader)
        return f"{culprit.name if culprit else 'the leader'} of {enemy.name}"

    def words(self, rules: Rules) -> str:
        return (
            "he hates "
            + {
                "culprit": "whoever felled him, or the enemy leader if that was a henchman",
                "leader": "the enemy leader",
                "warband": "the whole enemy warband",
                "warband_type": "every warband of the enemy's type",
                "warrior_type": "every warrior of the type that felled him",
            }[self.whom]
        )
