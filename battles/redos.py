"""The parts of a battle that held dice, resolved again with a correction's answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from django.urls import reverse

from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services.aftermath import resolve_aftermath
from battles.services.battles import resolve_muster
from battles.services.undo import recorded_answers
from campaigns.models.ledger import Entry
from rules.changes.base import Change
from rules.core.questions import Answer
from rules.core.roster import Roster
from rules.corrections.line_up import with_line_ups
from rules.corrections.pools import keeping_dice
from rules.corrections.wording import answer_changes
from rules.running.answering import Answers
from rules.running.battle import Battle as Record
from rules.running.sequence import Outcome
from rules.scenarios.recording import rescored
from warbands.models.warband import Snapshot, Warband


@dataclass
class Redo(ABC):
    battle: Battle
    # Those in force of the entry that is resolved again.
    snapshots: list[Snapshot]
    # The answers that replace or add to those recorded.
    given: Mapping[str, Answer]
    record: Record

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def url(self) -> str: ...

    @property
    @abstractmethod
    def unused(self) -> Answers:
        """The answers that play went back on, so that returning to them earns no fresh roll."""

    @property
    @abstractmethod
    def touched(self) -> bool:
        """What the correction does not reach keeps the changes that it recorded."""

    @abstractmethod
    def resolve(self, answers: Answers) -> Outcome: ...

    @property
    def entry(self) -> Entry:
        return self.snapshots[0].entry

    @cached_property
    def recorded(self) -> dict[str, Answer]:
        return {**self.unused, **recorded_answers(self.entry)}

    @property
    def answers(self) -> dict[str, Answer]:
        return {**self.recorded, **self.given}

    @cached_property
    def outcome(self) -> Outcome:
        return self.resolve(self.answers)

    @property
    def waiting(self) -> bool:
        return self.touched and bool(self.outcome.questions)

    @property
    def changes(self) -> dict[Snapshot, tuple[Change, ...]]:
        """What is to replace each snapshot's own."""
        return {snapshot: self.outcome.changes[snapshot.warband.uid] for snapshot in self.snapshots}

    @property
    def said(self) -> list[str]:
        return answer_changes(self.entry.steps, self.outcome.steps) if self.touched else []

    @property
    def differs(self) -> bool:
        return self.touched and (
            bool(self.said) or any(old.changes != new for old, new in self.changes.items())
        )


@dataclass
class StartRedo(Redo):
    """The rolls before the battle, from its warbands' rosters just before them."""

    @property
    def title(self) -> str:
        return "Before the battle"

    @property
    def url(self) -> str:
        return reverse("correct-start", args=[self.battle.pk])

    @property
    def unused(self) -> Answers:
        return self.battle.answers

    @property
    def touched(self) -> bool:
        return bool(self.given)

    def resolve(self, answers: Answers) -> Outcome:
        return self._muster(answers)[0]

    def _muster(self, answers: Answers) -> tuple[Outcome, Record]:
        rosters = [snapshot.roster_before for snapshot in self.snapshots]
        return resolve_muster(self.battle, self.record, rosters, answers, check_ready=False)

    def amended_record(self) -> Record:
        """With those who would have taken the field, in the warbands that the change reaches."""
        if not self.touched or self.waiting:
            return self.record
        changed = {old.warband.uid for old, new in self.changes.items() if old.changes != new}
        mustered = self._muster(self.answers)[1]
        forces = [
            force
            for force in mustered.forces
            if force.warband in changed or force.unfit != self.record.force(force.warband).unfit
        ]
        lined_up = with_line_ups(self.record, forces).but(set_up_events=mustered.set_up_events)
        return rescored(lined_up, self.battle.scenario.under(lined_up.terms))


@dataclass
class AftermathRedo(Redo):
    """One committed aftermath, from the roster just before it."""

    # Gives that roster instead, where the rolls before the battle are corrected too.
    corrected_roster: Callable[[Snapshot], Roster] | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self.snapshots[0]

    @property
    def warband(self) -> Warband:
        return self.snapshot.warband

    @property
    def title(self) -> str:
        return f"Aftermath of {self.warband.name}"

    @property
    def url(self) -> str:
        return reverse("correct-aftermath", args=[self.battle.pk, self.warband.pk])

    @property
    def unused(self) -> Answers:
        sheet = Aftermath.objects.filter(battle=self.battle, warband=self.warband).first()
        return sheet.answers if sheet else {}

    @cached_property
    def roster(self) -> Roster:
        if self.corrected_roster:
            return self.corrected_roster(self.snapshot)
        return self.snapshot.roster_before

    @cached_property
    def touched(self) -> bool:
        return (
            self.answers != self.recorded
            or self.record != self.battle.record
            or self.roster != self.snapshot.roster_before
        )

    def resolve(self, answers: Answers) -> Outcome:
        run = partial(resolve_aftermath, self.battle, self.roster, record=self.record)
        return keeping_dice(run, answers)
