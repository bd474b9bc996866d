"""Knows whether a failed request had saved anything, so that its error page tells the truth."""

from collections.abc import Callable
from typing import Any

from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse


class SaveWatch:
    """Wraps each statement of one request."""

    def __init__(self) -> None:
        self.committed = self.in_doubt = False

    def __call__(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        writes = sql.startswith(("INSERT", "UPDATE", "DELETE"))
        # PostgreSQL may have committed although its answer never came. SQLite always knows.
        self.in_doubt |= writes and connection.vendor == "postgresql"
        try:
            result = execute(sql, *details)
        except Exception:
            # A transaction that fails before its commit is certain to be rolled back.
            self.in_doubt &= not connection.in_atomic_block
            raise
        if writes:
            transaction.on_commit(self.note_commit)
        return result

    def note_commit(self) -> None:
        self.committed = True


def watch_saves(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET":
            return get_response(request)
        watch = request.META[__name__] = SaveWatch()
        with connection.execute_wrapper(watch):
            return get_response(request)

    return middleware


def has_saved(request: HttpRequest) -> bool:
    watch = request.META.get(__name__)
    return bool(watch and watch.committed)


def may_have_saved(request: HttpRequest) -> bool:
    watch = request.META.get(__name__)
    return bool(watch and (watch.committed or watch.in_doubt))
