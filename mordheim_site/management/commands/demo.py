import json
import secrets
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from campaigns.models.rules import RuleVersion
from campaigns.presets import presets
from mordheim_site.demo.night import plan_a_night
from mordheim_site.demo.season import Season
from mordheim_site.demo.story import tell_the_story
from mordheim_site.management.base import SiteCommand
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.words import listed

MOST_WARBANDS = 200
MOST_CHAPTERS = 200


class Command(SiteCommand):
    help = "Add a demo campaign, played at random, with its own accounts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--warbands", type=int, default=6, metavar="N", help="default 6")
        parser.add_argument("--chapters", type=int, default=5, metavar="N", help="default 5")
        parser.add_argument(
            "--seed", type=int, metavar="S", help="the same seed plays the same game"
        )
        parser.add_argument(
            "--setting", default="mordheim", metavar="SLUG", help="default mordheim"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        warbands, chapters, seed = options["warbands"], options["chapters"], options["seed"]
        if not 2 <= warbands <= MOST_WARBANDS:
            raise Refusal(f"--warbands must be 2 to {MOST_WARBANDS}, not {warbands}.")
        if not 0 <= chapters <= MOST_CHAPTERS:
            raise Refusal(f"--chapters must be 0 to {MOST_CHAPTERS}, not {chapters}.")
        known = RuleVersion.objects.filter(current=True, kind="setting").order_by("slug")
        settings = list(known.values_list("slug", flat=True))
        if options["setting"] not in settings:
            raise Refusal(f"--setting must be {listed(settings, 'or')}, not {options['setting']}.")
        season = Season(
            on_map=presets()["map"].options.map if options["setting"] == Options().setting else "",
            setting=options["setting"],
            warbands=warbands,
            chapters=chapters,
            seed=secrets.randbits(32) if seed is None else seed,
        )
        total = warbands * (chapters + 1)
        for _ in tqdm(season.play(), "Playing the demo", total, leave=False, disable=None):
            pass
        campaign = season.campaign
        tell_the_story(campaign, season.arbiter)
        plan_a_night(campaign, season.arbiter, season.players)
        arbiter, player = (
            {"username": user.username, "password": password}
            for user, password in season.passwords.items()
        )
        if options["json"]:
            result = {
                "campaign": campaign.pk,
                "url": campaign.get_absolute_url(),
                "warbands": [player.warband.get_absolute_url() for player in season.players],
                "arbiter": arbiter,
                "player": player,
            }
            self.stdout.write(json.dumps(result))
            return
        self.stdout.write(f"Added demo campaign {campaign.pk} at {campaign.get_absolute_url()}")
        for role, account in (("Arbiter", arbiter), ("Player", player)):
            self.stdout.write(f"{role}: {account['username']}, password {account['password']}")
