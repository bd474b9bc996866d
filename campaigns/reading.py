"""Long reads that see one state of the database, and hold up no writer."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction


@contextmanager
def one_moment() -> Iterator[None]:
    """For reading only. Inside another transaction it adds nothing to that one."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    with ExitStack() as stack:
        if database.in_atomic_block:
            pass
        elif database.vendor == "sqlite":
            # Connecting sets the mode, and the usual one takes the write lock at BEGIN.
            database.ensure_connection()
            usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
            stack.callback(setattr, database, "transaction_mode", usual)
            stack.enter_context(transaction.atomic())
        else:
            stack.enter_context(transaction.atomic())
            with database.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
