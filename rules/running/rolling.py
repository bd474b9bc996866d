"""Rolling on a table, and applying the row that comes up."""

from dataclasses import replace
from itertools import count

from rules.changes.conditions import Noted
from rules.core.dice import parse_dice
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import sentence
from rules.perks.injuries import InjuryTwice, ReplaceResult
from rules.running.scope import InjuryRoll, RollAgain, Scope
from rules.running.subject import Found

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
    return _roll_and_apply(scope, table, exclude, modifier)[0]


def _roll_and_apply(
    scope: Scope, table: Table, exclude: tuple[str, ...], modifier: int
) -> tuple[Row, int]:
    if scope.depth > MAX_DEPTH:
        raise Refusal(f"{table.name} has led to more than {MAX_DEPTH} rolls inside one another.")
    sequence = scope.sequence
    prompt = f"{table.name} ({modifier:+})" if modifier else table.name
    given = scope.given_roll
    if given:
        scope = replace(scope, given_roll=0)
    for attempt in count():
        if attempt:
            here = scope.at(f"again-{attempt}")
            roll = here.roll(table.dice, f"{prompt}, again", table=table.slug)
        else:
            here, roll = scope, given or scope.roll(table.dice, prompt, table=table.slug)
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
            return row, roll
    raise AssertionError("count() never ends")


def _in_words(row: Row, rules: Rules) -> str:
    if row.effects and not row.text:
        return sentence(row.effects, rules)
    return rules.treasure.reworded(row.text)


def apply_row(scope: Scope, table: Table, row: Row) -> None:
    origin = f"{table.slug}/{row.slug}"
    here = scope.at(row.slug, source=row.name, origin=origin, depth=scope.depth + 1)
    subject = scope.subject
    perks = subject.perks if scope.warrior_id else subject.perks_in_warband
    for number, replacement in enumerate(perks(ReplaceResult)):
        if not replacement.perk.covers(table, row):
            continue
        instead = _instead(here, number, replacement)
        if _replaces(instead, replacement.perk, row.name, _in_words(row, scope.sequence.rules)):
            what = "Something else happens" if replacement.perk.effects else "No effect"
            scope.sequence.explain(scope.key, outcome=f"{what} ({replacement.name}).")
            instead.run(replacement.perk.effects)
            return
    here.run(row.effects)


def _instead(scope: Scope, number: int, replacement: Found[ReplaceResult]) -> Scope:
    return scope.at(
        f"instead-{number}",
        source=replacement.name,
        gear_id=replacement.source.gear_id,
        condition_id=replacement.source.condition_id,
    )


def spared_the_rolls(scope: Scope) -> bool:
    """Applies the first of his rules that takes the place of rolling for injuries, if any does."""
    for number, replacement in enumerate(scope.subject.perks(ReplaceResult)):
        instead = _instead(scope, number, replacement)
        if replacement.perk.unrolled and _replaces(
            instead, replacement.perk, "Injuries", "He rolls for them."
        ):
            scope.sequence.apply(
                Noted(text=f"{scope.about} rolls for no injury ({replacement.name}).")
            )
            instead.run(replacement.perk.effects)
            return True
    return False


def roll_injury(
    scope: Scope, table: Table, *, exclude: tuple[str, ...] = (), modifier: int = 0
) -> Row:
    """A serious injury roll, which the warband may have chosen to re-roll."""
    injuries, name = scope.injuries, scope.warrior.name
    if injuries and (reroll := injuries.rerolls.get(scope.key)):
        return reroll(scope, lambda at: roll_on(at, table, exclude=exclude, modifier=modifier))
    position = len(injuries.rolls) if injuries else 0
    before = scope.subject
    kept = scope.given_roll or _one_of_two(scope, table, modifier)
    row, roll = _roll_and_apply(replace(scope, given_roll=kept), table, exclude, modifier)
    if injuries:
        made = InjuryRoll(scope.key, name, before, table, row, exclude, roll)
        injuries.rolls.insert(position, made)
    return row


def _one_of_two(scope: Scope, table: Table, modifier: int) -> int:
    """The roll kept by one who rolls twice, and 0 for anyone else."""
    twice = next(iter(scope.subject.perks(InjuryTwice)), None)
    if twice is None:
        return 0
    first = scope.roll(table.dice, table.name, table=table.slug)
    second = scope.at("twice")
    rolls = sorted(
        {first, second.roll(table.dice, f"{table.name}, again ({twice.name})", flexible=False)}
    )
    options = [
        Option(str(roll), f"{roll}: {table.row_for(modified(table, roll, modifier)).name}")
        for roll in (rolls[:1] if twice.perk.keep == "lower" else rolls)
    ]
    kept = int(scope.at("kept").choose(f"{twice.name}: which result stands?", options))
    scope.sequence.explain(second.key, outcome=f"The {kept} stands.")
    return kept


def _replaces(scope: Scope, perk: ReplaceResult, name: str, usual: str) -> bool:
    if perk.optional:
        options = [
            Option("instead", scope.source, sentence(perk.effects, scope.sequence.rules)),
            Option("usual", "The usual result", usual),
        ]
        if scope.at("choice").choose(f"{name}: which applies?", options) == "usual":
            return False
    if perk.needs == 1:
        return True
    return scope.at("save").roll("D6", scope.source, help=f"{perk.needs} or more") >= perk.needs


def at_random(scope: Scope, names: list[str], question: str) -> int:
    """A fair pick with D6s alone: all roll, and those who tie for lowest roll again."""
    left, attempt = list(range(len(names))), 0
    while len(left) > 1:
        order = ", ".join(names[index] for index in left)
        dice = scope.sequence.pool(
            f"{scope.key}/{attempt}",
            len(left),
            f"{scope.source}: {question}",
            help=f"One die each for {order}. It is the lowest.",
        )
        left = [index for index, die in zip(left, dice, strict=True) if die == min(dice)]
        attempt += 1
    return left[0]


def by_lot(scope: Scope, number: int, question: str) -> int:
    """A fair pick among too many for a die each. A few D6 are read as a number in base 6."""
    if number == 1:
        return 0
    dice = next(dice for dice in count(1) if 6**dice >= number)
    for attempt in count():
        drawn = 0
        for die in range(dice):
            prompt = f"{scope.source}: {question} Die {die + 1} of {dice}"
            again = ", again" if attempt else ""
            drawn = 6 * drawn + scope.at(f"{attempt}/{die}").roll("D6", prompt + again) - 1
        # The numbers past the last whole round would favour the first few.
        if drawn < 6**dice - 6**dice % number:
            return drawn % number
    raise AssertionError("count() never ends")
