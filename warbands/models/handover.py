from django.db import models
from django.utils import timezone

from warbands.models.warband import Warband


class Handover(models.Model):
    """A warband passing from one player to another. An empty name stands for the arbiters.

    It changes no roster, so it is no ledger entry: it never stands in the way of an undo.
    """

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="handovers")
    # Names, since accounts can be deleted and stay behind when a campaign is exported.
    from_name = models.CharField(max_length=150, blank=True)
    to_name = models.CharField(max_length=150, blank=True)
    actor_name = models.CharField(max_length=150)
    chapter = models.PositiveIntegerField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        giver, taker = self.from_name or "the arbiters", self.to_name or "the arbiters"
        return f"Handed over from {giver} to {taker}."
