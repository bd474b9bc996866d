from typing import Any

from mordheim_site import __version__
from mordheim_site.management.base import SiteCommand


class Command(SiteCommand):
    help = "Prepare the database for this release, as every command does, and stop."

    def handle(self, **options: Any) -> None:
        self.stdout.write(f"The database is ready for release {__version__}.")
