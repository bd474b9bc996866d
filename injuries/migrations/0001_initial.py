import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0003_deletion"),
    ]

    operations = [
        migrations.CreateModel(
            name="HealingTerms",
            fields=[
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.ruleversion",
                    ),
                ),
                ("requires", models.JSONField(default=list)),
                ("price", models.PositiveIntegerField(default=0)),
                ("instalment", models.PositiveIntegerField(default=0)),
                ("most_instalments", models.PositiveSmallIntegerField(default=0)),
                ("reroll", models.CharField(default="new_roll_stands", max_length=20)),
                ("afterwards", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="InjuryTable",
            fields=[
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.ruleversion",
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("hero_injuries", "Heroes' serious injuries"),
                            ("injuries", "Other injuries"),
                            ("healing", "Healing effects"),
                            ("sawbones", "Sawbones"),
                        ],
                        max_length=20,
                    ),
                ),
                ("dice", models.CharField(default="D6", max_length=10)),
                ("repeated_wounds", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="InjuryRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("low", models.PositiveSmallIntegerField()),
                ("high", models.PositiveSmallIntegerField(null=True)),
                ("slug", models.CharField(max_length=80)),
                ("name", models.CharField(max_length=100)),
                ("text", models.TextField(blank=True)),
                ("effects", models.JSONField(default=list)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rows",
                        to="injuries.injurytable",
                    ),
                ),
            ],
            options={
                "ordering": ["table_id", "position"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "position"), name="one_injury_row_a_place"
                    )
                ],
            },
        ),
    ]
