from itertools import groupby

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.responses import is_htmx
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.scenarios.scenario import MOST_FORCES, Scenario
from rules.scenarios.tables import Draw, draw_for, draw_on, tables_in_force
from scenarios.briefing import ScenarioBriefing
from scenarios.finding import ScenarioFinder, listing
from scenarios.services import change_short_list

RollRows = list[tuple[str, list[Scenario], str]]


@require_safe
def scenario_list(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    context = {
        "campaign": campaign,
        "finder": ScenarioFinder(campaign.rules, request.GET),
        "draws": _draws(campaign.rules),
    }
    partial = "#results" if is_htmx(request) else ""
    return render(request, f"scenarios/list.html{partial}", context)


def _draws(rules: Rules) -> list[tuple[str, Draw, RollRows]]:
    """Each table that is rolled on, with the numbers or lists of warbands that roll on it."""
    draws = []
    for draw, run in groupby(range(2, MOST_FORCES + 1), lambda count: draw_for(rules, count)):
        counts = list(run)
        span = f"{counts[0]} or more" if counts[-1] == MOST_FORCES else _span(counts, " to ")
        draws.append((span, draw, _rows(draw)))
    for table in tables_in_force(rules):
        if table.for_lists:
            draw = draw_on(table, rules)
            lists = listed((rules.name_of("warband", slug) for slug in table.for_lists), "or")
            draws.append((lists, draw, _rows(draw)))
    return draws


def _rows(draw: Draw) -> RollRows:
    runs = groupby(draw.picks, lambda roll: (draw.picks[roll], draw.chooser(roll)))
    return [(_span(list(rolls), "-"), picked, chooser) for (picked, chooser), rolls in runs]


def _span(numbers: list[int], between: str) -> str:
    return between.join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))


@require_http_methods(["GET", "POST"])
def short_list(request: HttpRequest, pk: int) -> HttpResponse:
    """Only the ticks that were changed are acted on, so a stale page undoes nobody's choice."""
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    shown = ticked = set(campaign.rules.options.short_list)
    refusal = ""
    if request.method == "POST":
        shown = set(request.POST.get("shown", "").split())
        ticked = set(request.POST.getlist("scenarios"))
        try:
            said = change_short_list(
                campaign=campaign, add=ticked - shown, remove=shown - ticked, actor=viewer(request)
            )
        except Refusal as error:
            refusal = str(error)
        else:
            messages.success(request, said or "The short list is as it was.")
            return redirect("scenario-list", pk)
    listings = sorted(ScenarioFinder(campaign.rules, {}).listings, key=lambda line: line.source)
    context = {
        "campaign": campaign,
        "sources": [
            (source, lines, sum(line.scenario.slug in ticked for line in lines))
            for source, run in groupby(listings, lambda line: line.source)
            for lines in [list(run)]
        ],
        "shown": " ".join(sorted(shown)),
        "ticked": ticked,
        "refusal": refusal,
    }
    return render(request, "scenarios/short_list.html", context, status=422 if refusal else 200)


@require_safe
def briefing(request: HttpRequest, pk: int, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    scenario = campaign.rules.find(Scenario, slug)
    if scenario is None:
        raise Http404
    context = {
        "campaign": campaign,
        "scenario": scenario,
        "listing": listing(scenario, campaign.rules),
        "briefing": ScenarioBriefing(scenario, campaign.rules),
    }
    return render(request, "scenarios/briefing.html", context)
