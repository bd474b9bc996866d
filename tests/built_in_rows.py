"""Puts the built-in rules back after a transactional test has emptied every table."""

from django.apps import apps
from django.db import connection, transaction
from django.db.models.signals import post_migrate

from campaigns.models.rules import RuleSet, RuleVersion
from injuries.models import HealingTerms, InjuryRow, InjuryTable
from rulebook.models.releases import Release

MODELS = (
    RuleVersion, RuleSet, RuleSet.versions.through, InjuryTable, InjuryRow, HealingTerms, Release,
)  # fmt: skip


def keep_built_in_rows():
    """Copying their rows back takes a fraction of the time that installing them does."""
    kept = {model: list(model.objects.order_by("pk")) for model in MODELS}
    _count_rows()

    @transaction.atomic
    def put_back(**kwargs):
        if not RuleVersion.objects.exists():
            for model, rows in kept.items():
                model.objects.bulk_create(rows)

    # This app is told before `rulebook`, which then finds nothing to install.
    post_migrate.connect(put_back, sender=apps.get_app_config("injuries"), weak=False)


def _count_rows():
    """PostgreSQL plans for tiny tables until it has counted them, which it does once a minute."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {', '.join(model._meta.db_table for model in MODELS)}")
