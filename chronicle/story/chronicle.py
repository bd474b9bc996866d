"""The campaign's battles, turning points and posts, chapter by chapter."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet, Value
from django.utils.timezone import localdate

from battles.headlines import headline
from battles.models.battle import Battle
from battles.models.story import Report
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import MARKERS, Entry
from chronicle.models import Briefing, Photograph, Post
from rules.changes.base import Change
from rules.changes.conditions import ConditionCured, ConditionGained
from rules.changes.warband import Founded, LeaderChosen, PhaseChanged, PointsAwarded
from rules.changes.warriors import Captured, Promoted, Released, WarriorLeft
from warbands.models.handover import Handover
from warbands.models.warband import Snapshot, Warband

PAGE_SIZE = 20
READ_AT_ONCE = 50
MEMORABLE = (
    Captured,
    ConditionCured,
    Founded,
    LeaderChosen,
    PointsAwarded,
    Promoted,
    Released,
    WarriorLeft,
)
# Outside a battle: arrivals, captives' fates, points awarded, retirements and returns.
TURNING_POINTS = (
    Q(parent=None)
    | Q(entry__kind=Entry.Kind.CAPTIVE, changes_json__contains='"kind":"released"')
    | Q(changes_json__contains='"kind":"points"')
    | Q(changes_json__contains='"phase":"retired"')
    | Q(entry__kind=Entry.Kind.ADJUSTMENT, changes_json__contains='"kind":"phase"')
)


@dataclass
class ChronicleItem:
    chapter: int
    day: date
    title: str
    url: str
    # Those whose crests it bears.
    warbands: list[Warband] = field(default_factory=list)
    # Set for a battle alone.
    note: str = ""
    # Whose deeds they are, where the title does not say, and the sentences.
    deeds: list[tuple[str, list[str]]] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)
    photographs: list[Photograph] = field(default_factory=list)
    post: Post | None = None


@dataclass(frozen=True)
class Chapter:
    # None where each warband counts its own chapters, so that the story has but one.
    number: int | None
    briefing: Briefing | None
    events: list[ChronicleItem]


def chronicle(campaign: Campaign, number: str | None) -> tuple[Page[Any], list[ChronicleItem]]:
    """One page of it, newest first."""
    newest_first = _index(campaign, handovers=True).order_by("-chapter", "-created", "-id")
    page = Paginator(newest_first, PAGE_SIZE).get_page(number)
    return page, _events(campaign, list(page))


def every_event(campaign: Campaign, *, handovers: bool) -> list[ChronicleItem]:
    """Oldest first. Handovers name players' accounts."""
    rows = list(_index(campaign, handovers=handovers).order_by("chapter", "created", "id"))
    starts = range(0, len(rows), READ_AT_ONCE)
    return [event for at in starts for event in _events(campaign, rows[at : at + READ_AT_ONCE])]


def chapters_of(campaign: Campaign, events: list[ChronicleItem], briefed: range) -> list[Chapter]:
    """Earliest first: the events' chapters, and any others in `briefed` that have a briefing."""
    if campaign.rules.options.chapter_mode != "shared_rounds":
        return [Chapter(None, None, events)] if events else []
    in_range = campaign.briefings.filter(chapter__gte=briefed.start, chapter__lt=briefed.stop)
    briefings = {briefing.chapter: briefing for briefing in in_range}
    return [
        Chapter(number, briefings.get(number), [e for e in events if e.chapter == number])
        for number in sorted({*briefings, *(event.chapter for event in events)})
    ]


def _index(campaign: Campaign, *, handovers: bool) -> QuerySet[Any]:
    """The chapter, time, id and source of every event."""
    others = _in_force(campaign).filter(TURNING_POINTS)
    others = others.exclude(entry__kind__in=(*MARKERS, Entry.Kind.BATTLE, Entry.Kind.AFTERMATH))
    sources: list[QuerySet[Any]] = [
        others.values_list("entry__chapter", "entry__created", "id", Value("entry")),
        campaign.posts.values_list("chapter", "created", "id", Value("post")),
    ]
    if handovers:
        handed = Handover.objects.filter(warband__campaign=campaign).order_by()
        sources.append(handed.values_list("chapter", "created", "id", Value("handover")))
    battles = campaign.battles.filter(state=Battle.State.ENDED)
    return battles.values_list("chapter", "created", "id", Value("battle")).union(
        *sources, all=True
    )


