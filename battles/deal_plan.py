"""Works out the correction of a die or choice outside a battle. It writes nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from django.db.models import QuerySet

from battles.games import battles_in
from battles.later_play import acts_in_force
from battles.models.battle import Battle
from battles.rewriting import Rewriting
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest, load_rules
from rules.changes.base import Change, sentences
from rules.core.questions import Answer, Step
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.corrections.acts import Act
from rules.corrections.pools import keeping_dice
from rules.corrections.recovering import recover_action
from rules.corrections.replay import Replay
from rules.corrections.wording import answer_changes
from rules.running.answering import Answers
from rules.running.sequence import Action, Inputs, Outcome, resolve
from warbands.finds import Finds
from warbands.models.warband import Snapshot, Warband
from warbands.services.actions import entry_title

# Lent to a later deal while it is priced again. The replay then finds whether it can be paid for.
CREDIT = 100_000


@dataclass
class Deal:
    """One act in force that is not part of a battle, ready to be resolved again."""

    # By warband.
    snapshots: dict[str, Snapshot]

    @cached_property
    def first_version(self) -> Entry:
        """It alone has the action, and the key that gave ids to what was made."""
        entry = next(iter(self.snapshots.values())).entry
        return entry if entry.act == entry.pk else Entry.objects.get(pk=entry.act)

    @cached_property
    def snapshot(self) -> Snapshot:
        """That of the warband which made the deal."""
        if len(self.snapshots) == 1:
            return next(iter(self.snapshots.values()))
        return self.snapshots[self.first_version.snapshots.earliest("pk").warband.uid]

    @property
    def entry(self) -> Entry:
        return self.snapshot.entry

    @cached_property
    def inputs(self) -> Inputs:
        others = (old for old in self.snapshots.values() if old != self.snapshot)
        battle = self._battle_read()
        inputs = Inputs(
            roster=self.snapshot.roster_before,
            rules=load_rules(self.entry.rule_set),
            draft=self.first_version.key,
            chapter=self.entry.chapter,
            battle=battle.record if battle else None,
            others=tuple(other.roster_before for other in others),
            waive=bool(self.entry.waived),
        )
        everyone = Warband.objects.filter(campaign=self.entry.campaign_id)
        uids = everyone.values_list("uid", flat=True)
        return Finds(self._earlier, lambda: self._as_they_stood(uids)).given_to(inputs)

    def _battle_read(self) -> Battle | None:
        if self.entry.kind == Entry.Kind.CHAPTER:
            return battles_in(self.snapshot.warband, self.entry.chapter).last()
        action = self.first_version.action
        uid = action.battle_read(self.snapshot.roster_before) if action else ""
        return self.entry.campaign.battles.filter(uid=uid).first() if uid else None

    @property
    def _earlier(self) -> QuerySet[Snapshot]:
        acts = acts_in_force(self.entry.campaign)
        return acts.filter(place__lt=self.first_version.number)  # type: ignore[misc]

    def _as_they_stood(self, uids: Iterable[str]) -> tuple[Roster, ...]:
        earlier = self._earlier.order_by("entry__number")
        latest = (earlier.filter(warband__uid=uid).last() for uid in uids)
        return tuple(snapshot.roster for snapshot in latest if snapshot)

    @cached_property
    def _made(self) -> tuple[Action | None, tuple[Step, ...]]:
        entry, recovered = self.entry, None
        if stored := self.first_version.action:
            return stored, entry.steps
        if self.snapshot.parent_id:
            counted = tuple(step for step in entry.steps if not step.set_aside)
            recovered = recover_action(entry.title, counted, self.snapshot.changes, self.inputs)
        if recovered is None:
            return None, entry.steps
        action, steps = recovered
        return action, (*steps, *(step for step in entry.steps if step.set_aside))

    @property
    def action(self) -> Action | None:
        """None where the entry does not hold it, and it cannot be told from what it holds."""
        return self._made[0]

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._made[1]

    @property
    def answers(self) -> dict[str, Answer]:
        return {step.key: step.answer for step in self.steps}

    @cached_property
    def bystanders(self) -> tuple[Roster, ...]:
        """The warbands that it read and did not change, as they then stood."""
        assert self.action is not None
        return self._as_they_stood(set(self.action.other_warbands()) - self.snapshots.keys())

    def resolve(self, answers: Answers) -> Outcome:
        assert self.action is not None
        inputs = replace(self.inputs, others=(*self.inputs.others, *self.bystanders))
        return keeping_dice(partial(resolve, self.action.attempt, inputs), answers)

    def changes_on(self, roster: Roster) -> tuple[Change, ...] | None:
        """What the same deal with the same dice would do to this roster, if it can be made."""
        assert self.action is not None
        inputs = replace(self.inputs, roster=roster.but(gold=roster.gold + CREDIT))
        with suppress(Refusal):
            outcome = resolve(self.action.run, inputs, self.answers)
            if not outcome.questions:
                return outcome.changes[roster.id]
        return None


@dataclass
class DealPlan(Rewriting):
    deal: Deal
    # The answers that replace or add to those recorded.
    given: Answers
    # The keys of the misfits that are kept by waiver, or with None all that can be.
    kept: frozenset[str] | None = frozenset()
    # The later deals whose terms came from the corrected dice, and are worked out again.
    repriced: dict[int, Act] = field(default_factory=dict, init=False)

    @property
    def campaign(self) -> Campaign:
        return self.deal.entry.campaign

    @property
    def concerned(self) -> set[str]:
        return set(self.deal.snapshots)

    @property
    def answers(self) -> dict[str, Answer]:
        return {**self.deal.answers, **self.given}

    @cached_property
    def outcome(self) -> Outcome:
        return self.deal.resolve(self.answers)

    @cached_property
    def said(self) -> list[str]:
        return answer_changes(self.deal.steps, self.outcome.steps)

    def said_to(self, uid: str) -> list[str]:
        later = (act for act in self._repriced_and_kept() if act.parts[0].warband == uid)
        return [*self.said, *map(_worked_out, later)]

    def recorded_anew(self, act: int, reason: str) -> dict[str, Any]:
        if act in self.repriced:
            return {}
        action, inputs, outcome = self.deal.action, self.deal.inputs, self.outcome
        assert action is not None
        return {
            "title": entry_title(action, inputs.roster, inputs.rules, outcome),
            "steps": outcome.steps,
            "reason": reason,
            "waived": "\n".join(outcome.waived),
        }

    def replayed(self) -> Replay:
        changes, snapshots = self.outcome.changes, self.deal.snapshots
        if drawn_in := changes.keys() - snapshots.keys():
            name = self.outcome.rosters[min(drawn_in)].name
            raise Refusal(f"It would now change {name} too. Adjust both rosters instead.")
        amended = {old.pk: changes.get(uid, ()) for uid, old in snapshots.items()}
        replay = Replay((self.kept or frozenset()).__contains__, keeps_all=self.kept is None)
        acts = self.acts_since(self.deal.first_version.number, amended, replay)
        replay.run(self._repricing(acts, replay))
        return replay

    def _repricing(self, acts: Iterable[Act], replay: Replay) -> Iterator[Act]:
        """A purchase later in the same market pays the corrected price."""
        for act in acts:
            part, *others = act.parts
            if (
                not (act.amended or act.redo or others)
                and act.kind == "deal"
                and part.warband in replay.rosters
            ):
                later = Deal(self.sources[act.id])
                if later.entry.battle == self.deal.entry.battle and later.action:
                    changes = later.changes_on(replay.rosters[part.warband])
                    # Only the correction may be what makes the difference.
                    if changes and changes != part.changes == later.changes_on(part.then()):
                        act = replace(act, parts=(replace(part, changes=changes),), amended=True)
                        self.repriced[act.id] = act
            yield act

    def _repriced_and_kept(self) -> list[Act]:
        return [again.act for again in self.replay.rewrites if again.act.id in self.repriced]

    def preview(self) -> dict[str, object]:
        return {**super().preview(), "repriced": list(map(_worked_out, self._repriced_and_kept()))}

    @cached_property
    def token(self) -> str:
        """Differs once anything that the preview showed, or rests on, has changed."""
        steps = [step.stored() for step in self.outcome.steps]
        return digest([self.campaign.rule_set.digest, steps, *self.consequences])


def _worked_out(act: Act) -> str:
    return f"“{act.title}” is worked out again: {' '.join(sentences(act.parts[0].changes))}"
