"""Records the end of a shared chapter for each warband. The caller holds the campaign's lock."""

from collections.abc import Iterable

from django.db.models import QuerySet

from battles.games import battles_in
from battles.models.battle import Battle
from battles.sites import survey_of
from battles.timeline import latest
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from rulebook.house_rules import house_keys
from rules.aftermath.chapters import (
    EndChapter,
    acts_at_chapter_end,
    awaits_chapter_end,
    unattended,
)
from rules.core.maps import map_of
from rules.running.sequence import Inputs
from rules.territories.survey import Survey
from warbands import ledger
from warbands.finds import finds_of
from warbands.models.warband import Snapshot, Warband


def record_ends(campaign: Campaign, actor: User) -> None:
    """A warband that is still in a battle has its turn when it comes out; see `catch_up`."""
    if _matters(campaign):
        survey = _survey(campaign)
        for warband in _free(campaign):
            _record(campaign, warband, campaign.chapter, survey, actor)


def catch_up(campaign: Campaign, battle: Battle, uids: Iterable[str], actor: User) -> None:
    """Ends the chapters that closed while these warbands were held in that battle."""
    last = campaign.chapter - 1 if campaign.chapter_open else campaign.chapter
    shared = battle.rules.options.chapter_mode == "shared_rounds"
    if shared and battle.chapter <= last and _matters(campaign):
        uids, survey = list(uids), _survey(campaign)
        for chapter in range(battle.chapter, last + 1):
            for warband in _free(campaign).filter(uid__in=uids):
                _record(campaign, warband, chapter, survey, actor)


def take_back_ends(campaign: Campaign, actor: User) -> None:
    """For a chapter that is open again. An end that a warband has built on stands, once."""
    ends = _ends(campaign, campaign.chapter).filter(in_force=True)
    for snapshot in ends.select_related("entry", "warband", "parent"):
        if snapshot.parent and latest(snapshot.warband) == snapshot:
            ledger.record(
                campaign,
                {snapshot.warband.uid: ()},
                parents={snapshot.warband.uid: snapshot.parent},
                actor=actor,
                kind=Entry.Kind.UNDO,
                title=f"Undid “{snapshot.entry.title}”",
                reason="The chapter is open again.",
                replaces=snapshot.entry,
            )


def _survey(campaign: Campaign) -> Survey | None:
    city = map_of(campaign.rules)
    return survey_of(campaign, city) if city else None


def _free(campaign: Campaign) -> QuerySet[Warband]:
    return campaign.warbands.exclude(phase__in=("battle", "retired")).select_related("snapshot")


def _ends(campaign: Campaign, chapter: int) -> QuerySet[Snapshot]:
    return Snapshot.objects.filter(
        entry__campaign=campaign, entry__kind=Entry.Kind.CHAPTER, entry__chapter=chapter
    ).order_by("entry__number")


def _matters(campaign: Campaign) -> bool:
    """Then every warband gets an entry, even an empty one, which a correction may yet fill."""
    warbands = campaign.warbands.exclude(phase="retired").select_related("snapshot")
    own = filter(None, (campaign.rules.named(*key) for key in house_keys(campaign.rule_set)))
    return any(map(acts_at_chapter_end, own)) or any(
        awaits_chapter_end(warband.roster, campaign.rules) for warband in warbands
    )


def _record(
    campaign: Campaign, warband: Warband, chapter: int, survey: Survey | None, actor: User
) -> None:
    earlier = list(_ends(campaign, chapter).filter(warband=warband).select_related("entry"))
    if any(snapshot.in_force for snapshot in earlier):
        return
    # Ending a chapter a second time earns no fresh roll.
    answers = {step.key: step.answer for snapshot in earlier for step in snapshot.entry.steps}
    action, battle = EndChapter(chapter=chapter), battles_in(warband, chapter).last()
    inputs = Inputs(
        roster=warband.roster,
        rules=campaign.rules,
        draft=digest(["chapter", chapter, warband.uid, warband.head.seal]),
        chapter=chapter,
        battle=battle.record if battle else None,
    )
    outcome = unattended(finds_of(campaign.pk).given_to(inputs), answers, survey=survey)
    ledger.record(
        campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        kind=Entry.Kind.CHAPTER,
        title=action.title(warband.roster, campaign.rules),
        chapter=chapter,
        key=inputs.draft,
        action_json=Entry.action.dump(action),
    )
