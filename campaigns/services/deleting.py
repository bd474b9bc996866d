"""Deleting a campaign, which can be taken back, and erasing a deleted one, which cannot."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.dateformat import format as format_date

from campaigns.access import lock_for_arbiter
from campaigns.models.accounts import User, name_key
from campaigns.models.campaign import Campaign, Deletion, Membership
from rules.core.refusal import Refusal
from rules.core.words import counted

# How long a deleted campaign is safe from erasing, if it has seen a battle.
GRACE = timedelta(days=30)


def why_not_delete(campaign: Campaign) -> str:
    if others := campaign.memberships.count() - 1:
        return (
            f"{campaign.name} has {counted(others, 'other member')}, and only its last member can "
            "delete it. They must leave or be removed first. If it is over, end it instead."
        )
    return ""


@transaction.atomic
def delete_campaign(*, campaign: Campaign, actor: User) -> None:
    """Its last member leaves and every way in is closed. Nothing in it is removed."""
    campaign = lock_for_arbiter(campaign.pk, actor, "delete it")
    if why := why_not_delete(campaign):
        raise Refusal(why)
    close_ways_in(campaign)
    campaign.memberships.all().delete()
    Deletion.objects.create(campaign=campaign, user=actor)


def close_ways_in(campaign: Campaign) -> None:
    """With no members, nobody could revoke a link, and an invitation would make an arbiter."""
    campaign.invitations.all().delete()
    campaign.share_links.all().delete()


@transaction.atomic
def restore_campaign(*, campaign_id: int, actor: User) -> Campaign:
    deletion = _lock_deleted(campaign_id, actor)
    deletion.campaign.memberships.create(user=actor, role=Membership.Role.ARBITER)
    deletion.delete()
    return deletion.campaign


def protected_until(deletion: Deletion) -> datetime | None:
    """The end of a deleted campaign's grace, or None once it can be erased."""
    until = deletion.created + GRACE
    return until if timezone.now() < until and deletion.campaign.battles.exists() else None


@transaction.atomic
def erase_campaign(*, campaign_id: int, typed_name: str, actor: User) -> None:
    deletion = _lock_deleted(campaign_id, actor)
    campaign = deletion.campaign
    if until := protected_until(deletion):
        day = format_date(timezone.localtime(until), "j F Y")
        raise Refusal(f"{campaign.name} has seen battles, so it cannot be erased until {day}.")
    if name_key(typed_name) != name_key(campaign.name):
        raise Refusal(f"Nothing was erased. To erase {campaign.name}, type its name exactly.")
    campaign.delete()


def _lock_deleted(campaign_id: int, actor: User) -> Deletion:
    own = Campaign.objects.filter(pk=campaign_id, deletion__user=actor)
    own.update(revision=F("revision") + 1)
    deletion = actor.deletions.select_related("campaign").filter(campaign=campaign_id).first()
    if deletion is None:
        raise Refusal("That campaign has already been brought back or erased.")
    return deletion
