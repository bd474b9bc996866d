"""Which rules this app has the pages for."""

from typing import Any

from injuries.models import InjuryTable
from rulebook.homes import Home


def is_ours(stored: dict[str, Any]) -> bool:
    if stored["kind"] == "table":
        return stored.get("topic") in InjuryTable.Topic.values
    return stored["kind"] == "healing_effect"


HOME = Home(
    holds=is_ours,
    routes={
        "rule": "injury-rule",
        "roll-rule": "roll-injury-rule",
        "edit-rule": "edit-injury-rule",
        "try-rule": "try-injury-draft",
    },
)
