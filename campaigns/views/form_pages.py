"""The steps that pages with a form share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from campaigns.rulesets import digest
from rules.core.refusal import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def sent_before(request: HttpRequest) -> bool:
    """Whether this session has sent the form's key before. For forms that make a secret."""
    key = request.POST.get("key", "")
    spent, sent = request.session.get("spent-keys", []), digest(key)[:16]
    if key and sent not in spent:
        request.session["spent-keys"] = [*spent, sent]
    return sent in spent


@contextmanager
def refusals_on(form: Form) -> Iterator[None]:
    """Shows a service's refusal as the form's error."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, str(refusal))


def form_page(request: HttpRequest, template: str, form: Form, **context: object) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


def dead_link(request: HttpRequest, advice: str) -> HttpResponse:
    return render(request, "accounts/dead_link.html", {"advice": advice}, status=404)
