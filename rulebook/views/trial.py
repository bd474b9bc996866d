"""Trying a table or a healing effect on a sample warrior."""

from dataclasses import dataclass
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.models.answers import AnswerSheet
from campaigns.models.campaign import Campaign
from campaigns.responses import go, is_htmx
from rulebook.editing.drafts import drafts_needed
from rulebook.editing.nodes import Node
from rulebook.homes import page_url, way_home
from rulebook.views.drafting import draft_or_404
from rulebook.views.reference import rule_or_404
from rules.authoring.checking import problems
from rules.authoring.trial import can_try, sample_roster, try_rule
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule, Rules
from rules.running.answering import answer
from rules.running.profile import characteristics
from rules.running.subject import Subject


@dataclass(frozen=True)
class Trial:
    campaign: Campaign
    rule: Rule
    rules: Rules
    back: str

    def page(self, request: HttpRequest, template: str, **more: object) -> HttpResponse:
        """The answers so far travel in the form, since a trial saves nothing."""
        rule, rules = self.rule, self.rules
        if not can_try(rule):
            raise Http404("Only a table or a healing effect can be tried.")
        resolve = partial(try_rule, rule, rules)
        outcome = form = None
        refusal, answers = "", {}
        try:
            answers = dict(AnswerSheet.answers.parse(request.POST.get("answers", "{}")))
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
            "campaign": self.campaign,
            "rule": rule,
            "back": self.back,
            "sample": roster,
            "profile": characteristics(Subject(now, rules, roster.leader)),
            "outcome": outcome,
            "form": form,
            "refusal": refusal,
            "answers": AnswerSheet.answers.dump(answers),
            **more,
        }
        status = 422 if refusal or (form and form.errors) else 200
        template = "rulebook/trial_sheet.html" if is_htmx(request) else template
        return render(request, template, context, status=status)


def trial_in_force(
    request: HttpRequest, campaign: Campaign, kind: str, slug: str
) -> Trial | HttpResponse:
    """The trial, or the way to the page where this rule is tried."""
    rule = rule_or_404(campaign, kind, slug)
    back = page_url("rule", campaign.pk, rule.stored())
    elsewhere = way_home(request, "roll-rule", campaign.pk, rule.stored())
    return elsewhere or Trial(campaign, rule, campaign.rules, back)


def trial_of_draft(
    request: HttpRequest, campaign: Campaign, kind: str, slug: str
) -> Trial | HttpResponse:
    """The trial, or the way to its page or to a draft that must first be put right."""
    draft = draft_or_404(campaign, kind, slug)
    if elsewhere := way_home(request, "try-rule", campaign.pk, draft.data):
        return elsewhere
    drafts = drafts_needed(campaign, draft)
    drafted = [Node.of_rule(needed.data).finished() for needed in drafts]
    rules = campaign.rules.amended(*filter(None, drafted))
    for needed, rule in zip(drafts, drafted, strict=True):
        if rule is None or problems(rule, rules):
            messages.warning(request, f"Put {needed.name} right before trying it.")
            return go(request, page_url("edit-rule", campaign.pk, needed.data))
    return Trial(campaign, drafted[0], rules, page_url("edit-rule", campaign.pk, draft.data))


@require_http_methods(["GET", "POST"])
def try_in_force(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    trial = trial_in_force(request, campaign_or_404(viewer(request), pk), kind, slug)
    return trial.page(request, "rulebook/trial.html") if isinstance(trial, Trial) else trial


@require_http_methods(["GET", "POST"])
def try_draft(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    trial = trial_of_draft(request, campaign_for_arbiter_or_404(viewer(request), pk), kind, slug)
    return trial.page(request, "rulebook/trial.html") if isinstance(trial, Trial) else trial
