"""Who may see and run a warband."""

from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.shortcuts import get_object_or_404

from campaigns.access import lock, role_in
from campaigns.models.accounts import User
from campaigns.models.campaign import Membership
from warbands.models.warband import Warband


def warband_or_404(user: User, pk: int) -> Warband:
    """For any member of its campaign, with its latest snapshot, in one query."""
    warbands = (
        Warband.objects.filter(campaign__memberships__user=user.pk)
        .annotate(role=F("campaign__memberships__role"))
        .select_related("campaign__rule_set", "snapshot", "player")
    )
    warband = get_object_or_404(warbands, pk=pk)
    role = warband.role  # type: ignore[attr-defined]
    warband.campaign.viewer_is_arbiter = role == Membership.Role.ARBITER
    warband.viewer_may_run = warband.campaign.viewer_is_arbiter or warband.player_id == user.pk
    return warband


def warband_to_run_or_404(user: User, pk: int) -> Warband:
    warband = warband_or_404(user, pk)
    if not warband.viewer_may_run:
        raise _not_yours(warband)
    return warband


def lock_warband(warband: Warband, actor: User) -> Warband:
    """Takes the campaign's lock, reads the warband afresh and checks that `actor` may run it."""
    campaign = lock(warband.campaign_id)
    warband = campaign.warbands.select_related("snapshot").get(pk=warband.pk)
    role = role_in(campaign, actor)
    campaign.viewer_is_arbiter = role == Membership.Role.ARBITER
    if not (campaign.viewer_is_arbiter or (role and warband.player_id == actor.pk)):
        raise _not_yours(warband)
    warband.viewer_may_run = True
    return warband


def _not_yours(warband: Warband) -> PermissionDenied:
    return PermissionDenied(f"{warband.name} is not your warband. Ask its player or an arbiter.")
