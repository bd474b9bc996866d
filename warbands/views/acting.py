"""The last step of every view that changes a warband."""

from datetime import timedelta
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.access import viewer
from campaigns.models.ledger import Entry
from campaigns.responses import go, next_url
from rules.core.questions import Step
from rules.core.refusal import Refusal
from rules.running.sequence import Action
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.services.actions import perform

# A form that comes again later than this was sent from a kept page, and not by a double tap.
SECOND_TAP = timedelta(seconds=10)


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
) -> HttpResponse:
    """Performs the action and redirects: to its draft, the form's `next`, `then` or the roster.

    A `Refusal` is left for the caller to show beside its form.
    """
    key, waiver = key_and_waiver(request)
    result = perform(
        warband=warband,
        action=action,
        actor=viewer(request),
        key=key,
        reason=reason or waiver,
        waive=bool(waiver),
    )
    return go_on(request, result, next_url(request, then or warband.get_absolute_url()))


def key_and_waiver(request: HttpRequest) -> tuple[str, str]:
    form = WaiverForm(request.POST)
    if not form.is_valid():
        name = next(iter(form.errors))
        raise Refusal(f"{form[name].label}: {form.errors[name][0]}")
    return form.cleaned_data["key"], form.cleaned_data["waiver"]


def go_on(request: HttpRequest, result: Entry | Draft, url: str) -> HttpResponse:
    """To `url`, by way of the draft's page if dice or a choice are still needed."""
    if isinstance(result, Draft):
        return go(request, f"{result.get_absolute_url()}?{urlencode({'next': url})}")
    _announce(request, result)
    return go(request, url)


def _announce(request: HttpRequest, entry: Entry) -> None:
    """Tells the next page what was done, and what any dice showed."""
    if timezone.now() - entry.created > SECOND_TAP:
        messages.warning(
            request,
            f"“{entry.title}” was saved earlier from that same page, so nothing more was done. "
            "To do it once more, do it from this page.",
        )
        return
    rolls = [_told(step) for step in entry.steps if step.dice and not step.set_aside][:4]
    changes = [
        sentence
        for snapshot in (entry.snapshots.all() if rolls else ())
        for sentence in snapshot.sentences
        if not any(sentence in roll for roll in rolls)
    ]
    messages.success(request, " ".join([f"{entry.title}.", *rolls, *changes[:4]]))


def _told(roll: Step) -> str:
    prompt = roll.prompt if roll.prompt.endswith("?") else f"{roll.prompt}:"
    row = f", {roll.row}" if roll.row and roll.row not in roll.outcome else ""
    return f"{prompt} {roll.shown}{row}. {roll.outcome}".strip()
