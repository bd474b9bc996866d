from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import campaign_or_404, viewer
from rules.core.dice import parse_dice
from rules.scenarios.scenario import Scenario, picked_by
from scenarios.briefing import Briefing


@require_safe
def scenario_list(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    rules = campaign.rules
    context = {
        "campaign": campaign,
        "scenarios": rules.all(Scenario),
        "rolls": [(r, 6 - abs(r - 7), picked_by(r, rules)) for r in parse_dice("2D6").rolls],
    }
    return render(request, "scenarios/list.html", context)


@require_safe
def briefing(request: HttpRequest, pk: int, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    scenario = campaign.rules.find(Scenario, slug)
    if scenario is None:
        raise Http404
    context = {
        "campaign": campaign,
        "scenario": scenario,
        "briefing": Briefing(scenario, campaign.rules),
    }
    return render(request, "scenarios/briefing.html", context)
