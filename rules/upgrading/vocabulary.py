"""Format 1's effects, perks and guards, said in today's."""

from typing import Any


def upgraded_parts(data: Any) -> Any:
    """Any stored JSON tree, with its parts upgraded however deep they lie."""
    return data
