"""Turns a confirmed correction into entries of the ledger."""

from collections.abc import Iterable
from typing import Any

from battles.rewriting import Rewriting
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry
from rules.changes.conditions import Noted
from rules.corrections.acts import Misfit
from warbands import ledger
from warbands.models.warband import Snapshot

NOTE_LENGTH = 4000
COPIED = (
    "kind", "title", "actor_id", "actor_name", "created", "chapter", "battle", "steps_json",
    "reason", "rule_set",
)  # fmt: skip


def prepare_rewriting(plan: Rewriting, *, reason: str, actor: User, **fields: Any) -> ledger.Writer:
    """Makes each act again on a new branch, then the correction's own entry with `fields`.

    It writes nothing, so it needs no lock.
    """
    writer, replay = ledger.Writer(plan.campaign), plan.replay
    notes = {warband.uid: _notes(plan, warband.uid) for warband in plan.warbands}
    successions, forks, control = plan.successions, plan.forks, plan.control

    def branching(uids: Iterable[str]) -> dict[str, Snapshot]:
        return {uid: parent for uid in uids if (parent := forks.pop(uid, None))}

    for rewrite in replay.rewrites:
        olds = [plan.sources[rewrite.act.id][uid].entry for uid in rewrite.changes]
        waived = [*(line for old in olds for line in old.waived.splitlines()), *rewrite.waived]
        old = olds[0]
        copied = {name: getattr(old, name) for name in COPIED}
        copied["waived"] = "\n".join(dict.fromkeys(waived))
        if rewrite.steps is not None:
            copied["steps"] = rewrite.steps
        if rewrite.act.amended:
            copied |= plan.recorded_anew(old.act, reason)
        if "steps" in copied:
            del copied["steps_json"]
        writer.record(
            rewrite.changes,
            parents=branching(rewrite.changes),
            actor=None,
            replaces_id=old.act,
            **copied,
        )
    sequels = [("Succession", outcome.changes) for outcome in successions.values()]
    sequels += (("Control of the map", {uid: tuple(own)}) for uid, own in control.items())
    for title, changes in sequels:
        writer.record(
            changes,
            parents=branching(changes),
            actor=actor,
            kind=Entry.Kind.ADJUSTMENT,
            title=title,
            reason=reason,
        )
    writer.record(
        notes,
        parents=branching(notes),
        actor=actor,
        kind=Entry.Kind.CORRECTION,
        reason=reason,
        **fields,
    )
    return writer


def save_rewriting(writer: ledger.Writer) -> Entry:
    """Gives the correction's own entry. The caller holds the campaign's lock."""
    writer.save()
    first, entry = writer.entries[0], writer.entries[-1]
    parts = writer.campaign.entries.filter(number__gte=first.number, number__lt=entry.number)
    parts.update(part_of=entry)
    return entry


def _notes(plan: Rewriting, uid: str) -> list[Noted]:
    """What the correction's entry tells one warband."""
    lines = [
        *plan.said_to(uid),
        *(_verdict(misfit) for misfit in plan.replay.misfits.values() if uid in misfit.warbands),
    ]
    return [Noted(text=line[:NOTE_LENGTH]) for line in lines]


def _verdict(misfit: Misfit) -> str:
    if misfit.kept:
        return f"Kept by waiver in “{misfit.title}”: {misfit.cause} {' '.join(misfit.if_kept)}"
    dropped = " ".join(misfit.if_dropped)
    if not misfit.takes_back:
        return f"“{misfit.title}”: {misfit.cause} {dropped}"
    how = "is dropped" if misfit.whole else "is partly dropped"
    return f"“{misfit.title}” {how}. {misfit.cause} Taken back: {dropped}"
