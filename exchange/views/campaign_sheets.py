from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import campaign_or_404, viewer
from exchange.campaign_sheets import battle_rows, standing_rows
from exchange.rosters.downloads import spreadsheet


@require_safe
def standings_file(request: HttpRequest, pk: int, ending: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    name = f"{campaign.name[:60]} standings"
    return spreadsheet(standing_rows(campaign), name, ending, sheet="Standings")


@require_safe
def battles_file(request: HttpRequest, pk: int, ending: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    name = f"{campaign.name[:60]} battles"
    return spreadsheet(battle_rows(campaign), name, ending, sheet="Battles")
