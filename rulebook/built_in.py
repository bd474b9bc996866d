"""The rules that this release ships: every YAML file in an app's `data` folder.

A file maps a kind of rule to a list of them. Keys that begin with "x-" only hold anchors.
"""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.apps import apps
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaigns.access import lock
from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleVersion
from rulebook.catching_up import catch_up
from rulebook.editions import built_in_set
from rulebook.models.releases import ERRATA, Release
from rules.authoring.releases.corrections import Erratum
from rules.core.ruleset import Rule

CORRECTIONS = Path(__file__).with_name("corrections.yaml")


def _rule_files() -> list[Path]:
    folders = (Path(app.path) / "data" for app in apps.get_app_configs())
    return [path for folder in folders for path in sorted(folder.rglob("*.yaml"))]


@cache
def shipped_rules() -> tuple[Rule, ...]:
    return tuple(
        Rule.model_validate({"kind": kind, **rule})
        for path in _rule_files()
        for kind, rules in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        if not kind.startswith("x-")
        for rule in rules
    )


def shipped_errata() -> tuple[Erratum, ...]:
    return ERRATA.validate_python(yaml.load(CORRECTIONS.read_bytes(), yaml.CSafeLoader))


def files_digest() -> str:
    """Hashing the files is far quicker than parsing them to learn that nothing has changed."""
    digest = hashlib.sha256()
    for path in (*_rule_files(), CORRECTIONS):
        digest.update(path.read_bytes())
    return digest.hexdigest()


@transaction.atomic
def install(rules: Sequence[Rule], errata: Sequence[Erratum] = (), files: str = "") -> None:
    """Makes these the rules that new campaigns start with, and catches the running ones up."""
    previous = Release.objects.first()
    rule_set = built_in_set(rules)
    RuleVersion.objects.filter(current=True).exclude(rule_sets=rule_set).update(current=False)
    rule_set.versions.filter(current=False).update(current=True)
    corrections = [erratum.stored() for erratum in errata]
    Release.objects.update_or_create(
        defaults={"rule_set": rule_set, "corrections": corrections, "files_digest": files}
    )
    born_with = [erratum.slug for erratum in previous.errata] if previous else []
    for campaign_id in Campaign.objects.order_by("pk").values_list("pk", flat=True):
        catch_up(lock(campaign_id), born_with)


def install_on_migrate(plan: Sequence[object] = (), **kwargs: Any) -> None:
    """`plan` is the migrations that have just run. The rules need all of today's tables."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    files = files_digest()
    if plan or not Release.objects.filter(files_digest=files).exists():
        install(shipped_rules(), shipped_errata(), files)
