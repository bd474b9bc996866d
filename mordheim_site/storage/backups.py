"""Backing up and restoring the whole site."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from campaigns.models.campaign import Campaign
from campaigns.models.installation import Installation
from mordheim_site.storage.automatic_backups import backup_path
from mordheim_site.storage.row_copy import all_models, read_rows_from, write_rows_to
from mordheim_site.storage.sqlite_files import copy_database, finished_file, live_file
from mordheim_site.storage.upgrades import prepare_database
from rules.core.refusal import Refusal

DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def back_up(path: Path) -> None:
    with finished_file(path) as draft:
        if connection.vendor == "sqlite":
            copy_database(live_file(), draft)
            return
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            write_rows_to(draft)


def restore(path: Path, *, verify: bool = True) -> Path | None:
    """Replaces everything with the backup. Returns where the replaced data was kept, if any."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".unfinished-") as folder:
        staged = Path(folder) / settings.SQLITE_NAME
        shutil.copyfile(path, staged)
        # A database that was copied out of a data folder has its latest writes beside it.
        if Path(f"{path}-wal").exists():
            shutil.copyfile(f"{path}-wal", f"{staged}-wal")
        _check_file(staged, path)
        _upgrade(staged, path, verify=verify)
        if connection.vendor == "sqlite":
            return _replace_sqlite(staged)
        return _replace_postgresql(staged)


def _check_file(staged: Path, original: Path) -> None:
    try:
        with closing(sqlite3.connect(staged)) as database:
            database.execute(f"SELECT release FROM {Installation._meta.db_table}")
            whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if whole and not database.execute("PRAGMA foreign_key_check").fetchall():
                return
    except sqlite3.DatabaseError:
        pass
    raise Refusal(f"{original} is damaged, or is not a backup of this program. Nothing changed.")


def _upgrade(staged: Path, original: Path, *, verify: bool) -> None:
    """Runs this program on the copy as a site of its own, so the real one is never at risk."""
    command = "verify" if verify else "upgrade"
    result = subprocess.run(
        [sys.executable, "-m", "mordheim_site", command],
        cwd=settings.HERE.parent,
        env=os.environ | {"MORDHEIM_DATA_DIR": str(staged.parent), "DATABASE_URL": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if result.returncode:
        raise Refusal(f"{original} was not restored, and nothing changed.\n{result.stdout.strip()}")


def _replace_sqlite(staged: Path) -> Path | None:
    live, kept = live_file(), backup_path("before-restore")
    if _keep_copy(live, kept):
        copy_database(staged, live)
        return kept
    # What is left of a damaged or missing database cannot be overwritten, and is kept as it is.
    for suffix in ("", "-wal", "-shm"):
        if Path(f"{live}{suffix}").exists():
            shutil.move(f"{live}{suffix}", f"{kept}{suffix}")
    with finished_file(live) as draft:
        copy_database(staged, draft)
    return kept if kept.exists() else None


def _keep_copy(live: Path, kept: Path) -> bool:
    if not live.exists():
        return False
    try:
        with finished_file(kept) as draft:
            copy_database(live, draft)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in DAMAGED:
            raise
        return False
    return True


def _replace_postgresql(staged: Path) -> Path | None:
    kept = backup_path("before-restore") if connection.introspection.table_names() else None
    prepare_database()
    # Every write to a campaign begins with its row, so that table is locked first.
    models = sorted(all_models(), key=lambda model: model is not Campaign)
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    with transaction.atomic(), connection.cursor() as cursor:
        # Writers wait and readers carry on, so nothing is written between the copy and the swap.
        cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        if kept:
            with finished_file(kept) as draft:
                write_rows_to(draft)
        read_rows_from(staged)
    return kept
