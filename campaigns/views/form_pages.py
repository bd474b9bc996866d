"""The steps that pages with a form share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from rules.core.refusal import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: Form) -> Iterator[None]:
    """Shows a service's refusal as the form's error."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, str(refusal))


def form_page(request: HttpRequest, template: str, form: Form, **context: object) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)
