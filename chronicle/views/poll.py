from django.db.models import Subquery
from django.db.models.functions import MD5
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from battles.models.battle import Battle
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared

_REVISIONS = Prepared(
    lambda: Campaign.objects.filter(
        pk=Blank("campaign"), memberships__user=Blank("user")
    ).values_list(
        "revision",
        "news_revision",
        "sheets_revision",
        Subquery(
            Battle.objects.filter(campaign=Blank("campaign"), uid=Blank("battle")).values_list(
                MD5("record_json")
            )
        ),
    )
)


@require_safe
def poll(request: HttpRequest, pk: int) -> HttpResponse:
    """204 while nothing that it shows has changed since `revision`; then a redirect to `page`."""
    response = HttpResponse(status=204)
    if _has_news(request.GET, pk, request.user.pk):
        page = request.GET.get("page", "")
        if not (page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)):
            page = reverse("campaign-home", args=[pk])
        response = HttpResponseRedirect(page)
    response["Cache-Control"] = "no-store"
    return response


def _has_news(asked: QueryDict, pk: int, user: int | None) -> bool:
    """A page may also follow unfinished `sheets`, or the `record` of one `battle` in play."""
    row = _REVISIONS.first(campaign=pk, user=user, battle=asked.get("battle", ""))
    if row is None:
        raise Http404
    revision, news, sheets, record = row
    if "battle" in asked and record != asked.get("record"):
        return True
    latest, seen = max(news, sheets) if "sheets" in asked else news, asked.get("revision", "")
    return not (seen.isdecimal() and len(seen) < 20 and latest <= int(seen) <= revision)
