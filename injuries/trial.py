"""Tries a table or a healing effect on a sample warrior. Nothing is saved."""

from collections.abc import Mapping

from rules.battle import Battle, Casualty, Fighter, Force
from rules.catalogue import Item
from rules.effects.rolls import roll_on
from rules.healing_effects import HealingEffect
from rules.questions import Answer
from rules.roster import Gear, Roster
from rules.ruleset import Rule, Rules
from rules.sample import sample_warrior
from rules.scope import Scope
from rules.sequence import Outcome, Sequence, Setting, resolve
from rules.tables import Table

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


def try_rule(rule: Rule, rules: Rules, answers: Mapping[str, Answer]) -> Outcome:
    roster = sample_roster(rules)

    def run(sequence: Sequence) -> None:
        scope = Scope(sequence, "trial", roster.leader, source=rule.name)
        if isinstance(rule, Table):
            roll_on(scope, rule)
        elif isinstance(rule, HealingEffect):
            scope.run(rule.afterwards)

    return resolve(run, Setting(roster, rules, battle=_lost_battle(roster)), answers)
