from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from battles import last_runs
from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services import aftermath as service
from campaigns.access import require_arbiter, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.responses import go, is_htmx
from campaigns.rulings import fixed_for
from campaigns.views.form_pages import refusals_on
from campaigns.views.questions import past_the_change, quiet_response
from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.running.quantities import rating
from rules.running.sequence import Outcome
from warbands.access import warband_for_request, warband_to_run_or_404
from warbands.models.warband import Warband


class SendBackForm(forms.Form):
    reason = forms.CharField(max_length=500, label="What should be changed")


def _battle_or_404(pk: int, warband: Warband) -> Battle:
    return get_object_or_404(
        Battle.objects.select_related("rule_set"), pk=pk, sides__warband=warband
    )


@require_http_methods(["GET", "POST"])
def aftermath(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    user, warband = viewer(request), warband_for_request(request, warband_pk)
    battle = _battle_or_404(pk, warband)
    if not service.is_owed(battle, warband):
        return _elsewhere(request, battle)
    sheet = service.sheet_of(battle, warband)
    form = _question_form(request, sheet)
    outcome = form.outcome
    with refusals_on(form):
        if form.should_save:
            outcome = service.answer_aftermath(
                battle=battle, warband=warband, reply=form.reply, actor=user
            )
            if not form.quiet:
                if not is_htmx(request):
                    return go(request, request.path)
                form = QuestionForm(outcome)
    if form.quiet:
        return quiet_response(form)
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
    outcome = service.resolve_aftermath(sheet.battle, sheet.warband.roster, sheet.answers)
    last_runs.remember(sheet, outcome)
    return outcome


def _question_form(request: HttpRequest, sheet: Aftermath) -> QuestionForm:
    """A run can also rest on other warbands, so only a fresh one may turn an answer down."""
    if request.method == "POST" and (remembered := last_runs.recall(sheet)):
        form = QuestionForm(remembered, request)
        if form.is_valid() and (form.reply.values or form.reply.roll):
            return form
    return QuestionForm(_so_far(sheet), request)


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
