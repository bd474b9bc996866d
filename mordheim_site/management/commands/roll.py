import json
from typing import Any

from django.core.management.base import CommandParser

from mordheim_site.built_in_tables import built_in_table
from mordheim_site.management.base import SiteCommand
from rules.authoring.trial import roll_through
from rules.core.refusal import Refusal


class Command(SiteCommand):
    help = "Roll on a built-in table for an unhurt human warrior."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", help="such as hero-injuries")
        parser.add_argument(
            "--dice", help="your own rolls in order, such as 21,2,13,22,34; a 2D6 is its total"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        table, rules = built_in_table(options["table"])
        dice = None if options["dice"] is None else _rolls(options["dice"])
        outcome = roll_through(table, rules, dice)
        if options["json"]:
            results = [
                {"roll": step.value, "name": step.row}
                for step in outcome.steps
                if step.row and not step.discarded
            ]
            self.stdout.write(json.dumps({"results": results, "changes": outcome.sentences}))
            return
        for step in outcome.steps:
            roll = step.shown if step.dice else ""
            what = step.row or (step.prompt if step.dice else f"{step.prompt} Say {step.shown}")
            self.stdout.write(f"{roll:>4}  {what}. {step.outcome}".rstrip())
        self.stdout.write("\n".join(["", *(outcome.sentences or ["Nothing changes yet."])]))


def _rolls(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if not (word.isdecimal() and len(word) < 10):
            raise Refusal(f"“{word}” is not a roll. Give whole numbers, such as 21,2,13.")
    return [int(word) for word in words]
