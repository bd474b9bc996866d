"""Every failure gets a page that looks like the site and names its cause."""

import errno
import sys
from collections.abc import Sequence

from django.conf import settings
from django.core import exceptions
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from mordheim_site.serving.turned_away import TurnedAway
from mordheim_site.storage.connections import gave_up_waiting
from mordheim_site.storage.save_watch import has_saved, may_have_saved

BAD_REQUESTS: dict[type[Exception], str] = {
    exceptions.DisallowedHost: "This site is not served under that name. Check the address.",
    exceptions.TooManyFieldsSent: "That form has too many fields. Nothing was saved.",
    exceptions.TooManyFilesSent: "That form has too many files. Nothing was saved.",
}


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def error_page(
    request: HttpRequest,
    status: int,
    title: str,
    problem: str,
    *,
    personal: bool = False,
    resend: Sequence[tuple[str, str]] = (),
) -> HttpResponse:
    """Only a `personal` page has the account menu, which needs the database.

    `resend` gives the fields of a form that the page offers to send again.
    """
    if is_api(request):
        return JsonResponse({"detail": problem}, status=status)
    context = {"title": title, "problem": problem, "resend": resend}
    personal = personal and hasattr(request, "user")
    return HttpResponse(
        render_to_string("error.html", context, request if personal else None), status=status
    )


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    problem = f"That is more than the {limit / 2**20:g} MB that the site takes. Nothing was saved."
    return error_page(request, 413, "Too large", problem)


def busy(request: HttpRequest) -> HttpResponse:
    if has_saved(request):
        problem = (
            "The site is busy with somebody else's work, and saved only a part of that. "
            "Look at the history before doing it again."
        )
        response = error_page(request, 503, "The site is busy", problem)
    else:
        problem = (
            "The site is busy with somebody else's work, so nothing was saved. "
            "Try again in a few seconds."
        )
        response = error_page(request, 503, "The site is busy", problem, resend=_typed(request))
    response["Retry-After"] = str(settings.SECONDS_FOR_A_LOCK)
    return response


def _typed(request: HttpRequest) -> list[tuple[str, str]]:
    """The form that was sent, unless it has a file or a password, which no page may hold."""
    if is_api(request) or request.FILES or any("password" in name for name in request.POST):
        return []
    return [(name, value) for name, values in request.POST.lists() for value in values]


def turned_away(request: HttpRequest, reason: TurnedAway) -> HttpResponse:
    match reason:
        case TurnedAway.BUSY:
            return busy(request)
        case TurnedAway.TOO_LARGE:
            return too_large(request, settings.MAX_UPLOAD_SIZE)
        case TurnedAway.NO_DISK:
            problem = "The site's disk has no room for that. Tell whoever hosts the site."
            return error_page(request, 503, "The disk is full", problem)
    problem = "Only a part of that reached the site, so nothing was saved. Send it again."
    status = 408 if reason == TurnedAway.TOO_SLOW else 400
    return error_page(request, status, "Cut off on the way", problem)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django takes any failure to save a session for the client's fault.
    if gave_up_waiting(exception):
        return busy(request)
    if isinstance(exception, exceptions.RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    problem = BAD_REQUESTS.get(
        type(exception), "The site could not read that request. Nothing was saved."
    )
    if isinstance(exception, exceptions.BadRequest) and str(exception):
        problem = str(exception)
    return error_page(request, 400, "That did not make sense", problem)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = str(exception) or "Your account may not do that."
    return error_page(request, 403, "Not allowed", problem, personal=True)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    problem = (
        "That form was out of date, or this browser blocks cookies. Nothing was saved. "
        "Reload the form's page and try again."
    )
    return error_page(request, 403, "Reload and try again", problem)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = "There is no such page, or it belongs to a campaign that you are not in."
    return error_page(request, 404, "Lost in the ruins", problem)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    problem = (
        "Too many wrong passwords were tried for that name. Wait 15 minutes, or ask an arbiter "
        "for a link that sets a new password."
    )
    return error_page(request, 429, "Too many tries", problem)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if gave_up_waiting(error):
        return busy(request)
    disk_is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    if disk_is_full or isinstance(error, OperationalError | InterfaceError):
        if may_have_saved(request):
            problem = (
                "The site lost its database or its disk while finishing that, so it may have been "
                "saved. Look at the history once the site is back, before doing it again."
            )
            return error_page(request, 503, "That may have been saved", problem)
        problem = (
            "The site cannot reach its database, or its disk is full, so nothing was saved. "
            "Try again shortly, and tell whoever hosts the site if it goes on."
        )
        return error_page(request, 503, "Nothing was saved", problem)
    problem = "The site hit a fault, and has logged it for whoever hosts it. Try again."
    return error_page(request, 500, "Something broke", problem)
