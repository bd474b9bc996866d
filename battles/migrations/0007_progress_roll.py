import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("battles", "0006_scenario_roll_dice")]

    operations = [
        migrations.AlterField(
            model_name="scenarioroll",
            name="warband",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scenario_rolls",
                to="warbands.warband",
            ),
        ),
        migrations.AddConstraint(
            model_name="scenarioroll",
            constraint=models.UniqueConstraint(
                fields=("warband", "dice"), name="one_scenario_roll_a_throw"
            ),
        ),
    ]
