"""Amends a draft correction of one battle, and confirms it in one transaction."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from django.db import transaction

from battles.correction_plan import Plan, forget_replay
from battles.models.battle import Battle
from battles.models.correction import Correction, CorrectionDraft
from battles.services.chapter_ends import catch_up
from battles.services.rewriting import prepare_rewriting, save_rewriting
from battles.services.undo import before, rewrite_battle
from battles.timeline import latest
from campaigns.access import (
    lock_for_arbiter,
    redraw_pages,
    require_reason,
    require_running,
)
from campaigns.models.accounts import User
from campaigns.reading import one_moment
from campaigns.rulesets import digest
from rules.core.refusal import Refusal, Stale
from rules.corrections.amendment import Amendment
from rules.running.answering import Reply, answer
from rules.running.battle import Battle as Record
from rules.running.sequence import Outcome
from rules.scenarios.battle_tables import objections_to_events
from rules.scenarios.recording import refuse_any, settled
from rules.scenarios.scenario import scenario_of
from warbands.ledger import Writer
from warbands.models.warband import Warband


def plan_of(battle: Battle, *, keep_all: bool = False) -> Plan:
    draft = CorrectionDraft.objects.filter(battle=battle).first()
    return Plan(battle, draft.amendment if draft else Amendment(), keep_all)


def why_not_revert(correction: Correction) -> str:
    battle, entry = correction.battle, correction.entry
    later = battle.corrections.filter(pk__gt=correction.pk, entry__snapshots__in_force=True)
    marks = list(entry.snapshots.select_related("warband"))
    if later.exists() or not all(mark.in_force for mark in marks):
        return "This correction has been undone, or a later one builds on it. Undo that first."
    for mark in marks:
        was = before(mark).roster
        if (was.phase, was.battle) == ("battle", battle.uid) and latest(mark.warband) != mark:
            return (
                f"{was.name} had not finished this battle then, and has moved on since. "
                "Undo its later entries first, or correct the battle again."
            )
    return ""


def why_not_correct(plan: Plan) -> str:
    battle = plan.battle
    if battle.campaign.ended:
        return f"{battle.campaign.name} has ended. Reopen it in its settings to correct a battle."
    if plan.reverted:
        return why_not_revert(plan.reverted)
    if battle.state == Battle.State.VOID:
        return f"Battle {battle.number} is void, so there is nothing to correct."
    if battle.state == Battle.State.SETTING_UP:
        return f"Battle {battle.number} has not begun. Cancel it instead."
    return ""


def _lock(battle: Battle, actor: User, *, quietly: bool = False) -> Battle:
    campaign = lock_for_arbiter(battle.campaign_id, actor, "correct a battle", quietly=quietly)
    return campaign.battles.select_related("rule_set").get(pk=battle.pk)


def _open(battle: Battle, *, keep_all: bool = False) -> Plan:
    plan = plan_of(battle, keep_all=keep_all)
    if why := why_not_correct(plan):
        raise Refusal(why)
    return plan


def _worked_out(battle: Battle, kept: tuple[str, ...] | None, *, keep_all: bool = False) -> Plan:
    """The plan with its replay done, which for an old battle takes long and so takes no lock."""
    with one_moment():
        battles = Battle.objects.select_related("campaign__rule_set", "rule_set")
        plan = _with_waivers(plan_of(battles.get(pk=battle.pk), keep_all=keep_all), kept)
        if not (why_not_correct(plan) or plan.waiting):
            _ = plan.token
    return plan


def _still_true(plan: Plan, battle: Battle, kept: tuple[str, ...] | None) -> Plan:
    """Takes the battle, locked quietly, and makes the plan afresh if there has been any news.

    Taps and typed dice at other tables are no news, and a plan rests on neither.
    """
    news = battle.campaign.news_revision != plan.campaign.news_revision
    redraw_pages(battle.campaign)
    if news or battle.revision != plan.battle.revision:
        return _with_waivers(_open(battle, keep_all=plan.keep_all), kept)
    plan.battle = battle
    if why := why_not_correct(plan):
        raise Refusal(why)
    return plan


def _with_waivers(plan: Plan, kept: tuple[str, ...] | None) -> Plan:
    if kept is not None:
        plan.amendment = plan.amendment.but(kept=kept)
    return plan


def _save(plan: Plan, **changes: object) -> None:
    stored = CorrectionDraft.amendment.dump(plan.amendment.but(**changes))
    CorrectionDraft.objects.update_or_create(
        battle=plan.battle, defaults={"amendment_json": stored}
    )


@transaction.atomic
def amend_record(*, battle: Battle, record: Record, actor: User, seen: str = "") -> None:
    """Changes the casualties, objectives or result. A result that follows from them is derived.

    `seen` is the digest of the record that the arbiter began from.
    """
    plan = _open(_lock(battle, actor))
    if plan.battle.state != Battle.State.ENDED:
        raise Refusal("This battle has no result yet, so its report can be edited as usual.")
    record = settled(record, scenario_of(record, plan.battle.rules))
    refuse_any(objections_to_events(record, plan.battle.rules))
    if seen not in ("", digest(plan.record.stored())) and record != plan.record:
        raise Stale(
            "This report has been changed since you opened it. Nothing was saved. "
            "Reload to see it, or save again to replace it with yours."
        )
    _save(plan, reverts=0, record=None if record == plan.battle.record else record)


@transaction.atomic
def amend_start(*, battle: Battle, reply: Reply, actor: User) -> Outcome:
    """Changes rolls or choices made before the battle, and with them who took the field."""
    plan = _open(_lock(battle, actor))
    redo = plan.start
    if redo is None or not redo.entry.steps:
        raise Refusal("Only a battle with a result, and with rolls before it, has any to correct.")
    given, outcome = answer(redo.resolve, redo.answers, reply)
    # A die that is changed back stays among them, so that the line-up is changed back too.
    changed = {
        k: answer
        for k, answer in given.items()
        if k in redo.given or answer != redo.recorded.get(k)
    }
    _save(plan, start=changed)
    return outcome


@transaction.atomic
def amend_aftermath(*, battle: Battle, warband: Warband, reply: Reply, actor: User) -> Outcome:
    """Changes recorded answers, or answers the questions that a change has raised."""
    plan = _open(_lock(battle, actor))
    redo = next((aftermath for aftermath in plan.aftermaths if aftermath.warband == warband), None)
    if redo is None:
        raise Refusal(f"{warband.name} has no finished aftermath of this battle to correct.")
    given, outcome = answer(redo.resolve, redo.answers, reply)
    changed = {key: answer for key, answer in given.items() if answer != redo.recorded.get(key)}
    _save(plan, answers=plan.amendment.answers | {warband.uid: changed})
    return outcome


@transaction.atomic
def set_void(*, battle: Battle, void: bool, actor: User) -> None:
    _save(_open(_lock(battle, actor)), reverts=0, void=void)


@transaction.atomic
def revert(*, correction: Correction, actor: User) -> None:
    """Drafts the undoing of a correction that play has gone on from. It replaces any draft."""
    battle = _lock(correction.battle, actor)
    require_running(battle.campaign)
    if why := why_not_revert(battle.corrections.get(pk=correction.pk)):
        raise Refusal(why)
    _save(Plan(battle, Amendment()), reverts=correction.entry.number)


def decide(*, battle: Battle, kept: Iterable[str] | None, actor: User) -> None:
    """Keeps the misfits with these keys by waiver, or with None all that can be kept."""
    if kept is not None:
        with transaction.atomic():
            _save(_open(_lock(battle, actor)), kept=tuple(kept))
        return
    plan = _worked_out(battle, None, keep_all=True)
    with transaction.atomic():
        plan = _still_true(plan, _lock(battle, actor, quietly=True), None)
        misfits = () if plan.waiting else plan.replay.misfits.values()
        _save(plan, kept=tuple(misfit.key for misfit in misfits if misfit.kept))


@transaction.atomic
def abandon(*, battle: Battle, actor: User) -> None:
    CorrectionDraft.objects.filter(battle=_lock(battle, actor)).delete()
    forget_replay()


def confirm(
    *, battle: Battle, preview: str, reason: str, actor: User, kept: Iterable[str] | None = None
) -> Correction:
    """`preview` is the token of the plan that the arbiter saw. One preview acts once.

    `kept` gives the waivers that he has ticked, which must be those of the preview.
    """
    waivers = None if kept is None else tuple(kept)
    key, writer = digest(["correction", preview]), None
    prepare = partial(_prepare, preview=preview, key=key, reason=reason, actor=actor)
    with one_moment():
        early = _worked_out(battle, waivers)
        # It is refused again under the lock, if it still should be.
        with suppress(Refusal):
            writer = prepare(early)
    with transaction.atomic():
        battle = _lock(battle, actor, quietly=True)
        if done := battle.corrections.filter(entry__key=key).first():
            return done
        plan = _still_true(early, battle, waivers)
        return _carry_out(plan, writer if writer and plan is early else prepare(plan), actor)


def _prepare(plan: Plan, *, preview: str, key: str, reason: str, actor: User) -> Writer:
    if why := why_not_correct(plan):
        raise Refusal(why)
    if plan.waiting:
        raise Stale(f"“{plan.waiting[0].title}” has open questions.")
    if plan.is_empty:
        raise Refusal("Nothing has been changed, so there is nothing to correct.")
    if preview != plan.token:
        raise Stale(
            "A roster, the battle or a waiver changed after that preview. "
            "Nothing was saved: check this one."
        )
    require_reason(reason)
    return prepare_rewriting(
        plan,
        actor=actor,
        reason=reason.strip(),
        title=plan.title,
        replaces=plan.reverted.entry if plan.reverted else None,
        battle=plan.battle.uid,
        key=key,
    )


def _carry_out(plan: Plan, writer: Writer, actor: User) -> Correction:
    battle = plan.battle
    correction = Correction(
        battle=battle, state_before=battle.state, before_json=battle.record_json
    )
    held = battle.campaign.warbands.filter(phase="battle", battle=battle.uid)
    uids = list(held.values_list("uid", flat=True))
    correction.entry = save_rewriting(writer)
    rewrite_battle(battle, plan.state, plan.record)
    correction.after = battle.record
    correction.save()
    catch_up(battle.campaign, battle, uids, actor)
    forget_replay()
    return correction
