"""The pages that review a change to the rules and then make it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go
from campaigns.rulesets import digest
from rulebook.chances import outlook
from rulebook.editing.drafts import drafts_needed, drafts_token
from rulebook.editing.nodes import Node
from rulebook.entries import rule_url
from rulebook.house_rules import (
    brought_forward,
    corrections_lacking,
    on_version_in_force,
    versions_of,
)
from rulebook.models.drafts import RuleDraft
from rulebook.proposals import Proposal, changes, consequences_in, enact, obstacles, publish_draft
from rulebook.views.drafting import draft_or_404
from rulebook.views.reference import rule_or_404
from rules.core.options import Options
from rules.core.refusal import Refusal, Stale
from rules.core.ruleset import Rules
from rules.core.tables import Table


class PublishForm(forms.Form):
    reason = forms.CharField(
        label="Why (optional)",
        max_length=500,
        required=False,
        help_text="Every member can read it in the rule history.",
    )
    seen = forms.CharField(widget=forms.HiddenInput, required=False)


def review(
    request: HttpRequest,
    campaign: Campaign,
    proposal: Proposal,
    *,
    note: str,
    then: str,
    unfinished: list[str] | None = None,
    make: Callable[..., None] | None = None,
    **page: Any,
) -> HttpResponse:
    """Shows the differences, and makes the change once the form that shows them is sent.

    `page` gives its `title`, the `button` and where `back` leads.
    """
    proposal = proposal.fitted_to(campaign)
    form = PublishForm(request.POST if "seen" in request.POST else None)
    refusal, status = "", 200
    if form.is_valid() and not unfinished:
        reason, seen = form.cleaned_data["reason"], form.cleaned_data["seen"]
        try:
            (make or partial(enact, campaign=campaign))(
                proposal=proposal,
                seen=seen,
                note=f"{note}: {reason}" if reason else note,
                actor=viewer(request),
            )
        except Refusal as error:
            refusal, status = str(error), 409 if isinstance(error, Stale) else 422
        else:
            messages.success(request, f"{note}. Battles already begun keep the rules they had.")
            return go(request, then)
    before = campaign.rules
    after = proposal.applied_to(before)
    reasons = unfinished or obstacles(campaign, proposal)
    context = {
        "campaign": campaign,
        "form": form,
        "seen": proposal.token(campaign),
        "refusal": "" if reasons else refusal,
        "obstacles": reasons,
        "changes": changes(before, after),
        "odds": [] if reasons else _odds(proposal, before, after),
        "consequences": [] if reasons else consequences_in(campaign, after),
        **page,
    }
    if status == 200 and request.method == "POST" and (reasons or form.errors):
        status = 422
    return render(request, "rulebook/review.html", context, status=status)


def _odds(proposal: Proposal, before: Rules, after: Rules) -> list[tuple[str, str, str, str]]:
    """Each chance that changes: the table, of what, and what it was and will be.

    First comes what heroes will face, whichever chart they roll on.
    """
    was, chart = (rules.get(Table, rules.options.hero_injury_chart) for rules in (before, after))
    switched = f"Heroes roll on {chart.name} in place of {was.name}"
    compared = [(chart.name if was.slug == chart.slug else switched, was, chart)]
    for table in proposal.publish:
        old = before.find(Table, table.slug)
        if isinstance(table, Table) and old and old != table and table.slug != chart.slug:
            unused = ", which heroes will not roll on" if table.topic == "hero_injuries" else ""
            compared.append((f"{table.name}{unused}", old, table))
    changed = []
    for name, old, new in compared:
        then, now = dict(outlook(old, before)), dict(outlook(new, after))
        changed += [
            (name, label.lower(), then.get(label, "0%"), now.get(label, "0%"))
            for label in then | now
            if then.get(label) != now.get(label)
        ]
    return changed


@require_http_methods(["GET", "POST"])
def publish(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    draft = draft_or_404(campaign, kind, slug)
    then = reverse("rule", args=[pk, kind, slug])
    return review_draft(request, campaign, draft, back=draft.get_absolute_url(), then=then)


def review_draft(
    request: HttpRequest,
    campaign: Campaign,
    draft: RuleDraft,
    *,
    back: str,
    then: str,
    options: Options | None = None,
) -> HttpResponse:
    """`options` come into force together with it."""
    drafts = drafts_needed(campaign, draft)
    roots = [Node.of_rule(needed.data) for needed in drafts]
    unfinished = [f"{root.data['name']}: {gap}" for root in roots for gap in root.unfinished()]
    in_force = campaign.rules.named(draft.kind, draft.slug)
    finished = [] if unfinished else [root.finished() for root in roots]
    if finished:
        finished[0] = on_version_in_force(campaign, finished[0], begun_from=draft.base)
    return review(
        request,
        campaign,
        Proposal(publish=finished, options=options if finished else None),
        note=f"Published {draft.name}",
        then=then,
        unfinished=unfinished,
        make=partial(publish_draft, draft=draft, reviewed=drafts_token(drafts)),
        title=f"Publish {draft.name}",
        button="Publish",
        back=back,
        others=drafts[1:],
        outdated=draft.base != (digest(in_force.stored()) if in_force else ""),
    )


@require_GET
def versions(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    past = versions_of(campaign, kind, slug)
    if not past:
        raise Http404("This campaign has never had such a rule.")
    context = {"campaign": campaign, "versions": past, "rule": campaign.rules.named(kind, slug)}
    return render(request, "rulebook/versions.html", context)


@require_http_methods(["GET", "POST"])
def go_back(request: HttpRequest, pk: int, kind: str, slug: str, version: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    wanted = [p for p in versions_of(campaign, kind, slug) if p.version.digest == version]
    if not wanted:
        raise Http404("This campaign has never had that version.")
    rule = brought_forward(campaign, wanted[0])
    which = "the built-in" if wanted[0].is_base else "an earlier"
    return review(
        request,
        campaign,
        Proposal(publish=[rule]),
        note=f"Went back to {which} version of {rule.name}",
        then=rule_url(pk, rule),
        title=f"Go back to {which} version of {rule.name}",
        button="Go back to it",
        taken_back=corrections_lacking(campaign, rule) if wanted[0].version.built_in else [],
        back=reverse("rule-versions", args=[pk, kind, slug]),
    )


@require_http_methods(["GET", "POST"])
def remove(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    then = reverse("house-rules", args=[pk])
    if request.method == "POST" and not campaign.rules.named(kind, slug):
        return go(request, then)
    rule = rule_or_404(campaign, kind, slug)
    return review(
        request,
        campaign,
        Proposal(remove=[(kind, slug)]),
        note=f"Removed {rule.name}",
        then=then,
        title=f"Remove {rule.name}",
        button="Remove it",
        back=rule_url(pk, rule),
    )


@require_http_methods(["GET", "POST"])
def use_for_heroes(request: HttpRequest, pk: int, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    table = rule_or_404(campaign, "table", slug)
    if not isinstance(table, Table) or table.topic != "hero_injuries":
        raise Http404("That table is not for heroes' injuries.")
    return review(
        request,
        campaign,
        Proposal(options=campaign.rules.options.but(hero_injury_chart=slug)),
        note=f"Heroes now roll on {table.name}",
        then=rule_url(pk, table),
        title=f"Have heroes roll on {table.name}",
        button="Use this table",
        back=rule_url(pk, table),
    )
