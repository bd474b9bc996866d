from django.db import migrations, models

from warbands.models.packing import PackedRoster


class Migration(migrations.Migration):
    dependencies = [("warbands", "0013_draft_rulings")]

    operations = [
        migrations.CreateModel(
            "RosterBase",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(db_index=True, max_length=32)),
                ("packed", models.BinaryField()),
                (
                    "warband",
                    models.ForeignKey(
                        "warbands.warband", models.CASCADE, related_name="roster_bases"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            "warband", "roster_base", models.CharField(blank=True, default="", max_length=32)
        ),
        # The column stays as it is, and SQLite would copy the whole table to leave it so.
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.AlterField("snapshot", "roster_json", PackedRoster())]
        ),
    ]
