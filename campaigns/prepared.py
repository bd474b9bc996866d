"""Queries whose SQL is built once. Django takes far longer to build one than to run it."""

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Expression, QuerySet

Row = TypeVar("Row")


class Blank(Expression):
    """Stands in a prepared query for a whole number or a text that each call gives by name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[Row]):
    """`Prepared(lambda: Draft.objects.filter(warband=Blank("pk"))).first(pk=3)`.

    It keeps Django's compiler, which is not a documented part: check it on a new Django.
    """

    def __init__(self, build: Callable[[], QuerySet[Any, Row]]) -> None:
        self.build = build
        self.compiled: dict[tuple[str, int | None], tuple[Any, Any, str, tuple[Any, ...]]] = {}

    def first(self, **given: int | str | None) -> Row | None:
        """In the query's own order, if it has one."""
        return next(iter(self._rows(given, limit=1)), None)

    def all(self, limit: int | None = None, /, **given: int | str | None) -> list[Row]:
        return self._rows(given, limit)

    def _rows(self, given: dict[str, int | str | None], limit: int | None) -> list[Row]:
        if any(isinstance(v, int) and abs(v) > BigIntegerField.MAX_BIGINT for v in given.values()):
            return []
        database = connections[DEFAULT_DB_ALIAS]
        if (key := (database.vendor, limit)) not in self.compiled:
            built = self.build()[:limit]
            compiler = built.all().query.get_compiler(connection=database)
            self.compiled[key] = (built, compiler, *compiler.as_sql())
        built, shared, sql, blanks = self.compiled[key]
        values = tuple(given[v.name] if isinstance(v, Blank) else v for v in blanks)
        # Each thread has a connection of its own.
        compiler, rows = copy(shared), built.all()
        compiler.connection, compiler.as_sql = database, lambda: (sql, values)
        rows.query.get_compiler = lambda *using, **options: compiler
        return list(rows)
