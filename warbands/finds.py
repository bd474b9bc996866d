"""What rules can ask of a whole campaign: its warbands, and what they have found and lost."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar, cast

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.functional import SimpleLazyObject

from campaigns.models.ledger import MARKERS
from rules.changes.gear import GearAdded
from rules.changes.warband import Founded
from rules.core.roster import Gear, Roster
from rules.market.hiring import lost_hirelings
from rules.market.recovery import pawn_tickets
from rules.running.gear import holdings
from rules.running.sequence import Inputs
from warbands.models.warband import Snapshot, Warband

T = TypeVar("T")


@dataclass(frozen=True)
class Finds:
    """It reads a whole campaign, so nothing is fetched until a rule asks."""

    history: QuerySet[Snapshot]
    read_rosters: Callable[[], Iterable[Roster]]
    # What is being resolved again. Its own finds are still in force, and may have moved.
    redone: QuerySet[Snapshot] | None = None

    def given_to(self, inputs: Inputs) -> Inputs:
        return replace(
            inputs,
            found=_when_asked(lambda: self._found),
            astray=_when_asked(lambda: self._found - self._held()),
            lost=self.lost,
            warbands=_when_asked(self._warbands),
        )

    def _warbands(self) -> tuple[Roster, ...]:
        """For what is resolved again, as they stood then."""
        place = Coalesce("entry__replaces__number", "entry__number")
        redone = self.history.none() if self.redone is None else self.redone
        number = redone.annotate(place=place).values_list("place", flat=True).first()
        if number is None:
            return tuple(self.read_rosters())
        acts = self.history.exclude(entry__kind__in=MARKERS)
        earlier = acts.annotate(place=place).filter(place__lt=number).order_by("place")
        last = dict(earlier.values_list("warband", "pk"))
        snapshots = Snapshot.objects.filter(pk__in=last.values()).select_related("warband")
        return tuple(snapshot.roster for snapshot in snapshots.order_by("warband_id"))

    @cached_property
    def lost(self) -> frozenset[str]:
        return _when_asked(lambda: lost_hirelings(self.read_rosters()))

    @cached_property
    def _found(self) -> frozenset[str]:
        return self._slugs(_added(self.history))

    def _held(self) -> frozenset[str]:
        playing = [roster for roster in self.read_rosters() if roster.phase != "retired"]
        return self._slugs(gear for roster in playing for gear in _owned(roster))

    def _slugs(self, gear: Iterable[Gear]) -> frozenset[str]:
        own = set() if self.redone is None else {added.id for added in _added(self.redone)}
        return frozenset(piece.item for piece in gear if piece.id not in own)


def finds_of(campaign_id: int, redone: QuerySet[Snapshot] | None = None) -> Finds:
    """As the campaign stands now."""
    # Even building the query is a cost, which few deals need to pay.
    history = _when_asked(
        lambda: Snapshot.objects.filter(warband__campaign=campaign_id, in_force=True)
    )
    return Finds(history, lambda: rosters_of(campaign_id), redone)


def rosters_of(campaign_id: int) -> list[Roster]:
    everyone = Warband.objects.filter(campaign=campaign_id).select_related("snapshot")
    return [warband.roster for warband in everyone]


def _owned(roster: Roster) -> Iterator[Gear]:
    yield from (gear for _, gear in holdings(roster))
    yield from (pawn.gear for _, pawn in pawn_tickets(roster))


def _added(snapshots: QuerySet[Snapshot]) -> Iterator[Gear]:
    """With what a warband brought from an earlier season, a plan or a file."""
    adding = Q(changes_json__contains='"gear_added"') | Q(changes_json__contains='"founded"')
    for row in snapshots.filter(adding).only("changes_json").iterator():
        for change in row.changes:
            if isinstance(change, GearAdded):
                yield change.gear
            elif isinstance(change, Founded):
                yield from _owned(change.roster)


def _when_asked(read: Callable[[], T]) -> T:
    return cast(T, SimpleLazyObject(read))
