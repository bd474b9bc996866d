"""A warband's standing in its campaign: points awarded to it, and its return from retirement."""

from typing import Literal

from rules.changes.warband import PhaseChanged, PointsAwarded
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Delta, Text
from rules.core.words import counted
from rules.running.sequence import Action, RuleSequence


class AwardPoints(Action):
    kind: Literal["award_points"] = "award_points"
    entry_kind = "adjustment"
    points: Delta
    why: Text

    def title(self, roster: Roster, rules: Rules) -> str:
        verb = "Awarded" if self.points > 0 else "Docked"
        return f"{verb} {counted(abs(self.points), 'campaign point')}"

    def run(self, sequence: RuleSequence) -> None:
        if not self.points:
            raise Refusal("Give a number of points other than 0.")
        sequence.apply(PointsAwarded(by=self.points, why=self.why))


class ReinstateWarband(Action):
    kind: Literal["reinstate_warband"] = "reinstate_warband"
    entry_kind = "adjustment"

    def title(self, roster: Roster, rules: Rules) -> str:
        return "Returned to the campaign"

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        if roster.phase != "retired":
            raise Refusal(f"{roster.name} has not retired.")
        # The market remembers what it has allowed, and any upkeep still due is paid there.
        text = f"{roster.name} returns to the campaign."
        sequence.apply(PhaseChanged(phase="market" if roster.battles else "founding", text=text))
