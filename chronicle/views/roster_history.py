"""Old rosters side by side, warriors' life stories and the graveyard."""

from dataclasses import dataclass
from itertools import pairwise

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles import timeline
from battles.life_story import LifeStory
from campaigns.access import viewer
from campaigns.models.ledger import Entry
from rules.corrections.comparison import FATE_WORDS, compare
from rules.running.profile import characteristics
from rules.running.subject import Subject
from warbands.access import warband_or_404
from warbands.models.biography import WHOLE_WARBAND
from warbands.models.warband import Warband


@dataclass(frozen=True)
class Point:
    number: int
    label: str


def _milestones(warband: Warband, entries: list[Entry]) -> list[Point]:
    """The roster that went into each battle, the one that came out of it, and today's."""
    numbers = dict(warband.campaign.battles.values_list("uid", "number"))
    points = {entries[0].number: "Founded"}
    for previous, entry in pairwise(entries):
        if entry.kind == Entry.Kind.BATTLE and previous.battle != entry.battle:
            points[previous.number] = f"Before battle {numbers.get(entry.battle, '')}"
        elif entry.kind == Entry.Kind.AFTERMATH:
            points[entry.number] = f"After battle {numbers.get(entry.battle, '')}"
    points[entries[-1].number] = "Today"
    return [Point(number, label) for number, label in sorted(points.items())]


@require_safe
def compare_rosters(request: HttpRequest, pk: int) -> HttpResponse:
    """`?from=` and `?to=` are entry numbers. By default it shows the latest step."""
    warband = warband_or_404(viewer(request), pk)
    made = Entry.objects.filter(snapshots__in=timeline.in_force(warband))
    entries = list(made.only("number", "kind", "battle", "title").order_by("number"))
    milestones = _milestones(warband, entries)
    labels = dict(warband.snapshots.values_list("entry__number", "entry__title"))
    labels |= {point.number: point.label for point in milestones}
    by_text = {str(number): number for number in labels}
    try:
        last = by_text[request.GET.get("to", str(milestones[-1].number))]
        earlier = [point.number for point in milestones if point.number < last]
        first = by_text[request.GET.get("from", str(earlier[-1] if earlier else last))]
    except KeyError:
        raise Http404 from None
    before, after = (warband.snapshots.get(entry__number=number) for number in (first, last))
    listed = {entry.number for entry in entries}
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "tab": "compare",
        "milestones": milestones,
        "others": [
            Point(number, f"{number}. {labels[number]}")
            for number in sorted((listed | {first, last}) - {p.number for p in milestones})
        ],
        "first": Point(first, labels[first]),
        "last": Point(last, labels[last]),
        "previous": earlier[-1] if len(earlier) > 1 else None,
        "next": next((point.number for point in milestones if point.number > last), None),
        "sections": compare(before.roster, after.roster, warband.campaign.rules),
    }
    return render(request, "chronicle/history/compare.html", context)


@require_safe
def show_life_story(request: HttpRequest, pk: int, warrior: str) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    story = LifeStory(warband, warrior)
    fallen = next((lost for lost in warband.roster.fallen if lost.id == warrior), None)
    if not (story.group or fallen or story.fighter):
        raise Http404
    subject = Subject(story.roster, warband.campaign.rules, warrior) if story.roster else None
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "story": story,
        "warrior": story.group.members[0] if story.group else fallen or story.fighter,
        "line": story.group or fallen or story.fighter,
        "serving": warband.roster.has(warrior),
        "fate": FATE_WORDS[fallen.fate] if fallen else "",
        "fallen": fallen,
        "biography": warband.biography(warrior),
        "portrait": warband.portraits.get(warrior),
        "may_write": warband.viewer_may_run and warrior in warband.names_of_warriors(),
        "characteristics": characteristics(subject) if subject else (),
    }
    return render(request, "chronicle/history/life_story.html", context)


@require_safe
def graveyard(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    fallen = warband.roster.fallen[::-1]
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "tab": "graveyard",
        "dead": [lost for lost in fallen if lost.fate == "dead"],
        "gone": [(lost, FATE_WORDS[lost.fate]) for lost in fallen if lost.fate != "dead"],
    }
    return render(request, "chronicle/history/graveyard.html", context)


@require_safe
def warriors(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "tab": "warriors",
        "story": warband.biography(WHOLE_WARBAND),
    }
    return render(request, "chronicle/history/warriors.html", context)
