"""What a rule can ask about the battle."""

from typing import Literal

from pydantic import Field

from rules.core.catalogue import types_of
from rules.core.ruleset import Rules
from rules.core.traits import Guard
from rules.core.values import (
    FactName,
    ScenarioSlug,
    WarbandSlug,
)
from rules.running.privileges import privileged
from rules.running.subject import Subject


class EnemyIs(Guard):
    kind: Literal["enemy"] = "enemy"
    title = "An enemy in the battle was of a type"
    says = "the battle was against {warbands}"

    warbands: tuple[WarbandSlug, ...]

    def test(self, subject: Subject) -> bool:
        enemies = subject.battle.enemies(subject.roster.id) if subject.battle else []
        types = (slug for enemy in enemies for slug in types_of(enemy.type, subject.rules))
        return any(slug in self.warbands for slug in types)


class ScenarioIs(Guard):
    kind: Literal["scenario"] = "scenario"
    title = "The battle is of a scenario"
    says = "the scenario is {scenarios}"

    scenarios: tuple[ScenarioSlug, ...] = Field(title="Any of")

    def test(self, subject: Subject) -> bool:
        return subject.battle is not None and subject.battle.scenario in self.scenarios


class InBattle(Guard):
    kind: Literal["battle"] = "battle"
    title = "Something happened in the battle"

    what: Literal["fought", "standing", "out_of_action", "item_used", "won", "lost", "routed"]

    def test(self, subject: Subject) -> bool:
        battle, warrior = subject.battle, subject.warrior_id
        if battle is None:
            return self._as_tallied(subject)
        force = battle.force(subject.roster.id)
        return {
            "fought": battle.fighter(warrior) is not None,
            "standing": battle.standing(warrior),
            "out_of_action": bool(battle.casualty(warrior)) and not privileged(subject, "unharmed"),
            "item_used": subject.gear_id in battle.items_used,
            "won": force.result == "won",
            "lost": force.result == "lost",
            "routed": force.routed,
        }[self.what]

    def _as_tallied(self, subject: Subject) -> bool:
        """What the market remembers of the battle."""
        if self.what == "out_of_action":
            return bool(subject.roster.tally("out-of-action", subject.warrior_id))
        if self.what == "won" or self.what == "lost" or self.what == "routed":
            return bool(subject.roster.tally(self.what))
        return False

    def words(self, rules: Rules) -> str:
        return {
            "fought": "he fought",
            "standing": "he fought and was not put out of action",
            "out_of_action": "he was put out of action",
            "item_used": "it was used in the battle",
            "won": "the warband won",
            "lost": "the warband lost",
            "routed": "the warband routed",
        }[self.what]


class HasFact(Guard):
    kind: Literal["fact"] = "fact"
    title = "The battle report notes something about him"

    fact: FactName = Field(title="That he")

    def test(self, subject: Subject) -> bool:
        return bool(subject.battle and subject.battle.fact(subject.warrior_id, self.fact))

    def words(self, rules: Rules) -> str:
        return f"the battle report notes “{self.fact.replace('-', ' ')}”"
