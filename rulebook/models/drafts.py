import json
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign


class RuleDraft(models.Model):
    """A rule being edited, shared by the campaign's arbiters. It may be incomplete."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rule_drafts")
    kind = models.CharField(max_length=40)
    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=100)
    body = models.TextField()
    # The digest of the version in force when it was begun. Empty for a new rule.
    base = models.CharField(max_length=64, blank=True)
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    edited = models.DateTimeField(default=timezone.now)
    # The form that last changed it and where that led, so that a second tap only leads there.
    key = models.CharField(max_length=64, blank=True)
    led_to = models.TextField(blank=True)

    class Meta:
        ordering = ["name", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "kind", "slug"], name="one_draft_a_rule")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("edit-rule", args=[self.campaign_id, self.kind, self.slug])

    @property
    def data(self) -> dict[str, Any]:
        """A fresh copy of the rule as it is stored."""
        return dict(json.loads(self.body))
