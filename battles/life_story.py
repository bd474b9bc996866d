"""What has happened to one warrior, read from the entries and battles in force."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.db.models import Max, Min, Q, QuerySet

from battles import timeline
from battles.kills import kills_that_count
from battles.models.battle import Battle
from campaigns.models.ledger import Entry
from rules.changes.base import Change
from rules.changes.warband import BattleBegun, Founded
from rules.core.refusal import Refusal
from rules.core.roster import Group, Roster
from rules.corrections.wording import culprit
from rules.running.battle import Fighter
from warbands import ledger
from warbands.models.warband import Snapshot, Warband

CHUNK = 20
OFF_THE_ROSTER = "A correction has since taken him off this battle’s roster. What he did stands."


@dataclass
class Episode:
    entry: Entry
    battle: Battle | None = None
    events: list[str] = field(default_factory=list)


@dataclass
class LifeStory:
    # His group as it is, or as it was when he went, with him as its only member.
    group: Group | None = None
    # The last roster that he was on.
    roster: Roster | None = None
    # As he last took the field, which is all that is left of one whose hiring was taken back.
    fighter: Fighter | None = None
    episodes: list[Episode] = field(default_factory=list)
    battles: int = 0
    kills: int = 0
    felled: int = 0


def _as_alone(roster: Roster, warrior_id: str) -> Group | None:
    if not roster.has(warrior_id):
        return None
    group, warrior = roster.find(warrior_id)
    return group.but(members=(warrior,))


def life_story(warband: Warband, warrior_id: str) -> LifeStory:
    fought = warband.campaign.battles.filter(sides__warband=warband)
    snapshots = _in_his_time(warband, fought, warrior_id)
    of_his_time = fought.filter(uid__in=snapshots.values("entry__battle"))
    battles = {battle.uid: battle for battle in of_his_time.defer("opening_json", "play_json")}
    story, before, previous = LifeStory(), ledger.UNFOUNDED, None
    for snapshot in snapshots.defer(None).iterator(CHUNK):
        if snapshot.parent_id != previous:
            before = snapshot.roster_before
        episode, after, previous = Episode(snapshot.entry), snapshot.roster, snapshot.pk
        for change, his, roster in _traced(snapshot.changes, before, warrior_id):
            now = _as_alone(roster, warrior_id)
            if now:
                story.group, story.roster = now, roster
            if now and isinstance(change, Founded):
                episode.events.append(f"{now.members[0].name} is with the warband from the start.")
            elif isinstance(change, BattleBegun) and change.battle in battles:
                episode.battle = battles[change.battle]
                deeds = _deeds(story, episode.battle, warband, warrior_id)
                if now:
                    episode.events += deeds or ["Does not fight."]
                elif deeds:
                    episode.events += [OFF_THE_ROSTER, *deeds]
            elif his and change.sentence():
                episode.events.append(change.sentence())
        if after.has(warrior_id):
            story.group, story.roster = _as_alone(after, warrior_id), after
        if episode.events:
            story.episodes.append(episode)
        before = after
    return story


def _in_his_time(warband: Warband, fought: QuerySet[Battle], warrior_id: str) -> QuerySet[Snapshot]:
    """The snapshots from the first entry or battle that names him to the last."""
    snapshots = timeline.in_force(warband)
    naming = snapshots.filter(
        Q(changes_json__contains=warrior_id)
        | Q(entry__battle__in=fought.filter(record_json__contains=warrior_id).values("uid"))
    )
    span = naming.aggregate(first=Min("entry__number"), last=Max("entry__number"))
    if span["first"] is None:
        return snapshots.none()
    snapshots = snapshots.filter(entry__number__gte=span["first"])
    if warband.roster.has(warrior_id):
        return snapshots
    return snapshots.filter(entry__number__lte=span["last"])


def _traced(
    changes: Iterable[Change], roster: Roster, warrior_id: str
) -> Iterator[tuple[Change, bool, Roster]]:
    """Each change of one entry, whether it is his, and the roster after it.

    A change is his if it alters him or what his group shares, so no kind needs listing. One that
    an earlier release recorded may no longer apply, and is then his if it names him.
    """
    was = _as_alone(roster, warrior_id)
    for change in changes:
        led = roster.leader == warrior_id
        try:
            roster = change.apply(roster)
        except (Refusal, ValueError):
            named = (getattr(change, "warrior", None), getattr(change, "group", None))
            yield change, warrior_id in named or (was is not None and was.id in named), roster
            continue
        now = _as_alone(roster, warrior_id)
        yield change, now != was or (roster.leader == warrior_id and not led), roster
        was = now


def _deeds(story: LifeStory, battle: Battle, warband: Warband, warrior_id: str) -> list[str]:
    """A battle counts once it has ended."""
    record, ended = battle.record, battle.state == Battle.State.ENDED
    fighters = record.force(warband.uid).fighters
    fighter = next((fighter for fighter in fighters if fighter.id == warrior_id), None)
    if fighter is None:
        return []
    story.fighter = fighter
    deeds = []
    for kill in record.kills(warrior_id):
        victim, force = record.fighter(kill.warrior), record.force_of(kill.warrior)
        whose = f" of {force.name}" if force else ""
        deeds.append(f"Puts {victim.name if victim else 'an enemy'}{whose} out of action.")
    if casualty := record.casualty(warrior_id):
        by = culprit(record, casualty)
        deeds.append(f"Is put out of action by {by}." if by else "Goes out of action.")
    if not ended:
        return [*deeds, "The battle is still being fought."]
    story.battles += 1
    story.kills += sum(kill.by_warrior == warrior_id for kill in kills_that_count(record))
    story.felled += casualty is not None
    if record.force(warband.uid).routed and not casualty:
        return [*deeds, "Leaves the field when the warband routs."]
    return deeds or ["Fights and is still standing at the end."]
