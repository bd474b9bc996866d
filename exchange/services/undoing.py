"""Takes an imported warband out of a campaign again, before it has fought."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet

from battles.models.correction import Correction
from battles.models.deal_correction import DealCorrectionDraft
from campaigns.access import require_running
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry
from exchange.services.importing import key_of_import
from pictures.store import release_picture
from rules.core.refusal import Refusal
from warbands.access import lock_warband
from warbands.models.warband import Snapshot, Warband
from warbands.services.planning import copy_to_plan


def fresh_imports(unfought: QuerySet[Warband]) -> list[Warband]:
    """Those of these warbands that came from a file."""
    by_key = {key_of_import(warband.uid): warband for warband in unfought}
    imports = Snapshot.objects.filter(warband__in=unfought, entry__key__in=by_key)
    keys = set(imports.values_list("entry__key", flat=True))
    return [warband for key, warband in by_key.items() if key in keys]


def is_fresh_import(warband: Warband) -> bool:
    return not warband.battles and _was_imported(warband)


def _was_imported(warband: Warband) -> bool:
    return warband.snapshots.filter(entry__key=key_of_import(warband.uid)).exists()


def has_changed_since_import(warband: Warband) -> bool:
    has_story = warband.crest or warband.portraits or warband.biographies.exists()
    return bool(has_story) or warband.snapshots.count() > 1


def why_import_stays(warband: Warband) -> str:
    """Empty if it can be undone."""
    if not _was_imported(warband):
        return f"{warband.name} was not imported. Disband it instead."
    if warband.sides.exists():
        return f"{warband.name} has been in a battle, so its import stands. Disband it instead."
    shared = Snapshot.objects.filter(entry__snapshots__warband=warband).exclude(warband=warband)
    if other := shared.select_related("warband").first():
        return (
            f"{warband.name} has had dealings with {other.warband.name}, so its import stands. "
            "Disband it instead."
        )
    return ""


@transaction.atomic
def undo_import(*, warband: Warband, actor: User) -> None:
    """The warband goes, and its entries keep their numbers, as withdrawn.

    If its file could not bring it back as it is, it is first copied to its player's plans.
    """
    warband = lock_warband(warband, actor)
    campaign = warband.campaign
    require_running(campaign)
    if why := why_import_stays(warband):
        raise Refusal(why)
    entries = campaign.entries.filter(
        pk__in=list(warband.snapshots.values_list("entry", flat=True))
    )
    ruled = entries.filter(
        Q(kind__in=(Entry.Kind.ADJUSTMENT, Entry.Kind.CORRECTION)) | ~Q(reason="")
    )
    if ruled.exists() and not campaign.viewer_is_arbiter:
        raise PermissionDenied(f"An arbiter has ruled on {warband.name}, so only one can undo it.")
    if has_changed_since_import(warband):
        copy_to_plan(source=warband, actor=warband.player or actor, key="undone-import")
    for model in (Correction, DealCorrectionDraft):
        model.objects.filter(entry__in=entries).delete()
    entries.update(
        kind=Entry.Kind.WITHDRAWN,
        reason=f"{actor} undid the import of {warband.name}.",
        steps_json="[]",
        action_json="",
        key="",
        battle="",
        replaces=None,
        part_of=None,
    )
    pictures = [warband.crest, *warband.portraits.values()]
    warband.delete()
    for name in pictures:
        release_picture(campaign, name)
