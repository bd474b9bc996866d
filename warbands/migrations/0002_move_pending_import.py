from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("warbands", "0001_initial"), ("mordheim_site", "0002_format_2")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[
                migrations.AlterModelTable("PendingImport", "exchange_pendingimport"),
            ],
            state_operations=[migrations.DeleteModel("PendingImport")],
        ),
        migrations.AlterField("snapshot", "format", models.PositiveSmallIntegerField(default=2)),
    ]
