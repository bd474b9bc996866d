"""Who leads, and who is dead, gone, captive or back."""

from typing import Literal

from rules.adjustments.base import Adjustment
from rules.changes.warband import LeaderChosen
from rules.changes.warriors import Captured, GroupAdded, MemberAdded, Released
from rules.core.refusal import Refusal
from rules.core.roster import Captor, Fate, Group, Roster
from rules.core.ruleset import Rules
from rules.corrections.comparison import FATE_WORDS
from rules.running.fates import leave
from rules.running.gear import gear_ids
from rules.running.moments import fire_for
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.warband.succession import succeed


class AppointLeader(Adjustment):
    kind: Literal["adjust_leader"] = "adjust_leader"

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Made {self.who(roster)} the leader"

    def run(self, sequence: RuleSequence) -> None:
        name = self.who(sequence.roster)
        if sequence.roster.leader == self.warrior:
            raise Refusal(f"{name} already leads the warband.")
        sequence.apply(LeaderChosen(warrior=self.warrior, name=name))


class RemoveWarrior(Adjustment):
    kind: Literal["adjust_remove_warrior"] = "adjust_remove_warrior"

    fate: Fate
    keep_gear: bool = False

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.who(roster)}: {FATE_WORDS[self.fate].lower()}"

    def run(self, sequence: RuleSequence) -> None:
        scope = Scope(sequence, "leave", self.warrior, source="an arbiter's ruling")
        leave(scope, self.fate, keep_gear=self.keep_gear)
        succeed(sequence)


class SetCaptor(Adjustment):
    """With no captor he is freed."""

    kind: Literal["adjust_captor"] = "adjust_captor"

    captor: Captor | None = None

    def title(self, roster: Roster, rules: Rules) -> str:
        who = self.who(roster)
        return f"{who}: captive of {self.captor.name}" if self.captor else f"Freed {who}"

    def run(self, sequence: RuleSequence) -> None:
        name = self.who(sequence.roster)
        if self.captor:
            sequence.apply(Captured(warrior=self.warrior, name=name, captor=self.captor))
        else:
            fire_for(sequence, "released", self.warrior)
            sequence.apply(Released(warrior=self.warrior, name=name))


class BringBack(Adjustment):
    """A henchman rejoins his group if it is still there. What he left in the stash stays there."""

    kind: Literal["adjust_bring_back"] = "adjust_bring_back"

    # His group as it was when he went, with him as its only member.
    group: Group

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Brought back {self.group.members[0].name}"

    def run(self, sequence: RuleSequence) -> None:
        roster, group = sequence.roster, self.group
        warrior = group.members[0].but(captor=None)
        if any(other.id == group.id for other in roster.groups):
            name = roster.group(group.id).name
            sequence.apply(MemberAdded(group=group.id, name=name, warrior=warrior))
        else:
            gear = tuple(piece for piece in group.gear if piece.id not in gear_ids(roster))
            sequence.apply(GroupAdded(group=group.but(members=(warrior,), gear=gear)))
        succeed(sequence)
