from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go(request: HttpRequest, url: str) -> HttpResponse:
    """Sends the whole page to `url`, whether or not htmx made the request."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def next_url(request: HttpRequest, default: str = "") -> str:
    """Where the form or link asks to go afterwards, if that is on this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    return url if url.isprintable() and url_has_allowed_host_and_scheme(url, None) else default
