"""Rolling on a table, and applying the row that comes up."""

from itertools import count

from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import sentence
from rules.perks.injuries import IgnoreInjuries
from rules.running.scope import InjuryRoll, RollAgain, Scope

# Tables rolled inside tables. Deeper than this, a row that leads on to yet another is a refusal.
MAX_DEPTH = 20


def modified(table: Table, roll: int, modifier: int) -> int:
    """The roll moved along the table, stopping at either end."""
    if not modifier:
        return roll
    rolls = parse_dice(table.dice).rolls
    return rolls[min(max(rolls.index(roll) + modifier, 0), len(rolls) - 1)]


def roll_on(scope: Scope, table: Table, *, exclude: tuple[str, ...] = (), modifier: int = 0) -> Row:
    """Rolls until a row applies, runs its effects and returns it."""
    if scope.depth > MAX_DEPTH:
        raise Refusal(f"{table.name} has led to more than {MAX_DEPTH} rolls inside one another.")
    sequence = scope.sequence
    prompt = f"{table.name} ({modifier:+})" if modifier else table.name
    for attempt in count():
        here = scope.at(f"again-{attempt}") if attempt else scope
        roll = here.roll(table.dice, f"{prompt}, again" if attempt else prompt, table=table.slug)
        row = table.row_for(modified(table, roll, modifier))
        sequence.explain(here.key, row=row.name, outcome=_in_words(row, sequence.rules))
        checkpoint = sequence.checkpoint()
        try:
            if row.slug in exclude:
                raise RollAgain
            apply_row(here, table, row)
        except RollAgain:
            sequence.roll_back(checkpoint)
            sequence.explain(here.key, discarded=True, outcome="It cannot apply: roll again.")
        else:
            return row
    raise AssertionError("count() never ends")


def _in_words(row: Row, rules: Rules) -> str:
    return sentence(row.effects, rules) if row.effects and not row.text else row.text


def apply_row(scope: Scope, table: Table, row: Row) -> None:
    for found in scope.subject.perks(IgnoreInjuries) if scope.warrior_id else ():
        if row.slug in found.perk.rows:
            scope.sequence.explain(scope.key, outcome=f"No effect ({found.name}).")
            return
    origin = f"{table.slug}/{row.slug}"
    scope.at(row.slug, source=row.name, origin=origin, depth=scope.depth + 1).run(row.effects)


def roll_injury(
    scope: Scope, table: Table, *, exclude: tuple[str, ...] = (), modifier: int = 0
) -> Row:
    """A serious injury roll, which the warband may have chosen to re-roll."""
    injuries, name = scope.injuries, scope.warrior.name
    if injuries and (reroll := injuries.rerolls.get(scope.key)):
        return reroll(scope, lambda at: roll_on(at, table, exclude=exclude, modifier=modifier))
    position = len(injuries.rolls) if injuries else 0
    before = scope.subject
    row = roll_on(scope, table, exclude=exclude, modifier=modifier)
    if injuries:
        injuries.rolls.insert(position, InjuryRoll(scope.key, name, before, table, row, exclude))
    return row
