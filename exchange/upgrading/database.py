"""Upgrades a database that has the tables of format 1. Its migration gives it their models."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.apps.registry import Apps

from campaigns.rulesets import digest
from exchange.upgrading import rows
from rules.upgrading.format_1 import MALFORMED, Data

CHUNK = 200
_MODELS = {
    "entry": "campaigns.Entry",
    "draft": "warbands.Draft",
    "pending_import": "warbands.PendingImport",
    "battle": "battles.Battle",
    "tap": "battles.Tap",
    "aftermath": "battles.Aftermath",
    "correction": "battles.Correction",
    "correction_draft": "battles.CorrectionDraft",
}
_WITH_RULE_SET = ("campaigns.Campaign", "campaigns.RuleChange", "campaigns.Entry", "battles.Battle")
_ROW_DEFAULTS: Data = {"high": None, "text": "", "effects": []}
_ROW_COLUMNS = ("low", "slug", "name", *_ROW_DEFAULTS)


class DatabaseUpgrade:
    def __init__(self, apps: Apps, alias: str) -> None:
        self.apps, self.alias = apps, alias

    def run(self) -> None:
        digests = self._upgrade_rules()
        self._upgrade_rule_sets()
        drafts = self._table("campaigns.RuleDraft")
        for draft in list(drafts.values("id", "body", "base")):
            drafts.filter(pk=draft["id"]).update(**rows.upgraded_rule_draft(draft, digests))
        # Before the entries, whose old text the old seals cover.
        self._upgrade_snapshots()
        for name, model in _MODELS.items():
            table = self._table(model)
            for chunk in _chunks(table, *rows.COLUMNS[name]):
                for row in chunk:
                    _update(table, row, rows.upgraded_columns(name, row))

    def _table(self, model: str) -> Any:
        return self.apps.get_model(model)._default_manager.using(self.alias)

    def _upgrade_snapshots(self) -> None:
        snapshots, resealer = self._table("warbands.Snapshot"), rows.Resealer()
        columns = ("entry", "parent", "format", "gold", "shards", "rating", "seal")
        for chunk in _chunks(snapshots, *columns, *rows.COLUMNS["snapshot"]):
            theirs = self._table("campaigns.Entry").filter(pk__in={row["entry"] for row in chunk})
            entries = {entry["id"]: entry for entry in theirs.values()}
            for row in chunk:
                _update(snapshots, row, resealer.upgraded(row["id"], row, entries[row["entry"]]))

    def _upgrade_rules(self) -> dict[str, str]:
        """Returns each new digest by the old. Versions that now say the same become one."""
        versions = self._table("campaigns.RuleVersion")
        digests: dict[str, str] = {}
        kept: dict[str, Any] = {}
        for version in list(versions.order_by("pk")):
            new_digest = version.digest
            with suppress(*MALFORMED):
                new_digest = self._rewrite_rule(version)
            digests[version.digest] = new_digest
            first = kept.setdefault(new_digest, version)
            if first is not version:
                first.built_in |= version.built_in
                first.current |= version.current
                first.rule_sets.add(*version.rule_sets.all())
                version.delete()
        _save_with_digests(versions, kept)
        return digests

    def _rewrite_rule(self, version: Any) -> str:
        """Saves its rows and sets its body. Returns its new digest."""
        stored = json.loads(version.body)
        if table_rows := list(version.rows.order_by("position").values(*_ROW_COLUMNS)):
            stored["rows"] = [_without_defaults(row) for row in table_rows]
        try:
            rule = rows.upgraded_rule(stored)
        except MALFORMED as error:
            if digest(stored) == version.digest:
                raise rows.stopped_at(f"The rule {version.name}", error) from error
            raise
        version.body = json.dumps({name: value for name, value in rule.items() if name != "rows"})
        if rule.get("rows") != stored.get("rows"):
            version.rows.all().delete()
            for position, row in enumerate(rule.get("rows", [])):
                version.rows.create(position=position, **(_ROW_DEFAULTS | row))
        return digest(rule)

    def _upgrade_rule_sets(self) -> None:
        rule_sets = self._table("campaigns.RuleSet")
        kept: dict[str, Any] = {}
        for rule_set in list(rule_sets.order_by("pk")):
            rule_set.options = rows.upgraded_options(rule_set.options)
            versions = sorted(rule_set.versions.values_list("digest", flat=True))
            first = kept.setdefault(digest([rule_set.options, versions]), rule_set)
            if first is not rule_set:
                for model in _WITH_RULE_SET:
                    self._table(model).filter(rule_set=rule_set).update(rule_set=first)
                rule_set.delete()
        _save_with_digests(rule_sets, kept)


def _without_defaults(row: Data) -> Data:
    return {
        name: value
        for name, value in row.items()
        if name not in _ROW_DEFAULTS or value != _ROW_DEFAULTS[name]
    }


def _save_with_digests(table: Any, by_digest: dict[str, Any]) -> None:
    """Digests are unique, and the new one of a row may be the old one of another."""
    for new_digest, row in by_digest.items():
        if row.digest != new_digest:
            table.filter(pk=row.pk).update(digest=str(row.pk))
    for new_digest, row in by_digest.items():
        row.digest = new_digest
        row.save()


def _chunks(table: Any, *columns: str) -> Iterator[list[Data]]:
    """Each chunk is read whole, as SQLite does not keep an open query apart from writes."""
    last = 0
    while chunk := list(table.filter(pk__gt=last).order_by("pk").values("id", *columns)[:CHUNK]):
        yield chunk
        last = chunk[-1]["id"]


def _update(table: Any, row: Data, columns: Data) -> None:
    if changed := {name: value for name, value in columns.items() if value != row[name]}:
        table.filter(pk=row["id"]).update(**changed)
