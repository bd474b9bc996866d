"""Injuries and other conditions, and games to miss."""

from typing import Literal

from rules.adjustments.base import Adjustment
from rules.changes.conditions import ConditionEnded, ConditionGained
from rules.changes.warriors import GamesToMiss
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Roster
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.values import Count, Name, Slug, Text, Uid
from rules.core.words import counted
from rules.running.fates import cure
from rules.running.rolling import apply_row, roll_on
from rules.running.scope import RollAgain, Scope
from rules.running.sequence import RuleSequence
from rules.warband.succession import succeed


class ApplyTable(Adjustment):
    """Applies one row of any table, or with no `row` rolls on it."""

    kind: Literal["adjust_apply_table"] = "adjust_apply_table"

    table: Slug
    row: Slug = ""

    def _row(self, table: Table) -> Row:
        for row in table.rows:
            if row.slug == self.row:
                return row
        raise Refusal(f"{table.name} has no such row.")

    def title(self, roster: Roster, rules: Rules) -> str:
        table = rules.get(Table, self.table)
        what = self._row(table).name if self.row else f"Roll on {table.name}"
        return f"{what} for {self.who(roster)}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return self.title(roster, rules)

    def run(self, sequence: RuleSequence) -> None:
        table, who = sequence.rules.get(Table, self.table), self.who(sequence.roster)
        scope = Scope(sequence, "table", self.warrior)
        if not self.row:
            roll_on(scope, table)
        else:
            row = self._row(table)
            try:
                apply_row(scope, table, row)
            except RollAgain:
                raise Refusal(f"{row.name} cannot apply to {who}.") from None
            if not (sequence.changes or sequence.steps):
                raise Refusal(f"Outside a battle, {row.name} changes nothing for {who}.")
        succeed(sequence)


class WriteCondition(Adjustment):
    """One that no table has. It is shown on the roster and changes no figure."""

    kind: Literal["adjust_write_condition"] = "adjust_write_condition"

    name: Name
    text: Text = ""
    harmful: bool = True

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.name} for {self.who(roster)}"

    def run(self, sequence: RuleSequence) -> None:
        condition = Condition(
            id=sequence.new_id("condition"), name=self.name, text=self.text, harmful=self.harmful
        )
        name = self.who(sequence.roster)
        sequence.apply(ConditionGained(warrior=self.warrior, name=name, condition=condition))


class RemoveCondition(Adjustment):
    """A cure stays on a warrior's record as treated. One that is struck off leaves no trace."""

    kind: Literal["adjust_remove_condition"] = "adjust_remove_condition"

    condition: Uid
    strike_off: bool = False

    def _condition(self, roster: Roster) -> Condition:
        held = roster.find(self.warrior)[1].conditions if self.warrior else roster.conditions
        for condition in held:
            if condition.id == self.condition:
                return condition
        raise Refusal(f"{self.who(roster)} no longer has that condition.")

    def title(self, roster: Roster, rules: Rules) -> str:
        name, who = self._condition(roster).name, self.who(roster)
        return f"Cured {who} of {name}" if self._cures else f"Struck off {name} for {who}"

    @property
    def _cures(self) -> bool:
        return bool(self.warrior) and not self.strike_off

    def run(self, sequence: RuleSequence) -> None:
        condition, name = self._condition(sequence.roster), self.who(sequence.roster)
        if not self._cures:
            sequence.apply(
                ConditionEnded(
                    warrior=self.warrior, name=name, id=condition.id, condition_name=condition.name
                )
            )
        elif condition.cured:
            raise Refusal(f"{name} is already cured of {condition.name}.")
        else:
            cure(sequence, self.warrior, condition, "")


class SetGamesToMiss(Adjustment):
    kind: Literal["adjust_games_to_miss"] = "adjust_games_to_miss"

    games: Count

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.who(roster)}: {counted(self.games, 'game')} to miss"

    def run(self, sequence: RuleSequence) -> None:
        _, warrior = sequence.roster.find(self.warrior)
        by = self.games - warrior.games_to_miss
        if not by:
            raise Refusal(f"{warrior.name} already has {counted(self.games, 'game')} to miss.")
        sequence.apply(GamesToMiss(warrior=warrior.id, name=warrior.name, by=by))
