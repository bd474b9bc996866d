"""Corrects a die or choice of a market deal, an advance or an adjustment."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import Q

from battles.deal_plan import Deal, DealPlan
from battles.models.deal_correction import DealCorrectionDraft
from battles.rewriting import OF_A_BATTLE
from battles.services.rewriting import prepare_rewriting, save_rewriting
from campaigns.access import lock_for_arbiter, redraw_pages, require_reason, require_running
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry, entry_with_key
from campaigns.reading import one_moment
from campaigns.rulesets import digest
from rules.core.refusal import Refusal, Stale
from rules.running.answering import Reply, answer
from warbands.ledger import Writer
from warbands.models.warband import Snapshot


def plan_of(entry: Entry, kept: Iterable[str] | None = ()) -> DealPlan:
    """For any version of the act. It is refused, saying why, if that cannot be corrected."""
    require_running(entry.campaign)
    if entry.kind in OF_A_BATTLE:
        raise Refusal("These dice belong to a battle. Correct the battle instead.")
    versions = Q(entry=entry.act) | Q(entry__replaces=entry.act, entry__part_of__isnull=False)
    in_force = Snapshot.objects.filter(versions, in_force=True)
    snapshots = {old.warband.uid: old for old in in_force.select_related("entry", "warband")}
    if not snapshots:
        raise Refusal("This was undone or dropped, so there is nothing to correct.")
    deal = Deal(snapshots)
    if all(step.discarded for step in deal.entry.steps):
        raise Refusal("No die or choice of this counted, so there is nothing to correct.")
    if deal.action is None:
        raise Refusal(
            "This entry does not hold the deal that its dice were for, so it cannot be worked out "
            "again. Adjust the roster to what the right die would have given."
        )
    draft = DealCorrectionDraft.objects.filter(entry=entry.act).first()
    return DealPlan(deal, draft.answers if draft else {}, None if kept is None else frozenset(kept))


def _lock(entry: Entry, actor: User, *, quietly: bool = False) -> Entry:
    campaign = lock_for_arbiter(entry.campaign_id, actor, "correct a die", quietly=quietly)
    return campaign.entries.get(pk=entry.pk)


@transaction.atomic
def amend(*, entry: Entry, reply: Reply, actor: User) -> None:
    """Changes recorded answers, or answers the questions that a change has raised."""
    plan = plan_of(_lock(entry, actor))
    given, _ = answer(plan.deal.resolve, plan.answers, reply)
    recorded = plan.deal.answers
    draft, _ = DealCorrectionDraft.objects.get_or_create(entry_id=entry.act)
    draft.answers = {key: new for key, new in given.items() if new != recorded.get(key)}
    draft.save()


@transaction.atomic
def abandon(*, entry: Entry, actor: User) -> None:
    """What the app rolled for it stays, so that beginning again earns no fresh roll."""
    entry = _lock(entry, actor)
    for draft in DealCorrectionDraft.objects.filter(entry=entry.act):
        recorded = {step.key for step in entry.steps}
        draft.answers = {
            key: rolled.but(value=rolled.rolled)
            for key, rolled in draft.answers.items()
            if rolled.rolled is not None and key not in recorded
        }
        draft.save()


def confirm(
    *, entry: Entry, preview: str, reason: str, actor: User, kept: Iterable[str] = ()
) -> Entry:
    """`preview` is the token of the plan that the arbiter saw. One preview acts once."""
    key, waivers = digest(["deal correction", preview]), tuple(kept)
    prepare = partial(_prepare, preview=preview, key=key, reason=reason, actor=actor)
    writer = None
    # No writer waits while later play is replayed. A refusal is made again under the lock.
    with one_moment(), suppress(Refusal):
        writer = prepare(plan_of(Entry.objects.get(pk=entry.pk), waivers))
    with transaction.atomic():
        entry = _lock(entry, actor, quietly=True)
        if done := entry_with_key(entry.campaign, key):
            return done
        # Taps and typed dice are no news, and a plan rests on neither.
        if writer is None or entry.campaign.news_revision != writer.campaign.news_revision:
            writer = prepare(plan_of(entry, waivers))
        redraw_pages(entry.campaign)
        DealCorrectionDraft.objects.filter(entry=entry.act).delete()
        return save_rewriting(writer)


def _prepare(plan: DealPlan, *, preview: str, key: str, reason: str, actor: User) -> Writer:
    if plan.outcome.questions:
        raise Stale("The change has raised questions. Answer them first.")
    if not plan.said:
        raise Refusal("Nothing has been changed, so there is nothing to correct.")
    if preview != plan.token:
        raise Stale(
            "A roster, a die or a waiver changed after that preview. "
            "Nothing was saved: check this one."
        )
    require_reason(reason)
    title = f"Corrected “{plan.deal.entry.title}”"
    return prepare_rewriting(plan, actor=actor, reason=reason.strip(), title=title, key=key)
