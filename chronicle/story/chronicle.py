"""The campaign's battles and turning points, newest first, a page at a time."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, Value

from battles.headlines import headline
from battles.models.battle import Battle
from battles.models.story import Report
from battles.timeline import MARKERS
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from rules.changes.base import Change
from rules.changes.conditions import ConditionCured, ConditionGained
from rules.changes.warband import Founded, LeaderChosen, PhaseChanged, PointsAwarded
from rules.changes.warriors import Captured, Promoted, Released, WarriorLeft
from warbands.models.handover import Handover
from warbands.models.warband import Snapshot

PAGE_SIZE = 20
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
class Event:
    chapter: int
    when: datetime
    title: str
    url: str
    note: str = ""
    # Whose deeds they are, where the title does not say, and the sentences.
    deeds: list[tuple[str, list[str]]] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)


def chronicle(campaign: Campaign, number: str | None) -> tuple[Page[Any], list[Event]]:
    battles = campaign.battles.filter(state=Battle.State.ENDED)
    in_force = Snapshot.objects.filter(entry__campaign=campaign, in_force=True)
    others = in_force.filter(TURNING_POINTS).exclude(
        entry__kind__in=(*MARKERS, Entry.Kind.BATTLE, Entry.Kind.AFTERMATH)
    )
    handovers = Handover.objects.filter(warband__campaign=campaign).order_by()
    rows = battles.values_list("chapter", "created", "id", Value("battle")).union(
        others.values_list("entry__chapter", "entry__created", "id", Value("entry")),
        handovers.values_list("chapter", "created", "id", Value("handover")),
        all=True,
    )
    page = Paginator(rows.order_by("-chapter", "-created", "-id"), PAGE_SIZE).get_page(number)
    keys = [(source, pk) for _, _, pk, source in page]

    def on_page(wanted: str) -> list[int]:
        return [pk for source, pk in keys if source == wanted]

    events = {}
    shown = list(battles.filter(pk__in=on_page("battle")))
    in_force = in_force.select_related("entry", "warband").defer("roster_json", "entry__steps_json")
    aftermaths = defaultdict(list)
    for snapshot in in_force.filter(
        entry__kind=Entry.Kind.AFTERMATH, entry__battle__in=[battle.uid for battle in shown]
    ).order_by("warband"):
        if deeds := _deeds(snapshot):
            aftermaths[snapshot.entry.battle].append((snapshot.warband.name, deeds))
    for battle in shown:
        line = headline(battle, battle.record, campaign.rules)
        events["battle", battle.pk] = Event(
            battle.chapter,
            battle.created,
            line.text,
            battle.get_absolute_url(),
            f"Battle {battle.number} · {line.scenario}",
            aftermaths[battle.uid],
        )
    for report in Report.objects.filter(battle__in=shown).select_related("warband"):
        events["battle", report.battle_id].reports.append(report)
    for snapshot in in_force.filter(pk__in=on_page("entry")):
        entry, warband = snapshot.entry, snapshot.warband
        events["entry", snapshot.pk] = Event(
            entry.chapter,
            entry.created,
            warband.name,
            warband.get_absolute_url(),
            deeds=[("", _deeds(snapshot) or snapshot.sentences)],
        )
    for handover in handovers.filter(pk__in=on_page("handover")).select_related("warband"):
        events["handover", handover.pk] = Event(
            handover.chapter,
            handover.created,
            handover.warband.name,
            handover.warband.get_absolute_url(),
            deeds=[("", [str(handover)])],
        )
    # An undo on another device may have taken one out of force since the page was counted.
    return page, [events[key] for key in keys if key in events]


def _deeds(snapshot: Snapshot) -> list[str]:
    return [change.sentence() for change in snapshot.changes if _is_memorable(change)]


def _is_memorable(change: Change) -> bool:
    if isinstance(change, ConditionGained):
        return change.condition.lasts == "always"
    if isinstance(change, PhaseChanged):
        return change.phase == "retired"
    return isinstance(change, MEMORABLE)
