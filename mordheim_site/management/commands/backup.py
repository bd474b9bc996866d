from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from mordheim_site.management.base import SiteCommand
from mordheim_site.storage.backups import back_up
from rules.core.refusal import Refusal


class Command(SiteCommand):
    help = "Copy the whole site to one file. Safe while it is serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", metavar="FILE", type=Path, help="a file that does not exist yet"
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        if file.exists():
            raise Refusal(
                f"{file} already exists. Name a new file, so that nothing is overwritten."
            )
        if not file.parent.is_dir():
            raise Refusal(f"There is no folder {file.parent}. Create it first.")
        back_up(file)
        self.stdout.write(f"Backed up to {file}.")
