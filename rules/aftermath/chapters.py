"""What the end of a chapter does to one warband."""

from random import Random
from typing import Literal

from rules.core.bounties import BountyRule
from rules.core.roster import Roster
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Trigger
from rules.core.values import Count, within
from rules.running.answering import Answers
from rules.running.bounties import grow_bounties
from rules.running.moments import fire
from rules.running.scope import Scope
from rules.running.sequence import Action, Inputs, Outcome, RuleSequence
from rules.running.subject import Subject
from rules.running.unattended import resolve_alone, run_or_owe
from rules.territories.survey import Survey, control_changes
from rules.warband.succession import succeed


def end_chapter(sequence: RuleSequence, *, attended: bool = True) -> None:
    """The sequence's battle is the warband's last in the chapter, if it fought one."""
    sequence.stage = "The chapter ends"
    led = bool(sequence.roster.leader)
    grow_bounties(sequence)
    fire(sequence, "chapter_ends", Scope.run if attended else run_or_owe)
    if led and attended:
        succeed(sequence)
    elif led:
        # Making any owed choice ends with the succession, so this one needs no effects.
        scope = Scope(sequence, "succession", source="A new leader")
        run_or_owe(scope, (), lambda *_: succeed(sequence))


class EndChapter(Action):
    kind: Literal["end_chapter"] = "end_chapter"
    entry_kind = "chapter"

    chapter: Count

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"End of chapter {self.chapter}"

    def run(self, sequence: RuleSequence) -> None:
        end_chapter(sequence, attended=False)


def unattended(
    inputs: Inputs, answers: Answers, random: Random | None = None, survey: Survey | None = None
) -> Outcome:
    """`survey` is the map at that moment, so that a place pays only whoever then has it."""

    def run(sequence: RuleSequence) -> None:
        if survey:
            sequence.apply(*control_changes(sequence.roster, survey.rivalled(sequence.roster)))
        EndChapter(chapter=inputs.chapter).attempt(sequence)

    return resolve_alone(run, inputs, answers, random)


def acts_at_chapter_end(rule: Rule) -> bool:
    if isinstance(rule, BountyRule):
        return rule.growth > 0
    return any(trigger.at == "chapter_ends" for trigger in within(rule, Trigger))


def awaits_chapter_end(roster: Roster, rules: Rules) -> bool:
    if any(bounty.growth for _, warrior in roster.warriors() for bounty in warrior.bounties):
        return True
    warband = Subject(roster, rules)
    own = (borne for warrior in warband.free_warriors for borne in warrior.own_traits)
    traits = (borne.trait for borne in (*warband.warband_traits, *own))
    return any(trigger.at == "chapter_ends" for trait in traits for trigger in trait.triggers)
