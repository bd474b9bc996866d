from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("warbands", "0012_drop_plain_rosters")]

    operations = [
        migrations.AddField(
            model_name="draft", name="ruled_json", field=models.TextField(default="[]")
        ),
    ]
