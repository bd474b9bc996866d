"""The house-rules page, and the review of a plain choice made on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from rulebook.choices import ChoiceForm, choices
from rulebook.entries import kinds
from rulebook.house_rules import house_rules, removed_rules
from rulebook.updates import release_updates
from rulebook.views.publishing import review
from rules.core.campaign_rules import rules_in_force
from rules.core.catalogue import CATEGORY_NAMES, Item
from rules.core.ruleset import Rule
from rules.core.scales import Scale
from rules.core.tables import Table


@require_GET
def house_rules_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    return _page(request, campaign, choices(campaign.rules, request.GET))


@require_http_methods(["GET", "POST"])
def review_choice(request: HttpRequest, pk: int) -> HttpResponse:
    """The choice is in the address, so Back and a reload keep what was typed."""
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    forms = choices(campaign.rules, request.GET)
    form = next((form for form in forms if form.is_valid()), None)
    if form is None:
        return _page(request, campaign, forms)
    page = reverse("house-rules", args=[pk])
    return review(
        request,
        campaign,
        form.proposal(),
        note=form.note(),
        then=page,
        title=f"Review: {form.title}",
        button="Publish",
        back=f"{page}?{request.GET.urlencode()}",
    )


def _page(request: HttpRequest, campaign: Campaign, forms: list[ChoiceForm]) -> HttpResponse:
    rules, own = campaign.rules, house_rules(campaign.rule_set)
    in_force = rules_in_force(rules)
    ticked = [rule for rule in in_force if rule.slug in rules.options.optional_rules]
    standing = [rule for rule in in_force if rule in own and not rule.optional]
    drafts = campaign.rule_drafts.select_related("editor").defer("body")
    context = {
        "campaign": campaign,
        "choices": forms,
        "goods": [*CATEGORY_NAMES.values(), *dict.fromkeys(item.name for item in rules.all(Item))],
        "drafts": [(draft, Rule.kinds[draft.kind].noun) for draft in drafts],
        "campaign_rules": [(rule, rule.in_words(rules)) for rule in standing],
        "house_rules": [rule for rule in own if rule not in standing],
        "ticked": ticked,
        "barred": [rules.name_of("warband", slug) for slug in rules.options.barred_lists],
        "removed": removed_rules(campaign),
        "updates": release_updates(campaign),
        "kinds": kinds(),
        "tables": [*rules.all(Table), *rules.all(Scale)],
    }
    status = 422 if any(form.errors for form in forms) else 200
    return render(request, "rulebook/house_rules.html", context, status=status)
