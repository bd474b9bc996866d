from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import campaign_or_404, viewer
from chronicle.story.chronicle import chronicle


@require_safe
def chronicle_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    page, events = chronicle(campaign, request.GET.get("page"))
    context = {"campaign": campaign, "page": page, "events": events}
    return render(request, "chronicle/chronicle.html", context)
