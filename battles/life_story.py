"""What has happened to one warrior, read from the entries and battles in force."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from typing import Any, NamedTuple

from battles import timeline
from battles.kills import kills_that_count
from battles.models.battle import Battle
from campaigns.caching import fragment
from campaigns.rulesets import digest
from rules.changes.base import Change
from rules.changes.warband import BattleBegun, Founded
from rules.core.refusal import Refusal
from rules.core.roster import Group, Roster
from rules.corrections.wording import culprit
from rules.running.battle import Fighter
from warbands import ledger
from warbands.models.warband import Snapshot, Warband

# A story is told in parts of this many entries, so that a new entry changes only the last part.
PART = 50
COLUMNS = (
    "changes_json", "parent__roster_json", "parent__graves",
    "entry__title", "entry__kind", "entry__chapter", "entry__created", "entry__battle",
)  # fmt: skip
OFF_THE_ROSTER = "A correction has since taken him off this battle’s roster. What he did stands."


class TracedChange(NamedTuple):
    change: Change
    his: bool
    # As the change left it, with him as its only member. None while he is not on the roster.
    group: Group | None


@dataclass
class Episode:
    title: str
    kind: str
    chapter: int
    created: datetime
    battle_pk: int | None = None
    events: list[str] = field(default_factory=list)


@dataclass
class Part:
    # Names all that it was told from.
    key: str
    episodes: list[Episode] = field(default_factory=list)
    fighter: Fighter | None = None
    battles: int = 0
    kills: int = 0
    felled: int = 0


@dataclass
class LifeStory:
    warband: Warband
    warrior_id: str

    @cached_property
    def roster(self) -> Roster | None:
        """The last that he was on."""
        warband, warrior_id = self.warband, self.warrior_id
        if warband.roster.has(warrior_id):
            return warband.roster
        naming = timeline.in_force(warband).filter(changes_json__contains=warrior_id)
        for snapshot in naming.reverse().iterator(10):
            roster = snapshot.roster_before if snapshot.parent_id else ledger.UNFOUNDED
            last = roster if roster.has(warrior_id) else None
            for change in snapshot.changes:
                # One that an earlier release recorded may no longer apply.
                with suppress(Refusal, ValueError):
                    roster = change.apply(roster)
                last = roster if roster.has(warrior_id) else last
            if last:
                return last
        return None

    @cached_property
    def group(self) -> Group | None:
        """As it is, or as it was when he went, with him as its only member."""
        return _as_alone(self.roster, self.warrior_id) if self.roster else None

    @cached_property
    def parts(self) -> list[Part]:
        warband = self.warband
        fought = warband.campaign.battles.filter(sides__warband=warband)
        versions = {row[0]: row for row in fought.values_list("uid", "pk", "revision", "state")}
        rows = list(timeline.in_force(warband).values_list("pk", "entry__battle"))
        spans = [rows[start : start + PART] for start in range(0, len(rows), PART)]
        lasts = warband.snapshots.filter(pk__in=[span[-1][0] for span in spans])
        seals, parts = dict(lasts.values_list("pk", "seal")), []
        for span in spans:
            # A seal covers every entry before its own.
            battles = [versions.get(uid) for uid in dict.fromkeys(uid for _, uid in span)]
            key = f"life/{digest([self.warrior_id, seals[span[-1][0]], battles])}"
            parts.append(fragment(key, partial(self._tell, key, [pk for pk, _ in span])))
        return parts

    @property
    def episodes(self) -> list[Episode]:
        return [episode for part in self.parts for episode in part.episodes]

    @property
    def fighter(self) -> Fighter | None:
        """As he last took the field, which is all that is left of one whose hiring was undone."""
        return next((part.fighter for part in reversed(self.parts) if part.fighter), None)

    @property
    def battles(self) -> int:
        return sum(part.battles for part in self.parts)

    @property
    def kills(self) -> int:
        return sum(part.kills for part in self.parts)

    @property
    def felled(self) -> int:
        return sum(part.felled for part in self.parts)

    def _tell(self, key: str, snapshot_pks: list[int]) -> Part:
        snapshots = Snapshot.objects.filter(pk__in=snapshot_pks).order_by("entry__number")
        rows = list(snapshots.values_list(*COLUMNS, named=True))
        fought = self.warband.campaign.battles.filter(uid__in={row.entry__battle for row in rows})
        battles = {b.uid: b for b in fought.only("campaign", "uid", "state", "record_json")}
        part = Part(key)
        for row, steps in self._steps(rows):
            episode = Episode(
                row.entry__title, row.entry__kind, row.entry__chapter, row.entry__created
            )
            for change, his, group in steps:
                if group and isinstance(change, Founded):
                    name = group.members[0].name
                    episode.events.append(f"{name} is with the warband from the start.")
                elif isinstance(change, BattleBegun) and (battle := battles.get(change.battle)):
                    episode.battle_pk = battle.pk
                    deeds = _deeds(part, battle, self.warband, self.warrior_id)
                    if group:
                        episode.events += deeds or ["Does not fight."]
                    elif deeds:
                        episode.events += [OFF_THE_ROSTER, *deeds]
                elif his and (sentence := change.sentence()):
                    episode.events.append(sentence)
            if episode.events:
                part.episodes.append(episode)
        return part

    def _steps(self, rows: list[Any]) -> Iterator[tuple[Any, list[TracedChange]]]:
        """The entries that may concern him or begin a battle. The rest are never parsed."""
        warrior_id, group = self.warrior_id, None
        for row in rows:
            if _names(row.parent__roster_json or "", warrior_id) != bool(group):
                group = _as_alone(self._before(row), warrior_id)
            if _may_concern(row.changes_json, warrior_id, group):
                changes = Snapshot.changes.parse(row.changes_json)
                steps = list(_traced(changes, self._before(row), warrior_id))
                group = steps[-1].group
                yield row, steps
            elif _names(row.changes_json, "battle_begun"):
                changes = Snapshot.changes.parse(row.changes_json)
                yield row, [TracedChange(change, False, group) for change in changes]

    def _before(self, row: Any) -> Roster:
        if row.parent__roster_json is None:
            return ledger.UNFOUNDED
        text, graves = row.parent__roster_json, row.parent__graves
        return Snapshot(warband=self.warband, roster_json=text, graves=graves).roster


def _names(json: str, word: str) -> bool:
    return f'"{word}"' in json


def _may_concern(changes_json: str, warrior_id: str, group: Group | None) -> bool:
    """A change names whom it alters, unless it gives a rule a new name."""
    words = (warrior_id, group.id, "rule_renamed") if group else (warrior_id,)
    return any(_names(changes_json, word) for word in words)


def _as_alone(roster: Roster, warrior_id: str) -> Group | None:
    if not roster.has(warrior_id):
        return None
    group, warrior = roster.find(warrior_id)
    return group if len(group.members) == 1 else group.but(members=(warrior,))


def _traced(changes: Iterable[Change], roster: Roster, warrior_id: str) -> Iterator[TracedChange]:
    """Each change of one entry.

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
            his = warrior_id in named or (was is not None and was.id in named)
            yield TracedChange(change, his, was)
            continue
        now = _as_alone(roster, warrior_id)
        altered = now is not was and now != was
        yield TracedChange(change, altered or (roster.leader == warrior_id and not led), now)
        was = now


def _deeds(part: Part, battle: Battle, warband: Warband, warrior_id: str) -> list[str]:
    """A battle counts once it has ended."""
    if not _names(battle.record_json, warrior_id):
        return []
    record, ended = battle.record, battle.state == Battle.State.ENDED
    fighters = record.force(warband.uid).fighters
    fighter = next((fighter for fighter in fighters if fighter.id == warrior_id), None)
    if fighter is None:
        return []
    part.fighter = fighter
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
    part.battles += 1
    part.kills += sum(kill.by_warrior == warrior_id for kill in kills_that_count(record))
    part.felled += casualty is not None
    if record.force(warband.uid).routed and not casualty:
        return [*deeds, "Leaves the field when the warband routs."]
    return deeds or ["Fights and is still standing at the end."]
