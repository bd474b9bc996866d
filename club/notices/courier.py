"""Empties the outbox. Any number of couriers can run, since each claims a notice to send it."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import Error
from django.db.models import F, Min, Q
from django.utils import timezone

from campaigns.addresses import on_this_machine, site_address
from club.models.notices import Notice
from club.notices import chat, mail, news
from club.notices.failures import Undelivered

logger = logging.getLogger(__name__)

# Far longer than one attempt can take. A notice whose courier was killed is taken up after it.
CLAIM = timedelta(minutes=5)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(minutes=5)
PATIENCE = timedelta(days=3)
KEPT = timedelta(days=60)


class Courier:
    def __init__(self) -> None:
        # An attempt that the database was too busy to record. Forgetting it would send it again.
        self.unrecorded: tuple[str, dict[str, Any]] | None = None

    def deliver_all(self) -> None:
        self._record()
        while due := _next_for_each_recipient():
            for notice in due:
                if _claim(notice):
                    self.unrecorded = (notice.key, _attempt(notice))
                    self._record()
            Notice.objects.filter(due__lt=timezone.now() - KEPT).delete()

    def _record(self) -> None:
        if self.unrecorded:
            key, outcome = self.unrecorded
            Notice.objects.filter(key=key).update(**outcome)
            self.unrecorded = None


def _next_for_each_recipient() -> list[Notice]:
    """A notice that is being sent or retried holds back its recipient's later ones."""
    now = timezone.now()
    queued = Notice.objects.filter(Q(due__lte=now) | Q(attempts__gt=0), state=Notice.State.WAITING)
    firsts = queued.values("channel", "address").annotate(first=Min("pk")).values("first")
    return list(queued.filter(pk__in=firsts, due__lte=now).order_by("pk"))


def _claim(notice: Notice) -> bool:
    unclaimed = Notice.objects.filter(
        pk=notice.pk, state=Notice.State.WAITING, due=notice.due, attempts=notice.attempts
    )
    return bool(unclaimed.update(attempts=F("attempts") + 1, due=timezone.now() + CLAIM))


def _attempt(notice: Notice) -> dict[str, Any]:
    """Sends it, and gives what to record."""
    try:
        send = _prepare(notice)
        if send:
            send()
    except Undelivered as failure:
        return _setback(notice, failure)
    except Error:
        raise
    except Exception as error:
        # Its words or its traceback could hold an address.
        why = f"It could not be sent ({type(error).__name__}). Tell the site’s host."
        return _setback(notice, Undelivered(why, final=True))
    state = Notice.State.SENT if send else Notice.State.DROPPED
    return {"state": state, "problem": "", "due": timezone.now()}


def _prepare(notice: Notice) -> Callable[[], None] | None:
    """The call that sends the notice, or None if it is no longer true or wanted."""
    if notice.battle:
        reminder = news.of_aftermaths(notice.battle, news.still_owing(notice.battle))
        if not reminder.lines or (
            notice.user_id and notice.user_id not in (reminder.concerns or ())
        ):
            return None
        notice.text = "\n".join(reminder.lines)
    if notice.channel:
        text = f"{notice.channel.campaign.name}: {notice.subject}\n{notice.text}".strip()
        link = "" if on_this_machine(site_address()) else site_address() + notice.path
        return partial(chat.post_to, notice.channel, text, link)
    letter = mail.letter_for(notice)
    return partial(mail.send, letter) if letter else None


def _setback(notice: Notice, failure: Undelivered) -> dict[str, Any]:
    now = timezone.now()
    if not notice.problem:
        logger.error("Notice %s was not delivered: %s", notice.pk, failure)
    if failure.final or now - notice.created > PATIENCE:
        return {"state": Notice.State.FAILED, "problem": str(failure), "due": now}
    pause = min(FIRST_PAUSE * 2 ** min(notice.attempts, 10), LONGEST_PAUSE)
    return {"problem": str(failure), "due": now + max(pause, failure.wait)}
