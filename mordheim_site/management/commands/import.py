import json
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone

from campaigns.addresses import site_address
from campaigns.models.accounts import User, name_key
from exchange.archive.reading import read_archive
from mordheim_site.management.base import SiteCommand
from rules.core.refusal import Refusal

CLAIM_DAYS = 7


class Command(SiteCommand):
    help = "Add the campaign in an archive file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--arbiter",
            metavar="USER",
            help="its arbiter; without one, a link to claim it is printed",
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["arbiter"]
        arbiter = User.objects.filter(username_key=name_key(name)).first() if name else None
        if name and arbiter is None:
            raise Refusal(f"There is no account called {name}.")
        with options["file"].open("rb") as file:
            campaign = read_archive(file, arbiter)
        result = {
            "campaign": campaign.pk,
            "url": campaign.get_absolute_url(),
            "warbands": [warband.get_absolute_url() for warband in campaign.warbands.all()],
        }
        if arbiter is None:
            expires = timezone.now() + timedelta(days=CLAIM_DAYS)
            result["claim"] = campaign.invitations.create(expires=expires).get_absolute_url()
        if options["json"]:
            self.stdout.write(json.dumps(result))
            return
        self.stdout.write(f"Imported {campaign.name} as campaign {campaign.pk}")
        if arbiter is None:
            self.stdout.write(
                f"The first to open this link within {CLAIM_DAYS} days becomes its arbiter:\n"
                f"{site_address()}{result['claim']}"
            )
