"""Folders for unfinished work, which do not outlast a process that is killed."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings

PREFIX = ".unfinished-mordheim-"
LOCK = "in-use.lock"


@contextmanager
def file_lock(path: Path, *, seconds: float) -> Iterator[None]:
    """An empty database serves as a lock that works on every system, and ends with its process."""
    with closing(sqlite3.connect(path, timeout=seconds)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Only its owner can read it."""
    _remove_abandoned(parent, f"{PREFIX}*")
    with (
        tempfile.TemporaryDirectory(dir=parent, prefix=PREFIX) as folder,
        file_lock(Path(folder, LOCK), seconds=10),
    ):
        yield Path(folder)


def tidy_data_folder() -> None:
    for parent in (settings.DATA_DIR, settings.BACKUP_DIR):
        _remove_abandoned(parent, ".unfinished-*")


def _remove_abandoned(parent: Path, pattern: str) -> None:
    for folder in parent.glob(pattern):
        # It is in use, or somebody else's, or has just gone.
        with suppress(sqlite3.OperationalError, OSError):
            # One that holds nothing yet may be about to be locked.
            if any(path.name != LOCK for path in folder.iterdir()):
                with file_lock(folder / LOCK, seconds=0):
                    pass
                shutil.rmtree(folder)
