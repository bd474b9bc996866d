"""Renaming, dismissing, disbanding and taking the advances and choices that are owed."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import viewer
from campaigns.responses import go, next_url
from campaigns.views.form_pages import posted, refusals_on
from rules.core.refusal import Refusal
from rules.growth.advances import TakeAdvances
from rules.market.dismissing import Dismiss
from rules.market.founding import Disband
from rules.market.owed_choices import MakeChoice
from rules.running.sequence import Action, Inputs, resolve
from warbands.access import warband_to_run_or_404
from warbands.forms.building import NamingForm
from warbands.models.warband import Warband
from warbands.views.acting import act


@require_http_methods(["GET", "POST"])
def rename(request: HttpRequest, pk: int, group: str = "") -> HttpResponse:
    """A group's names and notes or, with no group, the warband's."""
    warband = warband_to_run_or_404(viewer(request), pk)
    line = next((candidate for candidate in warband.roster.groups if candidate.id == group), None)
    if group and line is None:
        raise Http404
    named, back = line or warband.roster, next_url(request, warband.get_absolute_url())
    form = NamingForm(posted(request), named.name, named.notes, line)
    with refusals_on(form):
        if form.is_valid():
            return act(request, warband, form.action()) if form.has_changed() else go(request, back)
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "group": line,
        "form": form,
        "next": back,
    }
    status = 422 if form.errors else 200
    return render(request, "warbands/building/rename.html", context, status=status)


@require_http_methods(["GET", "POST"])
def dismiss(request: HttpRequest, pk: int, warrior: str) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    return _confirm(request, warband, Dismiss(warrior=warrior), "Dismiss")


@require_http_methods(["GET", "POST"])
def disband(request: HttpRequest, pk: int) -> HttpResponse:
    return _confirm(request, warband_to_run_or_404(viewer(request), pk), Disband(), "Disband")


@require_POST
def take_advances(request: HttpRequest, pk: int) -> HttpResponse:
    return _take_what_is_owed(request, pk, TakeAdvances())


@require_POST
def make_choice(request: HttpRequest, pk: int) -> HttpResponse:
    return _take_what_is_owed(request, pk, MakeChoice())


def _take_what_is_owed(request: HttpRequest, pk: int, action: Action) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    try:
        return act(request, warband, action)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return go(request, warband.get_absolute_url())


def _confirm(request: HttpRequest, warband: Warband, action: Action, verb: str) -> HttpResponse:
    """Lists what the action would do, and does it on a POST."""
    refusal, outcome = "", None
    try:
        if request.method == "POST":
            return act(request, warband, action)
    except Refusal as error:
        refusal = str(error)
    try:
        inputs = Inputs(warband.roster, warband.campaign.rules, waive=True)
        outcome = resolve(action.run, inputs, {})
    except Refusal as error:
        refusal = refusal or str(error)
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "verb": verb,
        "outcome": outcome,
        "loses_leader": outcome and outcome.roster.leader != warband.roster.leader,
        "refusal": refusal or (outcome and " ".join(outcome.waived)),
        "next": next_url(request, warband.get_absolute_url()),
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "warbands/building/confirm.html", context, status=status)
