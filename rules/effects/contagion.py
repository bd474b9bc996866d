"""Afflictions that pass from one warrior to another."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import ConditionGained
from rules.core.traits import Effect, Guards, all_hold
from rules.running.rolling import at_random
from rules.running.scope import Scope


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
            victim = comrades[
                at_random(scope, [comrade.name for comrade in comrades], "who catches it?")
            ]
            caught = carried.but(id=scope.new_id())
            sequence.apply(ConditionGained(warrior=victim.id, name=victim.name, condition=caught))
