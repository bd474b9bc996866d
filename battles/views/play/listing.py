from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.headlines import versus
from battles.models.battle import Battle
from campaigns.access import campaign_or_404, viewer
from rules.scenarios.scoring import recorded_winners, result_words

PAGE_SIZE = 20


@require_safe
def battle_list(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    battles = campaign.battles.exclude(state=Battle.State.VOID).select_related("rule_set")
    newest_first = battles.defer("opening_json", "play_json").order_by("-number")
    page = Paginator(newest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"campaign": campaign, "page": page, "rows": [_row(battle) for battle in page]}
    return render(request, "battles/list.html", context)


def _row(battle: Battle) -> dict[str, object]:
    record = battle.record
    winners = recorded_winners(record)
    return {
        "battle": battle,
        "scenario": battle.rules.name_of("scenario", record.scenario),
        "sides": versus(record),
        "result": "" if winners is None else result_words(record, winners),
    }
