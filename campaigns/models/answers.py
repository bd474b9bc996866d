from collections.abc import Mapping

from django.db import models
from pydantic import TypeAdapter

from rules.core.questions import Answer

ANSWERS = TypeAdapter(dict[str, Answer])


class AnswerSheet(models.Model):
    """Answers saved as they are given, so that a reload or another device loses none."""

    answers_json = models.TextField(default="{}")

    class Meta:
        abstract = True

    @property
    def answers(self) -> dict[str, Answer]:
        return ANSWERS.validate_json(self.answers_json)

    @answers.setter
    def answers(self, answers: Mapping[str, Answer]) -> None:
        self.answers_json = ANSWERS.dump_json(dict(answers), exclude_defaults=True).decode()
