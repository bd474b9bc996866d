from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.models.campaign import Campaign
from exchange.archive.writing import write_archive
from mordheim_site.management.base import SiteCommand
from mordheim_site.storage.scratch import scratch_folder
from rules.core.refusal import Refusal


class Command(SiteCommand):
    help = "Write a whole campaign to an archive file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "id", type=int, metavar="ID", help="the number in the campaign's address"
        )
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign, path = Campaign.objects.filter(pk=options["id"]).first(), options["file"]
        if campaign is None:
            known = ", ".join(
                f"{campaign.pk} ({campaign.name})"
                for campaign in Campaign.objects.filter(planning=False).order_by("pk")
            )
            raise Refusal(
                f"There is no campaign {options['id']}. This site has: {known or 'none'}."
            )
        if path.is_dir() or not path.parent.is_dir():
            raise Refusal(f"{path} is not a file in a folder that exists.")
        # An earlier archive of that name stays whole until the new one is.
        with scratch_folder(path.parent) as folder:
            unfinished = folder / "archive"
            with unfinished.open("wb") as file:
                write_archive(campaign, file)
            unfinished.replace(path)
        self.stdout.write(f"Wrote {campaign.name} to {path}")