def _in_force(campaign: Campaign) -> QuerySet[Snapshot]:
    return Snapshot.objects.filter(entry__campaign=campaign, in_force=True)


def _snapshots(campaign: Campaign) -> QuerySet[Snapshot]:
    snapshots = _in_force(campaign).select_related("entry", "warband")
    return snapshots.defer("roster_json", "entry__steps_json", "warband__graves")


def _events(campaign: Campaign, rows: list[Any]) -> list[ChronicleItem]:
    keys = [(source, pk) for _, _, pk, source in rows]
    readers = {"battle": _battles, "entry": _entries, "handover": _handovers, "post": _posts}
    events = {
        (source, pk): event
        for source, read in readers.items()
        for pk, event in read(campaign, [pk for its, pk in keys if its == source])
    }
    # An undo on another device may have taken one out of force since the rows were counted.
    return [events[key] for key in keys if key in events]


def _battles(campaign: Campaign, pks: list[int]) -> Iterator[tuple[int, ChronicleItem]]:
    battles = campaign.battles.filter(state=Battle.State.ENDED, pk__in=pks)
    shown = list(battles.defer("opening_json", "play_json").prefetch_related("photographs"))
    warbands = {warband.uid: warband for warband in campaign.warbands.defer("graves")}
    aftermaths, reports = defaultdict(list), defaultdict(list)
    in_aftermaths = _snapshots(campaign).filter(
        entry__kind=Entry.Kind.AFTERMATH, entry__battle__in=[battle.uid for battle in shown]
    )
    for snapshot in in_aftermaths.order_by("warband"):
        if deeds := _deeds(snapshot):
            aftermaths[snapshot.entry.battle].append((snapshot.warband.name, deeds))
    for report in Report.objects.filter(battle__in=shown).select_related("warband"):
        reports[report.battle_id].append(report)
    for battle in shown:
        line = headline(battle, battle.record, campaign.rules)
        winners_first = sorted(battle.record.forces, key=lambda force: force.result != "won")
        event = ChronicleItem(
            battle.chapter,
            battle.day,
            line.text,
            battle.get_absolute_url(),
            [warbands[force.warband] for force in winners_first if force.warband in warbands],
            f"Battle {battle.number} · {line.scenario}",
            aftermaths[battle.uid],
            reports[battle.pk],
            list(battle.photographs.all()),
        )
        yield battle.pk, event


def _entries(campaign: Campaign, pks: list[int]) -> Iterator[tuple[int, ChronicleItem]]:
    for snapshot in _snapshots(campaign).filter(pk__in=pks):
        entry, deeds = snapshot.entry, _deeds(snapshot) or snapshot.sentences
        day = localdate(entry.created, campaign.zone)
        yield snapshot.pk, _news_of(snapshot.warband, entry.chapter, day, deeds)


def _handovers(campaign: Campaign, pks: list[int]) -> Iterator[tuple[int, ChronicleItem]]:
    for handover in Handover.objects.filter(pk__in=pks).select_related("warband"):
        day = localdate(handover.created, campaign.zone)
        yield handover.pk, _news_of(handover.warband, handover.chapter, day, [str(handover)])


def _posts(campaign: Campaign, pks: list[int]) -> Iterator[tuple[int, ChronicleItem]]:
    for post in campaign.posts.filter(pk__in=pks):
        day = localdate(post.created, campaign.zone)
        yield post.pk, ChronicleItem(post.chapter, day, post.title, "", post=post)


def _news_of(warband: Warband, chapter: int, day: date, deeds: list[str]) -> ChronicleItem:
    url = warband.get_absolute_url()
    return ChronicleItem(chapter, day, warband.name, url, [warband], deeds=[("", deeds)])


def _deeds(snapshot: Snapshot) -> list[str]:
    return [change.sentence() for change in snapshot.changes if _is_memorable(change)]


def _is_memorable(change: Change) -> bool:
    if isinstance(change, ConditionGained):
        return change.condition.lasts == "always"
    if isinstance(change, PhaseChanged):
        return change.phase == "retired"
    return isinstance(change, MEMORABLE)
