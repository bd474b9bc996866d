"""Works out everything that a correction would do. It writes nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import takewhile

from django.db.models.functions import Coalesce

from battles.models.battle import Battle
from battles.models.correction import Correction
from battles.redos import AftermathRedo, Redo, StartRedo, roster_before
from battles.services.undo import before, recorded_for
from battles.timeline import MARKERS
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest, load_rules
from rules.core.roster import Roster
from rules.corrections.acts import Act
from rules.corrections.amendment import Amendment
from rules.corrections.fitting import Part
from rules.corrections.replay import Replay
from rules.corrections.wording import record_changes
from rules.running.battle import Battle as Record
from rules.running.sequence import Outcome, Setting, resolve
from rules.warband.succession import succeed
from warbands.models.warband import Snapshot, Warband

OF_A_BATTLE = (Entry.Kind.BATTLE, Entry.Kind.AFTERMATH)


@dataclass
class Plan:
    battle: Battle
    amendment: Amendment
    # Keeps every misfit that a waiver can keep, whatever the amendment says.
    keep_all: bool = False
    # Each act's snapshots in force, by warband.
    sources: dict[int, dict[str, Snapshot]] = field(default_factory=dict, init=False)

    @cached_property
    def reverted(self) -> Correction | None:
        number = self.amendment.reverts
        return self.battle.corrections.get(entry__number=number) if number else None

    @cached_property
    def record(self) -> Record:
        if self.reverted:
            return self.reverted.before
        if self.start:
            return self.start.amended_record()
        return self.battle.record

    @property
    def state(self) -> str:
        if self.reverted:
            return self.reverted.state_before
        return Battle.State.VOID if self.amendment.void else self.battle.state

    @property
    def title(self) -> str:
        what = "Voided" if self.amendment.void else "Corrected"
        return f"{'Undid a correction of' if self.reverted else what} battle {self.battle.number}"

    @cached_property
    def start(self) -> StartRedo | None:
        """None where there is nothing to resolve again."""
        battle, amendment = self.battle, self.amendment
        if amendment.void or self.reverted or battle.state != Battle.State.ENDED:
            return None
        snapshots = recorded_for(battle, Entry.Kind.BATTLE)
        return StartRedo(battle, snapshots, amendment.start, amendment.record or battle.record)

    @cached_property
    def aftermaths(self) -> list[AftermathRedo]:
        """They wait for any question that is open before the battle."""
        if not self.start or self.start.waiting:
            return []
        answers = self.amendment.answers
        corrected = self._roster_before if self.start.differs else None
        return [
            AftermathRedo(
                self.battle, [each], answers.get(each.warband.uid, {}), self.record, corrected
            )
            for each in recorded_for(self.battle, Entry.Kind.AFTERMATH)
        ]

    def _roster_before(self, aftermath: Snapshot) -> Roster:
        """After the corrected start of the battle, and any adjustment made during it."""
        assert self.start is not None
        acts = takewhile(lambda act: act.id != aftermath.entry.act, self._acts([self.start]))
        return self._replay(acts).rosters[aftermath.warband.uid]

    @property
    def redos(self) -> list[Redo]:
        """All that an arbiter can open, in the order of play."""
        start = [self.start] if self.start and self.start.entry.steps else []
        return [*start, *self.aftermaths]

    @property
    def waiting(self) -> list[Redo]:
        """Those in which the change has raised questions. The rest needs them answered."""
        return [redo for redo in self.redos if redo.waiting]

    @property
    def amended(self) -> list[Redo]:
        return [redo for redo in self.redos if redo.differs]

    @cached_property
    def said(self) -> list[str]:
        """What changes in the battle itself."""
        if self.amendment.void:
            return [f"Battle {self.battle.number} is void."]
        said = record_changes(self.battle.record, self.record)
        if self.reverted:
            return [f"The correction “{self.reverted.entry.reason}” is taken back.", *said]
        return said

    @property
    def is_empty(self) -> bool:
        return not (self.said or self.amended)

    @cached_property
    def replay(self) -> Replay:
        return self._replay(self._acts(self.amended))

    def _replay(self, acts: Iterable[Act]) -> Replay:
        kept = set(self.amendment.kept)
        replay = Replay(kept.__contains__, keeps_all=self.keep_all)
        replay.rosters = {uid: snapshot.roster for uid, snapshot in self._restored.items()}
        replay.run(acts)
        return replay

    @cached_property
    def _restored(self) -> dict[str, Snapshot]:
        """Each warband as it was until the correction that is being taken back."""
        marks = self.reverted.entry.snapshots.select_related("warband") if self.reverted else ()
        return {mark.warband.uid: before(mark) for mark in marks}

    @property
    def forks(self) -> dict[str, Snapshot | None]:
        """The snapshot that each warband's new branch grows from."""
        drawn_in = {uid: self.sources[act][uid].parent for uid, act in self.replay.forks.items()}
        return drawn_in | self._restored

    def _acts(self, redos: list[Redo]) -> Iterator[Act]:
        """Every act in force since the battle, or the correction taken back, oldest first."""
        battle = self.battle
        amended = {each.pk: new for redo in redos for each, new in redo.changes.items()}
        if not (amended or self.amendment.void or self.reverted):
            return
        own = Entry.objects.filter(campaign=battle.campaign_id, battle=battle.uid)
        since = self.reverted.entry if self.reverted else own.earliest("number")
        snapshots = (
            Snapshot.objects.filter(entry__campaign=battle.campaign_id, in_force=True)
            .exclude(entry__kind__in=MARKERS)
            .annotate(place=Coalesce("entry__replaces__number", "entry__number"))
            .filter(place__gte=since.number)
            .select_related("entry__rule_set", "warband")
            .defer("roster_json", "entry__rule_set__options")
            .order_by("place", "warband_id")
        )
        for each in snapshots:
            self.sources.setdefault(each.entry.act, {})[each.warband.uid] = each
        for act, by_warband in self.sources.items():
            entry = next(iter(by_warband.values())).entry
            parts = (
                Part(uid, amended.get(each.pk, each.changes), partial(roster_before, each))
                for uid, each in by_warband.items()
            )
            of_a_battle = entry.kind in OF_A_BATTLE
            yield Act(
                id=act,
                title=entry.title,
                kind=entry.kind if of_a_battle else "deal",  # type: ignore[arg-type]
                parts=tuple(parts),
                rules=load_rules(entry.rule_set),
                amended=any(each.pk in amended for each in by_warband.values()),
                void=self.amendment.void and of_a_battle and entry.battle == battle.uid,
                battle=partial(self._record_of, entry.battle),
            )

    def _record_of(self, uid: str) -> Record:
        if uid == self.battle.uid:
            return self.record
        return self.battle.campaign.battles.get(uid=uid).record

    @cached_property
    def warbands(self) -> list[Warband]:
        """The battle's own, and any that a dropped deal draws in."""
        uids = {force.warband for force in self.record.forces} | set(self.replay.rosters)
        return list(self.battle.campaign.warbands.filter(uid__in=uids).select_related("snapshot"))

    @cached_property
    def successions(self) -> dict[str, Outcome]:
        """For warbands whose new leader fell later. A tie waits for the next aftermath's dice."""
        found = {}
        for warband in self.warbands:
            roster = self.replay.rosters.get(warband.uid)
            if roster and not roster.leader:
                outcome = resolve(succeed, Setting(roster, self.battle.campaign.rules), {})
                if outcome.roster != roster:
                    found[warband.uid] = outcome
        return found

    def roster_today(self, warband: Warband) -> Roster:
        if succession := self.successions.get(warband.uid):
            return succession.roster
        return self.replay.rosters.get(warband.uid, warband.roster)

    @cached_property
    def token(self) -> str:
        """Differs once anything that the preview showed, or rests on, has changed."""
        battle = self.battle
        return digest(
            [
                [battle.uid, battle.state, battle.record_json, battle.campaign.rule_set.digest],
                self.amendment.but(kept=()).stored(),
                [[misfit.key, misfit.kept] for misfit in self.replay.misfits.values()],
                [[each.head.seal, self.roster_today(each).stored()] for each in self.warbands],
            ]
        )
