import json
from typing import Any

from django.core.management.base import CommandParser

from mordheim_site.built_in_tables import built_in_table
from mordheim_site.management.base import SiteCommand
from rules.effects.odds import percent, row_chances


class Command(SiteCommand):
    help = "Show the exact chance of each row of a built-in table."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", help="such as hero-injuries")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        table, _ = built_in_table(options["table"])
        chances = row_chances(table)
        if options["json"]:
            rows = [{"roll": row.span, "name": row.name, "chance": str(p)} for row, p in chances]
            self.stdout.write(json.dumps({"rows": rows}))
            return
        self.stdout.write(f"{table.name} ({table.dice})")
        for row, chance in chances:
            self.stdout.write(f"{row.span:>6}  {chance!s:>6}  {percent(chance):>6}  {row.name}")
