from django.db import migrations

from warbands.models.packing import Packer


def pack_against_bases(apps, schema_editor):
    """No seal changes: one covers the text, however it is stored."""
    warbands, snapshots, bases = (
        apps.get_model("warbands", name).objects.using(schema_editor.connection.alias)
        for name in ("Warband", "Snapshot", "RosterBase")
    )
    for warband in list(warbands.values_list("pk", flat=True)):
        packer = Packer(warband, "")
        own = snapshots.filter(warband=warband).order_by("pk").values_list("pk", "roster_json")
        # One that cannot be read is left as it is.
        packed = [(packer.pack(text), pk) for pk, text in own.iterator(100) if text]
        bases.bulk_create(
            bases.model(warband_id=warband, digest=base.digest, packed=base.packed)
            for base in packer.new_bases
        )
        with schema_editor.connection.cursor() as cursor:
            cursor.executemany("UPDATE warbands_snapshot SET roster_json = %s WHERE id = %s", packed)
        warbands.filter(pk=warband).update(roster_base=packer.digest)


class Migration(migrations.Migration):
    """PostgreSQL cannot alter a table in the transaction that changed its rows."""

    dependencies = [("warbands", "0014_roster_bases")]

    operations = [migrations.RunPython(pack_against_bases)]
