"""Injury tables and healing effects move to this app. Any other table takes in its rows.

No rule's content changes, so every version keeps its digest.
"""

import json

from django.db import migrations

TOPICS = ("hero_injuries", "injuries", "healing", "sawbones")
TABLE_COLUMNS = ("topic", "dice", "repeated_wounds")
ROW_COLUMNS = ("low", "high", "slug", "name", "text", "effects")
TERMS = ("requires", "price", "instalment", "most_instalments", "reroll", "afterwards")


def move_rows(apps, schema_editor):
    def objects(model):
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    def taken(body, names):
        return {name: body.pop(name) for name in names if name in body}

    for version in objects("campaigns.RuleVersion").filter(kind__in=["table", "healing_effect"]):
        body = json.loads(version.body)
        rows = list(version.rows.order_by("position").values(*ROW_COLUMNS))
        if version.kind == "healing_effect":
            objects("injuries.HealingTerms").create(version=version, **taken(body, TERMS))
        elif body.get("topic") in TOPICS:
            columns = taken(body, TABLE_COLUMNS)
            table = objects("injuries.InjuryTable").create(version=version, **columns)
            for position, row in enumerate(rows):
                table.rows.create(position=position, **row)
        else:
            body["rows"] = rows
        version.body = json.dumps(body)
        version.save(update_fields=["body"])


class Migration(migrations.Migration):
    dependencies = [("injuries", "0001_initial"), ("mordheim_site", "0002_format_2")]

    operations = [migrations.RunPython(move_rows)]
