import json
from typing import Any

from django.core.management.base import CommandError, CommandParser

from battles.verification import problems
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from mordheim_site.management.base import SiteCommand
from rules.core.words import counted
from warbands.models.warband import Warband


class Command(SiteCommand):
    help = "Checks that rows, entries and snapshots agree."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="Print the result as JSON.")

    def handle(self, *args: Any, **options: Any) -> None:
        faults = problems()
        campaigns, warbands, entries = (
            model.objects.count() for model in (Campaign, Warband, Entry)
        )
        if options["json"]:
            counts = {"campaigns": campaigns, "warbands": warbands, "entries": entries}
            self.stdout.write(json.dumps({"ok": not faults, **counts, "problems": faults}))
        elif faults:
            self.stdout.write("\n".join(faults))
        else:
            self.stdout.write(
                f"Everything agrees: {counted(campaigns, 'campaign')}, "
                f"{counted(warbands, 'warband')}, {counted(entries, 'entry', 'entries')}."
            )
        if faults:
            raise CommandError(f"{counted(len(faults), 'problem')} found. The first: {faults[0]}")
