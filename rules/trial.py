"""Rolls on a table for the sample warrior, outside any campaign."""

from collections.abc import Iterable

from rules.answering import Answers, Reply, answer
from rules.effects.rolls import roll_on
from rules.questions import Question, Value
from rules.refusal import Refusal
from rules.ruleset import Rules
from rules.sample import sample_warrior
from rules.scope import InjuryRound, Scope
from rules.sequence import Outcome, Sequence, Setting, resolve
from rules.tables import Table
from rules.words import counted


def roll_through(table: Table, rules: Rules, dice: Iterable[int] | None = None) -> Outcome:
    """Uses exactly the `dice` given, in order, or rolls its own.

    What is settled later, such as a pit fight, is left out, and a choice takes its first option.
    """
    subject = sample_warrior(rules)

    def run(sequence: Sequence) -> None:
        roll_on(Scope(sequence, "roll", subject.warrior_id, injuries=InjuryRound()), table)

    def outcome_of(answers: Answers) -> Outcome:
        return resolve(run, Setting(subject.roster, rules), answers)

    left = list(dice or ())
    answers, outcome = answer(outcome_of, {}, Reply(roll=dice is None))
    while outcome.questions:
        question = outcome.questions[0]
        reply = Reply({question.key: _next_value(question, left)}, roll=dice is None)
        answers, outcome = answer(outcome_of, answers, reply)
    if left:
        spare = ", ".join(map(str, left))
        raise Refusal(f"{counted(len(left), 'roll')} too many: nothing asks for {spare}.")
    return outcome


def _next_value(question: Question, dice: list[int]) -> Value:
    options = [option.value for option in question.open_options]
    if not question.is_dice:
        return options[0] if question.kind == "choice" else tuple(options[: question.least])
    if len(dice) < question.count:
        raise Refusal(f"A roll is missing: a {question.dice} for “{question.prompt}”.")
    rolls = tuple(dice.pop(0) for _ in range(question.count))
    return rolls if question.kind == "pool" else rolls[0]
