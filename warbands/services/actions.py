"""Performs an action on a warband: at once, or through a draft if it needs dice or a choice."""

from collections.abc import Iterable
from functools import partial
from uuid import uuid4

from django.db import transaction

from campaigns.access import (
    redraw_pages,
    redraw_sheet_pages,
    require_arbiter,
    require_reason,
    require_running,
)
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry, entry_with_key
from campaigns.prepared import Blank, Prepared
from campaigns.rulesets import digest
from campaigns.rulings import answer_ruled_sheet
from rules.changes.conditions import Noted
from rules.core.questions import Step, rolls_set_aside
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.running.answering import Answers, Reply, disturbs_rolls
from rules.running.sequence import Action, Inputs, Outcome, resolve
from warbands import ledger
from warbands.access import lock_warband
from warbands.finds import finds_of
from warbands.models.draft import Draft, moment_of
from warbands.models.warband import Warband
from warbands.names import require_free_name

_DRAFT = Prepared(lambda: Draft.objects.filter(warband=Blank("warband")))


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
    if entry := entry_with_key(campaign, key):
        return entry
    waiting = _draft_of(warband)
    if waiting and waiting.key == key and not waiting.lapsed:
        return waiting
    require_running(campaign)
    if waiting and waiting.lapsed:
        lapse = _give_up(waiting, "It lapsed unfinished.", actor)
        if lapse and lapse.key == key:
            return lapse
        waiting = None
    if waive or action.entry_kind == Entry.Kind.ADJUSTMENT:
        require_arbiter(campaign, "adjust a roster or waive a rule")
        require_reason(reason)
    draft = Draft(warband=warband, key=key, reason=reason, waive=waive)
    draft.action = action
    outcome = _answer(draft, reply or Reply(), actor)
    moves_on = moment_of(outcome.roster.phase, outcome.roster.battle) != draft.moment
    if waiting and (outcome.questions or moves_on):
        # Nobody's unfinished deal stands in the way of an arbiter's ruling on a warband's fate.
        if not (moves_on and reason and campaign.viewer_is_arbiter):
            _require_free_to_leave(waiting)
        _give_up(waiting, "It was left unfinished.", actor)
    if not outcome.questions:
        return _commit(draft, outcome, actor)
    draft.save()
    return draft


@transaction.atomic
def answer_draft(
    *, warband: Warband, key: str, reply: Reply, actor: User, commit: bool = True
) -> Entry | Draft:
    """Saves the answers, and commits the draft if they were the last."""
    warband = lock_warband(warband, actor, quietly=True)
    if entry := entry_with_key(warband.campaign, key):
        return entry
    require_running(warband.campaign)
    draft = _draft_of(warband)
    if draft is None or draft.key != key or draft.lapsed:
        raise Refusal("That was cancelled or replaced on another device.")
    if draft.by_arbiter and not warband.campaign.viewer_is_arbiter:
        given = {step.key: step.value for step in resolve_draft(draft, draft.answers).steps}
        if any(given.get(asked, value) != value for asked, value in reply.values.items()):
            raise Refusal("An arbiter began this, so only an arbiter can change its answers.")
    before = draft.answers
    outcome = _answer(draft, reply, actor)
    if outcome.questions or not commit:
        if disturbs_rolls(before, draft.answers, outcome):
            redraw_sheet_pages(warband.campaign)
        draft.save()
        return draft
    redraw_pages(warband.campaign)
    draft.delete()
    return _commit(draft, outcome, actor)


@transaction.atomic
def cancel_draft(*, warband: Warband, key: str, actor: User) -> None:
    warband = lock_warband(warband, actor)
    draft = _draft_of(warband)
    if draft and draft.key == key:
        require_running(warband.campaign)
        if not (warband.campaign.viewer_is_arbiter or draft.lapsed):
            _require_free_to_leave(draft)
        _give_up(draft, "It was cancelled.", actor)


def clear_for_battle(warbands: Iterable[Warband], *, actor: User, waive: bool) -> None:
    """Under the campaign's lock. Their drafts lapse, unless one must be finished first."""
    for draft in filter(None, map(_draft_of, warbands)):
        if not (waive or draft.lapsed) and (why := why_not_leave(draft, as_arbiter=False)):
            raise BrokenLimit(f"{draft.warband.name}: {why}")
        redraw_pages(draft.warband.campaign)
        _give_up(draft, "It lapsed when a battle began.", actor)


