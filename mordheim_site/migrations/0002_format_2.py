from django.db import migrations

from exchange.upgrading.database import DatabaseUpgrade


def upgrade(apps, schema_editor):
    DatabaseUpgrade(apps, schema_editor.connection.alias).run()


class Migration(migrations.Migration):
    """It runs on the tables of format 1, so the next migration of each app depends on it."""

    dependencies = [
        ("battles", "0002_initial"),
        ("campaigns", "0001_initial"),
        ("mordheim_site", "0001_initial"),
        ("warbands", "0001_initial"),
    ]

    operations = [migrations.RunPython(upgrade)]
