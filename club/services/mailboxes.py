"""A person's e-mail address: giving, confirming and removing it, and password links."""

from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from campaigns.access import lock_account
from campaigns.models.accounts import ResetLink, User
from campaigns.rulesets import digest
from club.models.notices import Mailbox, Notice, Topic
from club.notices.outbox import post
from rules.core.refusal import Refusal

CONFIRM_WITHIN = timedelta(days=7)
# Of each kind that somebody can ask for, so that nobody can be buried in them.
MOST_A_DAY = 5
SECONDS_BETWEEN_MAILS = 600
MOST_RESETS_AN_HOUR = 500


@transaction.atomic
def give_address(*, user: User, address: str, topics: Collection[str] = ()) -> Mailbox:
    """It replaces any other at once. Giving an unconfirmed one again asks it to confirm again."""
    _require_mail()
    lock_account(user)
    address = address.lower()
    mailbox = Mailbox.objects.filter(user=user, address=address).first()
    if mailbox is None:
        remove_address(user=user)
        mailbox = Mailbox(user=user, address=address)
    mailbox.topics, mailbox.created = _known(topics), timezone.now()
    mailbox.save()
    if not mailbox.confirmed:
        if _sent_today(Notice.Kind.CONFIRMATION, user=user) >= MOST_A_DAY:
            raise Refusal(f"You can ask for {MOST_A_DAY} confirmations a day. Try again tomorrow.")
        key = digest(["confirm", mailbox.token, _period()])
        post([Notice(key=key, kind=Notice.Kind.CONFIRMATION, user=user, address=address)])
    return mailbox


def confirm_address(*, token: str) -> None:
    fresh = Mailbox.objects.filter(token=token, created__gt=timezone.now() - CONFIRM_WITHIN)
    fresh.update(confirmed=True)
    if not Mailbox.objects.filter(token=token, confirmed=True).exists():
        raise Refusal("This link is too old. Sign in, and give your address again.")


def choose_mail_topics(*, user: User, topics: Collection[str]) -> None:
    if not Mailbox.objects.filter(user=user).update(topics=_known(topics)):
        raise Refusal("Your account has no e-mail address. Give one first.")


@transaction.atomic
def remove_address(*, user: User) -> None:
    """A password link that was mailed to it ends too."""
    if Mailbox.objects.filter(user=user).delete()[0]:
        ResetLink.objects.filter(user=user, mailed=True).delete()


def ask_for_password_link(*, address: str) -> None:
    """Does the same whether or not the address is known. Only the courier looks it up."""
    _require_mail()
    address, kind = address.lower(), Notice.Kind.PASSWORD
    lately = Notice.objects.filter(kind=kind, created__gt=timezone.now() - timedelta(hours=1))
    if lately.count() >= MOST_RESETS_AN_HOUR:
        raise Refusal("Too many links have been asked for. Try again in an hour.")
    if _sent_today(kind, address=address) >= MOST_A_DAY:
        raise Refusal(f"That address can ask for {MOST_A_DAY} links a day. Try again tomorrow.")
    post([Notice(key=digest(["password", address, _period()]), kind=kind, address=address)])


def _require_mail() -> None:
    if not settings.SENDS_MAIL:
        raise Refusal("This site has no mail server.")


def _known(topics: Collection[str]) -> list[str]:
    return [topic for topic in Topic.values if topic in topics]


def _period() -> int:
    return int(timezone.now().timestamp()) // SECONDS_BETWEEN_MAILS


def _sent_today(kind: str, **recipient: object) -> int:
    since = timezone.now() - timedelta(days=1)
    return Notice.objects.filter(kind=kind, created__gt=since, **recipient).count()
