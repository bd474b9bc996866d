from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleSet
from campaigns.models.typed_json import TypedJSON
from campaigns.prepared import Blank, Prepared
from rules.core.questions import Step
from rules.running.sequence import Action


class Entry(models.Model):
    """One act in a campaign: who, when, why and the dice. It is never deleted.

    What it did to each warband is in that warband's `Snapshot`. Only undoing an import changes one.
    """

    class Kind(models.TextChoices):
        FOUNDING = "founding"
        BATTLE = "battle"
        AFTERMATH = "aftermath"
        ADVANCE = "advance"
        MARKET = "market"
        CAPTIVE = "captive"
        ADJUSTMENT = "adjustment"
        CHAPTER = "chapter"
        CORRECTION = "correction"
        UNDO = "undo"
        # It was about a warband whose import has been undone, so it has no snapshot.
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    title = models.TextField()
    reason = models.TextField(blank=True)
    # The limits that an arbiter waived, one to a line.
    waived = models.TextField(blank=True)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="entries"
    )
    # Kept beside the account, which can be deleted or absent after an import.
    actor_name = models.CharField(max_length=150)
    created = models.DateTimeField(default=timezone.now)
    chapter = models.PositiveIntegerField()
    # The id of the battle that it begins or follows from, if any.
    battle = models.CharField(max_length=32, blank=True)
    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+")
    steps = TypedJSON[tuple[Step, ...]](tuple[Step, ...], default="[]")
    steps_json: str
    # The action that made it, if one did, so that a correction can resolve it again.
    action = TypedJSON[Action | None](Action, blank=True, default="")
    # The idempotency key of the form that made it.
    key = models.CharField(max_length=64, blank=True)
    # The entry that this one undoes or, for a part, the first version of what it records again.
    replaces = models.ForeignKey("self", models.RESTRICT, null=True, related_name="replaced_by")
    # The correction that appended it.
    part_of = models.ForeignKey("self", models.RESTRICT, null=True, related_name="parts")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_entry_a_number"),
            models.UniqueConstraint(
                fields=["campaign", "key"], condition=~models.Q(key=""), name="one_entry_a_key"
            ),
        ]
        indexes = [models.Index(fields=["campaign", "battle"])]

    def __str__(self) -> str:
        return self.title

    @property
    def act(self) -> int:
        """An id that every version of one act shares, however often corrections record it."""
        return self.replaces_id if self.part_of_id and self.replaces_id else self.pk


# These change no roster themselves: they say which other entries are in force.
MARKERS = (Entry.Kind.UNDO, Entry.Kind.CORRECTION)

# The index of keys leaves out the empty one, and SQLite uses it only when told so.
_BY_KEY = Prepared(
    lambda: Entry.objects.filter(~models.Q(key=""), campaign=Blank("campaign"), key=Blank("key"))
)
_LAST_NUMBER = Prepared(
    lambda: (
        Entry.objects.filter(campaign=Blank("campaign"))
        .order_by("-number")
        .values_list("number", flat=True)
    )
)


def entry_with_key(campaign: Campaign, key: str) -> Entry | None:
    """The one that the form with this idempotency key has made already."""
    return _BY_KEY.first(campaign=campaign.pk, key=key)


def last_number(campaign: Campaign) -> int:
    return _LAST_NUMBER.first(campaign=campaign.pk) or 0
