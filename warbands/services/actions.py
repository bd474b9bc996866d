"""Performs an action on a warband: at once, or through a draft if it needs dice or a choice."""

from uuid import uuid4

from django.db import transaction

from campaigns.access import require_arbiter, require_reason, require_running
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from rules.core.refusal import Refusal
from rules.running.answering import Answers, Reply, answer
from rules.running.sequence import Action, Outcome, Setting, resolve
from warbands import ledger
from warbands.access import lock_warband
from warbands.models.draft import Draft
from warbands.models.warband import Warband


@transaction.atomic
def perform(
    *,
    warband: Warband,
    action: Action,
    actor: User,
    key: str = "",
    reason: str = "",
    waive: bool = False,
    reply: Reply | None = None,
) -> Entry | Draft:
    """The same `key` with the same action acts once. `reply` answers its first questions."""
    warband = lock_warband(warband, actor)
    campaign = warband.campaign
    key = digest([key or uuid4().hex, warband.uid, action.stored()])
    waiting = Draft.objects.filter(warband=warband).first()
    if entry := campaign.entries.filter(key=key).first():
        return entry
    if waiting and waiting.key == key:
        return waiting
    require_running(campaign)
    if waive or action.entry_kind == Entry.Kind.ADJUSTMENT:
        require_arbiter(campaign, "adjust a roster or waive a rule")
        require_reason(reason)
    action_json = action.model_dump_json(exclude_defaults=True)
    draft = Draft(warband=warband, action_json=action_json, key=key, reason=reason, waive=waive)
    outcome = _answer(draft, reply or Reply())
    if not outcome.questions:
        return _commit(draft, outcome, actor)
    if waiting:
        _discard(waiting, by_arbiter=False)
    draft.save()
    return draft


@transaction.atomic
def answer_draft(
    *, warband: Warband, key: str, reply: Reply, actor: User, commit: bool = True
) -> Entry | Draft:
    """Saves the answers, and commits the draft if they were the last."""
    warband = lock_warband(warband, actor)
    if entry := warband.campaign.entries.filter(key=key).exclude(key="").first():
        return entry
    require_running(warband.campaign)
    draft = Draft.objects.filter(warband=warband, key=key).first()
    if draft is None:
        raise Refusal("That was cancelled or replaced on another device.")
    draft.warband = warband
    outcome = _answer(draft, reply)
    if outcome.questions or not commit:
        draft.save()
        return draft
    draft.delete()
    return _commit(draft, outcome, actor)


@transaction.atomic
def cancel_draft(*, warband: Warband, key: str, actor: User) -> None:
    warband = lock_warband(warband, actor)
    if draft := Draft.objects.filter(warband=warband, key=key).first():
        _discard(draft, by_arbiter=warband.campaign.viewer_is_arbiter)


def resolve_draft(draft: Draft, answers: Answers) -> Outcome:
    warband, action = draft.warband, draft.action
    campaign = warband.campaign
    others = campaign.warbands.filter(uid__in=action.other_warbands()).select_related("snapshot")
    setting = Setting(
        roster=warband.roster,
        rules=campaign.rules,
        draft=draft.key,
        chapter=campaign.chapter,
        others=tuple(other.roster for other in others),
        waive=draft.waive,
    )
    return resolve(action.attempt, setting, answers)


def title_of(draft: Draft) -> str:
    """What a draft names may have left the roster while it waited."""
    try:
        return draft.action.title(draft.warband.roster, draft.warband.campaign.rules)
    except Refusal:
        return "Left unfinished"


def _answer(draft: Draft, reply: Reply) -> Outcome:
    draft.answers, outcome = answer(lambda given: resolve_draft(draft, given), draft.answers, reply)
    return outcome


def _discard(draft: Draft, *, by_arbiter: bool) -> None:
    """Walking away from dice already rolled would be a free re-roll."""
    try:
        rolled = any(step.dice for step in resolve_draft(draft, draft.answers).steps)
    except Refusal:
        rolled = False
    if rolled and not by_arbiter:
        raise Refusal(f"Dice have been rolled for “{title_of(draft)}”. Finish that first.")
    draft.delete()


def _commit(draft: Draft, outcome: Outcome, actor: User) -> Entry:
    warband, action = draft.warband, draft.action
    title = action.title(warband.roster, warband.campaign.rules)
    founding = warband.phase == "founding" and action.entry_kind == Entry.Kind.MARKET
    return ledger.record(
        warband.campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        kind=Entry.Kind.FOUNDING if founding else action.entry_kind,
        title=f"Not done: {title}" if outcome.refused else title,
        reason=draft.reason,
        waived="\n".join(outcome.waived),
        battle=warband.battle,
        key=draft.key,
    )
