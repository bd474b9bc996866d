"""Turns away what no view could use, before either database has to."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import DataError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed

from campaigns.forms.fields import LARGEST_INTEGER
from mordheim_site.error_pages import busy, error_page, is_api, too_large
from mordheim_site.middleware import View
from mordheim_site.storage.connections import gave_up_waiting
from rules.core.refusal import Refusal

PAGE_METHODS = ("GET", "HEAD", "POST")
# PostgreSQL cannot store a NUL, and no database can store half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class RefuseBadInput:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method not in PAGE_METHODS and not is_api(request):
            return HttpResponseNotAllowed(PAGE_METHODS)
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal():
            raise BadRequest("The request's length is not a number.")
        if float(length) > settings.MAX_UPLOAD_SIZE:
            return too_large(request, settings.MAX_UPLOAD_SIZE)
        if UNSTORABLE.search(request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")):
            del request.COOKIES[settings.SESSION_COOKIE_NAME]
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: View, args: Any, kwargs: dict[str, Any]
    ) -> None:
        if UNSTORABLE.search(request.path) or any(
            isinstance(value, int) and value > LARGEST_INTEGER for value in kwargs.values()
        ):
            raise Http404
        if any(map(UNSTORABLE.search, _texts_sent(request))):
            raise BadRequest(
                "That text holds a NUL character or half of an emoji, which cannot be stored. "
                "Nothing was saved."
            )

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """For what a view did not show beside a form. Its transaction has been rolled back."""
        if isinstance(error, Refusal):
            return error_page(request, 400, "That cannot be done", str(error), personal=True)
        if gave_up_waiting(error):
            return busy(request)
        if isinstance(error, DataError | OverflowError):
            problem = "A number or a text there is too large to store. Nothing was saved."
            return error_page(request, 400, "Too large", problem)
        return None


def _texts_sent(request: HttpRequest) -> Iterator[str]:
    waiting: list[Any] = [dict(request.GET)]
    if is_api(request):
        # The API itself answers a body that is not JSON.
        with suppress(ValueError, RecursionError):
            waiting.append(json.loads(request.body))
    else:
        waiting += [
            dict(request.POST),
            [f.name for _, files in request.FILES.lists() for f in files],
        ]
    while waiting:
        match waiting.pop():
            case str(text):
                yield text
            case list(values):
                waiting += values
            case dict(fields):
                waiting += [*fields, *fields.values()]
