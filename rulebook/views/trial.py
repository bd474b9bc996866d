"""Trying a table or a healing effect on a sample warrior."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.models.answers import ANSWERS
from campaigns.models.campaign import Campaign
from campaigns.responses import go, is_htmx
from rulebook.editing.drafts import drafts_needed
from rulebook.editing.nodes import Node
from rulebook.entries import rule_url
from rulebook.views.editor import draft_or_404
from rulebook.views.reference import rule_or_404
from rules.authoring.checking import problems
from rules.authoring.trial import can_try, sample_roster, try_rule
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule, Rules
from rules.running.answering import answer
from rules.running.profile import characteristics
from rules.running.subject import Subject


@require_http_methods(["GET", "POST"])
def try_in_force(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    rule = rule_or_404(campaign, kind, slug)
    return _trial(request, campaign, rule, campaign.rules, rule_url(pk, rule))


@require_http_methods(["GET", "POST"])
def try_draft(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    draft = draft_or_404(campaign, kind, slug)
    drafted = [Node.of_rule(each.data).finished() for each in drafts_needed(campaign, draft)]
    rules = campaign.rules.amended(*filter(None, drafted))
    for each, rule in zip(drafts_needed(campaign, draft), drafted, strict=True):
        if rule is None or problems(rule, rules):
            messages.warning(request, f"Put {each.name} right before trying it.")
            return go(request, each.get_absolute_url())
    return _trial(request, campaign, drafted[0], rules, draft.get_absolute_url())


def _trial(
    request: HttpRequest, campaign: Campaign, rule: Rule, rules: Rules, back: str
) -> HttpResponse:
    """The answers so far travel in the form, since a trial saves nothing."""
    if not can_try(rule):
        raise Http404("Only a table or a healing effect can be tried.")
    resolve = partial(try_rule, rule, rules)
    outcome = form = None
    refusal, answers = "", {}
    try:
        answers = ANSWERS.validate_json(request.POST.get("answers", "{}"))
        outcome = resolve(answers)
        form = QuestionForm(outcome, request)
        if form.is_valid():
            answers, outcome = answer(resolve, answers, form.reply)
            form = QuestionForm(outcome)
    except Refusal as error:
        refusal = str(error)
    except ValidationError:
        refusal = "The dice so far did not arrive. Start again."
    roster = sample_roster(rules)
    now = outcome.roster if outcome and outcome.roster.has(roster.leader) else roster
    context = {
        "campaign": campaign,
        "rule": rule,
        "back": back,
        "sample": roster,
        "profile": characteristics(Subject(now, rules, roster.leader)),
        "outcome": outcome,
        "form": form,
        "refusal": refusal,
        "answers": ANSWERS.dump_json(answers, exclude_defaults=True).decode(),
    }
    status = 422 if refusal or (form and form.errors) else 200
    return render(
        request, "injuries/trial.html" + "#sheet" * is_htmx(request), context, status=status
    )
