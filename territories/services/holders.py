"""An arbiter sets who holds a place."""

from collections.abc import Collection
from uuid import uuid4

from django.db import transaction

from battles.sites import awaiting_aftermaths, next_order, place_of, survey_of, under_way
from campaigns.access import lock_for_arbiter, require_reason, require_running
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry, entry_with_key
from campaigns.rulesets import digest
from rules.core.maps import map_of
from rules.core.refusal import Refusal, Stale
from rules.territories.ruling import ruling_changes
from rules.territories.siting import place_on
from rules.territories.survey import Survey
from warbands import ledger


def explorers_of(survey: Survey, place: str) -> list[str]:
    return [roster.id for roster in survey.active if roster.standing(place)]


def fingerprint(survey: Survey, place: str) -> str:
    return digest([survey.holders[place], explorers_of(survey, place)])


@transaction.atomic
def set_holders(
    *,
    campaign: Campaign,
    place: str,
    holders: Collection[str],
    explorers: Collection[str] | None = None,
    reason: str,
    actor: User,
    seen: str = "",
    key: str = "",
) -> Entry:
    """Warbands are given by id. Without `explorers`, those who have explored the place stay so.

    With `seen`, the place's `fingerprint`, it is refused if the place has changed since.
    """
    campaign = lock_for_arbiter(campaign.pk, actor, "say who holds a place")
    key = digest(["holders", key or uuid4().hex, place, sorted(holders), sorted(explorers or ())])
    if done := entry_with_key(campaign, key):
        return done
    require_running(campaign)
    require_reason(reason)
    city = map_of(campaign.rules)
    if city is None:
        raise Refusal(f"{campaign.name} is not played on a map.")
    name, survey = place_on(city, place).name, survey_of(campaign, city)
    for battle in (*under_way(campaign), *awaiting_aftermaths(campaign, survey.rosters)):
        if place_of(battle) == place:
            raise Refusal(
                f"Battle {battle.number} at {name} would overrule this. "
                "Finish it and its aftermaths first, or correct it."
            )
    if seen not in ("", fingerprint(survey, place)):
        raise Stale(f"{name} has changed since you opened this page. Save again to overrule that.")
    explorers = explorers_of(survey, place) if explorers is None else explorers
    changes = ruling_changes(survey, place, holders, explorers, next_order(campaign))
    if not changes:
        raise Refusal(f"That is how {name} stands already.")
    return ledger.record(
        campaign,
        changes,
        actor=actor,
        kind=Entry.Kind.ADJUSTMENT,
        title=f"Set who holds {name}",
        reason=reason.strip(),
        key=key,
    )
