"""Players' own accounts of a battle."""

from django.db import transaction
from django.utils import timezone

from battles.models.battle import Battle
from campaigns.models.accounts import User
from campaigns.rulesets import digest
from rules.core.refusal import Refusal
from warbands.access import lock_warband
from warbands.models.warband import Warband


@transaction.atomic
def write_report(*, battle: Battle, warband: Warband, text: str, seen: str, actor: User) -> None:
    """`seen` is the digest of the text that the writer started from. No text removes the report."""
    warband = lock_warband(warband, actor)
    if not battle.sides.filter(warband=warband).exists():
        raise Refusal(f"{warband.name} did not fight in this battle.")
    reports = battle.reports.filter(warband=warband)
    saved = reports.values_list("text", flat=True).first() or ""
    if text == saved:
        return
    if seen != digest(saved):
        raise Refusal(
            "This report was changed on another device, and is shown above as it now stands. "
            "Save again to replace it with yours."
        )
    if text:
        fields = {"text": text, "author_name": str(actor), "written": timezone.now()}
        battle.reports.update_or_create(warband=warband, defaults=fields)
    else:
        reports.delete()
