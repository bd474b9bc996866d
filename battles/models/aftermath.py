from django.db import models
from django.urls import reverse

from battles.models.battle import Battle
from campaigns.models.answers import RuledSheet
from warbands.models.warband import Warband


class Aftermath(RuledSheet):
    """One warband's answers after one battle. They stay after the commit, in case it is undone.

    The warband owes it for as long as its phase is "battle" and its battle has ended.
    """

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="aftermaths")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="aftermaths")
    # Frozen until an arbiter approves it or sends it back, or a new question arises in it.
    submitted = models.BooleanField(default=False)
    # Why it is back with its player: an arbiter's words, or what changed under it.
    sent_back = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "warband"], name="one_aftermath")]

    def get_absolute_url(self) -> str:
        return reverse("aftermath", args=[self.battle_id, self.warband_id])
