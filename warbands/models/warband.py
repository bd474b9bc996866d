from datetime import datetime
from functools import cached_property, lru_cache

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.models.typed_json import TypedJSON
from pictures.heraldry import Arms
from pictures.models import NAME_LENGTH, PictureName
from pictures.store import register_holder
from rules.changes.base import Change, sentences
from rules.core.roster import Fallen, Roster
from warbands.graves import buried
from warbands.models.packing import PackedRoster, Packer
from warbands.models.roster_json import RosterJSON

SNAPSHOT_FORMAT = 2
# All that is read of a warband to draw its crest.
CREST_FIELDS = ("campaign", "uid", "arms", "crest")

# One snapshot after another has the same fallen, or one more.
_buried = lru_cache(maxsize=16)(buried)
_read_grave = lru_cache(maxsize=1000)(Fallen.model_validate_json)


@lru_cache(maxsize=16)
def _read_graves(lines: tuple[str, ...]) -> tuple[Fallen, ...]:
    return tuple(map(_read_grave, lines))


class Warband(models.Model):
    """Identity, and what lists need of the latest snapshot. Only `ledger` writes the latter."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="warbands")
    # `Roster.id`, by which changes and battles name it.
    uid = models.CharField(max_length=32)
    # Empty where its player has no account, and an arbiter runs it.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="warbands"
    )
    snapshot = models.OneToOneField("Snapshot", models.SET_NULL, null=True, related_name="+")

    name = models.CharField(max_length=100)
    type_name = models.CharField(max_length=100)
    phase = models.CharField(max_length=10)
    battle = models.CharField(max_length=32, blank=True)
    battles = models.PositiveIntegerField(default=0)
    gold = models.IntegerField(default=0)
    shards = models.IntegerField(default=0)
    points = models.IntegerField(default=0)
    rating = models.IntegerField(default=0)
    # How many of its warriors are held captive.
    captives = models.PositiveIntegerField(default=0)
    # The fallen of all its snapshots; see `warbands.graves`.
    graves = models.TextField(blank=True, default="")
    # The digest of what its next roster is packed against; see `warbands.models.packing`.
    roster_base = models.CharField(max_length=32, blank=True, default="")

    # Its colour and generated crest: see `Arms`. The picture named in `crest` is shown instead.
    arms = models.CharField(max_length=40, blank=True, default="")
    crest = models.SlugField(max_length=NAME_LENGTH, blank=True, default="", db_index=False)
    # Pictures' names, by warrior's id. They are here so that a roster needs no query for them.
    portraits = TypedJSON[dict[str, str]](dict[str, PictureName], default="{}")
    portraits_json: str

    # Set by the lookups and the lock in `warbands.access`.
    viewer_may_run = False
    # Whom it was looked up for, where that was before the lock and together with its campaign.
    read_for: int | None = None

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "uid"], name="one_warband_a_uid")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("roster", args=[self.pk])

    @property
    def colour(self) -> str:
        """An element with the class `tint-COLOUR` has it as `--tint`."""
        return Arms.parse(self.arms).colour if self.arms else ""

    @property
    def head(self) -> "Snapshot":
        assert self.snapshot is not None, "a warband is saved together with its first snapshot"
        # Its roster needs this row's graves, which would otherwise cost a query.
        self.snapshot.warband = self
        return self.snapshot

    @property
    def roster(self) -> Roster:
        return self.head.roster

    def names_of_warriors(self) -> dict[str, str]:
        """By id, the names of those who serve and those who have gone."""
        serving = {warrior.id: warrior.name for _, warrior in self.roster.warriors()}
        return {fallen.id: fallen.name for fallen in self.roster.fallen} | serving

    def biography(self, warrior: str) -> str:
        return self.biographies.filter(warrior=warrior).values_list("text", flat=True).first() or ""

    def player_name_at(self, moment: datetime) -> str:
        """Who played it then. Empty if the arbiters ran it."""
        since = (handover for handover in self.handovers.all() if handover.created > moment)
        return next((handover.from_name for handover in since), str(self.player or ""))


register_holder(Warband, "campaign", "crest", "portraits_json")


class Snapshot(models.Model):
    """What one entry did to one warband: its changes, and the roster they made of the parent's.

    Snapshots form a tree. The warband's latest and its ancestors are in force; an undo or a
    correction starts a new branch from an earlier snapshot and leaves the old one readable.
    """

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="snapshots")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="snapshots")
    parent = models.ForeignKey("self", models.RESTRICT, null=True, related_name="children")
    in_force = models.BooleanField(default=True)
    format = models.PositiveSmallIntegerField(default=SNAPSHOT_FORMAT)
    changes = TypedJSON[tuple[Change, ...]](tuple[Change, ...])
    changes_json: str
    # The roster less its fallen, and the numbers of those among its warband's graves.
    living = RosterJSON(Roster, column="roster_json", field_class=PackedRoster)
    roster_json: str
    graves = models.TextField(blank=True, default="")
    # For charts and timelines, which would otherwise parse every roster.
    gold = models.IntegerField()
    shards = models.IntegerField()
    rating = models.IntegerField()
    # A digest of the entry, the changes, the roster and the parent's seal; see `ledger.seal`.
    seal = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["warband", "entry"], name="one_snapshot_an_entry")
        ]

    def get_absolute_url(self) -> str:
        return reverse("roster-at", args=[self.warband_id, self.entry.number])

    @cached_property
    def roster(self) -> Roster:
        if not self.graves:
            return self.living
        return self.living.but(fallen=_read_graves(self.fallen_lines()))

    @property
    def roster_before(self) -> Roster:
        assert self.parent is not None, "only a founding has no roster before it"
        # Its fallen are among the same graves, which would otherwise cost a query.
        self.parent.warband = self.warband
        return self.parent.roster

    def fallen_lines(self) -> tuple[str, ...]:
        if not self.graves:
            return ()
        try:
            return _buried(self.warband.graves, self.graves)
        except ValueError:
            # Its warband's row may have been read before this snapshot was written.
            self.warband.refresh_from_db(fields=["graves"])
            return _buried(self.warband.graves, self.graves)

    def pack_away(self, packer: Packer) -> None:
        """Readies it to be saved, and frees its roster's memory. It can no longer be read."""
        vars(self).update(roster_json=packer.pack(self.roster_json))
        Snapshot.living.forget(self)
        del self.roster

    @property
    def sentences(self) -> list[str]:
        return sentences(self.changes)
