"""The rules in force, for every member of the campaign."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from campaigns.access import campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import is_htmx
from campaigns.rulesets import load_rules
from rulebook.chances import outlook, row_odds
from rulebook.editions import base_of
from rulebook.entries import MAX_RESULTS, EntryWriter, kinds, search
from rulebook.homes import page_url, way_home
from rulebook.house_rules import house_keys
from rulebook.proposals import changes
from rulebook.spelling import respelt
from rules.authoring.differences import differences
from rules.authoring.parts import references, users_of
from rules.authoring.reading import Reader
from rules.authoring.slots import slots
from rules.authoring.trial import can_try
from rules.core.campaign_rules import CampaignRule, rules_in_force
from rules.core.catalogue import Item
from rules.core.options import Options
from rules.core.pricing import as_priced
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Table
from rules.core.traits import clauses
from rules.fighting.battle_rules import BattleRule
from rules.scenarios.scenario import Scenario


def rule_or_404(campaign: Campaign, kind: str, slug: str) -> Rule:
    rule = campaign.rules.named(kind, slug)
    if rule is None:
        raise Http404("This campaign has no such rule.")
    return rule


@require_GET
def reference(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    rules, house = campaign.rules, house_keys(campaign.rule_set)
    in_force = rules_in_force(rules)
    query = request.GET.get("q", "").strip()[:100]
    meant = respelt(rules, query)
    matches = search(rules, meant) if query else []
    context = {
        "campaign": campaign,
        "query": query,
        "meant": meant,
        "found": len(matches),
        "matches": [(match, match.rule.key in house) for match in matches[:MAX_RESULTS]],
        "house_rules": [rule for rule in rules if rule.key in house and rule not in in_force],
        "campaign_rules": [(rule, rule.in_words(rules)) for rule in in_force],
        "kinds": [
            (kind, noun, [(rule, rule.key in house) for rule in rules.all(Rule.kinds[kind])])
            for kind, noun in kinds()
        ],
        "options": [
            (
                slot.label,
                Reader(rules).field(rules.options, slot),
                getattr(rules.options, slot.name) != slot.default,
            )
            for slot in slots(Options).values()
        ],
    }
    partial = "#results" if is_htmx(request) else ""
    return render(request, "rulebook/reference.html" + partial, context)


@require_GET
def rule(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    shown = rule_or_404(campaign, kind, slug)
    if elsewhere := way_home(request, "rule", pk, shown.stored()):
        return elsewhere
    return render(request, "rulebook/rule.html", rule_context(request, campaign, shown))


def rule_context(request: HttpRequest, campaign: Campaign, shown: Rule) -> dict[str, Any]:
    rules, pk, stored = campaign.rules, campaign.pk, shown.stored()
    is_table = isinstance(shown, Table)
    omit = ("rows", "topic") if is_table else ()
    context: dict[str, Any] = {
        "campaign": campaign,
        "rule": shown,
        "entry": EntryWriter(pk, Reader(rules, shown)).entry(as_priced(shown, rules), omit=omit),
        "dormant": isinstance(shown, CampaignRule) and shown not in rules_in_force(rules),
        "house_terms": _house_terms(shown, rules),
        "house": shown.key in house_keys(campaign.rule_set),
        "try_url": page_url("roll-rule", pk, stored) if can_try(shown) else "",
        "edit_url": page_url("edit-rule", pk, stored),
        "in_full": request.GET.get("rows") == "full",
        "users": users_of(shown, rules),
        "leads_to": [
            table
            for key in sorted(references(shown) - {shown.key})
            if isinstance(table := rules.named(*key), Table)
        ],
    }
    if isinstance(shown, Table):
        context |= {"rows": row_odds(shown, rules), "outlook": outlook(shown, rules)}
    if isinstance(shown, BattleRule) and shown.perks:
        context["in_the_odds"] = clauses(shown.perks, rules)
    if context["house"] and (built_in := base_of(campaign).named(*shown.key)):
        context["differences"] = differences(built_in, shown, rules, rules)
    return context


def _house_terms(shown: Rule, rules: Rules) -> list[tuple[CampaignRule, str]]:
    """What campaign rules say of a scenario's experience, or of an item's price and limit."""
    if isinstance(shown, Scenario):
        return [(r, award.words(rules)) for r in rules_in_force(rules) for award in r.awards]
    said: list[tuple[CampaignRule, str]] = []
    if isinstance(shown, Item):
        for rule in rules_in_force(rules):
            said += ((rule, price.words(rules)) for price in rule.prices if price.covers(shown))
            said += ((rule, limit.words(rules)) for limit in rule.limits if limit.covers(shown))
    return said


@require_GET
def rule_history(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    history = campaign.rule_changes.select_related("actor").order_by("-pk")
    page = Paginator(history, 50).get_page(request.GET.get("page"))
    return render(request, "rulebook/history.html", {"campaign": campaign, "page": page})


@require_GET
def rule_change(request: HttpRequest, pk: int, change_id: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    change = get_object_or_404(campaign.rule_changes, pk=change_id)
    previous = campaign.rule_changes.filter(pk__lt=change.pk).last() or change
    changed = changes(load_rules(previous.rule_set), load_rules(change.rule_set))
    context = {
        "campaign": campaign,
        "change": change,
        "changes": changed,
        "first": previous == change,
    }
    return render(request, "rulebook/change.html", context)
