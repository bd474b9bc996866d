from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial"), ("mordheim_site", "0002_format_2")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[
                migrations.AlterModelTable("RuleDraft", "rulebook_ruledraft"),
            ],
            state_operations=[migrations.DeleteModel("RuleDraft")],
        ),
    ]
