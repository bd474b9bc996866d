"""The tables and healing effects in force, for every member of the campaign."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaigns.access import campaign_or_404, viewer
from injuries.dice_map import DiceMap, dice_map
from injuries.home import is_ours
from rulebook.chances import outlook
from rulebook.homes import way_home
from rulebook.house_rules import house_keys
from rulebook.views.reference import rule_context, rule_or_404
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Table
from rules.core.values import within
from rules.effects.harm import GainCondition
from rules.injuries.healing_effects import HealingEffect


@dataclass(frozen=True)
class Summary:
    rule: Rule
    house: bool
    map: DiceMap | None
    outlook: list[tuple[str, str]]


@require_GET
def overview(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    rules, house = campaign.rules, house_keys(campaign.rule_set)
    chart = rules.options.hero_injury_chart

    def tables(topic: str) -> list[Summary]:
        chosen = [table for table in rules.all(Table) if table.topic == topic]
        return [
            Summary(table, table.key in house, dice_map(table, rules), outlook(table, rules))
            for table in sorted(chosen, key=lambda table: table.slug != chart)
        ]

    effects = [Summary(rule, rule.key in house, None, []) for rule in rules.all(HealingEffect)]
    drafts = campaign.rule_drafts.filter(kind__in=["table", "healing_effect"])
    context = {
        "campaign": campaign,
        "options": rules.options,
        "injuries": tables("hero_injuries") + tables("injuries"),
        "healing": effects + tables("healing"),
        "sawbones": tables("sawbones"),
        "drafts": [d for d in drafts if is_ours(d.data)] if campaign.viewer_is_arbiter else [],
    }
    return render(request, "injuries/overview.html", context)


@require_GET
def rule(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    shown = rule_or_404(campaign, kind, slug)
    if elsewhere := way_home(request, "rule", pk, shown.stored()):
        return elsewhere
    context = rule_context(request, campaign, shown)
    if campaign.viewer_is_arbiter:
        context["has_draft"] = campaign.rule_drafts.filter(kind=kind, slug=slug).exists()
    if isinstance(shown, Table):
        context["map"] = dice_map(shown, campaign.rules)
    if isinstance(shown, Table) and shown.topic == "sawbones":
        context["treats"] = _treated_on(shown, campaign.rules)
    return render(request, "injuries/rule.html", context)


def _treated_on(surgery: Table, rules: Rules) -> list[str]:
    """The injuries that the sawbones treats on this table, less those of charts not in use."""
    in_use = (
        table
        for table in rules.all(Table)
        if table.topic != "hero_injuries" or table.slug == rules.options.hero_injury_chart
    )
    conditions = (condition for table in in_use for condition in within(table, GainCondition))
    return sorted({condition.name for condition in conditions if condition.surgery == surgery.slug})
