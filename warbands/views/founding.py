from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaigns.access import campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go
from campaigns.views.form_pages import posted, refusals_on
from rules.core.allowing import is_allowed
from rules.core.catalogue import WarbandList
from rules.core.words import listed_briefly
from warbands.choosing import Finder
from warbands.forms.building import FoundingForm
from warbands.services.founding import found_warband, needs_check


@require_http_methods(["GET", "POST"])
def found(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    if needs_check(campaign) and request.method == "GET":
        return to_plans(request, campaign)
    form = FoundingForm(posted(request), campaign, user)
    with refusals_on(form):
        if form.is_valid():
            warband = found_warband(
                campaign=campaign,
                actor=user,
                starter="starter" in request.POST,
                **{"player": user, **form.cleaned_data},
            )
            page = "roster" if warband.roster.groups else "hire"
            return go(request, reverse(page, args=[warband.pk]))
    rules = campaign.rules
    allowed = (band for band in rules.all(WarbandList) if is_allowed(band, rules.options))
    finder, chosen = Finder(request.GET, allowed), (request.POST or request.GET).get("type", "")
    shelves = finder.shelves(chosen=chosen)
    withheld = [
        band.name
        for band in rules.all(WarbandList)
        if not is_allowed(band, rules.options) and finder.matches(band)
    ]
    context = {
        "campaign": campaign,
        "form": form,
        "finder": finder,
        "shelves": shelves,
        "chosen": chosen,
        "withheld": listed_briefly(withheld, 3),
        "count": sum(len(shelf.rules) for shelf in shelves),
    }
    status = 422 if form.errors else 200
    return render(request, "warbands/building/found.html", context, status=status)


def to_plans(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Where a player's new warband begins, in a campaign whose arbiters check each one."""
    messages.info(
        request,
        f"An arbiter checks each warband that enters {campaign.name}. "
        "Build or import yours as a plan, then enter it from its roster.",
    )
    return go(request, f"{reverse('plans')}?under={campaign.pk}")
