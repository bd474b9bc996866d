"""A warband's entries in the order of its story, each with how it stands now."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce

from battles.models.battle import Battle
from campaigns.models.ledger import MARKERS, Entry
from warbands.models.warband import Snapshot, Warband


def in_force(warband: Warband) -> QuerySet[Snapshot]:
    """The entries that made today's roster, oldest first."""
    snapshots = warband.snapshots.filter(in_force=True).exclude(entry__kind__in=MARKERS)
    return snapshots.select_related("entry").defer("roster_json").order_by("entry__number")


def latest(warband: Warband) -> Snapshot:
    """What an undo would take back: the last snapshot in force that is not itself an undo."""
    in_force = warband.snapshots.filter(in_force=True).exclude(entry__kind=Entry.Kind.UNDO)
    return in_force.select_related("entry").latest("entry__number")


def listed(warband: Warband, *, repeats: bool) -> QuerySet[Snapshot]:
    """Newest first. Without `repeats`, one that is in force unaltered is listed only once."""
    snapshots = warband.snapshots.select_related("entry__part_of").defer("roster_json")
    snapshots = snapshots.annotate(
        # An entry that a correction recorded again keeps the place of its first version.
        place=Case(
            When(entry__part_of=None, then="entry__number"),
            default=Coalesce("entry__replaces__number", "entry__number"),
        ),
        act=Coalesce("entry__replaces", "entry"),
    )
    if not repeats:
        same = warband.snapshots.filter(
            in_force=True,
            changes_json=OuterRef("changes_json"),
            entry__steps_json=OuterRef("entry__steps_json"),
        )
        twin = Exists(same.filter(entry__replaces=OuterRef("act"))) | Exists(
            same.filter(entry=OuterRef("act"))
        )
        snapshots = snapshots.filter(Q(in_force=True) | Q(entry__kind__in=MARKERS) | ~twin)
    return snapshots.order_by("-place", "-entry__number")


def undoings(entry_ids: Iterable[int]) -> QuerySet[Entry]:
    """The entries that undo these: at once, or as a correction that itself stands."""
    return Entry.objects.filter(kind__in=MARKERS, replaces__in=entry_ids, replaced_by=None)


@dataclass(frozen=True)
class HistoryLine:
    snapshot: Snapshot
    # "Undone", "Superseded", or empty while it stands.
    struck: str
    battle: Battle | None

    @property
    def correctable(self) -> bool:
        """It stands on dice or choices of its own. Those of a battle are corrected with it."""
        entry = self.snapshot.entry
        own = entry.kind not in (Entry.Kind.BATTLE, Entry.Kind.AFTERMATH)
        return own and not self.struck and any(not step.discarded for step in entry.steps)


def lines(warband: Warband, snapshots: list[Snapshot]) -> list[HistoryLine]:
    entries = [snapshot.entry for snapshot in snapshots]
    ids = {pk for entry in entries for pk in (entry.pk, entry.part_of_id) if pk}
    undone = set(undoings(ids).values_list("replaces", flat=True))
    fought = warband.campaign.battles.filter(uid__in={entry.battle for entry in entries})
    battles = {battle.uid: battle for battle in fought.defer("record_json")}

    def struck(snapshot: Snapshot) -> str:
        entry = snapshot.entry
        if entry.pk in undone or entry.part_of_id in undone:
            return "Undone"
        return "" if snapshot.in_force or entry.kind in MARKERS else "Superseded"

    return [
        HistoryLine(snapshot, struck(snapshot), battles.get(snapshot.entry.battle))
        for snapshot in snapshots
    ]
