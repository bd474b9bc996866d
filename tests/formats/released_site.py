"""`python -m tests.formats.released_site FILE` fills an empty PostgreSQL database from a backup.

It is left with the tables and rows that the release which made the backup would have had.
"""

import os
import sqlite3
import sys
from contextlib import closing

import django
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor


def fill_from(path):
    with closing(sqlite3.connect(path)) as file:
        applied = file.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    state = MigrationExecutor(connection).migrate(list(dict(applied).items()))
    settings = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections["file"] = DatabaseWrapper(
        connections.configure_settings(settings)["default"], "file"
    )
    models = state.apps.get_models(include_auto_created=True)
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:
            model._base_manager.bulk_create(model._base_manager.using("file"))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "mordheim_site.settings"
    django.setup()
    fill_from(sys.argv[1])
