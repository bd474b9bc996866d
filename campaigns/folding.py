"""Keeps a page of dice and choices within three screens of a phone.

Heights are in pixels at a width of 390, estimated on the high side from the length of the text.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from math import ceil
from typing import TypeVar

from rules.changes.growth import XpChanged
from rules.core.questions import Option, Question, Step
from rules.core.words import listed_briefly
from rules.running.sequence import Outcome

T = TypeVar("T")

# What three screens leave beside the masthead, title, buttons and footer.
ROOM = 1850
# The most for the open questions, or for the changes. Answers so far get what these leave.
MAIN_PART = 1350
LONG_CHOICE, ONE_FOLD, SHORT_RUN = 1100, 800, 200
SUMMARY, EARLIER_SUMMARY, HEADING = 110, 170, 40
LONGEST_LISTING, LONGEST_NARROW = 170, 18


@dataclass(frozen=True)
class OptionGroup:
    heading: str
    options: Sequence[Option]
    folded: bool = False
    narrow: bool = False

    @property
    def listing(self) -> str:
        labels = [option.label for option in self.options]
        whole = ", ".join(labels)
        return whole if len(whole) <= LONGEST_LISTING else f"From “{labels[0]}” to “{labels[-1]}”"

    @property
    def height(self) -> int:
        height = sum(map(_option_height, self.options))
        return height * 2 // 3 if self.narrow else height


@dataclass(frozen=True)
class Record:
    """The answers so far. The `earlier` ones are folded away."""

    earlier: Sequence[Step]
    latest: Sequence[Step]

    @property
    def digest(self) -> str:
        """The first results of the last stage that is folded, where the heroes' are."""
        stage = self.earlier[-1].stage
        results = [
            f"{step.about}: {step.row}" if step.about else step.row
            for step in self.earlier
            if step.stage == stage and step.row and not step.discarded
        ]
        return listed_briefly(results, 4)


@dataclass(frozen=True)
class Preview:
    """The changes as sentences. A long list folds its experience, and then its end."""

    shown: Sequence[str]
    experience: Sequence[str] = ()
    further: Sequence[str] = ()

    @property
    def height(self) -> int:
        folds = bool(self.experience) + bool(self.further)
        return 120 + sum(map(_sentence_height, self.shown)) + 50 * folds


def _lines(text: str, letters: int) -> int:
    return ceil(len(text) / letters)


def _note(option: Option) -> str:
    return option.barred or option.help


def _option_height(option: Option) -> int:
    return 34 + 24 * _lines(option.label, 28) + 20 * _lines(_note(option), 38)


def _sentence_height(sentence: str) -> int:
    return 5 + 22 * _lines(sentence, 32)


def _step_height(step: Step) -> int:
    title = step.row or (step.prompt if step.dice else step.shown)
    small = len(step.outcome) + len(step.as_played) + (26 if step.dice else len(step.prompt))
    return 16 + 24 * _lines(f"{step.about}: {title}", 21) + 21 * ceil(small / 24)


def _prompt_height(question: Question) -> int:
    title = f"{question.about}: {question.prompt}"
    if question.kind == "roll":
        about = 24 * _lines(question.about, 26)
        help_lines = _lines(question.help, 32) + (question.dice not in ("D6", "D66"))
        return max(78, 22 + about + 24 * _lines(question.prompt, 28) + 21 * help_lines)
    return (
        (100 if question.is_dice else 60) + 24 * _lines(title, 34) + 22 * _lines(question.help, 40)
    )


def _runs(items: Iterable[T], height: Callable[[T], int], room: int) -> list[list[T]]:
    """Cuts `items` into runs that each fit in `room`, or else hold one item."""
    runs: list[list[T]] = [[]]
    used = 0
    for item in items:
        needs = height(item)
        if runs[-1] and used + needs > room:
            runs.append([])
            used = 0
        runs[-1].append(item)
        used += needs
    return runs


def _is_long(question: Question) -> bool:
    return sum(map(_option_height, question.options)) > LONG_CHOICE


