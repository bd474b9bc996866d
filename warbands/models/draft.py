from collections.abc import Mapping

from django.db import models
from django.urls import reverse
from pydantic import TypeAdapter

from rules.questions import Answer
from rules.sequence import Action
from warbands.models.warband import Warband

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


class Draft(AnswerSheet):
    """An action that is waiting for dice or a choice. A warband has one at a time."""

    warband = models.OneToOneField(Warband, models.CASCADE, related_name="draft")
    action_json = models.TextField()
    # Becomes the entry's idempotency key, and gives things made here their ids.
    key = models.CharField(max_length=64)
    reason = models.TextField(blank=True)
    waive = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("draft", args=[self.warband_id])

    @property
    def action(self) -> Action:
        return Action.model_validate_json(self.action_json)
