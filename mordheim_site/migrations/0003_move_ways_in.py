from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("mordheim_site", "0002_format_2")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[
                migrations.AlterModelTable("ApiToken", "exchange_apitoken"),
                migrations.AlterModelTable("ShareLink", "exchange_sharelink"),
            ],
            state_operations=[migrations.DeleteModel("ApiToken"), migrations.DeleteModel("ShareLink")],
        ),
    ]
