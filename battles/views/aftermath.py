from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from battles.aftermath_runs import run_of
from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services import aftermath as service
from campaigns.access import require_arbiter, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.prepared import Blank, Prepared
from campaigns.responses import go, is_htmx
from campaigns.rulings import fixed_for
from campaigns.views.form_pages import refusals_on
from campaigns.views.questions import past_the_change, quiet_response
from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.running.quantities import rating
from rules.running.sequence import Outcome
from warbands.access import lock_warband, warband_or_404, warband_to_run_or_404
from warbands.models.warband import Warband

_SHEET = Prepared(
    lambda: Aftermath.objects.select_related("battle__rule_set").filter(
        battle=Blank("battle"), warband=Blank("warband")
    )
)


class SendBackForm(forms.Form):
    reason = forms.CharField(max_length=500, label="What should be changed")


def _battle_or_404(pk: int, warband: Warband) -> Battle:
    return get_object_or_404(
        Battle.objects.select_related("rule_set"), pk=pk, sides__warband=warband
    )


def _sheet_or_404(pk: int, warband: Warband) -> Aftermath:
    """With its battle, in one query once it has an answer."""
    sheet = _SHEET.first(battle=pk, warband=warband.pk)
    sheet = sheet or Aftermath(battle=_battle_or_404(pk, warband))
    sheet.battle.campaign = warband.campaign
    return service.as_it_stands(sheet, sheet.battle, warband)


@require_http_methods(["GET", "POST"])
def aftermath(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    if request.method == "POST":
        return _answer(request, pk, warband_pk)
    sheet = _sheet_or_404(pk, warband_or_404(viewer(request), warband_pk))
    if not service.is_owed(sheet.battle, sheet.warband):
        return _elsewhere(request, sheet.battle)
    outcome = _so_far(sheet)
    return _page(request, sheet, outcome, QuestionForm(outcome, request))


def _answer(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    """Every die comes this way, so it reads the sheet only once, under the lock."""
    user, saved = viewer(request), False
    warband = warband_to_run_or_404(user, warband_pk)
    with transaction.atomic():
        sheet = _sheet_or_404(pk, lock_warband(warband, user, quietly=True))
        if not service.is_owed(sheet.battle, sheet.warband):
            transaction.set_rollback(True)
            return _elsewhere(request, sheet.battle)
        outcome = _so_far(sheet)
        form = QuestionForm(outcome, request)
        with refusals_on(form):
            if form.should_save:
                outcome, saved = service.answer_locked_sheet(sheet, form.reply, user), True
        transaction.set_rollback(not saved)
    if form.quiet:
        return quiet_response(form)
    if saved and not is_htmx(request):
        return go(request, request.path)
    form = QuestionForm(outcome) if saved else form
    return past_the_change(request, _page(request, sheet, outcome, form))


@require_POST
def commit_aftermath(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    user = viewer(request)
    warband = warband_to_run_or_404(user, warband_pk)
    battle = _battle_or_404(pk, warband)
    preview = request.POST.get("preview", "")
    try:
        entry = service.commit_aftermath(
            battle=battle, warband=warband, preview=preview, actor=user
        )
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return go(request, reverse("aftermath", args=[pk, warband_pk]))
    if entry is None:
        messages.success(request, "Sent to the arbiters for approval.")
        return go(request, reverse("aftermath", args=[pk, warband_pk]))
    messages.success(request, f"The aftermath of {warband.name} is saved.")
    warband.refresh_from_db(fields=["phase"])
    return go(
        request, reverse("market" if warband.phase == "market" else "roster", args=[warband_pk])
    )


@require_POST
def send_back(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    user = viewer(request)
    warband = warband_to_run_or_404(user, warband_pk)
    battle = _battle_or_404(pk, warband)
    require_arbiter(warband.campaign, "send an aftermath back")
    form = SendBackForm(request.POST)
    if form.is_valid():
        try:
            service.send_back(
                battle=battle, warband=warband, reason=form.cleaned_data["reason"], actor=user
            )
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, f"Sent back to the player of {warband.name}.")
        return go(request, reverse("aftermath", args=[pk, warband_pk]))
    if not service.is_owed(battle, warband):
        return _elsewhere(request, battle)
    sheet = service.sheet_of(battle, warband)
    outcome = _so_far(sheet)
    return _page(request, sheet, outcome, QuestionForm(outcome), form)


def _so_far(sheet: Aftermath) -> Outcome:
    return run_of(sheet)(sheet.answers)


def _elsewhere(request: HttpRequest, battle: Battle) -> HttpResponse:
    closed = "That aftermath is no longer open, so those answers were not used."
    if "quiet" in request.POST:
        return quiet_response(None, closed)
    if request.method == "POST":
        messages.error(request, closed)
    return go(request, battle.get_absolute_url())


def _page(
    request: HttpRequest,
    sheet: Aftermath,
    outcome: Outcome,
    form: QuestionForm,
    send_back_form: SendBackForm | None = None,
) -> HttpResponse:
    battle, warband, record = sheet.battle, sheet.warband, sheet.battle.record
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "battle": battle,
        "force": record.force(warband.uid),
        "enemies": listed(enemy.name for enemy in record.enemies(warband.uid)),
        "sheet": sheet,
        "outcome": outcome,
        "form": form,
        "fixed": fixed_for(warband.campaign, sheet, outcome),
        "may_answer": service.may_resolve(warband) and not sheet.submitted,
        "needs_approval": service.needs_approval(warband),
        "send_back_form": send_back_form or SendBackForm(),
    }
    if not outcome.questions:
        context["preview"] = service.preview_token(warband, outcome)
        context["rating"] = rating(outcome.roster, battle.rules)
    refused = form.errors or (send_back_form and send_back_form.errors)
    template = "battles/aftermath.html#sheet" if is_htmx(request) else "battles/aftermath.html"
    return render(request, template, context, status=422 if refused else 200)
