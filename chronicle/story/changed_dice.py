"""Dice that the app rolled and somebody then changed or set aside."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from django.db.models import F
from pydantic_core import from_json

from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services.aftermath import resolve_aftermath
from battles.services.battles import resolve_start
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import MARKERS, Entry
from rules.core.questions import Step, rolls_set_aside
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
    unsaved: str = "Not saved yet"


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
        run = None if draft.lapsed else partial(resolve_draft, draft)
        if steps := _changed(draft.answers, run):
            title = f"{draft.warband}: {title_of(draft)}"
            unsaved = "It lapsed" if draft.lapsed else ChangedDice.unsaved
            yield ChangedDice(title, steps, draft.get_absolute_url(), unsaved=unsaved)
    for battle in campaign.battles.filter(state=Battle.State.SETTING_UP):
        if steps := _changed(battle.answers, partial(_resolve_start, battle)):
            yield ChangedDice(f"Before battle {battle.number}", steps, battle.get_absolute_url())


def in_battles_called_off(campaign: Campaign) -> Iterator[ChangedDice]:
    """One that was called off before it began has no entry, so its rolls are only here."""
    begun = Entry.objects.filter(campaign=campaign, kind=Entry.Kind.BATTLE).values("battle")
    called_off = campaign.battles.filter(state=Battle.State.VOID).exclude(uid__in=begun)
    for battle in called_off.order_by("-number"):
        if steps := _changed(battle.answers, None):
            title = f"Battle {battle.number}, which was called off"
            yield ChangedDice(title, steps, battle.get_absolute_url(), unsaved="It never began")


def _resolve_start(battle: Battle, answers: Answers) -> Outcome:
    return resolve_start(battle, answers)[0]


def _resolve_sheet(sheet: Aftermath, answers: Answers) -> Outcome:
    return resolve_aftermath(sheet.battle, sheet.warband.roster, answers)


def _changed(answers: Answers, resolve: Callable[[Answers], Outcome] | None) -> list[Step]:
    """With no `resolve`, or one that refuses, it can never be saved, and no roll of it counts."""
    if all(answer.rolled is None for answer in answers.values()):
        return []
    used: dict[str, Step] = {}
    if resolve:
        with suppress(Refusal):
            used = {step.key: step for step in resolve(answers).steps}
    return [step for step in (*used.values(), *rolls_set_aside(answers, used)) if _is_news(step)]


def _is_news(step: Step) -> bool:
    return step.changed or step.set_aside


def _with_changed_dice(campaign: Campaign) -> list[int]:
    """The ids of such entries in the whole history. Only these are then read in full."""
    rolled = campaign.entries.filter(steps_json__contains='"rolled":')
    return [
        pk
        for pk, steps in rolled.values_list("pk", "steps_json").iterator(chunk_size=500)
        if any(
            step.get("set_aside") or step.get("rolled", step["value"]) != step["value"]
            for step in from_json(steps)
        )
    ]


def in_entries(campaign: Campaign) -> Iterator[ChangedDice]:
    """Among those in force, newest first."""
    snapshots = (
        Snapshot.objects.filter(entry__in=_with_changed_dice(campaign), in_force=True)
        .exclude(entry__kind__in=MARKERS)
        .select_related("entry", "warband")
        .defer("roster_json", "changes_json")
        .order_by("-entry__number", "pk")
    )
    seen = set()
    for snapshot in snapshots.iterator(chunk_size=200):
        entry = snapshot.entry
        if entry.act not in seen:
            title, steps = f"{snapshot.warband}: {entry.title}", list(filter(_is_news, entry.steps))
            yield ChangedDice(title, steps, snapshot.get_absolute_url(), entry.actor_name)
        seen.add(entry.act)


def in_campaign(campaign: Campaign) -> Iterator[ChangedDice]:
    yield from in_open_drafts(campaign)
    yield from in_entries(campaign)
    yield from in_battles_called_off(campaign)
