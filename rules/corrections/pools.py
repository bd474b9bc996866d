"""Keeps the dice already thrown when a correction changes how many a pool has."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from rules.answering import Answers
from rules.questions import Answer, Question
from rules.sequence import Outcome

Dice = tuple[int, ...]


def keeping_dice(resolve: Callable[[Answers], Outcome], answers: Answers) -> Outcome:
    """A smaller pool loses its last dice, and a larger one asks only for those it lacks."""
    given = dict(answers)
    while True:
        outcome = resolve(given)
        settled = {question.key: _settle(question, given) for question in outcome.questions}
        fitted = {key: each for key, each in settled.items() if isinstance(each, Answer)}
        if not fitted:
            return replace(outcome, questions=cast(tuple[Question, ...], tuple(settled.values())))
        given |= fitted


def _settle(question: Question, given: Answers) -> Answer | Question:
    old = given.get(question.key)
    if question.kind != "pool" or old is None or not isinstance(old.value, tuple):
        return question
    dice, rolled, count = cast(Dice, old.value), cast(Dice | None, old.rolled), question.count
    if len(dice) > count:
        return Answer(value=dice[:count], rolled=rolled and rolled[:count])
    if len(dice) == count:
        return question
    key = f"{question.key}/more-{count - len(dice)}"
    if more := given.get(key):
        both_rolled = rolled and more.rolled and rolled + cast(Dice, more.rolled)
        return Answer(value=dice + cast(Dice, more.value), rolled=both_rolled or None)
    return replace(
        question,
        key=key,
        count=count - len(dice),
        prompt=f"{question.prompt}: the extra",
        help=f"The dice already thrown stand: {question.shown(dice)}.",
    )
