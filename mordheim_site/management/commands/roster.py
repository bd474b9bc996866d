import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from exchange.rosters.assembly import assemble
from exchange.rosters.forum import forum_text
from exchange.rosters.reading import read_file
from mordheim_site.management.base import SiteCommand
from rulebook.built_in import shipped_rules
from rules.core.options import Options
from rules.core.ruleset import Rules
from rules.core.words import counted


class Command(SiteCommand):
    help = "Read a roster file and say what an import would give."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a roster in any format that can be imported")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        with options["file"].open("rb") as file:
            listing = read_file(file)
        rules = Rules(Options(), shipped_rules())
        result = assemble(listing, rules)
        summary = result.summary()
        if options["json"]:
            self.stdout.write(json.dumps({**summary, "format": listing.format}))
            return
        heroes = counted(summary["heroes"], "hero", "heroes")
        lines = [
            *forum_text(result.roster, rules).splitlines(),
            "",
            f"Read as {listing.format}: {heroes} among {counted(summary['models'], 'model')}, "
            f"rated {summary['own_rating']} without hirelings.",
            *(f"Warning: {warning}" for warning in summary["warnings"]),
        ]
        for line in lines:
            # A file's text must not reach the terminal as control codes.
            self.stdout.write("".join(c if c.isprintable() else " " for c in line))
