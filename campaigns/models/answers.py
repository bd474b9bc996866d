from collections.abc import Mapping

from django.db import models

from campaigns.models.typed_json import TypedJSON
from rules.core.questions import Answer


class AnswerSheet(models.Model):
    """Answers saved as they are given, so that a reload or another device loses none."""

    answers = TypedJSON[Mapping[str, Answer]](dict[str, Answer], default="{}")
    answers_json: str

    class Meta:
        abstract = True


class RuledSheet(AnswerSheet):
    """Answers that players and arbiters both give."""

    # The keys of those that are an arbiter's.
    ruled = TypedJSON[tuple[str, ...]](tuple[str, ...], default="[]")

    class Meta:
        abstract = True

    def take(self, answers: Mapping[str, Answer], *, ruling: bool) -> None:
        """An answer that differs from the saved one is an arbiter's if this is his `ruling`."""
        saved = {key: answer.value for key, answer in self.answers.items()}
        new = {key for key, answer in answers.items() if answer.value != saved.get(key)}
        self.ruled = tuple(sorted({*self.ruled, *new} if ruling else {*self.ruled} - new))
        self.answers = answers
