"""Works out everything that a correction would do. It writes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from battles.models.battle import Battle
from battles.models.correction import Correction
from battles.redos import AftermathRedo, Redo, StartRedo
from battles.rewriting import Rewriting
from battles.services.undo import before, recorded_for
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from rules.core.roster import Roster
from rules.corrections.acts import Act
from rules.corrections.amendment import Amendment
from rules.corrections.replay import Replay
from rules.corrections.wording import record_changes
from rules.running.battle import Battle as Record
from warbands.models.warband import Snapshot

# This worker's last replay with its sources, by its grounds, for the confirmation that follows it.
_last_replay: dict[str, tuple[Replay, dict[int, dict[str, Snapshot]]]] = {}


def forget_replay() -> None:
    _last_replay.clear()


@dataclass
class Plan(Rewriting):
    battle: Battle
    amendment: Amendment
    # Keeps every misfit that a waiver can keep, whatever the amendment says.
    keep_all: bool = False

    @property
    def campaign(self) -> Campaign:
        return self.battle.campaign

    @property
    def concerned(self) -> set[str]:
        return {force.warband for force in self.record.forces}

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
        """The rolls before the battle, or None where there is nothing to resolve again."""
        battle, amendment = self.battle, self.amendment
        if amendment.void or self.reverted or battle.state != Battle.State.ENDED:
            return None
        snapshots = recorded_for(battle, Entry.Kind.BATTLE)
        return StartRedo(battle, snapshots, amendment.start, amendment.record or battle.record)

    @cached_property
    def aftermaths(self) -> list[AftermathRedo]:
        """The aftermaths wait for any question that is open before the battle."""
        if not self.start or self.start.waiting:
            return []
        answers = self.amendment.answers
        corrected = self._roster_before if self.start.differs else None
        return [
            AftermathRedo(
                self.battle,
                [snapshot],
                answers.get(snapshot.warband.uid, {}),
                self.record,
                corrected,
            )
            for snapshot in recorded_for(self.battle, Entry.Kind.AFTERMATH)
        ]

    def _roster_before(self, aftermath: Snapshot) -> Roster:
        """After the corrected start of the battle, and any adjustment made during it."""
        assert self.start is not None
        return self._replay([self.start], until=aftermath.entry.act).rosters[aftermath.warband.uid]

    @property
    def redos(self) -> list[Redo]:
        """All that an arbiter can open, in the order of play."""
        start = [self.start] if self.start and self.start.entry.steps else []
        return [*start, *self.aftermaths]

    @property
    def waiting(self) -> list[Redo]:
        """The sheets in which the change has raised questions. The rest needs them answered."""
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

    def said_to(self, uid: str) -> list[str]:
        own = [r for r in self.amended if any(old.warband.uid == uid for old in r.snapshots)]
        return [*self.said, *(line for redo in own for line in redo.said)]

    def recorded_anew(self, act: int, reason: str) -> dict[str, Any]:
        redo = next(redo for redo in self.amended if redo.entry.act == act)
        return {"steps": redo.outcome.steps, "reason": reason}

    def replayed(self) -> Replay:
        grounds = self._grounds()
        if not (kept := _last_replay.get(grounds)):
            kept = (self._replay(self.amended), self.sources)
            forget_replay()
            _last_replay[grounds] = kept
        replay, self.sources = kept
        return replay

    def _grounds(self) -> str:
        """A digest of all that the replay rests on. A latest seal vouches for its whole history."""
        battle, amendment = self.battle, self.amendment
        heads = self.campaign.warbands.values_list(
            "snapshot", "snapshot__seal", "campaign__news_revision"
        )
        return digest(
            [
                [list(heads), battle.pk, battle.state, battle.record_json],
                [amendment.but(kept=()).stored(), sorted(set(amendment.kept)), self.keep_all],
            ]
        )

    def _replay(self, redos: list[Redo], until: int | None = None) -> Replay:
        kept = set(self.amendment.kept)
        void = self.battle.uid if self.amendment.void else ""
        replay = Replay(kept.__contains__, keeps_all=self.keep_all, void=void)
        replay.rosters = {uid: snapshot.roster for uid, snapshot in self._restored.items()}
        replay.run(takewhile(lambda act: act.id != until, self._acts(redos, replay)))
        return replay

    @cached_property
    def _restored(self) -> dict[str, Snapshot]:
        """Each warband as it was until the correction that is being taken back."""
        marks = self.reverted.entry.snapshots.select_related("warband") if self.reverted else ()
        return {mark.warband.uid: before(mark) for mark in marks}

    @property
    def forks(self) -> dict[str, Snapshot | None]:
        return super().forks | self._restored

    def _acts(self, redos: list[Redo], replay: Replay) -> Iterator[Act]:
        """The acts since the battle, or the correction taken back, oldest first."""
        battle = self.battle
        amended = {snapshot.pk: new for redo in redos for snapshot, new in redo.changes.items()}
        if not (amended or self.amendment.void or self.reverted):
            return
        own = Entry.objects.filter(campaign=battle.campaign_id, battle=battle.uid)
        since = self.reverted.entry if self.reverted else own.earliest("number")
        yield from self.acts_since(since.number, amended, replay)

    def record_of(self, uid: str) -> Record:
        return self.record if uid == self.battle.uid else super().record_of(uid)

    @cached_property
    def token(self) -> str:
        """Differs once anything that the preview showed, or rests on, has changed."""
        battle = self.battle
        return digest(
            [
                [battle.uid, battle.state, battle.record_json, battle.campaign.rule_set.digest],
                self.amendment.but(kept=()).stored(),
                *self.consequences,
            ]
        )
