"""Writing SQLite files safely. A backup is one such file, whichever database the site uses."""

import os
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import OperationalError, connection

_this_thread = threading.local()


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def follow_live_file() -> None:
    """An open connection would go on saving, unseen, to a file that was deleted or replaced."""
    if connection.vendor != "sqlite":
        return
    try:
        inode = live_file().stat().st_ino
    except OSError as error:
        raise OperationalError(f"The database file cannot be found: {error}") from error
    if inode != getattr(_this_thread, "inode", inode):
        connection.close()
    _this_thread.inode = inode


def copy_database(source: Path, target: Path) -> None:
    """Copies one consistent state in one transaction, while either file is in use."""
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as reader,
        closing(sqlite3.connect(target, timeout=60)) as writer,
    ):
        reader.backup(writer)


@contextmanager
def finished_file(path: Path) -> Iterator[Path]:
    """Yields a draft that only its owner can read, and names it `path` once it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        yield draft
        # Without a write-ahead log the file stands alone, even on a read-only disk.
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
