"""The copies that a SQLite site makes of itself: daily, and before each upgrade."""

import logging
import sqlite3
import threading
import time
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from mordheim_site.storage.sqlite_files import copy_database, finished_file, live_file

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 600


def backup_path(kind: str) -> Path:
    settings.BACKUP_DIR.mkdir(exist_ok=True)
    return settings.BACKUP_DIR / f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.sqlite3"


def back_up_before_upgrade() -> None:
    _back_up("before-upgrade")


def back_up_if_due() -> None:
    """A failure, such as a full disk, is logged and tried again at the next check."""
    try:
        if not any(settings.BACKUP_DIR.glob(f"daily-{datetime.now(UTC):%Y-%m-%d}-*.sqlite3")):
            _back_up("daily")
    except (OSError, sqlite3.Error) as error:
        logger.error("The daily backup failed: %s", error)


def start_daily_backups() -> None:
    def keep_checking() -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_CHECKS)
            back_up_if_due()

    # The first check is made here, so that no file is open while the workers are forked.
    back_up_if_due()
    threading.Thread(target=keep_checking, daemon=True).start()


def _back_up(kind: str) -> None:
    with finished_file(backup_path(kind)) as draft:
        copy_database(live_file(), draft)
    for old in sorted(settings.BACKUP_DIR.glob(f"{kind}-*.sqlite3"))[: -settings.BACKUPS_KEPT]:
        old.unlink(missing_ok=True)
