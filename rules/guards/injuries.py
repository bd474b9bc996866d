"""What a rule can ask about an injury."""

from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Guard
from rules.running.subject import Subject


class Occurrence(Guard):
    kind: Literal["occurrence"] = "occurrence"
    title = "He has had this result before"

    time: int = Field(2, ge=1, le=20, title="This is at least his ... time")

    def test(self, subject: Subject) -> bool:
        conditions = subject.warrior.open_conditions if subject.warrior_id else []
        return sum(c.origin == subject.origin for c in conditions) + 1 >= self.time

    def words(self, rules: Rules) -> str:
        nth = {1: "first", 2: "second", 3: "third"}.get(self.time, f"{self.time}th")
        return f"this is at least his {nth} time"


class Treating(Guard):
    kind: Literal["treating"] = "treating"
    title = "The surgery is on an arm or a leg"
    says = "the surgery is on his {limb}"

    limb: Literal["arm", "leg"]

    def test(self, subject: Subject) -> bool:
        conditions = subject.warrior.conditions if subject.warrior_id else ()
        return any(c.id == subject.condition_id and c.limb == self.limb for c in conditions)


class HasCulprit(Guard):
    """Outside a battle, as when a table is tried out, there is taken to be one."""

    kind: Literal["has_culprit"] = "has_culprit"
    title = "A warrior or a creature felled him"
    says = "a warrior or a creature felled him"

    def test(self, subject: Subject) -> bool:
        if subject.battle is None:
            return True
        casualty = subject.battle.casualty(subject.warrior_id)
        return bool(casualty and (casualty.by_warband or casualty.by_creature))
