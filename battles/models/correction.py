from django.db import models
from django.urls import reverse

from battles.models.battle import Battle
from campaigns.models.ledger import Entry
from campaigns.models.typed_json import TypedJSON
from rules.corrections.amendment import Amendment
from rules.running.battle import Battle as Record


class Correction(models.Model):
    """The battle as it stood before and after a confirmed correction.

    Its entry comes last. That entry's `parts` are the aftermaths and later entries recorded again.
    """

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="correction")
    battle = models.ForeignKey(Battle, models.CASCADE, related_name="corrections")
    state_before = models.CharField(max_length=12, choices=Battle.State)
    before = TypedJSON[Record](Record)
    after = TypedJSON[Record](Record)

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("correction", args=[self.battle_id, self.entry.number])


class CorrectionDraft(models.Model):
    """A correction being worked out. Nothing else reads it, so abandoning it changes nothing."""

    battle = models.OneToOneField(Battle, models.CASCADE, related_name="correction_draft")
    amendment = TypedJSON[Amendment](Amendment, default="{}")
