"""Curing and ending conditions, and putting them past cure."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import (
    ConditionEnded,
    MadeIncurable,
)
from rules.changes.gear import GearAdded, GearRemoved
from rules.changes.growth import MutationLost
from rules.changes.warriors import GamesToMiss
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import Mark, Text
from rules.core.words import spaced
from rules.market.prosthetics import take_off_fitting
from rules.running.fates import cure
from rules.running.gear import holdings
from rules.running.scope import Scope


class Cure(Effect):
    kind: Literal["cure"] = "cure"
    title = "Cure an injury"
    personal = True

    what: Literal["being_treated", "one_chosen", "everything", "one_mutation"] = "being_treated"

    def run(self, scope: Scope) -> None:
        if self.what == "one_mutation":
            self._cure_mutation(scope)
            return
        warrior = scope.warrior
        conditions = [c for c in warrior.open_conditions if c.harmful]
        if self.what != "everything":
            cured = scope.condition_id
            if self.what == "one_chosen":
                options = [Option(c.id, c.name) for c in conditions if not c.incurable]
                cured = scope.choose(f"{scope.source}: which injury is cured?", options)
            conditions = [c for c in warrior.open_conditions if c.id == cured]
        elif warrior.games_to_miss:
            scope.sequence.apply(
                GamesToMiss(
                    warrior=warrior.id,
                    name=warrior.name,
                    by=-warrior.games_to_miss,
                    why=scope.source,
                )
            )
        for condition in conditions:
            cure(scope.sequence, warrior.id, condition, scope.source)
            take_off_fitting(scope, condition)

    def _cure_mutation(self, scope: Scope) -> None:
        group = scope.group
        mutations = {mutation.slug: mutation for mutation in group.mutations}
        options = [Option(slug, mutation.name) for slug, mutation in mutations.items()]
        if chosen := scope.choose(f"{scope.source}: which mutation is cured?", options):
            scope.sequence.apply(
                MutationLost(group=group.id, name=group.name, mutation=mutations[chosen])
            )

    def words(self, rules: Rules) -> str:
        return {
            "being_treated": "the injury is cured",
            "one_chosen": "one injury of the player's choice is cured",
            "one_mutation": "one mutation of the player's choice is cured",
            "everything": "all his injuries are cured and he misses no games",
        }[self.what]


class MakeIncurable(Effect):
    kind: Literal["make_incurable"] = "make_incurable"
    title = "Make conditions incurable"
    says = "his {mark} can never be cured"
    personal = True

    mark: Mark = Field(title="That count as")
    same_side: bool = Field(False, title="Only on this side of his body")

    def run(self, scope: Scope) -> None:
        for condition in scope.warrior.open_conditions:
            if self.same_side and condition.side != scope.side:
                continue
            if self.mark in condition.marks and not condition.incurable:
                scope.sequence.apply(
                    MadeIncurable(
                        warrior=scope.warrior_id,
                        name=scope.about,
                        id=condition.id,
                        condition_name=condition.name,
                    )
                )


class EndMarked(Effect):
    """His own or, with no warrior meant, any of the warband's and its warriors'."""

    kind: Literal["end_marked"] = "end_marked"
    title = "End conditions that count as something, such as curses"

    mark: Mark = Field(title="That count as")
    only_one: bool = Field(False, title="Only one, which the player chooses")

    def run(self, scope: Scope) -> None:
        roster = scope.sequence.roster
        holders = [("", roster.name, list(roster.conditions))]
        holders += [(w.id, w.name, w.open_conditions) for _, w in roster.warriors()]
        endings = {
            condition.id: ConditionEnded(
                warrior=uid, name=name, id=condition.id, condition_name=condition.name
            )
            for uid, name, conditions in holders
            if scope.warrior_id in ("", uid)
            for condition in conditions
            if self.mark in condition.marks
        }
        if self.only_one:
            options = [Option(uid, end.condition_name, end.name) for uid, end in endings.items()]
            chosen = scope.choose(f"{scope.source}: which one ends?", options)
            endings = {chosen: endings[chosen]} if chosen else {}
        scope.sequence.apply(*endings.values())

    def words(self, rules: Rules) -> str:
        which = "one condition" if self.only_one else "every condition"
        return f"{which} that counts as “{spaced(self.mark)}” ends"


class EndCondition(Effect):
    kind: Literal["end_condition"] = "end_condition"
    title = "End the condition that has this effect, or an item's special rule"
    says = "this ends"

    why: Text = Field("", max_length=100, title="For an item, the history says")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        if not scope.gear_id:
            # A warband's condition can be set off by one warrior, as when he is hired.
            shared = any(held.id == scope.condition_id for held in sequence.roster.conditions)
            sequence.apply(
                ConditionEnded(
                    warrior="" if shared else scope.warrior_id,
                    name=sequence.roster.name if shared or not scope.about else scope.about,
                    id=scope.condition_id,
                    condition_name=scope.source,
                )
            )
        for holder, gear in holdings(sequence.roster):
            if gear.id == scope.gear_id and scope.trait in gear.traits:
                plain = gear.but(traits=tuple(t for t in gear.traits if t != scope.trait))
                group, name = (holder.id, holder.name) if holder else ("", "")
                sequence.apply(
                    GearRemoved(group=group, holder=name, id=gear.id, name=gear.name, quiet=True),
                    GearAdded(group=group, holder=name, gear=plain, why=self.why),
                )
