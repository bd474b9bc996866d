"""Replacing the whole site with a backup."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection, transaction

from campaigns.models.campaign import Campaign
from campaigns.models.installation import Installation
from mordheim_site.storage.backups import backup_in_making, backup_path
from mordheim_site.storage.connections import gave_up_waiting
from mordheim_site.storage.revisions import carry_on_revisions
from mordheim_site.storage.row_copy import all_models, read_rows_from
from mordheim_site.storage.scratch import scratch_folder, tidy_data_folder
from mordheim_site.storage.sqlite_files import (
    copy_database,
    finished_file,
    live_file,
    open_file,
    replace_tables,
)
from mordheim_site.storage.upgrades import prepare_database
from mordheim_site.storage.ways_in import carry_over_ways_in, end_ways_in
from rules.core.refusal import Refusal

DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
STANDARD_INPUT = Path("-")


def restore(path: Path, *, verify: bool = True) -> Path | None:
    """Replaces everything with the backup. Returns where the replaced data was kept, if any."""
    tidy_data_folder()
    name = "The input" if path == STANDARD_INPUT else str(path)
    with scratch_folder(settings.DATA_DIR) as folder:
        staged = folder / settings.SQLITE_NAME
        _stage(path, staged)
        _check_file(staged, name)
        _upgrade(staged, name, verify=verify)
        end_ways_in(staged)
        if connection.vendor == "sqlite":
            return _replace_sqlite(staged)
        return _replace_postgresql(staged)


def _stage(path: Path, staged: Path) -> None:
    if path == STANDARD_INPUT:
        with staged.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        return
    shutil.copyfile(path, staged)
    # A database that was copied out of a served data folder has its latest writes beside it.
    if Path(f"{path}-wal").exists():
        shutil.copyfile(f"{path}-wal", f"{staged}-wal")


def _check_file(staged: Path, name: str) -> None:
    try:
        with closing(sqlite3.connect(staged)) as database:
            database.execute(f"SELECT release FROM {Installation._meta.db_table}")
            whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if whole and not database.execute("PRAGMA foreign_key_check").fetchall():
                return
    except sqlite3.DatabaseError:
        pass
    raise Refusal(f"{name} is damaged, or is not a backup of this program. Nothing changed.")


def _upgrade(staged: Path, name: str, *, verify: bool) -> None:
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
        raise Refusal(f"{name} was not restored, and nothing changed.\n{result.stdout.strip()}")


def _replace_sqlite(staged: Path) -> Path | None:
    live, kept = live_file(), backup_path("before-restore")
    if _is_sound(live):
        with closing(open_file(live)) as database:
            # Writers wait and readers carry on, so nothing is written between copy and swap.
            database.execute("BEGIN IMMEDIATE")
            _keep_present(kept, staged)
            replace_tables(database, staged)
            database.execute("COMMIT")
        return kept
    # What is left of a damaged or missing database cannot be overwritten, and is kept as it is.
    for suffix in ("", "-wal", "-shm"):
        if Path(f"{live}{suffix}").exists():
            shutil.move(f"{live}{suffix}", f"{kept}{suffix}")
    with finished_file(live) as draft:
        copy_database(staged, draft)
    return kept if kept.exists() else None


def _is_sound(live: Path) -> bool:
    if not live.exists():
        return False
    try:
        with closing(open_file(live)) as database:
            return database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in DAMAGED:
            raise
        return False


def _replace_postgresql(staged: Path) -> Path | None:
    kept = backup_path("before-restore") if connection.introspection.table_names() else None
    prepare_database()
    with transaction.atomic():
        _lock_every_table()
        if kept:
            _keep_present(kept, staged)
        read_rows_from(staged)
    return kept


def _lock_every_table() -> None:
    """It gives way and tries again before PostgreSQL, after a second, would find a deadlock."""
    # Most writes begin with their campaign's row, so that table is locked first.
    models = sorted(all_models(), key=lambda model: model is not Campaign)
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    while True:
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = 300")
                cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
                cursor.execute("SET LOCAL lock_timeout = 0")
            return
        except OperationalError as error:
            if not gave_up_waiting(error):
                raise


def _keep_present(kept: Path, staged: Path) -> None:
    with backup_in_making(kept) as present:
        carry_over_ways_in(present=present, restored=staged)
        carry_on_revisions(present=present, restored=staged)
