from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("warbands", "0004_draft_moment")]

    operations = [
        migrations.AddField("warband", "graves", models.TextField(blank=True, default="")),
        migrations.AddField("snapshot", "graves", models.TextField(blank=True, default="")),
    ]
