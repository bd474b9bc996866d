"""What a database and an archive share: the JSON in each table, and the seals over it.

Upgraded JSON is written out by today's models, so that it is the very text that they would have
stored: digests and searches depend on that. What cannot be read is kept, for `verify` to report.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from campaigns.rulesets import digest
from exchange.rosters.listing import Listing
from rules.changes.base import Change
from rules.core.options import Options
from rules.core.questions import Answer, Step
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rule
from rules.corrections.amendment import Amendment
from rules.running.battle import Battle
from rules.running.sequence import Action
from rules.scenarios.taps import Tap
from rules.upgrading import format_1
from rules.upgrading.format_1 import MALFORMED, Data
from warbands.graves import without_fallen

Column = tuple[Callable[[Any], Any], Any]

_ANSWERS: Column = (format_1.answers, dict[str, Answer])
_RECORD: Column = (format_1.battle_record, Battle)

# By the archive's name for each table: its columns of JSON, with the upgrade and type of each.
COLUMNS: dict[str, dict[str, Column]] = {
    "entry": {"steps_json": (format_1.steps, tuple[Step, ...])},
    "snapshot": {
        "changes_json": (format_1.changes, tuple[Change, ...]),
        "roster_json": (format_1.roster, Roster),
    },
    "draft": {"answers_json": _ANSWERS, "action_json": (format_1.action, Action)},
    "battle": {
        "answers_json": _ANSWERS,
        "record_json": _RECORD,
        "opening_json": _RECORD,
        "play_json": (format_1.play, Data),
    },
    "tap": {"tap_json": (format_1.tap, Tap)},
    "aftermath": {"answers_json": _ANSWERS},
    "correction": {"before_json": _RECORD, "after_json": _RECORD},
    "correction_draft": {"amendment_json": (format_1.amendment, Amendment)},
    "pending_import": {"listing_json": (format_1.listing, Listing)},
}

# No content has this digest, so a snapshot whose seal was broken stays so.
BROKEN_SEAL = "0" * 64

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def upgraded_columns(table: str, row: Mapping[str, Any]) -> dict[str, str]:
    columns = COLUMNS.get(table, {})
    return {name: _upgraded_text(row[name], *columns[name]) for name in columns if name in row}


def _upgraded_text(text: str, upgrade: Callable[[Any], Any], stored_type: Any) -> str:
    with suppress(*MALFORMED):
        return _rewritten(text, upgrade, stored_type)
    return text


def _rewritten(text: str, upgrade: Callable[[Any], Any], stored_type: Any) -> str:
    adapter = _adapter(stored_type)
    value = adapter.validate_python(upgrade(json.loads(text)))
    return adapter.dump_json(value, exclude_defaults=True).decode()


def upgraded_rule(stored: Data) -> Data:
    return Rule.model_validate(format_1.rule(deepcopy(stored))).stored()


def stopped_at(what: str, error: Exception) -> Refusal:
    """Whatever is sound but cannot be upgraded stops the upgrade, so that none of it is lost."""
    return Refusal(
        f"{what} could not be upgraded, so nothing was. Keep using the earlier release, and "
        f"report this: {error}"
    )


def upgraded_options(stored: Data) -> Data:
    with suppress(*MALFORMED):
        return Options.model_validate(format_1.options(deepcopy(stored))).stored()
    return stored


def upgraded_rule_draft(row: Mapping[str, Any], digests: Mapping[str, str]) -> dict[str, str]:
    """`digests` has the new digest of each rule, by its old one."""
    body = row["body"]
    with suppress(*MALFORMED):
        draft = format_1.rule_draft(json.loads(body))
        with suppress(ValueError):
            draft = Rule.model_validate(draft).stored()
        body = json.dumps(draft, ensure_ascii=False)
    return {"body": body, "base": digests.get(row["base"], row["base"])}


class Resealer:
    """Upgrades snapshots, parents first. Only one whose old seal holds is sealed again."""

    def __init__(self) -> None:
        # The old and the new seal of each snapshot so far.
        self.seals: dict[int | None, tuple[str, str]] = {}

    def upgraded(self, number: int, snapshot: Data, entry: Data) -> Data:
        """The columns that change. Both rows are as format 1 stored them."""
        old_parent, new_parent = self.seals.get(snapshot["parent"], ("", ""))
        if snapshot["seal"] == _seal(snapshot, entry, old_parent, [snapshot["roster_json"]]):
            columns = _upgraded_in_full(snapshot, entry)
            seal = _new_seal(snapshot | columns, entry, new_parent)
        else:
            columns, seal = upgraded_columns("snapshot", snapshot), BROKEN_SEAL
        self.seals[number] = (snapshot["seal"], seal)
        return {**columns, "seal": seal, "format": max(2, snapshot["format"])}


def _upgraded_in_full(snapshot: Data, entry: Data) -> dict[str, str]:
    try:
        return {name: _rewritten(snapshot[name], *how) for name, how in COLUMNS["snapshot"].items()}
    except MALFORMED as error:
        raise stopped_at(f"Entry {entry['number']} ({entry['title']})", error) from error


def _new_seal(snapshot: Data, old_entry: Data, parent_seal: str) -> str:
    living, fallen = without_fallen(snapshot["roster_json"])
    entry = old_entry | upgraded_columns("entry", old_entry)
    return _seal(snapshot, entry, parent_seal, [living, *fallen])


def _seal(snapshot: Data, entry: Data, parent_seal: str, roster: list[str]) -> str:
    """Formats 1 and 2 differ only in the texts that hold the roster."""
    return digest(
        [
            parent_seal,
            [entry[name] for name in ("number", "kind", "title", "reason", "waived")],
            [entry["chapter"], entry["battle"], entry["steps_json"]],
            [entry["actor_name"], int(entry["created"].timestamp())],
            [snapshot["changes_json"], *roster],
            [snapshot["gold"], snapshot["shards"], snapshot["rating"]],
        ]
    )
