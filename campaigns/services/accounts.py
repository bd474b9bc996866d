"""Making, renaming and deleting accounts."""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from campaigns.access import lock
from campaigns.models.accounts import Invitation, SetupLink, User, new_token, token_digest
from campaigns.models.campaign import Campaign
from campaigns.services.deleting import close_ways_in
from campaigns.services.handovers import pass_on, played_by
from campaigns.services.members import join, require_another_arbiter
from rules.core.refusal import Refusal

SETUP_LINK_LIFE = timedelta(days=1)


def issue_setup_link() -> str | None:
    """The path of a link that creates the first account, unless the site is already in use.

    Trying the demo's accounts leaves an unused link on offer.
    """
    if User.objects.exclude(last_login=None).exists() and not SetupLink.objects.exists():
        return None
    token = new_token()
    SetupLink.objects.create(digest=token_digest(token), expires=timezone.now() + SETUP_LINK_LIFE)
    return reverse("first-account", args=[token])


@transaction.atomic
def create_first_account(*, token: str, user: User) -> None:
    # Every start prints another link. Locking them all lets only one be used.
    list(SetupLink.objects.select_for_update().order_by("pk"))
    if not SetupLink.objects.matching(token).exists():
        raise Refusal("The first account has been made already. Sign in with it.")
    create_account(user)


@transaction.atomic
def create_account(user: User) -> None:
    """Takes an unsaved user, whose password was hashed before any lock was taken."""
    _save_name(user)
    SetupLink.objects.all().delete()


@transaction.atomic
def create_member(invitation: Invitation, *, user: User) -> None:
    """No account is left behind if the invitation has just been revoked."""
    create_account(user)
    join(invitation=invitation, user=user)


def rename_account(*, user: User, username: str) -> None:
    renamed = User.objects.get(pk=user.pk)
    renamed.username = username
    _save_name(renamed, only=["username", "username_key"])


def _save_name(user: User, only: list[str] | None = None) -> None:
    try:
        with transaction.atomic():
            user.save(update_fields=only)
    except IntegrityError:
        raise Refusal(f"Somebody here is already called {user}. Choose another name.") from None


@transaction.atomic
def delete_account(user: User) -> None:
    """Entries keep the name they were made under, and the warbands pass to the arbiters."""
    Campaign.objects.filter(planning=True, memberships__user=user).delete()
    for pk in user.memberships.order_by("campaign").values_list("campaign", flat=True):
        campaign = lock(pk)
        if campaign.memberships.exclude(user=user).exists():
            require_another_arbiter(campaign, user)
        else:
            close_ways_in(campaign)
        pass_on(campaign, played_by(campaign, user), to=None, actor=user)
    User.objects.filter(pk=user.pk).delete()
