from django.db import migrations

from warbands.graves import bury, without_fallen


def bury_the_fallen(apps, schema_editor):
    """No seal changes: one covers the fallen wherever they are kept."""
    alias = schema_editor.connection.alias
    snapshots = apps.get_model("warbands", "Snapshot").objects.using(alias)
    for warband in list(apps.get_model("warbands", "Warband").objects.using(alias)):
        bereaved = snapshots.filter(warband=warband, roster_json__contains='"fallen":')
        for pk in list(bereaved.order_by("pk").values_list("pk", flat=True)):
            snapshot = snapshots.filter(pk=pk)
            try:
                living, fallen = without_fallen(snapshot.values_list("roster_json", flat=True).get())
            except (AttributeError, TypeError, ValueError):
                # It is left for `verify` to report.
                continue
            warband.graves, numbers = bury(warband.graves, fallen)
            snapshot.update(roster_json=living, graves=numbers)
        warband.save(update_fields=["graves"])


class Migration(migrations.Migration):
    dependencies = [("warbands", "0005_graves")]

    operations = [migrations.RunPython(bury_the_fallen)]
