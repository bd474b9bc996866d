"""Tries a table or a healing effect on the sample warrior. Nothing is saved."""

from collections.abc import Iterable

from rules.authoring.sample import sample_warrior
from rules.core.catalogue import Item
from rules.core.questions import Question, Value
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Roster
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Table
from rules.core.words import counted
from rules.injuries.healing_effects import HealingEffect
from rules.running.answering import Answers, Reply, answer
from rules.running.battle import Battle, Casualty, Fighter, Force
from rules.running.rolling import roll_on
from rules.running.scope import InjuryRound, Scope
from rules.running.sequence import Inputs, Outcome, RuleSequence, resolve

SAMPLE_GOLD = 100


def can_try(rule: Rule | None) -> bool:
    return isinstance(rule, Table | HealingEffect)


def sample_roster(rules: Rules) -> Roster:
    """He has a common weapon and common armour, so that a result can take something."""
    subject = sample_warrior(rules)
    common = [item for item in rules.all(Item) if item.cost and not item.rarity]
    kit = {item.category: item for item in common if item.category in ("melee", "armour")}
    gear = tuple(Gear(id=kind, item=item.slug, name=item.name) for kind, item in kit.items())
    return subject.roster.with_group(subject.group.but(gear=gear)).but(gold=SAMPLE_GOLD)


def _lost_battle(roster: Roster) -> Battle:
    group, warrior = next(roster.warriors())
    ours = Fighter(id=warrior.id, name=warrior.name, role=group.role, unit_name=group.unit_name)
    theirs = Fighter(id="foe", name="The foe", role="hero", unit_name="Human")
    return Battle(
        id="sample",
        forces=(
            Force(warband=roster.id, name=roster.name, fighters=(ours,), result="lost"),
            Force(warband="enemy", name="the enemy", team=1, fighters=(theirs,), result="won"),
        ),
        casualties=(Casualty(warrior=warrior.id, by_warrior=theirs.id, by_warband="enemy"),),
    )


def try_rule(rule: Rule, rules: Rules, answers: Answers) -> Outcome:
    roster = sample_roster(rules)

    def run(sequence: RuleSequence) -> None:
        scope = Scope(sequence, "trial", roster.leader, source=rule.name)
        if isinstance(rule, Table):
            roll_on(scope, rule)
        elif isinstance(rule, HealingEffect):
            scope.run(rule.afterwards)

    return resolve(run, Inputs(roster, rules, battle=_lost_battle(roster)), answers)


def roll_through(table: Table, rules: Rules, dice: Iterable[int] | None = None) -> Outcome:
    """Uses exactly the `dice` given, in order, or rolls its own.

    What is settled later, such as a pit fight, is left out, and a choice takes its first option.
    """
    subject = sample_warrior(rules)

    def run(sequence: RuleSequence) -> None:
        roll_on(Scope(sequence, "roll", subject.warrior_id, injuries=InjuryRound()), table)

    def outcome_of(answers: Answers) -> Outcome:
        return resolve(run, Inputs(subject.roster, rules), answers)

    left = list(dice or ())
    answers, outcome = answer(outcome_of, {}, Reply(roll=dice is None))
    while outcome.questions:
        question = outcome.questions[0]
        reply = Reply({question.key: _next_value(question, left)}, roll=dice is None)
        answers, outcome = answer(outcome_of, answers, reply)
    if left:
        spare = ", ".join(map(str, left))
        raise Refusal(f"{counted(len(left), 'roll')} too many: nothing asks for {spare}.")
    return outcome


def _next_value(question: Question, dice: list[int]) -> Value:
    options = [option.value for option in question.open_options]
    if not question.is_dice:
        return options[0] if question.kind == "choice" else tuple(options[: question.least])
    if len(dice) < question.count:
        raise Refusal(f"A roll is missing: a {question.dice} for “{question.prompt}”.")
    rolls = tuple(dice.pop(0) for _ in range(question.count))
    return rolls if question.kind == "pool" else rolls[0]
