"""Injuries and other conditions. An empty `warrior` means the warband."""

from typing import Literal

from rules.changes.base import Change, because
from rules.core.refusal import Conflict
from rules.core.roster import Condition, Help, Roster
from rules.core.values import STAT_NAMES, STATS, Count, Delta, Name, Stat, Text, Uid

Conditions = tuple[Condition, ...]


class _ToConditions(Change):
    warrior: Uid = ""
    name: Name

    def apply(self, roster: Roster) -> Roster:
        if not self.warrior:
            return roster.but(conditions=self.to(roster.conditions))
        _, warrior = roster.find(self.warrior, self.name)
        return roster.with_warrior(warrior.but(conditions=self.to(warrior.conditions)))

    def to(self, conditions: Conditions) -> Conditions:
        raise NotImplementedError


class ConditionGained(_ToConditions):
    kind: Literal["condition_gained"] = "condition_gained"
    condition: Condition

    def to(self, conditions: Conditions) -> Conditions:
        return (*conditions, self.condition)

    def sentence(self) -> str:
        condition = self.condition
        stats = [f"{STAT_NAMES[s]} {condition.stats[s]:+}" for s in STATS if condition.stats.get(s)]
        what = f"suffers {condition.name}" if condition.harmful else f"gains “{condition.name}”"
        return because(f"{self.name} {what}", ", ".join(stats))


class _ToOneCondition(_ToConditions):
    id: Uid
    condition_name: Name

    def to(self, conditions: Conditions) -> Conditions:
        if all(condition.id != self.id for condition in conditions):
            raise Conflict(f"{self.name} does not have {self.condition_name}.")
        return tuple(
            self.altered(condition) if condition.id == self.id else condition
            for condition in conditions
        )

    def altered(self, condition: Condition) -> Condition:
        raise NotImplementedError


class ConditionCured(_ToOneCondition):
    """It stays on the roster, shown as treated."""

    kind: Literal["condition_cured"] = "condition_cured"
    # Points that he cannot have back because he has since reached his racial maximum.
    unreturned: dict[Stat, Delta] = {}
    why: Text = ""

    def altered(self, condition: Condition) -> Condition:
        return condition.but(cured=True, stats=self.unreturned)

    def sentence(self) -> str:
        return because(f"{self.name} is cured of {self.condition_name}", self.why)


class SurgeryTried(_ToOneCondition):
    kind: Literal["surgery_tried"] = "surgery_tried"

    def altered(self, condition: Condition) -> Condition:
        return condition.but(attempts=condition.attempts + 1)

    def sentence(self) -> str:
        return f"{self.name} has surgery for {self.condition_name}."


class MadeIncurable(_ToOneCondition):
    kind: Literal["made_incurable"] = "made_incurable"

    def altered(self, condition: Condition) -> Condition:
        return condition.but(incurable=True)

    def sentence(self) -> str:
        return f"{self.name} can never be cured of {self.condition_name}."


class ConditionEnded(_ToConditions):
    """It leaves no trace, and one that is already gone is no conflict."""

    kind: Literal["condition_ended"] = "condition_ended"
    id: Uid
    condition_name: Name

    def to(self, conditions: Conditions) -> Conditions:
        return tuple(condition for condition in conditions if condition.id != self.id)

    def sentence(self) -> str:
        return f"{self.condition_name} ends for {self.name}."


class Helped(Change):
    kind: Literal["helped"] = "helped"
    warrior: Uid
    name: Name
    help: Help
    chapter: Count

    def apply(self, roster: Roster) -> Roster:
        _, warrior = roster.find(self.warrior, self.name)
        return roster.with_warrior(warrior.but(help=self.help, help_chapter=self.chapter))

    def sentence(self) -> str:
        return ""


class Noted(Change):
    """Something for the players to settle, which alters nothing."""

    kind: Literal["note"] = "note"
    text: Text

    def apply(self, roster: Roster) -> Roster:
        return roster

    def sentence(self) -> str:
        return self.text


def one_battle_endings(roster: Roster) -> list[ConditionEnded]:
    """The changes that would end each condition that lasts one battle."""
    bearers = [("", roster.name, roster.conditions)]
    bearers += [(warrior.id, warrior.name, warrior.conditions) for _, warrior in roster.warriors()]
    return [
        ConditionEnded(warrior=bearer, name=name, id=condition.id, condition_name=condition.name)
        for bearer, name, conditions in bearers
        for condition in conditions
        if condition.lasts == "battle"
    ]
