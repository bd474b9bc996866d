"""What format 1 kept in tallies and in perks, as today's typed state."""

from typing import Any


def roster(data: dict[str, Any]) -> dict[str, Any]:
    return data


def changes(stored: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One entry's changes to one warband. A founding's roster is already upgraded."""
    return stored
