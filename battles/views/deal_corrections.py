"""The page on which an arbiter corrects a die or choice that was made outside a battle."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from battles.services import deal_corrections
from battles.views.corrections import ConfirmForm
from campaigns.access import NoReason, require_arbiter, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.models.ledger import Entry
from campaigns.responses import go, is_htmx
from campaigns.views.form_pages import refusals_on
from campaigns.views.questions import quiet_response
from rules.core.refusal import Refusal
from warbands.access import warband_or_404
from warbands.models.warband import Warband

PAGE = "battles/history/correct_deal.html"


@require_http_methods(["GET", "POST"])
def correct_deal(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """A POST with `do` is about the preview, and any other brings answers."""
    warband = warband_or_404(viewer(request), pk)
    require_arbiter(warband.campaign, "correct a die")
    entry = get_object_or_404(warband.campaign.entries, snapshots__warband=warband, number=number)
    deciding = "do" in request.POST or "preview" in request.POST
    confirming = ConfirmForm(request.POST if deciding else None)
    if confirming.is_valid() and (response := _decide(request, warband, entry, confirming)):
        return response
    context: dict[str, Any] = {
        "campaign": warband.campaign,
        "warband": warband,
        "entry": entry,
        "confirming": confirming,
    }
    form = None
    try:
        keep_all = request.POST.get("do") == "keep-all"
        plan = deal_corrections.plan_of(entry, None if keep_all else request.POST.getlist("keep"))
        form = QuestionForm(plan.outcome, None if deciding else request)
        with refusals_on(form):
            if form.should_save:
                deal_corrections.amend(entry=entry, reply=form.reply, actor=viewer(request))
                if not form.quiet:
                    return go(request, request.path)
        context |= {"plan": plan, "form": form}
        if plan.said and not (plan.outcome.questions or form.questions or form.quiet):
            context |= {"token": plan.token, **plan.preview()}
    except Refusal as refusal:
        context["barred"] = str(refusal)
    if "quiet" in request.POST:
        return quiet_response(form, context.get("barred", ""))
    refused = confirming.errors or (form.errors if form else request.method == "POST")
    template = f"{PAGE}#preview" if is_htmx(request) else PAGE
    return render(request, template, context, status=422 if refused else 200)


def _decide(
    request: HttpRequest, warband: Warband, entry: Entry, form: ConfirmForm
) -> HttpResponse | None:
    """None where the preview is to be shown again, with the reason as typed."""
    what, history = request.POST.get("do"), reverse("timeline", args=[warband.pk])
    if what == "abandon":
        deal_corrections.abandon(entry=entry, actor=viewer(request))
        messages.info(request, "The correction was abandoned. Nothing has changed.")
        return go(request, history)
    if what != "confirm":
        return None
    try:
        done = deal_corrections.confirm(
            entry=entry,
            preview=request.POST.get("preview", ""),
            reason=form.cleaned_data["reason"],
            kept=request.POST.getlist("keep"),
            actor=viewer(request),
        )
    except Refusal as refusal:
        form.add_error("reason" if isinstance(refusal, NoReason) else None, str(refusal))
        return None
    messages.success(request, f"{done.title}.")
    return go(request, history)
