"""How the server's processes hold the database, and how long they wait for it."""

import sqlite3
from collections.abc import Callable
from time import monotonic
from typing import Any
from weakref import WeakSet

from django.conf import settings
from django.db import OperationalError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

LOCK_NOT_AVAILABLE = "55P03"
MILLISECONDS_A_GO = 18

_limited: WeakSet[Any] = WeakSet()


def let_go_of_database() -> None:
    """Closes every connection of this process, pooled ones too."""
    connections.close_all()
    if hasattr(connection, "close_pool"):
        connection.close_pool()


def limit_waiting(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """A request soon gives up on a lock. A command, which nobody is queuing behind, waits on."""
    milliseconds, opened = int(settings.SECONDS_FOR_A_LOCK * 1000), connection.connection
    if connection.vendor == "sqlite":
        opened.execute(f"PRAGMA busy_timeout = {milliseconds}")
        if begin_briskly not in connection.execute_wrappers:
            # Not last, since a request that is under way will take the last one off.
            connection.execute_wrappers.insert(0, begin_briskly)
    elif opened not in _limited:
        # The pool hands out the same connections again and again.
        opened.execute(f"SET lock_timeout = {milliseconds}")
        _limited.add(opened)


def begin_briskly(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
    """Waits for SQLite's lock in many short goes.

    In one long go SQLite looks ever less often, so newer writers would keep overtaking this one.
    """
    if not sql.startswith("BEGIN"):
        return execute(sql, *details)
    opened, seconds = details[-1]["connection"].connection, settings.SECONDS_FOR_A_LOCK
    deadline = monotonic() + seconds
    opened.execute(f"PRAGMA busy_timeout = {MILLISECONDS_A_GO}")
    try:
        while True:
            try:
                return execute(sql, *details)
            except OperationalError as error:
                if not gave_up_waiting(error) or monotonic() > deadline:
                    raise
    finally:
        opened.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")


def gave_up_waiting(error: BaseException | None) -> bool:
    """Whether the error, or one that led to it, is that somebody else holds a lock."""
    if error is None:
        return False
    return (
        getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
        or getattr(error, "sqlstate", "") == LOCK_NOT_AVAILABLE
        or gave_up_waiting(error.__cause__ or error.__context__)
    )
