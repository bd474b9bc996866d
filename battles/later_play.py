"""Reads the play that a correction goes through: only what it may change, a little at a time."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaigns.models.campaign import Campaign
from campaigns.models.ledger import MARKERS
from rules.core.roster import Roster
from rules.corrections.replay import Replay
from warbands.models.warband import Snapshot

ACTS_AHEAD, ROSTERS_AHEAD = 100, 32


class Heading(NamedTuple):
    """Enough of a snapshot to tell whether a correction may change it."""

    pk: int
    place: int
    warband: str
    battle: str


def acts_in_force(campaign: Campaign) -> QuerySet[Snapshot]:
    """Their snapshots. Each has the `place` of its entry's first version."""
    snapshots = Snapshot.objects.filter(warband__campaign=campaign.pk, in_force=True)
    place = Coalesce("entry__replaces__number", "entry__number")
    return snapshots.exclude(entry__kind__in=MARKERS).annotate(place=place)


def snapshots_by_act(
    campaign: Campaign, since: int, amended: Collection[int], replay: Replay
) -> Iterator[list[Snapshot]]:
    """Each act from that entry on which the replay may change, as it stands when it gets there."""
    later = acts_in_force(campaign).filter(place__gte=since)  # type: ignore[misc]
    columns = ("pk", "place", "warband__uid", "entry__battle")
    by_place: dict[int, list[Heading]] = {}
    for heading in map(Heading._make, later.order_by("place", "warband_id").values_list(*columns)):
        by_place.setdefault(heading.place, []).append(heading)
    touched = set(amended)
    if replay.void:
        # A toll names the battle that it was paid on the way to.
        touched.update(
            later.filter(changes_json__contains=replay.void).values_list("pk", flat=True)
        )

    def may_change(act: list[Heading]) -> bool:
        return any(part.pk in touched or replay.reaches(part.warband, part.battle) for part in act)

    acts, read = list(by_place.values()), dict[int, Snapshot]()
    rows = Snapshot.objects.select_related("entry").prefetch_related("entry__rule_set", "warband")
    for index, act in enumerate(acts):
        if may_change(act):
            if act[0].pk not in read:
                ahead = filter(may_change, acts[index : index + ACTS_AHEAD])
                read = rows.defer("roster_json").in_bulk([p.pk for parts in ahead for p in parts])
            yield [read[part.pk] for part in act]


class PastRosters:
    """It reads a warband's snapshots a few at a time, and keeps only the last that it read."""

    def __init__(self) -> None:
        self.read: dict[int, dict[int, Snapshot]] = {}

    def before(self, snapshot: Snapshot) -> Roster:
        """For a snapshot in force."""
        warband, parent = snapshot.warband, snapshot.parent_id
        assert parent is not None, "only a founding has no roster before it"
        if parent not in self.read.get(warband.pk, ()):
            ahead = warband.snapshots.filter(in_force=True, pk__gte=parent).order_by("pk")
            rows = ahead.only("warband", "roster_json", "graves")[:ROSTERS_AHEAD]
            self.read[warband.pk] = {row.pk: row for row in rows}
        return self.read[warband.pk][parent].roster
