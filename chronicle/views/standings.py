"""The standings, and the charts and honours that go with them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.standings import Standing, standings
from campaigns.access import campaign_or_404, viewer
from chronicle.rows import table_row
from chronicle.story.honours import honours
from chronicle.story.line_chart import Series, line_chart
from chronicle.story.trends import Trend, trends
from rules.core.scoring import lines_of, scoring_of
from rules.core.settings import bounties_in_use
from rules.standings.holdings import Wanted
from warbands.models.warband import Warband

# The style sheet has a dash to go with each.
MARKERS = (
    "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "M-3-3h6v6h-6z",
    "M0-4.5l4 7.5h-8z",
    "M0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
    "M0 4.5l4-7.5h-8z",
    "M-1.3-4.5h2.6v3.2h3.2v2.6h-3.2v3.2h-2.6v-3.2h-3.2v-2.6h3.2z",
)
MOST_PICKED = len(MARKERS)
MEASURES = {"rating": "Rating", "gold": "Wealth in gold", "shards": "Wealth in wyrdstone"}


@require_safe
def standings_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    table, rules = standings(campaign), campaign.rules
    scoring = scoring_of(rules)
    context = {
        "campaign": campaign,
        "options": campaign.rules.options,
        "table": table,
        "rows": [table_row(standing, rules, viewer(request).pk) for standing in table],
        "scoring": scoring,
        "lines": [line.words(rules) for line in lines_of(rules)],
        "tie_breaks": [tie.words(rules) for tie in scoring.tie_breaks] if scoring else [],
        "wanted": _wanted(table) if bounties_in_use(rules) else [],
        "victors": [standing for standing in table if standing.place == 1],
    }
    return render(request, "chronicle/standings.html", context)


def _wanted(table: list[Standing]) -> list[tuple[Warband, Wanted]]:
    """The richest prize first."""
    notices = [
        (standing.warband, wanted)
        for standing in table
        if standing.warband.phase != "retired"
        for wanted in standing.holdings().wanted
    ]
    return sorted(notices, key=lambda notice: (-notice[1].prize, notice[0].pk))


@require_safe
def honours_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    context = {"campaign": campaign, "honours": honours(campaign)}
    return render(request, "chronicle/honours.html", context)


@require_safe
def charts_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    warbands = [standing.warband for standing in standings(campaign)]
    asked = set(request.GET.getlist("warbands"))
    chosen = [warband for warband in warbands if str(warband.pk) in asked]
    own_first = sorted(warbands, key=lambda warband: warband.player_id != request.user.pk)
    picked = (chosen or own_first)[:MOST_PICKED]
    styles = {warband.pk: style for style, warband in enumerate(picked, start=1)}
    all_trends = trends(campaign, warbands) if any(warband.battles for warband in warbands) else []
    context = {
        "campaign": campaign,
        "warbands": warbands,
        "picked": picked,
        "markers": zip(picked, MARKERS, strict=False),
        "most_picked": MOST_PICKED,
        "too_many": len(chosen) > MOST_PICKED,
        "charts": [
            _chart(measure, campaign.rules.treasure.reworded(title), all_trends, styles)
            for measure, title in MEASURES.items()
            if all_trends
        ],
    }
    return render(request, "chronicle/charts.html", context)


def _chart(
    measure: str, title: str, warband_trends: list[Trend], styles: dict[int, int]
) -> dict[str, Any]:
    labels = ["Start", *map(str, range(1, len(warband_trends[0].figures)))]
    series = [
        Series(
            trend.warband.name,
            [getattr(figures, measure) if figures else None for figures in trend.figures],
            styles.get(trend.warband.pk, 0),
            trend.warband,
        )
        for trend in warband_trends
    ]
    return {
        "id": measure,
        "title": title,
        "labels": labels,
        "plot": line_chart(labels, series),
        "table": [(s.warband, ["–" if v is None else str(v) for v in s.values]) for s in series],
    }
