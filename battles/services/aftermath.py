"""Answering, submitting and committing one warband's aftermath."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from battles.aftermath_runs import AftermathRun, run_of
from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.rulings import answer_sheet
from battles.services.chapter_ends import catch_up
from campaigns.access import redraw_sheet_pages, require_arbiter, require_running
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry, entry_with_key
from campaigns.rulesets import digest
from rules.core.refusal import Refusal, Stale
from rules.core.roster import Roster
from rules.running.answering import Answers, Reply, disturbs_rolls
from rules.running.battle import Battle as Record
from rules.running.sequence import Outcome
from warbands import ledger
from warbands.access import lock_warband
from warbands.models.warband import Warband

NEW_QUESTION = (
    "A change made after this was submitted has raised a new question. "
    "Answer it and submit it again."
)


def resolve_aftermath(
    battle: Battle, roster: Roster, answers: Answers, record: Record | None = None
) -> Outcome:
    """A run from the top, which rests on no earlier one."""
    return AftermathRun(battle, roster, record)(answers)


def preview_token(warband: Warband, outcome: Outcome) -> str:
    """Differs once anything that the preview showed, or rests on, has changed."""
    changes = [change.stored() for changes in outcome.changes.values() for change in changes]
    return digest([warband.head.seal, changes, [step.stored() for step in outcome.steps]])


def is_owed(battle: Battle, warband: Warband) -> bool:
    in_this_battle = warband.phase == "battle" and warband.battle == battle.uid
    return in_this_battle and battle.state == Battle.State.ENDED


def may_resolve(warband: Warband) -> bool:
    """For a warband from one of the lookups in `warbands.access`."""
    campaign = warband.campaign
    arbiters_only = campaign.rules.options.who_resolves == "arbiters"
    return campaign.viewer_is_arbiter or (warband.viewer_may_run and not arbiters_only)


def needs_approval(warband: Warband) -> bool:
    campaign = warband.campaign
    return campaign.rules.options.who_resolves == "approval" and not campaign.viewer_is_arbiter


def sheet_of(battle: Battle, warband: Warband) -> Aftermath:
    """Unsaved until its first answer."""
    sheet = Aftermath.objects.filter(battle=battle, warband=warband).first() or Aftermath()
    return as_it_stands(sheet, battle, warband)


def as_it_stands(sheet: Aftermath, battle: Battle, warband: Warband) -> Aftermath:
    """A submission stands only while no question is open."""
    sheet.battle, sheet.warband = battle, warband
    waiting = sheet.submitted and is_owed(battle, warband)
    if waiting and resolve_aftermath(battle, warband.roster, sheet.answers).questions:
        sheet.submitted, sheet.sent_back = False, NEW_QUESTION
    return sheet


@transaction.atomic
def answer_aftermath(*, battle: Battle, warband: Warband, reply: Reply, actor: User) -> Outcome:
    sheet = _open(battle, lock_warband(warband, actor, quietly=True))
    return answer_locked_sheet(sheet, reply, actor)


def answer_locked_sheet(sheet: Aftermath, reply: Reply, actor: User) -> Outcome:
    """For an aftermath that is owed, read under a lock that `actor` still holds."""
    _require_resolver(sheet.warband)
    if sheet.submitted:
        raise Refusal("This aftermath awaits approval. An arbiter can send it back to be changed.")
    before = sheet.answers
    outcome = answer_sheet(sheet, run_of(sheet), reply, battle=sheet.battle, actor=actor)
    if sheet.pk is None or disturbs_rolls(before, sheet.answers, outcome):
        redraw_sheet_pages(sheet.warband.campaign)
    sheet.save()
    return outcome


@transaction.atomic
def commit_aftermath(
    *, battle: Battle, warband: Warband, preview: str, actor: User
) -> Entry | None:
    """Where a player needs approval it only submits, and gives None. One preview acts once."""
    warband = lock_warband(warband, actor)
    key = digest(["aftermath", warband.uid, preview])
    if entry := entry_with_key(warband.campaign, key):
        return entry
    sheet = _open(battle, warband)
    outcome = resolve_aftermath(sheet.battle, warband.roster, sheet.answers)
    if preview != preview_token(warband, outcome):
        raise Stale(
            "The answers, the battle or the roster changed after that preview. "
            "Nothing was saved: check this one."
        )
    if outcome.questions:
        raise Refusal(f"This aftermath is not finished: “{outcome.questions[0].prompt}” is open.")
    sheet.submitted, sheet.sent_back = needs_approval(warband), ""
    sheet.save()
    if sheet.submitted:
        return None
    entry = ledger.record(
        warband.campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        kind=Entry.Kind.AFTERMATH,
        title=f"Aftermath of battle {sheet.battle.number}",
        battle=sheet.battle.uid,
        chapter=sheet.battle.chapter,
        key=key,
    )
    catch_up(warband.campaign, sheet.battle, [warband.uid], actor)
    return entry


@transaction.atomic
def send_back(*, battle: Battle, warband: Warband, reason: str, actor: User) -> None:
    warband = lock_warband(warband, actor)
    require_arbiter(warband.campaign, "send an aftermath back")
    sheet = _open(battle, warband)
    sheet.submitted, sheet.sent_back = False, reason
    sheet.save()


def _open(battle: Battle, warband: Warband) -> Aftermath:
    _require_resolver(warband)
    battle = warband.campaign.battles.select_related("rule_set").get(pk=battle.pk)
    if battle.state in (Battle.State.SETTING_UP, Battle.State.PLAYING):
        raise Refusal("That battle has no result yet. Record it first.")
    if not is_owed(battle, warband):
        raise Refusal(f"{warband.name} owes no aftermath for that battle.")
    return sheet_of(battle, warband)


def _require_resolver(warband: Warband) -> None:
    require_running(warband.campaign)
    if not may_resolve(warband):
        raise PermissionDenied("In this campaign only arbiters resolve aftermaths.")
