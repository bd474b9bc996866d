"""The rules that this release ships: every YAML file in an app's `data` folder.

A file maps a kind of rule to a list of them. Keys that begin with "x-" only hold anchors.
"""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.apps import apps
from django.db import connection, transaction

from campaigns.models.rules import RuleVersion
from campaigns.rulesets import store_rules
from rules.core.ruleset import Rule


@cache
def shipped_rules() -> tuple[Rule, ...]:
    folders = (Path(app.path) / "data" for app in apps.get_app_configs())
    return tuple(
        Rule.model_validate({"kind": kind, **rule})
        for folder in folders
        for path in sorted(folder.rglob("*.yaml"))
        for kind, rules in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        if not kind.startswith("x-")
        for rule in rules
    )


@transaction.atomic
def install(rules: tuple[Rule, ...]) -> None:
    """Makes these the rules that new campaigns start with. No running campaign changes."""
    ids = [version.pk for version in store_rules(rules)]
    RuleVersion.objects.filter(current=True).exclude(pk__in=ids).update(current=False)
    RuleVersion.objects.filter(pk__in=ids, current=False).update(current=True, built_in=True)


def install_on_migrate(**kwargs: Any) -> None:
    if RuleVersion._meta.db_table in connection.introspection.table_names():
        install(shipped_rules())
