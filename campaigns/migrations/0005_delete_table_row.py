from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_entry_action"), ("injuries", "0002_move_rows")]

    operations = [migrations.DeleteModel(name="TableRow")]
