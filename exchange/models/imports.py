from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.models.campaign import Campaign
from campaigns.models.typed_json import TypedJSON
from exchange.rosters.corrections import Corrections
from exchange.rosters.listing import Listing


class PendingImport(models.Model):
    """A roster file that has been read, and waits for its player's review."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pending_imports")
    uploader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Becomes the warband's `uid`.
    uid = models.CharField(max_length=32)
    name = models.CharField(max_length=100)
    listing = TypedJSON[Listing](Listing)
    corrections = TypedJSON[Corrections](Corrections, default="{}")
    corrections_json: str

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "uid"], name="one_pending_import_a_uid")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("review-import", args=[self.campaign_id, self.uid])
