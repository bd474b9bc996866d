"""Who may see and change a campaign. Members see everything in it, and outsiders get 404."""

from copy import copy
from typing import Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import F, Model, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership
from campaigns.prepared import Blank, Prepared
from rules.core.refusal import Refusal

Row = TypeVar("Row", bound=Model)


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
    require_arbiter(campaign)
    return campaign


def for_members(rows: QuerySet[Row]) -> Prepared[Row]:
    """The lookup that `row_or_404` takes. It is one query if `rows` selects `campaign`."""
    return Prepared(
        lambda: rows.filter(pk=Blank("pk"), campaign__memberships__user=Blank("user")).annotate(
            role=F("campaign__memberships__role")
        )
    )


def row_or_404(lookup: Prepared[Row], user: User, pk: int) -> Row:
    """One of a campaign's rows, for any member."""
    row: Any = lookup.first(pk=pk, user=user.pk)
    if row is None:
        raise Http404
    row.campaign.viewer_is_arbiter = row.role == Membership.Role.ARBITER
    return row


def role_in(campaign: Campaign, user: User) -> str | None:
    return campaign.memberships.filter(user=user.pk).values_list("role", flat=True).first()


def require_arbiter(campaign: Campaign, to: str = "do that") -> None:
    """For a campaign that was looked up or locked for a user. Any other is always refused."""
    if not campaign.viewer_is_arbiter:
        raise PermissionDenied(f"Only an arbiter of {campaign.name} can {to}.")


class NoReason(Refusal):
    """A form shows it beside its box for the reason."""


def require_reason(reason: str) -> None:
    """An arbiter may override anything, so long as everyone can read why."""
    if not reason.strip():
        raise NoReason("Give a reason: the history will show it.")


def require_running(campaign: Campaign) -> None:
    if campaign.ended:
        raise Refusal(f"{campaign.name} has ended. An arbiter can reopen it in its settings.")


def lock(campaign_id: int) -> Campaign:
    """Begins every write, inside its transaction. Read what the write depends on afterwards."""
    raise_revision(campaign_id)
    return Campaign.objects.select_related("rule_set").get(pk=campaign_id)


def raise_revision(campaign_id: int, *, quietly: bool = False) -> None:
    """This takes the row's lock on PostgreSQL. SQLite is locked from BEGIN.

    Open pages do not redraw for a lock that is taken `quietly`.
    """
    raised = F("revision") + 1
    news = {} if quietly else {"news_revision": raised}
    Campaign.objects.filter(pk=campaign_id).update(revision=raised, **news)


def lock_if_unchanged(campaign: Campaign, *, quietly: bool = False) -> Campaign | None:
    """Takes the lock only if nobody has since this row was read, so what was read still holds."""
    locked = copy(campaign)
    locked.revision += 1
    if not quietly:
        locked.news_revision = locked.revision
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE campaigns_campaign SET revision = %s, news_revision = %s "
            "WHERE id = %s AND revision = %s",
            [locked.revision, locked.news_revision, campaign.pk, campaign.revision],
        )
        return locked if cursor.rowcount else None


def redraw_pages(campaign: Campaign) -> None:
    """For a write that took the lock quietly, and turns out to change what pages show."""
    campaign.news_revision = campaign.revision
    campaign.save(update_fields=["news_revision"])


def redraw_sheet_pages(campaign: Campaign) -> None:
    """The same, where only the pages that tell of unfinished sheets show it."""
    campaign.sheets_revision = campaign.revision
    campaign.save(update_fields=["sheets_revision"])


def lock_for_member(campaign_id: int, actor: User, *, quietly: bool = False) -> Campaign:
    """Reads the role under the lock, since it may have changed after the view's lookup."""
    raise_revision(campaign_id, quietly=quietly)
    return require_member(campaign_id, actor)


def lock_account(user: User) -> None:
    """For a write that has no campaign to lock, so that a second tap waits for the first."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)


def lock_for_arbiter(campaign_id: int, actor: User, to: str, *, quietly: bool = False) -> Campaign:
    campaign = lock_for_member(campaign_id, actor, quietly=quietly)
    require_arbiter(campaign, to)
    return campaign


def require_member(campaign_id: int, actor: User) -> Campaign:
    try:
        return campaign_or_404(actor, campaign_id)
    except Http404:
        raise PermissionDenied("Only a member of the campaign can do that.") from None