def resolve_draft(draft: Draft, answers: Answers) -> Outcome:
    warband, action = draft.warband, draft.action
    campaign = warband.campaign
    uids = action.other_warbands()
    others = campaign.warbands.filter(uid__in=uids).select_related("snapshot") if uids else ()
    read = action.battle_read(warband.roster)
    battle = campaign.battles.filter(uid=read).first() if read else None
    inputs = Inputs(
        roster=warband.roster,
        rules=campaign.rules,
        draft=draft.key,
        chapter=campaign.chapter,
        battle=battle.record if battle else None,
        others=tuple(other.roster for other in others),
        waive=draft.waive,
    )
    return resolve(action.attempt, finds_of(campaign.pk).given_to(inputs), answers)


def title_of(draft: Draft) -> str:
    """What a draft names may have left the roster while it waited."""
    try:
        return draft.action.doing(draft.warband.roster, draft.warband.campaign.rules)
    except Refusal:
        return "A deal that no longer fits the roster"


def unfinished(warband: Warband) -> str:
    """The title of the action that waits for the warband's dice or choice, if any does."""
    draft = _draft_of(warband)
    return title_of(draft) if draft and not draft.lapsed else ""


def _draft_of(warband: Warband) -> Draft | None:
    draft = _DRAFT.first(warband=warband.pk)
    if draft:
        draft.warband = warband
    return draft


def _answer(draft: Draft, reply: Reply, actor: User) -> Outcome:
    warband, campaign = draft.warband, draft.warband.campaign
    draft.moment = moment_of(warband.phase, warband.battle)
    ruling = campaign.viewer_is_arbiter and warband.player_id != actor.pk
    run = partial(resolve_draft, draft)
    return answer_ruled_sheet(draft, run, reply, campaign=campaign, ruling=ruling)


def _steps_so_far(draft: Draft) -> tuple[Step, ...] | None:
    """The draft's steps, or None where it can no longer be finished."""
    try:
        return None if draft.lapsed else resolve_draft(draft, draft.answers).steps
    except Refusal:
        return None


def why_not_leave(draft: Draft, *, as_arbiter: bool) -> str:
    """Walking away from dice already rolled would be a free re-roll."""
    steps = _steps_so_far(draft)
    if steps is None:
        return ""
    if draft.by_arbiter and not as_arbiter:
        return f"An arbiter began “{title_of(draft)}”. Finish that first, or ask one to cancel it."
    if any(step.dice for step in steps) or any(a.rolled for a in draft.answers.values()):
        return f"Dice have been rolled for “{title_of(draft)}”. Finish that first."
    if draft.ruled and not as_arbiter:
        return f"An arbiter has answered for “{title_of(draft)}”. Finish that first."
    return ""


def _require_free_to_leave(draft: Draft) -> None:
    if why := why_not_leave(draft, as_arbiter=draft.warband.campaign.viewer_is_arbiter):
        raise Refusal(why)


def _give_up(draft: Draft, why: str, actor: User) -> Entry | None:
    """Deletes it. If it held dice, an entry that changes nothing keeps them."""
    dice = {
        step.key: step.but(discarded=True, set_aside=step.by_app)
        for step in _steps_so_far(draft) or ()
        if step.dice
    }
    steps = (*dice.values(), *rolls_set_aside(draft.answers, dice))
    draft.delete()
    if not steps:
        return None
    warband = draft.warband
    return ledger.record(
        warband.campaign,
        {warband.uid: [Noted(text=why)]},
        actor=actor,
        steps=steps,
        at_hand=[warband],
        kind=_kind(draft),
        title=f"Not done: {title_of(draft)}",
        battle=warband.battle,
        key=draft.key,
    )


def _kind(draft: Draft) -> str:
    kind = draft.action.entry_kind
    founding = draft.warband.phase == "founding" and kind == Entry.Kind.MARKET
    return Entry.Kind.FOUNDING if founding else kind


def entry_title(action: Action, roster: Roster, rules: Rules, outcome: Outcome) -> str:
    """The title is made from the roster as it was before the action."""
    if outcome.refused:
        return f"Not done: {action.doing(roster, rules)}"
    return action.title(roster, rules)


def _commit(draft: Draft, outcome: Outcome, actor: User) -> Entry:
    warband = draft.warband
    if outcome.roster.name != warband.name:
        require_free_name(warband.campaign, outcome.roster.name, renaming=warband.uid)
    return ledger.record(
        warband.campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        at_hand=[warband],
        kind=_kind(draft),
        title=entry_title(draft.action, warband.roster, warband.campaign.rules, outcome),
        reason=draft.reason,
        waived="\n".join(outcome.waived),
        battle=warband.battle,
        key=draft.key,
        action_json=Entry.action.dump(draft.action),
    )
