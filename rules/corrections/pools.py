"""Keeps the dice already thrown when a correction changes how many a pool has."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from rules.core.questions import Answer, Question
from rules.running.answering import Answers, Dice
from rules.running.sequence import Outcome


def keeping_dice(resolve: Callable[[Answers], Outcome], answers: Answers) -> Outcome:
    """A smaller pool loses its last dice, and a larger one asks only for those it lacks."""
    given = dict(answers)
    # Questions for extra dice that have been answered. Like any other, they can be answered again.
    extras: dict[str, Question] = {}
    while True:
        outcome = resolve(given)
        settled = {question.key: _settle(question, given, extras) for question in outcome.questions}
        fitted = {key: answer for key, answer in settled.items() if isinstance(answer, Answer)}
        if not fitted:
            questions = cast(tuple[Question, ...], tuple(settled.values()))
            # The extra dice are in their pool, so they were not set aside.
            steps = tuple(step for step in outcome.steps if step.key not in extras)
            asked = {**outcome.asked, **extras}
            return replace(outcome, questions=questions, steps=steps, asked=asked)
        given |= fitted


def _settle(question: Question, given: Answers, extras: dict[str, Question]) -> Answer | Question:
    old = given.get(question.key)
    if question.kind != "pool" or old is None or not isinstance(old.value, tuple):
        return question
    dice, rolled, count = cast(Dice, old.value), cast(Dice | None, old.rolled), question.count
    if len(dice) > count:
        return Answer(value=dice[:count], rolled=rolled and rolled[:count])
    if len(dice) == count:
        return question
    extra = replace(
        question,
        key=f"{question.key}/more-{count - len(dice)}",
        count=count - len(dice),
        prompt=f"{question.prompt}: the extra",
        help=f"The dice already thrown stand: {question.shown(dice)}.",
    )
    more = given.get(extra.key)
    if more is None:
        return extra
    extra.check(more.value)
    extras[extra.key] = extra
    both_rolled = rolled and more.rolled and rolled + cast(Dice, more.rolled)
    return Answer(value=dice + cast(Dice, more.value), rolled=both_rolled or None)
