from django.db import models
from django.urls import reverse

from campaigns.models.answers import AnswerSheet
from rules.running.sequence import Action
from warbands.models.warband import Warband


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
