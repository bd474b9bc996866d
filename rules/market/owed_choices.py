"""Making a choice that arose while the player was away, as at a chapter's end."""

from typing import Literal

from rules.changes.choices import ChoiceMade
from rules.changes.conditions import Noted
from rules.core.refusal import Refusal
from rules.core.roster import OwedChoice, Roster
from rules.core.ruleset import Rules
from rules.core.traits import Trait
from rules.market.aftereffects import after_option
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence


def choices_unmade(roster: Roster) -> list[str]:
    return [
        f"A choice must be made first, on the roster ({choice.name})."
        for choice in roster.owed_choices
    ]


class MakeChoice(Action):
    """The one that has waited longest."""

    kind: Literal["make_choice"] = "make_choice"

    def _owed(self, roster: Roster) -> OwedChoice:
        if not roster.owed_choices:
            raise Refusal(f"No choice is waiting for {roster.name}.")
        return roster.owed_choices[0]

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Choice: {self._owed(roster).name}"

    def battle_read(self, roster: Roster) -> str:
        return next((owed.battle for owed in roster.owed_choices), "")

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        owed = self._owed(roster)
        if roster.phase == "retired":
            raise Refusal(f"{roster.name} has left the campaign.")
        if roster.phase == "battle":
            raise Refusal(f"{roster.name} is in a battle. The choice waits until its aftermath.")
        sequence.apply(ChoiceMade(id=owed.id, name=owed.name))
        given = sequence.answers
        sequence.answers = {**owed.answers, **given}
        try:
            _run_effects(sequence, owed)
            after_option(sequence, led=True)
        finally:
            # These dice belong to the entry that rolled them, and are corrected there.
            # Only one that no longer fits its question is asked for again.
            for key, rolled in owed.answers.items():
                question = sequence.asked.get(key)
                if question and (key not in given or question.fits(rolled.value)):
                    del sequence.asked[key], sequence.steps[key]


def _run_effects(sequence: RuleSequence, owed: OwedChoice) -> None:
    """One that the rules now refuse lapses, or it would keep the warband from battle for good."""
    scope = Scope(
        sequence,
        owed.key,
        owed.warrior,
        source=owed.name,
        side=owed.side,
        gear_id=owed.gear,
        condition_id=owed.condition,
        trait=_trait_behind(sequence, owed),
    )
    checkpoint = sequence.checkpoint()
    try:
        scope.run(owed.effects)
    except Refusal as refusal:
        sequence.roll_back(checkpoint)
        sequence.apply(Noted(text=f"Nothing comes of it. {refusal}"))


def _trait_behind(sequence: RuleSequence, owed: OwedChoice) -> Trait | None:
    if owed.warrior and not sequence.roster.has(owed.warrior):
        return None
    subject = sequence.subject(owed.warrior)
    for borne in subject.own_traits if owed.warrior else subject.warband_traits:
        if (borne.trait.name, borne.gear_id) == (owed.name, owed.gear):
            return borne.trait
    return None
