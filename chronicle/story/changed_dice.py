"""Dice that the app rolled and somebody then changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from django.db.models import F, QuerySet

from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services.aftermath import resolve_aftermath
from battles.timeline import MARKERS
from campaigns.models.campaign import Campaign
from rules.core.questions import Step
from rules.core.refusal import Refusal
from rules.running.answering import Answers
from rules.running.sequence import Outcome
from warbands.models.draft import Draft
from warbands.models.warband import Snapshot
from warbands.services.actions import resolve_draft, title_of


@dataclass(frozen=True)
class ChangedDice:
    title: str
    steps: list[Step]
    url: str
    # Who saved it. Empty while it is still a draft.
    saved_by: str = ""


def in_open_drafts(campaign: Campaign) -> Iterator[ChangedDice]:
    sheets = Aftermath.objects.filter(
        battle__campaign=campaign,
        battle__state=Battle.State.ENDED,
        warband__phase="battle",
        warband__battle=F("battle__uid"),
    )
    for sheet in sheets.select_related("battle__rule_set", "warband__snapshot"):
        resolve = partial(_resolve_sheet, sheet)
        if steps := _changed(sheet.answers, resolve):
            title = f"{sheet.warband}: aftermath of battle {sheet.battle.number}"
            yield ChangedDice(title, steps, sheet.get_absolute_url())
    drafts = Draft.objects.filter(warband__campaign=campaign)
    for draft in drafts.select_related("warband__snapshot", "warband__campaign__rule_set"):
        if steps := _changed(draft.answers, partial(resolve_draft, draft)):
            title = f"{draft.warband}: {title_of(draft)}"
            yield ChangedDice(title, steps, draft.get_absolute_url())


def _resolve_sheet(sheet: Aftermath, answers: Answers) -> Outcome:
    return resolve_aftermath(sheet.battle, sheet.warband.roster, answers)


def _changed(answers: Answers, resolve: Callable[[Answers], Outcome]) -> list[Step]:
    """Only a draft with a changed answer is resolved, to learn what each die was for."""
    if not any(answer.changed for answer in answers.values()):
        return []
    try:
        return [step for step in resolve(answers).steps if step.changed]
    except Refusal:
        # It no longer fits its roster, so it can never be saved.
        return []


def rolled_by_the_app(campaign: Campaign) -> QuerySet[Snapshot]:
    """The snapshots in force whose entries hold any of the app's rolls, newest first."""
    return (
        Snapshot.objects.filter(
            entry__campaign=campaign, in_force=True, entry__steps_json__contains='"rolled":'
        )
        .exclude(entry__kind__in=MARKERS)
        .select_related("entry", "warband")
        .defer("roster_json", "changes_json")
        .order_by("-entry__number", "pk")
    )


def in_entries(snapshots: QuerySet[Snapshot]) -> Iterator[ChangedDice]:
    seen = set()
    for snapshot in snapshots.iterator(chunk_size=200):
        entry = snapshot.entry
        if entry.act not in seen and (steps := [step for step in entry.steps if step.changed]):
            title = f"{snapshot.warband}: {entry.title}"
            yield ChangedDice(title, steps, snapshot.get_absolute_url(), entry.actor_name)
        seen.add(entry.act)
