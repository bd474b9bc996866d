"""The experience on offer among recruits to existing groups."""

from typing import Literal

from rules.changes.market import Tallied
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.running.quantities import figure
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.phases import require_open_market


def veterans_modifier(subject: Subject) -> int:
    return figure(subject, "veterans_roll")


def veterans_pool(sequence: RuleSequence) -> int:
    """The experience still unused, rolled the first time it is asked for."""
    if not sequence.roster.tallied("veterans"):
        modifier = veterans_modifier(sequence.subject())
        prompt = f"Veterans roll ({modifier:+})" if modifier else "Veterans roll"
        pool = max(0, sequence.roll("veterans", "2D6", prompt) + modifier)
        text = f"Veterans with {pool} experience between them are for hire."
        sequence.apply(Tallied(name="veterans", by=pool, text=text))
    return sequence.roster.tally("veterans")


class RollVeterans(Action):
    kind: Literal["roll_veterans"] = "roll_veterans"

    def title(self, roster: Roster, rules: Rules) -> str:
        return "The search for veterans"

    def run(self, sequence: RuleSequence) -> None:
        require_open_market(sequence)
        if sequence.roster.tallied("veterans"):
            raise Refusal("The veterans roll is made once after each battle, and it has been made.")
        veterans_pool(sequence)
