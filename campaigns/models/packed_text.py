"""A text column that is stored compressed."""

import zlib
from typing import Any

from django.db import models

LEVEL = 3


class PackedText(models.TextField):
    """Read and written as text, but no query can look inside it."""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        return None if value is None else zlib.compress(value.encode(), LEVEL)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> str | None:
        try:
            return None if value is None else zlib.decompress(value).decode()
        except (zlib.error, TypeError, ValueError):
            # Its row must still load, for `verify` to name it.
            return ""
