"""Writing and sending e-mail. Links use the site's own address, never one from a request."""

from email.utils import parseaddr
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse

from campaigns.addresses import site_address
from campaigns.rulesets import digest
from campaigns.services.password_resets import issue_reset_link
from club.models.notices import Mailbox, Notice
from club.notices.failures import Undelivered


def letter_for(notice: Notice) -> EmailMessage | None:
    """The notice's e-mail, or None if its address has been removed or no longer wants it."""
    mailboxes = Mailbox.objects.filter(address=notice.address).select_related("user").order_by("pk")
    if notice.kind == Notice.Kind.PASSWORD:
        return _password_links(list(mailboxes.filter(confirmed=True)))
    mailboxes = mailboxes.filter(user=notice.user_id)
    if notice.campaign is None:
        unconfirmed = mailboxes.filter(confirmed=False).first()
        return _confirmation(unconfirmed) if unconfirmed else None
    mailbox = mailboxes.filter(confirmed=True, user__memberships__campaign=notice.campaign).first()
    if mailbox is None or notice.topic not in mailbox.topics:
        return None
    subject = f"{notice.campaign.name}: {notice.subject}"
    letter = _letter(mailbox, subject, notice.subject, notice.text, site_address() + notice.path)
    # The same in every attempt, so that a mailbox can drop a repeat. Letters that hold a link
    # keep ids of their own, since an attempt may replace the link of the one before.
    sender_domain = parseaddr(letter.from_email)[1].rpartition("@")[2]
    name = digest([notice.key, notice.created.isoformat()])
    letter.extra_headers["Message-ID"] = f"<{name}@{sender_domain}>"
    return letter


def _confirmation(mailbox: Mailbox) -> EmailMessage:
    """It holds nothing that was typed, since its address may be a stranger's."""
    return _letter(
        mailbox,
        "Confirm your address for Mordheim",
        f"This address was given for an account at {site_address()}. If that was you, confirm it:",
        site_address() + reverse("confirm-mail", args=[mailbox.token]),
        "If it was not, do nothing. No notices go to an address that is not confirmed.",
    )


def _password_links(mailboxes: list[Mailbox]) -> EmailMessage | None:
    """A family may share one address."""
    if not mailboxes:
        return None
    return _letter(
        mailboxes[0],
        "Set a new password for Mordheim",
        *(
            f"To set a new password for {mailbox.user}, open this link within a day:\n"
            f"{site_address()}{issue_reset_link(mailbox.user, mailed=True)}"
            for mailbox in mailboxes
        ),
        "If you did not ask for this, do nothing. Your password stays as it is.",
    )


def _letter(mailbox: Mailbox, subject: str, *paragraphs: str) -> EmailMessage:
    stop = site_address() + reverse("stop-mail", args=[mailbox.token])
    return EmailMessage(
        subject=" ".join(subject.split()),
        body="\n\n".join([*filter(None, paragraphs), f"-- \nTo stop these e-mails:\n{stop}\n"]),
        to=[mailbox.address],
        headers={"List-Unsubscribe": f"<{stop}>", "Auto-Submitted": "auto-generated"},
    )


def send(letter: EmailMessage) -> None:
    if not settings.SENDS_MAIL:
        raise Undelivered("This site no longer has a mail server.", final=True)
    try:
        letter.send()
    except SMTPRecipientsRefused as error:
        final = all(code >= 500 for code, _ in error.recipients.values())
        raise Undelivered("The mail server refused the address.", final=final) from None
    except OSError as error:
        why = f"The mail server did not take it ({type(error).__name__}). Tell the site’s host."
        raise Undelivered(why) from None
