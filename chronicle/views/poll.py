from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from campaigns.models.campaign import Membership


@require_safe
def poll(request: HttpRequest, pk: int) -> HttpResponse:
    """204 while the campaign is at `revision`; after that, a redirect to the `page` that asks."""
    memberships = Membership.objects.filter(user=request.user.pk, campaign=pk)
    revisions = list(memberships.values_list("campaign__revision", flat=True))
    if not revisions:
        raise Http404
    response = HttpResponse(status=204)
    if request.GET.get("revision") != str(revisions[0]):
        page = request.GET.get("page", "")
        if not (page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)):
            page = reverse("campaign-home", args=[pk])
        response = HttpResponseRedirect(page)
    response["Cache-Control"] = "no-store"
    return response
