"""The roster page, as it is now or as it stood after any entry."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import viewer
from campaigns.caching import remembered, summary
from campaigns.models.ledger import Entry
from rules.growth.advances import advances_waiting
from rules.market.upkeep import owed
from rules.warband.limits import unready
from warbands.access import snapshot_or_404, warband_or_404
from warbands.cards import Frame, draw_sheet
from warbands.models.warband import Snapshot, Warband
from warbands.services.actions import unfinished


@require_safe
def roster(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    campaign = warband.campaign
    runs = warband.viewer_may_run and not campaign.ended
    frame = Frame(campaign.rule_set, campaign.chapter, warband, linked=True, runs=runs)
    context = {
        "campaign": campaign,
        "warband": warband,
        "roster": warband.roster,
        "player": warband.player,
        "sheet_html": _sheet(warband.head, frame),
        "runs": runs,
        **(_next_action(warband) if runs else {}),
    }
    return render(request, "warbands/roster.html", context)


@require_safe
def roster_at(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    snapshot = snapshot_or_404(warband, number)
    entry = snapshot.entry
    frame = Frame(entry.rule_set, entry.chapter, warband, linked=True)
    # The latest seal covers every entry in force.
    steps = summary(
        f"steps/{warband.head.seal}/{entry.number}", lambda: _steps(warband, entry.number)
    )
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "roster": snapshot.roster,
        "player": warband.player_name_at(entry.created),
        "snapshot": snapshot,
        "entry": entry,
        "sheet_html": _sheet(snapshot, frame),
        "steps": steps,
    }
    return render(request, "warbands/roster.html", context)


def _sheet(snapshot: Snapshot, frame: Frame) -> str:
    key = f"sheet/{snapshot.seal}/{frame.sheet_key}"
    return remembered(key, lambda: draw_sheet(snapshot.roster, frame))


def _next_action(warband: Warband) -> dict[str, Any]:
    roster, campaign = warband.roster, warband.campaign
    if roster.phase == "battle":
        return {"battle": campaign.battles.filter(uid=roster.battle).first()}

    def to_do() -> dict[str, Any]:
        return {
            "advances": advances_waiting(roster, campaign.rules),
            "unready": [*unready(roster, campaign.rules), *owed(roster, campaign.rules)],
        }

    key = f"to-do/{warband.head.seal}/{campaign.rule_set.digest}"
    return {"drafting": unfinished(warband), **summary(key, to_do)}


def _steps(warband: Warband, number: int) -> dict[str, int | None]:
    """The numbers of the entries in force on either side of this one."""
    in_force = warband.snapshots.filter(in_force=True).values_list("entry__number", "entry__kind")
    earlier = [(other, kind) for other, kind in in_force if other < number]
    later = [(other, kind) for other, kind in in_force if other > number]
    battle = Entry.Kind.BATTLE
    return {
        "Previous battle": max((other for other, kind in earlier if kind == battle), default=None),
        "Previous entry": max((other for other, _ in earlier), default=None),
        "Next entry": min((other for other, _ in later), default=None),
        "Next battle": min((other for other, kind in later if kind == battle), default=None),
    }
