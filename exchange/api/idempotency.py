"""Makes any write act once for one `Idempotency-Key`.

The key's row is made in the write's own transaction, so both are saved or neither is. A second
request with that key waits for the first: at BEGIN on SQLite, at the unique index on PostgreSQL.
"""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.rulesets import digest
from exchange.api.auth import TokenAuth
from exchange.api.errors import problem
from exchange.models.kept_answers import KeptAnswer

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
KEPT_FOR = timedelta(days=7)
WRITES = ("POST", "PUT")

View = Callable[..., HttpResponse]


def once_for_a_key(view: View) -> View:
    @wraps(view)
    def keyed(request: HttpRequest, **parts: Any) -> HttpResponse:
        key = request.headers.get(HEADER)
        if key is None or request.method not in WRITES or not (user := TokenAuth()(request)):
            return view(request, **parts)
        if not 1 <= len(key) <= LONGEST_KEY:
            return problem(422, f"An {HEADER} has 1 to {LONGEST_KEY} characters.")
        sent = _fingerprint(request)
        with transaction.atomic():
            KeptAnswer.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
            kept, is_new = KeptAnswer.objects.get_or_create(
                user=user, key=digest(key), defaults={"request": sent}
            )
            if not is_new:
                return _again(kept, sent)
            response = view(request, **parts)
            if response.status_code == 200:
                kept.body = response.content.decode()
                kept.save(update_fields=["body"])
            else:
                transaction.set_rollback(True)
            return response

    return keyed


def _fingerprint(request: HttpRequest) -> str:
    body = hashlib.sha256(request.body).hexdigest()
    return digest([request.method, request.get_full_path(), body])


def _again(kept: KeptAnswer, sent: str) -> HttpResponse:
    if kept.request != sent:
        return problem(
            422,
            f"That {HEADER} was used for another request, so nothing was done. "
            "Give each request a key of its own.",
        )
    return HttpResponse(
        kept.body, "application/json; charset=utf-8", headers={"Idempotent-Replayed": "true"}
    )
