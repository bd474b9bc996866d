"""Campaigns, standings, rosters and tables."""

from typing import Any

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router
from ninja.pagination import paginate

from battles.standings import standings
from campaigns.access import campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.rulesets import load_rules
from exchange.api import schemas
from exchange.api.paging import Paging
from rules.core.roster import Group, Roster
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import sentence
from rules.effects.odds import row_chances
from rules.running.profile import profile
from rules.running.subject import Subject
from warbands.access import warband_or_404
from warbands.models.warband import Snapshot
from warbands.sheet import usable_healing_effects

router = Router(tags=["Reading"])


@router.get("/campaigns", response=list[schemas.CampaignOut])
@paginate(Paging)
def list_campaigns(request: HttpRequest) -> Any:
    """Those that you belong to."""
    mine = Campaign.objects.filter(memberships__user=viewer(request), planning=False)
    return mine.select_related("rule_set").order_by("pk")


@router.get("/campaigns/{int:campaign}", response=schemas.CampaignOut)
def get_campaign(request: HttpRequest, campaign: int) -> Any:
    """Its chapter and its options."""
    return campaign_or_404(viewer(request), campaign)


@router.get("/campaigns/{int:campaign}/standings", response=list[schemas.StandingOut])
@paginate(Paging)
def list_standings(request: HttpRequest, campaign: int) -> Any:
    """In order, with how each warband's points were earned."""
    return standings(campaign_or_404(viewer(request), campaign))


@router.get("/campaigns/{int:campaign}/warbands", response=list[schemas.WarbandOut])
@paginate(Paging)
def list_warbands(request: HttpRequest, campaign: int) -> Any:
    """The campaign's, with those that have retired."""
    return campaign_or_404(viewer(request), campaign).warbands.select_related("player")


@router.get("/campaigns/{int:campaign}/tables", response=list[schemas.TableSummary])
@paginate(Paging)
def list_tables(request: HttpRequest, campaign: int) -> Any:
    """Those in force in the campaign."""
    return campaign_or_404(viewer(request), campaign).rules.all(Table)


@router.get("/campaigns/{int:campaign}/tables/{slug}", response=schemas.TableOut)
def get_table(request: HttpRequest, campaign: int, slug: str) -> Any:
    """As it is in force in the campaign, with each row's exact chance."""
    rules = campaign_or_404(viewer(request), campaign).rules
    table = rules.find(Table, slug)
    if table is None:
        raise Http404
    rows = [
        {
            **dict(row),
            "roll": row.span,
            "effects": sentence(row.effects, rules),
            "chance": str(chance),
        }
        for row, chance in row_chances(table)
    ]
    return {**dict(table), "rows": rows}


@router.get("/warbands/{int:warband}", response=schemas.RosterOut)
def get_roster(request: HttpRequest, warband: int) -> Any:
    """Today's, with the ids that actions and adjustments take."""
    shown = warband_or_404(viewer(request), warband)
    return roster_at(shown.head, shown.campaign.rules, shown.campaign.chapter)


@router.get("/warbands/{int:warband}/entries", response=list[schemas.EntryOut])
@paginate(Paging)
def list_entries(request: HttpRequest, warband: int) -> Any:
    """Its history, oldest first, with what has been undone or corrected."""
    snapshots = warband_or_404(viewer(request), warband).snapshots
    return snapshots.select_related("entry").defer("roster_json").order_by("entry__number")


@router.get("/warbands/{int:warband}/entries/{int:number}", response=schemas.RosterOut)
def get_roster_at(request: HttpRequest, warband: int, number: int) -> Any:
    """The roster as that entry left it."""
    snapshots = warband_or_404(viewer(request), warband).snapshots
    snapshot = get_object_or_404(snapshots.select_related("entry__rule_set"), entry__number=number)
    return roster_at(snapshot, load_rules(snapshot.entry.rule_set), snapshot.entry.chapter)


def roster_at(snapshot: Snapshot, rules: Rules, chapter: int) -> dict[str, Any]:
    return {
        **roster_shown(snapshot.roster, rules, chapter),
        "warband": snapshot.warband_id,
        "entry": snapshot.entry.number,
        "rating": snapshot.rating,
    }


def roster_shown(roster: Roster, rules: Rules, chapter: int) -> dict[str, Any]:
    usable = usable_healing_effects(roster, rules, chapter)
    return {
        **dict(roster),
        "uid": roster.id,
        "healing_effects": [held.name for held in usable],
        "healing_effect_ids": [held.id for held in usable],
        "owed_choices": [choice.name for choice in roster.owed_choices],
        "groups": [_group(group, roster, rules) for group in roster.groups],
    }


def _group(group: Group, roster: Roster, rules: Rules) -> dict[str, Any]:
    members = [
        {
            **dict(warrior),
            "profile": profile(Subject(roster, rules, warrior.id)),
            "captor": warrior.captor.name if warrior.captor else None,
        }
        for warrior in group.members
    ]
    named = ("skills", "spells", "mutations")
    names = {field: [part.name for part in getattr(group, field)] for field in named}
    return {**dict(group), **names, "members": members}
