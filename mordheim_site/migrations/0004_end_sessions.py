"""Backups made by the first release hold session keys, which would work for 180 days."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("mordheim_site", "0003_move_ways_in"), ("sessions", "0001_initial")]

    operations = [migrations.RunSQL("DELETE FROM django_session", migrations.RunSQL.noop)]
