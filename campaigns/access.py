"""Who may see and change a campaign. Members see everything in it, and outsiders get 404."""

from typing import cast

from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership
from rules.refusal import Refusal


def viewer(request: HttpRequest) -> User:
    """The signed-in user, whom the login middleware guarantees."""
    return cast(User, request.user)


def campaign_or_404(user: User, pk: int) -> Campaign:
    memberships = Membership.objects.select_related("campaign__rule_set")
    membership = get_object_or_404(memberships, user=user.pk, campaign=pk)
    membership.campaign.viewer_is_arbiter = membership.role == Membership.Role.ARBITER
    return membership.campaign


def campaign_for_arbiter_or_404(user: User, pk: int) -> Campaign:
    campaign = campaign_or_404(user, pk)
    if not campaign.viewer_is_arbiter:
        raise PermissionDenied(f"Only an arbiter of {campaign.name} can do that.")
    return campaign


def role_in(campaign: Campaign, user: User) -> str | None:
    return campaign.memberships.filter(user=user.pk).values_list("role", flat=True).first()


def is_arbiter(campaign: Campaign, user: User) -> bool:
    return role_in(campaign, user) == Membership.Role.ARBITER


def require_arbiter(campaign: Campaign, user: User, to: str = "do that") -> None:
    if not is_arbiter(campaign, user):
        raise PermissionDenied(f"Only an arbiter of {campaign.name} can {to}.")


def require_running(campaign: Campaign) -> None:
    if campaign.ended:
        raise Refusal(f"{campaign.name} has ended. An arbiter can reopen it in its settings.")


def lock(campaign_id: int) -> Campaign:
    """Begins every write, inside its transaction. Read what the write depends on afterwards.

    Raising the revision takes the row's lock on PostgreSQL; SQLite is locked from BEGIN.
    """
    Campaign.objects.filter(pk=campaign_id).update(revision=F("revision") + 1)
    return Campaign.objects.select_related("rule_set").get(pk=campaign_id)