def option_groups(question: Question) -> list[OptionGroup]:
    """By heading. A long choice is set in two columns if that is enough, or else folded."""
    options = question.options
    by_heading = [(key, list(run)) for key, run in groupby(options, lambda option: option.heading)]
    if not _is_long(question):
        return [OptionGroup(heading, run) for heading, run in by_heading]
    if all(max(len(option.label), len(_note(option))) <= LONGEST_NARROW for option in options):
        columns = [OptionGroup(heading, run, narrow=True) for heading, run in by_heading]
        if sum(group.height for group in columns) <= MAIN_PART:
            return columns
    groups: list[OptionGroup] = []
    for heading, run in by_heading:
        groups += _headed(heading, run) if heading else _unheaded(run)
    return groups


def _headed(heading: str, options: list[Option]) -> list[OptionGroup]:
    if len(options) == 1:
        return [OptionGroup(heading, options)]
    parts = ceil(sum(map(_option_height, options)) / LONG_CHOICE)
    size = ceil(len(options) / parts)
    return [
        OptionGroup(
            f"{heading}, continued" if at else heading, options[at : at + size], folded=True
        )
        for at in range(0, len(options), size)
    ]


def _unheaded(options: list[Option]) -> list[OptionGroup]:
    """A bare option among explained ones, such as Nobody, is the way on and stays in sight."""
    bare = [option for option in options if not _note(option)]
    in_sight = bare if sum(map(_option_height, bare)) <= SHORT_RUN else []
    groups = [OptionGroup("", in_sight)] if in_sight else []
    first = 1
    if others := [option for option in options if option not in in_sight]:
        for run in _runs(others, _option_height, ONE_FOLD):
            last = first + len(run) - 1
            groups.append(OptionGroup(f"Choices {first} to {last}", run, folded=len(run) > 1))
            first = last + 1
    return groups


def question_height(question: Question) -> int:
    """With the largest of its folds open."""
    groups = option_groups(question)
    closed = sum(SUMMARY if group.folded else HEADING + group.height for group in groups)
    opened = max((group.height for group in groups if group.folded), default=0)
    return _prompt_height(question) + closed + opened


def one_page(questions: Sequence[Question], kept: Iterable[Question] = ()) -> list[Question]:
    """Those `kept`, and as many others as fit. A long choice has a page to itself."""
    keys = {question.key for question in kept}
    needs = {q.key: MAIN_PART if _is_long(q) else question_height(q) for q in questions}
    used = sum(needs[key] for key in keys)
    for question in questions:
        if question.key not in keys and (not keys or used + needs[question.key] <= MAIN_PART):
            keys.add(question.key)
            used += needs[question.key]
    return [question for question in questions if question.key in keys]


def _repeated(sentence: str, times: int) -> str:
    return sentence if times == 1 else f"{sentence.removesuffix('.')}, {times} times."


def preview_of(outcome: Outcome) -> Preview:
    every = (
        (sentence, isinstance(change, XpChanged))
        for changes in outcome.changes.values()
        for change in changes
        if (sentence := change.sentence())
    )
    said = [
        (_repeated(sentence, len(list(repeats))), is_experience)
        for (sentence, is_experience), repeats in groupby(every)
    ]
    whole = Preview([sentence for sentence, _ in said])
    if whole.height <= MAIN_PART:
        return whole
    others = [sentence for sentence, is_experience in said if not is_experience]
    shown = _runs(others, _sentence_height, MAIN_PART - 220)[0]
    experience = [sentence for sentence, is_experience in said if is_experience]
    return Preview(shown, experience, others[len(shown) :])


def record_of(steps: Sequence[Step], room: int) -> Record:
    """The latest steps that fit in `room` stay in sight."""
    totals, total = [], 0
    for _, stage in groupby(reversed(steps), lambda step: step.stage):
        total += HEADING
        for step in stage:
            total += _step_height(step)
            totals.append(total)
    if total <= room:
        return Record((), steps)
    fitting = takewhile(lambda height: height <= room - EARLIER_SUMMARY, totals)
    cut = len(steps) - len(list(fitting))
    return Record(steps[:cut], steps[cut:])
