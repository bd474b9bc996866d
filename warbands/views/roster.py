"""The roster page, as it is now or as it stood after any entry."""

from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaigns.access import viewer
from campaigns.models.ledger import Entry
from campaigns.models.rules import RuleSet
from campaigns.rulesets import digest, load_rules
from rulebook.links import RuleLinks
from rules.growth.advances import advances_waiting
from rules.market.upkeep import owed
from rules.warband.limits import unready
from warbands.access import snapshot_or_404, warband_or_404
from warbands.models.warband import Snapshot, Warband
from warbands.services.actions import unfinished
from warbands.sheet import build_sheet

SHEET_CACHE_SECONDS = 24 * 60 * 60


@require_safe
def roster(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    campaign = warband.campaign
    runs = warband.viewer_may_run and not campaign.ended
    context = {
        "campaign": campaign,
        "warband": warband,
        "roster": warband.roster,
        "player": warband.player,
        "sheet_html": _sheet(warband, warband.head, campaign.rule_set, campaign.chapter, runs=runs),
        "runs": runs,
        **(_next_action(warband) if runs else {}),
    }
    return render(request, "warbands/roster.html", context)


@require_safe
def roster_at(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    snapshot = snapshot_or_404(warband, number)
    entry = snapshot.entry
    in_force = warband.snapshots.filter(in_force=True).values_list("entry__number", "entry__kind")
    numbers = [numbered for numbered, _ in in_force]
    battles = [numbered for numbered, kind in in_force if kind == Entry.Kind.BATTLE]
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "roster": snapshot.roster,
        "player": warband.player_name_at(entry.created),
        "snapshot": snapshot,
        "entry": entry,
        "sheet_html": _sheet(warband, snapshot, entry.rule_set, entry.chapter, runs=False),
        "steps": {
            "Previous battle": max((n for n in battles if n < entry.number), default=None),
            "Previous entry": max((n for n in numbers if n < entry.number), default=None),
            "Next entry": min((n for n in numbers if n > entry.number), default=None),
            "Next battle": min((n for n in battles if n > entry.number), default=None),
        },
    }
    return render(request, "warbands/roster.html", context)


def _sheet(
    warband: Warband, snapshot: Snapshot, rule_set: RuleSet, chapter: int, *, runs: bool
) -> str:
    """The key names everything that the sheet is made from, so it is never stale."""
    whose = [warband.pk, warband.campaign_id, warband.portraits_json]
    key = digest([snapshot.seal, rule_set.digest, chapter, *whose, runs])
    html: str | None = cache.get(f"sheet/{key}")
    if html is None:
        rules = load_rules(rule_set)
        context = {
            "sheet": build_sheet(snapshot.roster, rules, chapter),
            "links": RuleLinks(warband.campaign_id, rules, rule_set.digest),
            "portrayed": warband,
            "warband_pk": warband.pk,
            "campaign_pk": warband.campaign_id,
            "runs": runs,
        }
        html = render_to_string("warbands/roster_sheet.html", context)
        cache.set(f"sheet/{key}", html, SHEET_CACHE_SECONDS)
    return html


def _next_action(warband: Warband) -> dict[str, Any]:
    roster, rules = warband.roster, warband.campaign.rules
    if roster.phase == "battle":
        return {"battle": warband.campaign.battles.filter(uid=roster.battle).first()}
    return {
        "drafting": unfinished(warband),
        "advances": advances_waiting(roster, rules),
        "unready": [*unready(roster, rules), *owed(roster, rules)],
    }
