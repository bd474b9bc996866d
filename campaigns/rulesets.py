"""Stores rule sets as rows, and reads them back as `Rules`."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from campaigns.models.rules import RuleSet, RuleVersion, TableRow
from rules.core.options import Options
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Table


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def store_rules(rules: Iterable[Rule]) -> list[RuleVersion]:
    """The version of each rule, made where this content has not been published before."""
    by_digest = {digest(rule.stored()): rule for rule in rules}
    versions = RuleVersion.objects.in_bulk(list(by_digest), field_name="digest")
    for key, rule in by_digest.items():
        if key not in versions:
            versions[key] = _store_rule(key, rule)
    return list(versions.values())


def _store_rule(key: str, rule: Rule) -> RuleVersion:
    body = rule.stored()
    rows = body.pop("rows", []) if isinstance(rule, Table) else []
    fields = {"kind": rule.kind, "slug": rule.slug, "name": rule.name, "body": json.dumps(body)}
    # Two campaigns, under different locks, may publish the same content at once.
    version, created = RuleVersion.objects.get_or_create(digest=key, defaults=fields)
    if created:
        TableRow.objects.bulk_create(
            TableRow(table=version, position=position, **{"effects": [], **row})
            for position, row in enumerate(rows)
        )
    return version


def store_rule_set(options: Options, versions: Iterable[RuleVersion]) -> RuleSet:
    """A later version of a rule replaces an earlier one. Call it inside a transaction."""
    chosen = {(version.kind, version.slug): version for version in versions}.values()
    key = digest([options.stored(), sorted(version.digest for version in chosen)])
    rule_set, created = RuleSet.objects.get_or_create(
        digest=key, defaults={"options": options.stored()}
    )
    if created:
        rule_set.versions.add(*chosen)
    return rule_set


def built_in_rule_set(options: Options) -> RuleSet:
    return store_rule_set(options, RuleVersion.objects.filter(current=True).defer("body"))


def read_rules(versions: Iterable[RuleVersion]) -> list[Rule]:
    versions = list(versions)
    rows: dict[int, list[dict[str, Any]]] = defaultdict(list)
    tables = [version.pk for version in versions if version.kind == "table"]
    fields = ("table_id", "low", "high", "slug", "name", "text", "effects")
    for values in TableRow.objects.filter(table__in=tables).values(*fields):
        row: dict[str, Any] = dict(values)
        rows[row.pop("table_id")].append(row)
    return [
        _parse(version.body, json.dumps(rows[version.pk]) if version.kind == "table" else "")
        for version in versions
    ]


@lru_cache(maxsize=2000)
def _parse(body: str, rows: str) -> Rule:
    """Cached, so that rule sets share the rules they have in common."""
    return Rule.model_validate(json.loads(body) | ({"rows": json.loads(rows)} if rows else {}))


def load_rules(rule_set: RuleSet) -> Rules:
    return _load(rule_set.digest)


@lru_cache(maxsize=64)
def _load(key: str) -> Rules:
    """A digest names its content for good, so the cache can never be stale."""
    rule_set = RuleSet.objects.get(digest=key)
    return Rules(Options.model_validate(rule_set.options), read_rules(rule_set.versions.all()))
