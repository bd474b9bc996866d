from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from campaigns.access import require_arbiter, viewer
from campaigns.forms.fields import set_choices
from campaigns.forms.questions import QuestionForm
from campaigns.models.ledger import Entry
from campaigns.responses import go, is_htmx, next_url
from campaigns.rulings import fixed_for
from campaigns.views.form_pages import posted, refusals_on
from campaigns.views.questions import past_the_change, quiet_response
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.injuries.healing_effects import GrantHealingEffect, HealingEffect
from warbands.access import warband_or_404, warband_to_run_or_404
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.services.actions import (
    answer_draft,
    cancel_draft,
    resolve_draft,
    title_of,
    why_not_leave,
)
from warbands.sheet import usable_healing_effects
from warbands.views.acting import act, go_on


@require_http_methods(["GET", "POST"])
def draft(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    warband = warband_to_run_or_404(user, pk)
    back = next_url(request, warband.get_absolute_url())
    waiting = Draft.objects.waiting().filter(warband=warband).first()
    if waiting is None or request.POST.get("draft", waiting.key) != waiting.key:
        return _gone(request, warband, back)
    waiting.warband = warband
    outcome = form = None
    refusal = ""
    try:
        if "cancel" in request.POST:
            cancel_draft(warband=warband, key=waiting.key, actor=user)
            messages.info(request, f"Cancelled: {title_of(waiting)}.")
            return go(request, back)
        outcome = resolve_draft(waiting, waiting.answers)
        form = QuestionForm(outcome, request)
        if form.should_save:
            result = answer_draft(
                warband=warband,
                key=waiting.key,
                reply=form.reply,
                actor=user,
                commit=not form.quiet,
            )
            if isinstance(result, Entry):
                return go_on(request, result, back)
            if not form.quiet:
                outcome = resolve_draft(result, result.answers)
                form = QuestionForm(outcome)
    except Refusal as error:
        refusal = str(error)
    if "quiet" in request.POST:
        return quiet_response(form, refusal)
    arbiter = warband.campaign.viewer_is_arbiter
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "draft": waiting,
        "title": title_of(waiting),
        "outcome": outcome,
        "form": form,
        "refusal": refusal,
        "next": back,
        "may_change": arbiter or not waiting.by_arbiter,
        "fixed": fixed_for(warband.campaign, waiting, outcome),
        "why_not_cancel": "" if arbiter else why_not_leave(waiting, as_arbiter=False),
    }
    refused = request.method == "POST" and (refusal or (form and form.errors))
    template = "warbands/draft.html#sheet" if is_htmx(request) else "warbands/draft.html"
    response = render(request, template, context, status=422 if refused else 200)
    return past_the_change(request, response)


def _gone(request: HttpRequest, warband: Warband, back: str) -> HttpResponse:
    """The page's draft no longer waits. A second tap on its last answer is no mistake."""
    if request.method != "POST":
        return go(request, back)
    entries = warband.campaign.entries.exclude(key="")
    entry = entries.filter(key=request.POST.get("draft", "")).first()
    if entry is None:
        why = "" if "cancel" in request.POST else "That was cancelled, replaced or has lapsed"
    elif "cancel" in request.POST or not _repeats(request, entry):
        why = f"That had already been saved as “{entry.title}”"
    else:
        why = ""
    refusal = why and f"{why}, so nothing was taken from this page."
    if "quiet" in request.POST:
        return quiet_response(None, refusal)
    if refusal:
        messages.error(request, refusal)
    return go(request, back)


def _repeats(request: HttpRequest, entry: Entry) -> bool:
    """Whether the entry holds every answer that the request sends."""
    recorded = {step.key: step.value for step in entry.steps if not step.discarded}

    def letters(value: object) -> list[str]:
        return [letter for letter in str(value) if letter.isalnum()]

    sent = {key: letters(request.POST.getlist(key)) for key in request.POST.getlist("shown")}
    return all(letters(recorded.get(key, "")) == sent[key] for key in sent if sent[key])


class GrantForm(forms.Form):
    healing_effect = forms.ChoiceField(widget=forms.RadioSelect, initial="standard")
    reason = forms.CharField(max_length=500, help_text="The warband's history shows it.")

    def offer(self, rules: Rules) -> None:
        choices = [(effect.slug, effect.name) for effect in rules.all(HealingEffect)]
        set_choices(self, "healing_effect", choices)


@require_http_methods(["GET", "POST"])
def grant_healing_effect(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    campaign = warband.campaign
    require_arbiter(campaign, "grant a healing effect")
    form = GrantForm(posted(request))
    form.offer(campaign.rules)
    with refusals_on(form):
        if form.is_valid():
            action = GrantHealingEffect(healing_effect=form.cleaned_data["healing_effect"])
            return act(request, warband, action, reason=form.cleaned_data["reason"])
    context = {
        "campaign": campaign,
        "warband": warband,
        "form": form,
        "held": usable_healing_effects(warband.roster, campaign.rules, campaign.chapter),
    }
    return render(request, "warbands/grant.html", context, status=422 if form.errors else 200)
