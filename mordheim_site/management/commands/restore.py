from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from mordheim_site.management.base import SiteCommand
from mordheim_site.storage.restoring import restore


class Command(SiteCommand):
    help = "Replace the whole site with a backup, keeping a copy of what was there."
    # The present database may be the damaged one.
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="or - for standard input")
        parser.add_argument(
            "--no-verify", action="store_true", help="restore it even if `verify` finds a fault"
        )

    def handle(self, *, file: Path, no_verify: bool, **options: Any) -> None:
        kept = restore(file, verify=not no_verify)
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What it replaced is kept in {kept}")
