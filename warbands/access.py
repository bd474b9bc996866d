"""Who may see and run a warband."""

from copy import copy

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from campaigns.access import (
    for_members,
    lock_if_unchanged,
    raise_revision,
    require_member,
    row_or_404,
    viewer,
)
from campaigns.models.accounts import User
from campaigns.prepared import Blank, Prepared
from warbands.models.warband import Snapshot, Warband

_WARBANDS = for_members(Warband.objects.select_related("campaign__rule_set", "snapshot", "player"))
# Sorting whole rows would read every roster that the warband has had.
_SNAPSHOT_AT = Prepared(
    lambda: Snapshot.objects.select_related("entry__rule_set").filter(
        pk=Snapshot.objects.filter(warband=Blank("warband"), entry__number__lte=Blank("number"))
        .order_by("-entry__number")
        .values("pk")[:1]
    )
)


def warband_or_404(user: User, pk: int) -> Warband:
    """For any member of its campaign, with its latest snapshot, in one query."""
    warband = row_or_404(_WARBANDS, user, pk)
    warband.viewer_may_run = may_run(warband, user)
    warband.read_for = user.pk
    return warband


def warband_to_run_or_404(user: User, pk: int) -> Warband:
    warband = warband_or_404(user, pk)
    if not warband.viewer_may_run:
        raise _not_yours(warband)
    return warband


def warband_for_request(request: HttpRequest, pk: int) -> Warband:
    """Any member may look, and only those who run the warband may post."""
    lookup = warband_to_run_or_404 if request.method == "POST" else warband_or_404
    return lookup(viewer(request), pk)


def snapshot_or_404(warband: Warband, number: int) -> Snapshot:
    """The warband as it stood after that entry, which may be about another warband."""
    snapshot = _SNAPSHOT_AT.first(warband=warband.pk, number=number)
    if snapshot is None:
        raise Http404
    snapshot.warband = warband
    return snapshot


def lock_warband(warband: Warband, actor: User, *, quietly: bool = False) -> Warband:
    """Takes the campaign's lock, gives the warband as it is, and checks that `actor` may run it."""
    looked_up = warband.read_for == actor.pk and warband.viewer_may_run
    if looked_up and (campaign := lock_if_unchanged(warband.campaign, quietly=quietly)):
        locked = copy(warband)
        locked.campaign, locked.read_for = campaign, None
        return locked
    raise_revision(warband.campaign_id, quietly=quietly)
    try:
        locked = warband_to_run_or_404(actor, warband.pk)
    except Http404:
        require_member(warband.campaign_id, actor)
        raise
    # What is written next under this lock will not raise the revision again.
    locked.read_for = None
    return locked


def may_run(warband: Warband, user: User) -> bool:
    """For a warband of a campaign that was looked up or locked for `user`."""
    return warband.campaign.viewer_is_arbiter or warband.player_id == user.pk


def _not_yours(warband: Warband) -> PermissionDenied:
    return PermissionDenied(f"{warband.name} is not your warband. Ask its player or an arbiter.")
