"""Rolling on a table whose rows can run out, so that "roll again" might never end."""

from dataclasses import replace
from itertools import islice

from rules.core.tables import Row, Table
from rules.running.rolling import apply_row, roll_on
from rules.running.scope import RollAgain, Scope
from rules.running.sequence import RuleSequence, Unanswered


def open_rows(scope: Scope, table: Table) -> list[Row]:
    """Rows that would not be rolled again. Two are enough to know that a roll is needed."""
    # The ends of an advance table hold its skills, which are by far the dearest rows to try.
    middle = len(table.rows) // 2
    rows = (*table.rows[middle:], *table.rows[:middle])
    return list(islice((row for row in rows if _applies(scope, table, row)), 2))


def _applies(scope: Scope, table: Table, row: Row) -> bool:
    sequence = scope.sequence
    setting = replace(sequence.inputs, roster=sequence.roster)
    trial = RuleSequence(setting, {}, changes=list(sequence.changes))
    try:
        apply_row(replace(scope, sequence=trial, injuries=None), table, row)
    except RollAgain:
        return False
    except Unanswered:
        pass
    return True


def roll_among(scope: Scope, table: Table, rows: list[Row]) -> bool:
    """Rolls only if there is more than one open row. False if none applied."""
    if len(rows) > 1:
        roll_on(scope, table)
        return True
    return bool(rows) and try_row(scope, table, rows[0])


def try_row(scope: Scope, table: Table, row: Row) -> bool:
    """Applies a row that was not rolled for. If it says to roll again, nothing happens."""
    checkpoint = scope.sequence.checkpoint()
    try:
        apply_row(scope, table, row)
    except RollAgain:
        scope.sequence.roll_back(checkpoint)
        return False
    return True
