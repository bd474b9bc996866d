from django.db import models

from warbands.models.warband import Warband


class CaptiveOffer(models.Model):
    """Terms for a captive's return that one side has put and the other has yet to answer."""

    owner = models.ForeignKey(Warband, models.CASCADE, related_name="captive_offers")
    captor = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    warrior = models.CharField(max_length=32)
    by_captor = models.BooleanField()
    gold = models.PositiveIntegerField(default=0)
    # The captor's own warrior, where the offer is an exchange.
    exchanged = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "warrior"], name="one_offer_a_captive")
        ]

    def __str__(self) -> str:
        return "An exchange" if self.exchanged else f"A ransom of {self.gold} gc"

    @property
    def fate(self) -> str:
        return "exchange" if self.exchanged else "ransom"
