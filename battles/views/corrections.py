"""The pages on which an arbiter corrects a battle, and on which anyone reads the correction."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from battles import timeline
from battles.access import battle_or_404
from battles.forms.report import ReportForm
from battles.models.battle import Battle
from battles.redos import Redo
from battles.services import corrections
from battles.services.undo import before, why_not_undo
from battles.timeline import latest
from campaigns.access import NoReason, require_arbiter, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.models.ledger import Entry
from campaigns.responses import go, is_htmx
from campaigns.rulesets import digest
from campaigns.views.form_pages import posted
from campaigns.views.questions import quiet_response
from rules.core.refusal import Refusal, Stale
from rules.corrections.comparison import compare
from rules.corrections.wording import record_lines
from rules.running.sequence import Outcome
from warbands.ledger import lineage
from warbands.models.warband import Snapshot


class ConfirmForm(forms.Form):
    reason = forms.CharField(
        max_length=500, required=False, help_text="Every warband's history will show it."
    )


def _for_arbiter(request: HttpRequest, pk: int) -> Battle:
    battle = battle_or_404(viewer(request), pk)
    require_arbiter(battle.campaign, "correct a battle")
    return battle


def _onwards(battle: Battle) -> str:
    """The next page with questions to answer, or else the preview."""
    for redo in corrections.plan_of(battle).waiting:
        return redo.url
    return reverse("correct-battle", args=[battle.pk])


def correct_battle(request: HttpRequest, pk: int) -> HttpResponse:
    battle = _for_arbiter(request, pk)
    form = ConfirmForm(posted(request))
    if form.is_valid():
        try:
            if response := _submit(request, battle, form.cleaned_data["reason"]):
                return response
        except Refusal as refusal:
            form.add_error("reason" if isinstance(refusal, NoReason) else None, str(refusal))
        battle = _for_arbiter(request, pk)
    plan = corrections.plan_of(battle)
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "form": form,
        "barred": corrections.why_not_correct(plan),
        "plan": plan,
        "report": record_lines(plan.record),
        "earlier": battle.corrections.select_related("entry"),
    }
    try:
        if not (context["barred"] or plan.waiting or plan.is_empty):
            context |= {"token": plan.token, **plan.preview()}
    except Refusal as refusal:
        context["barred"] = f"This correction cannot be worked out. {refusal}"
    template = "battles/history/correct.html" + ("#preview" if is_htmx(request) else "")
    return render(request, template, context, status=422 if form.errors else 200)


def _submit(request: HttpRequest, battle: Battle, reason: str) -> HttpResponse | None:
    """None where the preview is to be shown again, with the reason as typed."""
    actor, what = viewer(request), request.POST.get("do", "")
    kept = request.POST.getlist("keep")
    if what == "abandon":
        corrections.abandon(battle=battle, actor=actor)
        messages.info(request, "The correction was abandoned. Nothing has changed.")
        return go(request, battle.get_absolute_url())
    if what in ("void", "unvoid"):
        corrections.set_void(battle=battle, void=what == "void", actor=actor)
        return go(request, request.path)
    if what == "revert":
        marked = battle.corrections.select_related("entry")
        chosen = {str(snapshot.entry.number): snapshot for snapshot in marked}.get(
            request.POST.get("entry", "")
        )
        if chosen is None:
            raise Http404
        corrections.revert(correction=chosen, actor=actor)
        return go(request, request.path)
    if what != "confirm":
        corrections.decide(battle=battle, kept=None if what == "keep-all" else kept, actor=actor)
        return None
    preview = request.POST.get("preview", "")
    try:
        done = corrections.confirm(
            battle=battle, preview=preview, reason=reason, kept=kept, actor=actor
        )
    except Stale:
        corrections.decide(battle=battle, kept=kept, actor=actor)
        raise
    messages.success(request, f"{done.entry.title}.")
    return go(request, done.get_absolute_url())


def correct_report(request: HttpRequest, pk: int) -> HttpResponse:
    battle = _for_arbiter(request, pk)
    if battle.state != Battle.State.ENDED:
        return redirect("correct-battle", pk)
    record = corrections.plan_of(battle).record
    form = ReportForm(record, battle.rules, posted(request))
    saved = digest(record.stored())
    seen = request.POST.get("seen", saved)
    try:
        if form.is_valid():
            amended, actor = form.amended(), viewer(request)
            corrections.amend_record(battle=battle, record=amended, seen=seen, actor=actor)
            return go(request, _onwards(battle))
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        seen = saved if isinstance(refusal, Stale) else seen
    context = {"campaign": battle.campaign, "battle": battle, "form": form, "seen": seen}
    status = 422 if form.errors else 200
    return render(request, "battles/history/correct_report.html", context, status=status)


def correct_start(request: HttpRequest, pk: int) -> HttpResponse:
    battle = _for_arbiter(request, pk)
    redo = corrections.plan_of(battle).start
    if redo is None or not redo.entry.steps:
        return go(request, reverse("correct-battle", args=[pk]))
    return _correct_answers(request, redo, corrections.amend_start)


def correct_aftermath(request: HttpRequest, pk: int, warband_pk: int) -> HttpResponse:
    redos = corrections.plan_of(_for_arbiter(request, pk)).aftermaths
    redo = next((redo for redo in redos if redo.warband.pk == warband_pk), None)
    if redo is None:
        return go(request, reverse("correct-battle", args=[pk]))
    amend = partial(corrections.amend_aftermath, warband=redo.warband)
    return _correct_answers(request, redo, amend)


def _correct_answers(
    request: HttpRequest, redo: Redo, amend: Callable[..., Outcome]
) -> HttpResponse:
    battle = redo.battle
    outcome, refusal = redo.outcome, ""
    form = QuestionForm(outcome, request)
    if form.should_save:
        try:
            outcome = amend(battle=battle, reply=form.reply, actor=viewer(request))
            if not form.quiet:
                return go(request, request.path if outcome.questions else _onwards(battle))
        except Refusal as error:
            refusal = str(error)
    if form.quiet:
        return quiet_response(form, refusal)
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "redo": redo,
        "outcome": outcome,
        "form": form,
        "refusal": refusal,
    }
    status = 422 if refusal or form.errors else 200
    return render(request, "battles/history/correct_answers.html", context, status=status)


@require_safe
def show_correction(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """The battle and its rosters on either side of one correction."""
    battle = battle_or_404(viewer(request), pk)
    correction = get_object_or_404(battle.corrections.select_related("entry"), entry__number=number)
    entry = correction.entry
    marks = list(entry.snapshots.select_related("warband", "entry").order_by("warband_id"))
    undo = timeline.undoings([entry.pk]).first()
    bands = []
    for mark in marks:
        old = before(mark)
        was, now = _aftermath_behind(old, battle), _aftermath_behind(mark, battle)
        bands.append(
            {
                "warband": mark.warband,
                "mark": mark,
                "old": old,
                "sections": compare(old.roster, mark.roster, battle.campaign.rules),
                "superseded": was if was != now else None,
                "corrected": now if was != now else None,
            }
        )
    undoable = not undo and latest(marks[0].warband) == marks[0] and not why_not_undo(marks[0])
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "entry": entry,
        "undo": undo,
        "undoable": undoable,
        "bands": bands,
        "report_before": record_lines(correction.before),
    }
    return render(request, "battles/history/correction.html", context)


def _aftermath_behind(snapshot: Snapshot, battle: Battle) -> Snapshot | None:
    """The version of the warband's aftermath that led to this snapshot."""
    snapshots = snapshot.warband.snapshots
    ancestors = set(lineage(dict(snapshots.values_list("pk", "parent_id")), snapshot.pk))
    versions = snapshots.filter(entry__battle=battle.uid, entry__kind=Entry.Kind.AFTERMATH)
    return next(
        (version for version in versions.select_related("entry") if version.pk in ancestors), None
    )
