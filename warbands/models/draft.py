from django.db import models
from django.db.models.functions import Concat
from django.urls import reverse

from campaigns.models.answers import RuledSheet
from campaigns.models.ledger import Entry
from campaigns.models.typed_json import TypedJSON
from rules.running.sequence import Action
from warbands.models.warband import Warband


def moment_of(phase: str, battle: str) -> str:
    """Differs for each battle and each market of a warband, and for the time between them."""
    return f"{phase}/{battle}"


class Drafts(models.QuerySet["Draft"]):
    def waiting(self) -> "Drafts":
        """The drafts that have not lapsed."""
        now = Concat("warband__phase", models.Value("/"), "warband__battle")
        return self.filter(models.Q(moment=now) | models.Q(moment=""))


class Draft(RuledSheet):
    """An action that is waiting for dice or a choice. A warband has one at a time."""

    warband = models.OneToOneField(Warband, models.CASCADE, related_name="draft")
    action = TypedJSON[Action](Action)
    # Becomes the entry's idempotency key, and gives things made here their ids.
    key = models.CharField(max_length=64)
    reason = models.TextField(blank=True)
    waive = models.BooleanField(default=False)
    # When it was begun, if that is known. It lapses once its warband has moved on.
    moment = models.CharField(max_length=64, blank=True, default="")

    objects = Drafts.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("draft", args=[self.warband_id])

    @property
    def lapsed(self) -> bool:
        return self.moment not in ("", moment_of(self.warband.phase, self.warband.battle))

    @property
    def by_arbiter(self) -> bool:
        """Only an arbiter could have begun it, so only an arbiter takes any of it back."""
        return self.waive or self.action.entry_kind == Entry.Kind.ADJUSTMENT
