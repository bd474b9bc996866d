"""What every correction's plan shares: the acts since, replayed on the corrected rosters."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from random import Random
from typing import Any

from battles.games import battles_in
from battles.later_play import PastRosters, acts_in_force, snapshots_by_act
from battles.sites import awaiting_aftermaths
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import load_rules
from rules.aftermath.chapters import unattended
from rules.changes.base import Change, apply_all
from rules.core.maps import Map, map_of
from rules.core.roster import Roster
from rules.corrections.acts import Act
from rules.corrections.comparison import compare
from rules.corrections.fitting import ActPart
from rules.corrections.replay import Replay
from rules.running.battle import Battle as Record
from rules.running.sequence import Inputs, Outcome, resolve
from rules.territories.survey import Survey, control_changes
from rules.warband.succession import succeed
from warbands.finds import finds_of
from warbands.models.warband import Snapshot, Warband

OF_A_BATTLE = (Entry.Kind.BATTLE, Entry.Kind.AFTERMATH)


@dataclass
class Rewriting(ABC):
    # Each act's snapshots in force, by warband.
    sources: dict[int, dict[str, Snapshot]] = field(default_factory=dict, init=False)

    @property
    @abstractmethod
    def campaign(self) -> Campaign: ...

    @property
    @abstractmethod
    def concerned(self) -> set[str]:
        """The ids of the warbands in what is corrected."""

    @abstractmethod
    def replayed(self) -> Replay: ...

    @abstractmethod
    def said_to(self, uid: str) -> list[str]:
        """What one warband is told has changed."""

    @abstractmethod
    def recorded_anew(self, act: int, reason: str) -> dict[str, Any]:
        """For an amended act, what `ledger.record` is given in place of the old entry's own."""

    @cached_property
    def replay(self) -> Replay:
        return self.replayed()

    @property
    def forks(self) -> dict[str, Snapshot | None]:
        """The snapshot that each warband's new branch grows from."""
        return {uid: self.sources[act][uid].parent for uid, act in self.replay.forks.items()}

    def acts_since(
        self, number: int, amended: Mapping[int, tuple[Change, ...]], replay: Replay
    ) -> Iterator[Act]:
        """The acts in force from that entry on which the replay may change, oldest first.

        `amended` has new changes by snapshot.
        """
        past, void = PastRosters(), replay.void
        for snapshots in snapshots_by_act(self.campaign, number, amended, replay):
            entry = snapshots[0].entry
            act = entry.act
            by_warband = self.sources[act] = {old.warband.uid: old for old in snapshots}
            parts = (
                ActPart(uid, amended.get(old.pk, old.changes), partial(past.before, old))
                for uid, old in by_warband.items()
            )
            of_a_battle = entry.kind in OF_A_BATTLE
            ends_a_chapter = entry.kind == Entry.Kind.CHAPTER
            yield Act(
                id=act,
                title=entry.title,
                kind=entry.kind if of_a_battle else "deal",  # type: ignore[arg-type]
                parts=tuple(parts),
                rules=load_rules(entry.rule_set),
                chapter=entry.chapter,
                amended=any(old.pk in amended for old in by_warband.values()),
                void=of_a_battle and entry.battle == void,
                battle=partial(self.record_of, entry.battle),
                redo=partial(self._end_again, act, void) if ends_a_chapter else None,
            )

    def _end_again(self, act: int, void: str, uid: str, corrected: Mapping[str, Roster]) -> Outcome:
        """Any new dice are seeded, so that the preview and the correction agree."""
        snapshot = self.sources[act][uid]
        entry = snapshot.entry
        battle = battles_in(snapshot.warband, entry.chapter).exclude(uid=void).last()
        inputs = Inputs(
            roster=corrected[uid],
            rules=load_rules(entry.rule_set),
            draft=Entry.objects.values_list("key", flat=True).get(pk=act),
            chapter=entry.chapter,
            battle=self.record_of(battle.uid) if battle else None,
        )
        redone = Snapshot.objects.filter(pk=snapshot.pk)
        inputs = finds_of(self.campaign.pk, redone).given_to(inputs)
        answers = {step.key: step.answer for step in entry.steps}
        city = map_of(inputs.rules) if inputs.roster.places else None
        survey = self._survey(city, {**self._rosters_before(act), **corrected}) if city else None
        return unattended(inputs, answers, Random(snapshot.seal), survey)

    def _rosters_before(self, act: int) -> dict[str, Roster]:
        """Every warband as it was recorded just before that act, less its fallen."""
        number = Entry.objects.get(pk=act).number
        earlier = acts_in_force(self.campaign).filter(place__lt=number)  # type: ignore[misc]
        last = dict(earlier.order_by("place").values_list("warband", "pk"))
        rosters = (snapshot.living for snapshot in Snapshot.objects.filter(pk__in=last.values()))
        return {roster.id: roster for roster in rosters}

    def _survey(self, city: Map, rosters: Mapping[str, Roster]) -> Survey:
        ended = awaiting_aftermaths(self.campaign, rosters.values()).values_list("uid", flat=True)
        return Survey.of(city, rosters.values(), {uid: self.record_of(uid) for uid in ended})

    def record_of(self, uid: str) -> Record:
        return self.campaign.battles.get(uid=uid).record

    @cached_property
    def warbands(self) -> list[Warband]:
        """Those concerned, and any that a dropped deal draws in."""
        uids = self.concerned | set(self.replay.rosters)
        return list(self.campaign.warbands.filter(uid__in=uids).select_related("snapshot"))

    @cached_property
    def successions(self) -> dict[str, Outcome]:
        """For warbands whose new leader fell later. A tie waits for the next aftermath's dice."""
        successions = {}
        for warband in self.warbands:
            roster = self.replay.rosters.get(warband.uid)
            if roster and not roster.leader:
                outcome = resolve(succeed, Inputs(roster, self.campaign.rules), {})
                if outcome.roster != roster:
                    successions[warband.uid] = outcome
        return successions

    @cached_property
    def control(self) -> dict[str, list[Change]]:
        """Where places change hands, what brings each warband's control of its own up to date."""
        city, corrected = map_of(self.campaign.rules), self.replay.rosters
        if not city or all(
            corrected.get(w.uid, w.roster).places == w.roster.places for w in self.warbands
        ):
            return {}
        everyone = self.campaign.warbands.select_related("snapshot")
        survey = self._survey(city, {band.uid: band.roster for band in everyone} | corrected)
        changes: dict[str, list[Change]] = {
            uid: list(control_changes(roster, survey.rivalled(roster)))
            for uid, roster in corrected.items()
            if roster.phase != "retired"
        }
        return {uid: own for uid, own in changes.items() if own}

    def roster_today(self, warband: Warband) -> Roster:
        return apply_all(self._with_a_leader(warband), self.control.get(warband.uid, ()))

    def _with_a_leader(self, warband: Warband) -> Roster:
        if succession := self.successions.get(warband.uid):
            return succession.roster
        return self.replay.rosters.get(warband.uid, warband.roster)

    @property
    def consequences(self) -> list[Any]:
        """What the preview shows of later play, for its token."""
        return [
            [[misfit.key, misfit.kept] for misfit in self.replay.misfits.values()],
            [[band.head.seal, self.roster_today(band).stored()] for band in self.warbands],
        ]

    def preview(self) -> dict[str, object]:
        """The context of `battles/history/consequences.html`."""
        names = {warband.uid: warband.name for warband in self.warbands}
        misfits, rules = self.replay.misfits.values(), self.campaign.rules
        return {
            "misfits": [(misfit, [names[uid] for uid in misfit.warbands]) for misfit in misfits],
            "can_keep_more": sum(bool(m.if_kept and not (m.kept or m.figure)) for m in misfits) > 1,
            "effects": [
                (warband, compare(warband.roster, self.roster_today(warband), rules))
                for warband in self.warbands
            ],
        }
