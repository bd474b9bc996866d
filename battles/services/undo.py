"""Takes back a warband's latest entry by appending one that starts again from before it."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.models.correction import Correction, CorrectionDraft
from battles.services.chapter_ends import catch_up
from battles.timeline import latest
from campaigns.access import require_reason, require_running
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry
from rules.changes.warband import BattleBegun
from rules.core.questions import Answer
from rules.core.refusal import Refusal
from rules.running.battle import Battle as Record
from warbands import ledger
from warbands.access import lock_warband
from warbands.models.warband import Snapshot, Warband


def why_not_undo(snapshot: Snapshot) -> str:
    """Why not even an arbiter can undo this, a warband's latest snapshot. Empty if he can."""
    if snapshot.parent_id is None:
        return "A warband's founding cannot be undone. Retire the warband instead."
    for other in snapshot.entry.snapshots.exclude(pk=snapshot.pk).select_related("warband"):
        since = latest(other.warband)
        if (
            since != other
            and snapshot.entry.kind == Entry.Kind.CORRECTION
            and snapshot.entry.battle
        ):
            return (
                f"{other.warband.name} has moved on since this correction. "
                "Undo it from its own page, which shows what would no longer fit."
            )
        if since != other:
            return (
                f"This also changed {other.warband.name}, which has moved on: "
                f"“{since.entry.title}”. Undo that first, or make a correction instead."
            )
    return ""


def why_arbiter_only(snapshot: Snapshot, undoer: User) -> str:
    """Why it takes an arbiter, with a reason, to undo it. Empty if its own player may."""
    entry = snapshot.entry
    campaign = entry.campaign
    # Only an arbiter gives a reason or waives a rule.
    if entry.kind in (Entry.Kind.ADJUSTMENT, Entry.Kind.CORRECTION) or entry.reason or entry.waived:
        return "an arbiter made it"
    if entry.kind == Entry.Kind.CHAPTER:
        return "it ends a chapter"
    if any(step.dice for step in entry.steps):
        return "it holds dice"
    if entry.snapshots.count() > 1:
        return "it touches another warband"
    if entry.kind == Entry.Kind.AFTERMATH and campaign.rules.options.who_resolves != "players":
        return "arbiters settle the aftermaths in this campaign"
    ended = campaign.battles.filter(uid=entry.battle, state=Battle.State.ENDED)
    if entry.kind == Entry.Kind.BATTLE and ended.exists():
        return "the battle has a result"
    ruled = campaign.battles.filter(uid=entry.battle, taps__by_arbiter=True, taps__undone=False)
    if entry.kind == Entry.Kind.BATTLE and ruled.exists():
        return "an arbiter has recorded part of the battle"
    if entry.actor_id is None or entry.actor_id not in (undoer.pk, snapshot.warband.player_id):
        return f"{entry.actor_name} made it"
    return ""


@transaction.atomic
def undo_latest(*, warband: Warband, entry_number: int, actor: User, reason: str = "") -> Entry:
    """`entry_number` names the entry that the actor saw, so a second tap undoes nothing more."""
    warband = lock_warband(warband, actor)
    campaign = warband.campaign
    undos = campaign.entries.filter(kind=Entry.Kind.UNDO, snapshots__warband=warband)
    if done := undos.filter(replaces__number=entry_number).first():
        return done
    require_running(campaign)
    snapshot = latest(warband)
    entry = snapshot.entry
    if entry.number != entry_number:
        raise Refusal(
            f"Only the latest entry of {warband.name} can be undone, and that is “{entry.title}”."
        )
    if cause := why_arbiter_only(snapshot, actor):
        if not campaign.viewer_is_arbiter:
            raise PermissionDenied(f"Only an arbiter can undo “{entry.title}”, because {cause}.")
        require_reason(reason)
    if cause := why_not_undo(snapshot):
        raise Refusal(cause)
    snapshots = list(entry.snapshots.select_related("warband", "parent"))
    undo = ledger.record(
        campaign,
        {snapshot.warband.uid: () for snapshot in snapshots},
        parents={snapshot.warband.uid: before(snapshot) for snapshot in snapshots},
        actor=actor,
        kind=Entry.Kind.UNDO,
        title=f"Undid “{entry.title}”",
        reason=reason.strip(),
        battle=entry.battle,
        replaces=entry,
    )
    if entry.kind == Entry.Kind.CORRECTION and entry.battle:
        _restore_battle(entry.correction)
    elif entry.kind == Entry.Kind.AFTERMATH:
        sheets = Aftermath.objects.filter(battle__uid=entry.battle, warband=warband)
        sheets.update(submitted=False, sent_back="")
    elif any(isinstance(change, BattleBegun) for change in snapshot.changes):
        called_off = campaign.battles.filter(uid=entry.battle)
        called_off.update(state=Battle.State.VOID)
        for battle in called_off:
            catch_up(campaign, battle, [snapshot.warband.uid for snapshot in snapshots], actor)
    return undo


def before(snapshot: Snapshot) -> Snapshot:
    """The warband's latest snapshot until this one's entry, or its whole correction, was made."""
    entry = snapshot.entry
    if entry.kind != Entry.Kind.CORRECTION:
        assert snapshot.parent is not None
        return snapshot.parent
    earlier = snapshot.warband.snapshots.filter(entry__number__lt=entry.number)
    return earlier.exclude(entry__part_of=entry).latest("entry__number")


def _restore_battle(correction: Correction) -> None:
    battle = correction.battle
    rewrite_battle(battle, correction.state_before, correction.before)


def rewrite_battle(battle: Battle, state: str, record: Record) -> None:
    """Brings the battle and its sheets into line with a correction, or with the undoing of one."""
    if record != battle.record:
        battle.withdraw_submissions()
    battle.state = state
    battle.write(record)
    CorrectionDraft.objects.filter(battle=battle).delete()
    _align_sheets(battle)


def recorded_for(battle: Battle, kind: str) -> list[Snapshot]:
    """The snapshots in force of its start, or of its aftermaths."""
    return list(
        Snapshot.objects.filter(
            in_force=True,
            entry__campaign=battle.campaign_id,
            entry__battle=battle.uid,
            entry__kind=kind,
        )
        .select_related("entry", "warband", "parent")
        .order_by("warband_id")
    )


def recorded_answers(entry: Entry) -> dict[str, Answer]:
    return {step.key: step.answer for step in entry.steps}


def _align_sheets(battle: Battle) -> None:
    """Makes each committed sheet hold the answers in force."""
    for snapshot in recorded_for(battle, Entry.Kind.AFTERMATH):
        sheet, _ = Aftermath.objects.get_or_create(battle=battle, warband=snapshot.warband)
        sheet.take({**sheet.answers, **recorded_answers(snapshot.entry)}, ruling=True)
        sheet.save()
