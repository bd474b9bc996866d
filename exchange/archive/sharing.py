"""Read-only links: making and revoking them, and the pages they open."""

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from battles.models.battle import Battle
from battles.standings import standings
from campaigns.access import campaign_for_arbiter_or_404, lock, viewer
from campaigns.addresses import shareable_url
from campaigns.models.campaign import Campaign
from campaigns.reading import one_moment
from chronicle.story.book import book, is_in_book
from exchange.models.ways_in import ShareLink
from pictures.views import picture_response
from warbands.access import warband_to_run_or_404
from warbands.cards import Frame, draw_sheet
from warbands.models.warband import Warband

RECENT_BATTLES = 20
# How long a browser may go on showing a picture whose link has been revoked.
PICTURE_SECONDS = 600


@require_http_methods(["GET", "POST"])
def campaign_data(request: HttpRequest, pk: int) -> HttpResponse:
    return _manage(request, campaign_for_arbiter_or_404(viewer(request), pk), "data")


@require_http_methods(["GET", "POST"])
def share_roster(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    return _manage(request, warband.campaign, "share_roster", warband=warband)


@require_http_methods(["GET", "POST"])
def share_chronicle(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    return _manage(request, campaign, "share_chronicle", chronicle=True)


def _manage(
    request: HttpRequest,
    campaign: Campaign,
    page: str,
    *,
    warband: Warband | None = None,
    chronicle: bool = False,
) -> HttpResponse:
    links = campaign.share_links.filter(warband=warband, chronicle=chronicle)
    if request.method == "POST":
        with transaction.atomic():
            lock(campaign.pk)
            if "revoke" in request.POST:
                links.delete()
            else:
                links.get_or_create(campaign=campaign, warband=warband, chronicle=chronicle)
        return redirect(request.path)
    link = links.first()
    context = {
        "campaign": campaign,
        "warband": warband,
        "link": shareable_url(request, link.get_absolute_url()) if link else "",
        "roster_links": campaign.share_links.exclude(warband=None).select_related("warband"),
    }
    return render(request, f"exchange/archive/{page}.html", context)


@login_not_required
@require_GET
def shared(request: HttpRequest, token: str, pk: int | None = None) -> HttpResponse:
    """Shows no account's name. A campaign's link opens any of its rosters by `pk`."""
    link = _link_or_404(token=token, chronicle=False)
    campaign = link.campaign
    if link.warband_id and pk is not None:
        raise Http404
    context: dict[str, object] = {"share": link, "shared_campaign": campaign}
    if (pk := link.warband_id or pk) is not None:
        warband = get_object_or_404(campaign.warbands.select_related("snapshot"), pk=pk)
        frame = Frame(campaign.rule_set, campaign.chapter, warband, share=link)
        context |= {
            "portrayed": warband,
            "roster": warband.roster,
            "sheet_html": draw_sheet(warband.roster, frame),
        }
    else:
        ended = campaign.battles.filter(state=Battle.State.ENDED).select_related("rule_set")
        context |= {
            "standings": standings(campaign),
            "battles": ended.order_by("-number")[:RECENT_BATTLES],
        }
    return _unlisted(render(request, "exchange/archive/shared.html", context))


@login_not_required
@require_GET
@one_moment()
def shared_chronicle(request: HttpRequest, token: str) -> HttpResponse:
    link = _link_or_404(token=token, chronicle=True)
    context = {"share": link, **book(link.campaign, name_players=False)}
    return _unlisted(render(request, "chronicle/book.html", context))


@login_not_required
@require_GET
def shared_picture(request: HttpRequest, token: str, picture: str, size: str) -> HttpResponse:
    link = _link_or_404(token=token)
    if not _shows(link, picture):
        raise Http404
    return _unlisted(picture_response(link.campaign, picture, size, seconds=PICTURE_SECONDS))


def _shows(link: ShareLink, picture: str) -> bool:
    """Whether the picture is on a page that the link opens."""
    campaign = link.campaign
    warbands = campaign.warbands.filter(Q(crest=picture) | Q(portraits_json__contains=picture))
    if link.warband_id:
        return warbands.filter(pk=link.warband_id).exists()
    return warbands.exists() or (link.chronicle and is_in_book(campaign, picture))


def _link_or_404(**lookups: object) -> ShareLink:
    return get_object_or_404(ShareLink.objects.select_related("campaign__rule_set"), **lookups)


def _unlisted(response: HttpResponse) -> HttpResponse:
    response["X-Robots-Tag"] = "noindex"
    return response
