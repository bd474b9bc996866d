"""Healing effects: tokens that each buy one re-roll of a serious injury."""

from typing import Annotated, Literal

from pydantic import Field

from rules.changes.warband import HealingEffectGained, HealingEffectLost
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import HeldEffect, Roster
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Effects, Guards
from rules.core.values import Count, OnlyIf, Slug
from rules.running.sequence import Action, RuleSequence

STANDARD = "standard"
MEDICAL_SUPPORT_LAST_CHAPTER = 3


class HealingEffect(Rule):
    kind: Literal["healing_effect"] = "healing_effect"
    noun = "healing effect"

    requires: Guards = Field((), title="May be used only when")
    price: Count = Field(0, title="Price of using it, in gc")
    instalment: Count = Field(0, title="Optional instalment, in gc")
    most_instalments: Annotated[int, OnlyIf("instalment")] = Field(0, ge=0, le=10)
    reroll: Literal["new_roll_stands", "keep_either"] = Field("new_roll_stands", title="Re-roll")
    afterwards: Effects = Field((), title="Then, if he survives")


def grant_medical_support(sequence: RuleSequence) -> None:
    """For a new warband, where the campaign has agreed to it."""
    options, last = sequence.rules.options, MEDICAL_SUPPORT_LAST_CHAPTER
    if options.healing_effects and options.medical_support and sequence.chapter <= last:
        held = HeldEffect(
            id=sequence.new_id("medical-support"),
            slug=STANDARD,
            name="Medical Support",
            last_chapter=last,
        )
        sequence.apply(HealingEffectGained(held=held))


def lapse(sequence: RuleSequence, *, all_temporary: bool = False) -> None:
    """Strikes off temporary effects whose last chapter has passed."""
    usable = sequence.roster.healing_effects_in(sequence.chapter)
    for held in sequence.roster.healing_effects:
        if held not in usable or (all_temporary and held.last_chapter is not None):
            sequence.apply(HealingEffectLost(id=held.id, name=held.name, how="lapses"))


def gain_healing_effect(sequence: RuleSequence, key: str, slug: str, *, earned: bool) -> None:
    """One `earned` in a scenario ends Medical Support; a gift only counts towards the limit."""
    options = sequence.rules.options
    if not options.healing_effects:
        return
    lapse(sequence, all_temporary=earned)
    effect = sequence.rules.get(HealingEffect, slug)
    new = HeldEffect(id=sequence.new_id(key), slug=slug, name=effect.name)
    sequence.apply(HealingEffectGained(held=new))
    while len(sequence.roster.healing_effects) > options.healing_hold_limit:
        by_name = {held.name: held for held in sequence.roster.healing_effects}
        name = sequence.choose(
            f"{key}/discard-{len(sequence.roster.healing_effects)}",
            "Which healing effect is discarded?",
            [Option(name, name) for name in by_name],
            help=f"A warband may hold {options.healing_hold_limit}.",
        )
        sequence.apply(HealingEffectLost(id=by_name[name].id, name=name, how="is discarded"))


class GrantHealingEffect(Action):
    kind: Literal["grant_healing_effect"] = "grant_healing_effect"
    entry_kind = "adjustment"

    healing_effect: Slug = STANDARD

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Granted {rules.name_of('healing_effect', self.healing_effect)}"

    def run(self, sequence: RuleSequence) -> None:
        if not sequence.rules.options.healing_effects:
            raise Refusal("Healing effects are switched off in this campaign's options.")
        gain_healing_effect(sequence, "grant", self.healing_effect, earned=False)
