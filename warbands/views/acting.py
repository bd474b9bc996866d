"""The last step of every view that changes a warband."""

from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.access import viewer
from campaigns.models.ledger import Entry
from campaigns.responses import go, next_url
from rules.answering import Reply
from rules.refusal import Refusal
from rules.sequence import Action
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.services.actions import perform


class WaiverForm(forms.Form):
    key = forms.CharField(required=False, max_length=64)
    waiver = forms.CharField(required=False, max_length=500, label="The reason for the waiver")


def act(
    request: HttpRequest,
    warband: Warband,
    action: Action,
    *,
    reason: str = "",
    then: str = "",
    reply: Reply | None = None,
) -> HttpResponse:
    """Performs the action and redirects: to its draft, the form's `next`, `then` or the roster.

    A `Refusal` is left for the caller to show beside its form.
    """
    form = WaiverForm(request.POST)
    if not form.is_valid():
        name = next(iter(form.errors))
        raise Refusal(f"{form[name].label}: {form.errors[name][0]}")
    waiver = form.cleaned_data["waiver"]
    result = perform(
        warband=warband,
        action=action,
        actor=viewer(request),
        key=form.cleaned_data["key"],
        reason=reason or waiver,
        waive=bool(waiver),
        reply=reply,
    )
    url = next_url(request, then or warband.get_absolute_url())
    if isinstance(result, Draft):
        return go(request, f"{result.get_absolute_url()}?{urlencode({'next': url})}")
    announce(request, result)
    return go(request, url)


def announce(request: HttpRequest, entry: Entry) -> None:
    """Tells the next page what was done, and what any dice showed."""
    rolls = [f"{step.prompt}: {step.shown}. {step.outcome}" for step in entry.steps if step.dice]
    changes = [s for snapshot in entry.snapshots.all() for s in snapshot.sentences] if rolls else []
    messages.success(request, " ".join([f"{entry.title}.", *rolls[:4], *changes[:4]]))
