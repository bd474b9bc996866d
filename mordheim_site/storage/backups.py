"""Backing up the whole site."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

from campaigns.reading import one_moment
from mordheim_site.storage.row_copy import write_rows_to
from mordheim_site.storage.sqlite_files import copy_database, finished_file, live_file
from mordheim_site.storage.ways_in import end_ways_in


def backup_path(kind: str) -> Path:
    settings.BACKUP_DIR.mkdir(exist_ok=True)
    return settings.BACKUP_DIR / f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.sqlite3"


def back_up(path: Path) -> None:
    with backup_in_making(path):
        pass


@contextmanager
def backup_in_making(path: Path) -> Iterator[Path]:
    """Yields a copy of everything, which then loses its ways into accounts and becomes `path`."""
    with finished_file(path) as draft:
        if connection.vendor == "sqlite":
            copy_database(live_file(), draft)
        else:
            with one_moment():
                write_rows_to(draft)
        yield draft
        end_ways_in(draft)
