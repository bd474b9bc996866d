"""Links that set a forgotten password, made by the host or by an arbiter."""

from datetime import timedelta

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.access import lock_for_arbiter
from campaigns.models.accounts import ResetLink, User, new_token, token_digest
from campaigns.models.campaign import Campaign, Membership
from campaigns.signals import account_handed_over
from rules.core.refusal import Refusal

RESET_LINK_LIFE = timedelta(days=1)


def issue_reset_link(
    user: User, *, issuer: Membership | None = None, token: str = "", mailed: bool = False
) -> str:
    """The path of the new link, which replaces any earlier one."""
    token = token or new_token()
    expires = timezone.now() + RESET_LINK_LIFE
    fields = {"digest": token_digest(token), "expires": expires, "issuer": issuer, "mailed": mailed}
    ResetLink.objects.update_or_create(user=user, defaults=fields)
    return reverse("reset-password", args=[token])


def why_no_reset(user: User, arbiter: User) -> str:
    """Whoever holds the link holds the account, and an arbiter's power ends at the campaigns
    that he runs, such as its seasons."""
    run = arbiter.memberships.filter(role=Membership.Role.ARBITER).values("campaign")
    elsewhere = Campaign.objects.filter(memberships__user=user).exclude(pk__in=run)
    if elsewhere.filter(planning=False).exists():
        private = "also belongs to another campaign"
    elif elsewhere.filter(warbands__isnull=False).exists():
        private = "has private plans"
    elif user.deletions.exists():
        private = "has a deleted campaign that can be brought back"
    else:
        return ""
    return (
        f"{user} {private}, so only the person who hosts this site can make a link for that "
        "account. If it has a confirmed e-mail address, the sign-in page can mail one."
    )


@transaction.atomic
def issue_reset_link_as_arbiter(
    *, member: Membership, key: str, actor: User, again: bool = False
) -> str:
    """With `again`, the key has been sent before, and must not bring a dead link back."""
    campaign = lock_for_arbiter(member.campaign_id, actor, "make a password link")
    if member.user == actor:
        raise Refusal("Change your own password on your account page.")
    if not campaign.memberships.filter(pk=member.pk).exists():
        raise Refusal(f"{member.user} is no longer a member of {campaign.name}.")
    if reason := why_no_reset(member.user, actor):
        raise Refusal(reason)
    # A double tap or a reload sends the same key, and must show the link already handed over.
    seed = f"{key or new_token()}/{member.pk}/{actor.pk}/{member.user.password}"
    token = salted_hmac("reset-link", seed, algorithm="sha256").hexdigest()[:32]
    if again and not ResetLink.objects.matching(token).exists():
        raise Refusal("The link that this form made no longer works. Make a new one.")
    issuer = campaign.memberships.get(user=actor)
    return issue_reset_link(member.user, issuer=issuer, token=token)


@transaction.atomic
def revoke_reset_link(*, member: Membership, actor: User) -> None:
    campaign = lock_for_arbiter(member.campaign_id, actor, "revoke a password link")
    ResetLink.objects.filter(user=member.user, issuer__campaign=campaign).delete()


def usable_reset_link(token: str) -> ResetLink | None:
    link = ResetLink.objects.matching(token).select_related("user", "issuer").first()
    # The account may have joined another campaign or begun a plan since an arbiter made the link.
    if link and link.issuer and why_no_reset(link.user, link.issuer.user):
        return None
    return link


def reset_password(*, token: str, password: str) -> User:
    hashed = make_password(password)
    with transaction.atomic():
        link = usable_reset_link(token)
        # Of two requests at once, only one deletes the row.
        if link is None or not ResetLink.objects.matching(token).delete()[0]:
            raise Refusal("This link no longer works. Ask for a new one.")
        _store_password(link.user, hashed)
        if not link.mailed:
            account_handed_over.send(User, user=link.user)
        forget_failed_sign_ins(username=link.user.username_key)
    return link.user


def change_password(*, user: User, password: str, keep_address: bool = False) -> None:
    """Without `keep_address`, the account's e-mail address and calendar link are removed."""
    hashed = make_password(password)
    with transaction.atomic():
        _store_password(user, hashed)
        if not keep_address:
            account_handed_over.send(User, user=user)


@transaction.atomic
def _store_password(user: User, hashed: str) -> None:
    """Ends every other way into the account. Sessions end by themselves with the old hash."""
    user.password = hashed
    user.save(update_fields=["password"])
    ResetLink.objects.filter(user=user).delete()
    user.api_tokens.all().delete()
