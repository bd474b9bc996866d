"""Runs rules while their player is away: the app rolls, and a choice waits on the roster."""

from collections.abc import Callable
from functools import partial
from random import Random

from rules.changes.choices import ChoiceOwed
from rules.core.measures import Measure
from rules.core.roster import OwedChoice
from rules.core.traits import Effects, Guard
from rules.core.values import derive_id, within
from rules.running.answering import Answers, Reply, answer
from rules.running.scope import Runner, Scope
from rules.running.sequence import Inputs, Outcome, RuleSequence, Unanswered, resolve


def resolve_alone(
    run: Callable[[RuleSequence], object], inputs: Inputs, answers: Answers, random: Random | None
) -> Outcome:
    """`run` must pass all that can ask for a choice through `run_or_owe`."""
    _, outcome = answer(partial(resolve, run, inputs), answers, Reply(roll=True, random=random))
    assert not outcome.questions
    return outcome


def run_or_owe(scope: Scope, effects: Effects, run: Runner = Scope.run) -> None:
    """Effects that come to a choice wait whole, with the dice that led to it."""
    sequence = scope.sequence
    checkpoint, open_before = sequence.checkpoint(), len(sequence.questions)
    earlier = set(sequence.steps)
    try:
        run(scope, effects)
    except Unanswered:
        if all(question.is_dice for question in sequence.questions[open_before:]):
            raise
        del sequence.questions[open_before:]
        sequence.roll_back(checkpoint)
        given = {key: step.answer for key, step in sequence.steps.items() if key not in earlier}
        choice = OwedChoice(
            id=sequence.new_id(_grounds(scope, effects, given)),
            name=scope.source,
            effects=effects,
            key=scope.key,
            answers=given,
            warrior=scope.warrior_id,
            gear=scope.gear_id,
            condition=scope.condition_id,
            side=scope.side,
            battle=sequence.battle.id if sequence.battle else "",
        )
        sequence.apply(ChoiceOwed(choice=choice))


def _grounds(scope: Scope, effects: Effects, given: Answers) -> str:
    """What the choice rests on. If a correction changes that, it is another choice, owed anew."""
    grounds: list[object] = [scope.key, *(given[key].value for key in sorted(given))]
    battle = scope.sequence.battle
    if battle and (any(within(effects, Guard)) or any(within(effects, Measure))):
        grounds += (battle.id, battle.force(scope.sequence.roster.id).result)
    return derive_id(*grounds)
