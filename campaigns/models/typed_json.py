"""A model's attribute that holds a typed value, kept in the database as JSON text."""

from functools import cached_property, lru_cache
from typing import Any, Generic, Self, TypeVar, overload

from django.db import models
from pydantic import TypeAdapter

from rules.core.values import build_within

T = TypeVar("T")


class TypedJSON(Generic[T]):
    """`steps = TypedJSON(tuple[Step, ...])` reads and writes the text column `steps_json`.

    Queries and constructors name the column, and `dump` gives them its text. That is parsed only
    when the value is read, so a row whose text cannot be read still loads, and a seal can cover
    the very text that was stored. With `blank=True`, an empty column stands for None. Values are
    shared: never change one in place.
    """

    def __init__(
        self,
        stored_type: Any,
        *,
        column: str = "",
        field_class: Any = models.TextField,
        **options: Any,
    ) -> None:
        self.stored_type, self.column, self.options = stored_type, column, options
        self.field_class = field_class
        # One request reads the same row afresh several times: before the lock and under it.
        self.parse = lru_cache(maxsize=10)(self._parse)

    def contribute_to_class(self, model: type[models.Model], name: str) -> None:
        self.column = self.column or f"{name}_json"
        self.memo = f"_parsed_{self.column}"
        self.field_class(**self.options).contribute_to_class(model, self.column)
        setattr(model, name, self)

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        build_within(self.stored_type, seen=set())
        return TypeAdapter(self.stored_type)

    def _parse(self, text: str) -> T:
        return self._adapter.validate_json(text)

    def dump(self, value: T) -> str:
        if value is None:
            return ""
        return self._adapter.dump_json(value, exclude_defaults=True).decode()

    def forget(self, row: Any) -> None:
        """Drops the value that was parsed from the row's text."""
        vars(row).pop(self.memo, None)

    @overload
    def __get__(self, row: None, model: type | None = None, /) -> Self: ...

    @overload
    def __get__(self, row: Any, model: type | None = None, /) -> T: ...

    def __get__(self, row: Any, model: type | None = None, /) -> Any:
        if row is None:
            return self
        text, memo = getattr(row, self.column), self.memo
        if not text and self.options.get("blank"):
            return None
        if memo not in vars(row) or vars(row)[memo][0] != text:
            vars(row)[memo] = (text, self.parse(text))
        return vars(row)[memo][1]

    def __set__(self, row: Any, value: T, /) -> None:
        setattr(row, self.column, self.dump(value))
