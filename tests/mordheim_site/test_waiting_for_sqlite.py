import sqlite3
from contextlib import closing

from django.db import connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from mordheim_site.storage.connections import limit_waiting


def test_a_waiting_writer_tries_afresh_until_the_lock_is_free(tmp_path, django_db_blocker):
    path, tries = tmp_path / "site.sqlite3", []
    writer = DatabaseWrapper(connections.settings["default"] | {"NAME": path, "OPTIONS": {}})
    holder = sqlite3.connect(path, isolation_level=None)

    def let_go_at_the_third_try(execute, sql, *details):
        tries.append(sql)
        if len(tries) == 3:
            holder.execute("ROLLBACK")
        return execute(sql, *details)

    with django_db_blocker.unblock(), closing(holder), closing(writer):
        writer.connect()
        limit_waiting(writer)
        holder.execute("BEGIN IMMEDIATE")
        with writer.execute_wrapper(let_go_at_the_third_try):
            writer.cursor().execute("BEGIN IMMEDIATE")

        assert tries == ["BEGIN IMMEDIATE"] * 3
        assert writer.connection.execute("PRAGMA busy_timeout").fetchone() == (5000,)
