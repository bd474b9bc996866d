"""Each warband's rating and wealth chapter by chapter, from the snapshots in force."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Max

from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from warbands.models.warband import Snapshot, Warband


class Figures(NamedTuple):
    rating: int
    gold: int
    shards: int


@dataclass(frozen=True)
class Trend:
    warband: Warband
    # The start of the campaign, then the end of each chapter. None where it was not playing.
    figures: list[Figures | None]


def trends(campaign: Campaign, warbands: list[Warband]) -> list[Trend]:
    eves = _eves_of_battle(campaign)
    if campaign.rules.options.chapter_mode == "per_battle":
        series: list[list[Figures | None]] = [
            [*(figures for _, figures in eves[w.pk]), Figures(w.rating, w.gold, w.shards)]
            for w in warbands
        ]
    else:
        ends = _ends_of_chapters(campaign)
        series = []
        for warband in warbands:
            by_chapter = _carried_forward(ends[warband.pk], campaign.chapter, warband)
            start = next((figures for chapter, figures in eves[warband.pk] if chapter == 1), None)
            series.append([start or by_chapter[0], *by_chapter])
    length = max(map(len, series), default=0)
    return [
        Trend(warband, figures + [None] * (length - len(figures)))
        for warband, figures in zip(warbands, series, strict=True)
    ]


def _eves_of_battle(campaign: Campaign) -> dict[int, list[tuple[int, Figures]]]:
    """For each warband, the chapter of each of its battles and how it stood just before."""
    beginnings = Snapshot.objects.filter(
        entry__campaign=campaign, entry__kind=Entry.Kind.BATTLE, in_force=True
    ).order_by("pk")
    before = [f"parent__{name}" for name in Figures._fields]
    battles: dict[int, dict[str, tuple[int, Figures]]] = defaultdict(dict)
    for warband, battle, chapter, *figures in beginnings.values_list(
        "warband", "entry__battle", "entry__chapter", *before
    ):
        battles[warband].setdefault(battle, (chapter, Figures(*figures)))
    return defaultdict(
        list, {warband: list(figures.values()) for warband, figures in battles.items()}
    )


def _ends_of_chapters(campaign: Campaign) -> dict[int, dict[int, tuple[int, Figures]]]:
    """For each warband and chapter, the key and figures of its last snapshot."""
    in_force = Snapshot.objects.filter(entry__campaign=campaign, in_force=True)
    last = in_force.values("warband", "entry__chapter").annotate(last=Max("pk")).values("last")
    ends: dict[int, dict[int, tuple[int, Figures]]] = defaultdict(dict)
    for pk, warband, chapter, *figures in Snapshot.objects.filter(pk__in=last).values_list(
        "pk", "warband", "entry__chapter", *Figures._fields
    ):
        ends[warband][chapter] = (pk, Figures(*figures))
    return ends


def _carried_forward(
    ends: dict[int, tuple[int, Figures]], chapters: int, warband: Warband
) -> list[Figures | None]:
    """A chapter in which nothing happened to it leaves it as it was, until it retires."""
    until = max(ends, default=0) if warband.phase == "retired" else chapters
    latest: tuple[int, Figures | None] = (0, None)
    figures = []
    for chapter in range(1, chapters + 1):
        if chapter in ends and ends[chapter][0] > latest[0]:
            latest = ends[chapter]
        figures.append(latest[1] if chapter <= until else None)
    return figures
