"""Brings the database up to this release, and refuses one that is ahead of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from campaigns.models.installation import Installation
from mordheim_site import __version__
from mordheim_site.storage.automatic_backups import back_up_before_upgrade
from mordheim_site.storage.scratch import file_lock, tidy_data_folder
from rulebook.built_in import files_digest
from rules.core.refusal import Refusal

# Any number will do, so long as every server uses the same one.
ADVISORY_LOCK = 1999


def prepare_database() -> None:
    tidy_data_folder()
    if _is_prepared():
        return
    with _one_process_at_a_time():
        if _is_prepared():
            return
        recorder = MigrationRecorder(connection)
        if applied := recorder.applied_migrations():
            back_up_before_upgrade()
        # Migrating also installs the built-in rules.
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        Installation.objects.update_or_create(
            defaults={"release": __version__, "rules_digest": files_digest()}
        )
        if applied and recorder.applied_migrations().keys() != applied.keys():
            _give_back_free_space()


def _give_back_free_space() -> None:
    """SQLite rebuilds a table to change it, and its file would keep the size of both copies."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _is_prepared() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    has_table = Installation._meta.db_table in connection.introspection.table_names()
    installed = Installation.objects.first() if has_table else None
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    if unknown or (installed and _order(installed.release) > _order(__version__)):
        raise Refusal(
            f"This database comes from a newer release than {__version__}, and has been left as "
            "it is. Upgrade the program, or restore a backup made by this release."
        )
    return (
        installed is not None
        and (installed.release, installed.rules_digest) == (__version__, files_digest())
        and not executor.migration_plan(loader.graph.leaf_nodes())
    )


def _order(release: str) -> list[int]:
    return [int(part) for part in release.split(".")]


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with file_lock(settings.DATA_DIR / "upgrade.lock", seconds=600):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
