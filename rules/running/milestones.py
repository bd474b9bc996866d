"""Lets a long run take up where an earlier one with the same inputs had got to.

Rule code depends only on its inputs and on the answers that it looks for. So where an earlier run
finished a part, and every answer that it had looked for is still the same, so is the result.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from itertools import count
from typing import NamedTuple

from rules.core.questions import Answer
from rules.running.sequence import RuleSequence

# Runs one part of the rules. A part gives nothing back, and changes nothing but its sequence.
Reach = Callable[[Callable[[RuleSequence], object]], None]

# All of a sequence that a finished part can have changed.
_PROGRESS = ("stage", "about", "steps", "asked", "changes", "waived", "refused", "rosters")


class _Watched(Mapping[str, Answer]):
    """Answers that note which of them are looked for, whether or not they are there."""

    def __init__(self, answers: Mapping[str, Answer]) -> None:
        self.answers = answers
        self.looked_for: dict[str, Answer | None] = {}

    def __getitem__(self, key: str) -> Answer:
        self.looked_for[key] = self.answers.get(key)
        return self.answers[key]

    def __iter__(self) -> Iterator[str]:
        raise TypeError("A run with milestones may only look answers up by their keys.")

    def __len__(self) -> int:
        return len(self.answers)


class _Milestone(NamedTuple):
    looked_for: dict[str, Answer | None]
    progress: dict[str, object]


class Milestones:
    """Where the runs of one piece of rule code, over one set of inputs, have been."""

    def __init__(self) -> None:
        self._reached: dict[int, _Milestone] = {}

    def follow(self, sequence: RuleSequence) -> Reach:
        """Call it first in the run. Parts are told apart by their order, and do not nest."""
        answers, numbers = sequence.answers, count()
        sequence.answers = watched = _Watched(answers)

        def reach(part: Callable[[RuleSequence], object]) -> None:
            number = next(numbers)
            known = self._reached.get(number)
            if known and all(answers.get(key) == then for key, then in known.looked_for.items()):
                watched.looked_for = dict(known.looked_for)
                vars(sequence).update(_progress(known.progress))
                return
            part(sequence)
            self._reached[number] = _Milestone(dict(watched.looked_for), _progress(vars(sequence)))

        return reach


def _progress(state: Mapping[str, object]) -> dict[str, object]:
    return {name: copy(state[name]) for name in _PROGRESS}
